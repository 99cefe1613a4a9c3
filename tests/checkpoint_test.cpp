// The physical state alone, as another build reads it.
#include "jounce/engine/detail/checkpoint.hpp"

#include "jounce/core/error.hpp"
#include "support.hpp"

namespace jounce::test::checkpoint {
namespace {

Simulation restored(const Simulation& run) {
  Simulation fresh(Model(run.model().scenario()), 1);
  detail::restore_physical_state(detail::physical_state(run), fresh);
  return fresh;
}

}  // namespace

TEST_CASE("friction goes on holding after a restore, from the first instant") {
  const Vec3 gravity(3, 0, -g);
  const Scenario scenario{
      .gravity = gravity,
      .contact = {.friction = 0.6},
      .bodies = {ground(), cube("lower", 0.4, 5, {0, 0, 0.2}), cube("upper", 0.2, 1, {0, 0, 0.5})}};
  // By then the stack has stopped ringing.
  const Simulation before = run_to(scenario, 3);
  Simulation after = restored(before);
  CHECK((after.contact_forces().on_body[2] + gravity).norm() < 1e-3);
  after.advance_to(3.5);
  CHECK((after.body({2}).position - before.body({2}).position).norm() < 1e-8);
}

TEST_CASE("an impact that is restored halfway rebounds as asked") {
  const Scenario scenario{
      .gravity = Vec3::Zero(),
      .contact = {.stiffness = 1e5, .restitution = 0.5, .impact_overlap = GENERATE(0.5, 0.002)},
      .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.11}, {0, 0, -2})}};
  Simulation after = restored(run_to(scenario, 0.0052));
  REQUIRE(after.contact_forces().pairs.size() == 1);
  after.advance_to(0.05);
  CHECK_THAT(after.body({1}).velocity.z(), WithinRel(1, 0.01));
  CHECK(after.summary().ledger_error < 0.01);
}

TEST_CASE("a broken joint stays broken after a restore") {
  const Scenario scenario{.bodies = {ball("bob", 0.1, 1, Vec3::Zero())},
                          .joints = {{.bodies = {"world", "bob"}, .break_force = 5}}};
  Simulation after = restored(run_to(scenario, 0.1));
  after.advance_to(0.3);
  CHECK(after.summary().breaks.size() == 1);
  CHECK_THAT(after.body({0}).velocity.z(), WithinRel(-0.3 * g, 1e-6));
}

TEST_CASE("tables that do not fit the model are refused") {
  Simulation run = run_to({.bodies = {ground(), cube("box", 0.2, 1, {0, 0, 0.1})}}, 0.1);
  detail::PhysicalState tables = detail::physical_state(run);
  tables["contacts"].at(1) = 7;
  CHECK_THROWS_WITH(detail::restore_physical_state(tables, run), says("'contacts'"));
  tables["bodies"].pop_back();
  CHECK_THROWS_WITH(detail::restore_physical_state(tables, run), says("'bodies'"));
}

}  // namespace jounce::test::checkpoint
