#include <hwy/targets.h>

#include <set>

#include "jounce/contact/detail/impact_damping.hpp"
#include "jounce/contact/detail/new_contact.hpp"
#include "jounce/contact/detail/reference_kernel.hpp"
#include "jounce/contact/detail/tuning.hpp"
#include "support.hpp"

namespace jounce::test {

using namespace jounce::detail;

namespace {

constexpr Index pair_count = 450;
constexpr double onset_rate = 1e4;

/// Pairs of all shapes under all laws, pressed together and moving at random, with stretched anchors.
struct Contacts {
  Doubles state = Doubles(chunk_start);
  ContactStore store{std::vector<bool>(2 * pair_count, true)};

  Contacts() {
    const Material rubber{.youngs_modulus = 1e7};
    for (const Law law : {Law::linear, Law::hertz, Law::foundation}) {
      for (const double rolling : {0.0, 0.1}) {
        laws_.push_back(make_law({.law = law,
                                  .stiffness = law == Law::linear ? 1e6 : 1e9,
                                  .friction = 0.8,
                                  .kinetic_friction = 0.6,
                                  .rolling_friction = rolling},
                                 rubber, rubber));
      }
    }
    for (Index pair = 0; pair < pair_count; ++pair) add_pair(pair);
    for (std::size_t i = chunk_start; i < state.size(); ++i)
      state[i] = random_.uniform(-1, 1) * std::pow(10.0, random_.uniform(-6, -3.5));
    // Move on a little, as within a step.
    for (std::size_t body = 0; body < 2 * std::size_t{pair_count}; ++body)
      vector_at(&state[body * row::size]) += random_.vector(1e-4);
  }

 private:
  static constexpr std::size_t chunk_start =
      (2 * std::size_t{pair_count} * row::size + lanes - 1) / lanes * lanes;

  void place(Index body, const Pose& pose) {
    double* numbers = &state[body * row::size];
    vector_at(numbers + row::position) = pose.position;
    vector_at(numbers + row::velocity) = random_.vector(0.05);
    vector_at(numbers + row::spin) = random_.vector(0.5);
    numbers[row::damping_cap] = random_.uniform(1e-4, 3e-3);
    surface_velocities_.push_back(random_.vector(0.05));
    Eigen::Map<Quat>(numbers + row::orientation) = pose.orientation;
  }

  void add_pair(Index pair) {
    const Geometry& a = shapes_[pair % 5].geometry();
    const Geometry& b = shapes_[pair / 5 % 5].geometry();
    Pose X_WA{0.25 * random_.vector(1).normalized(), random_.turn()};
    const Pose X_WB{Vec3::Zero(), pair % 4 == 0 ? X_WA.orientation : random_.turn()};
    collision::detail::Manifolds found;
    for (collide(a, X_WA, b, X_WB, {0.02}, found); found.gap > -5e-4;
         collide(a, X_WA, b, X_WB, {0.02}, found)) {
      X_WA.position -= (std::max(found.gap, 0.0) + 5e-4) * X_WA.position.normalized();
    }
    place(2 * pair, X_WA);
    place(2 * pair + 1, X_WB);
    const Index law = pair / 25 % 6;
    const PairContext pair_context{
        2 * pair, 2 * pair + 1, -X_WA.position, random_.vector(1), 0.1, 0.02, law, &laws_[law],
        0.8,      0.6,          pair % 7 == 0};
    NewContacts new_contacts;
    Validity validity;
    if (pair % 25 == 6) {
      add_sphere_contact(pair_context, 0.065, 0.065, new_contacts);
    } else {
      add_contacts(found, found.manifolds.at(0), pair_context, 0, new_contacts, validity);
    }
    for (const NewContact& new_contact : new_contacts.contacts) {
      const Index slot = store.allocate(new_contact.layout, new_contact.body_a, new_contact.body_b, state);
      store.contact(slot).pair = pair;
      write_contact(new_contact, new_contacts.springs_of(new_contact), laws_[law], slot, store, state.data());
      if (new_contact.layout.conveys) write_surface_velocities(surface_velocities_, slot, store);
      store.contact(slot).resting = pair % 2 == 0;
      tune_pair(store, slot, 0.1, {laws_, inverse_inertias_, {1e-3, 0}, g, 1e100}, state.data());
      // Some are in an impact, and some of those close faster than its speed.
      set_impact(store, slot, {.speed = pair % 3 == 0 ? random_.uniform(0.01, 0.2) : 0}, laws_[law]);
    }
  }

  using Geometry = collision::detail::Geometry;
  Random random_{11};
  std::vector<Shape> shapes_ = every_shape();
  std::vector<ContactLaw> laws_;
  std::vector<Vec3> surface_velocities_;
  std::vector<InverseInertia> inverse_inertias_{2 * std::size_t{pair_count}, InverseInertia{1, 300}};
};

void compare(Contacts wide, bool committing) {
  Contacts scalar = wide;
  Doubles rates(wide.state.size());
  Doubles wrenches(wide.store.wrench_rows() * wrench_numbers);
  Totals totals;
  const KernelCommit commit{wide.state.data(), wide.store.column_data(), wide.store.status_data(), 1e-3, g,
                            {1e-3, 0}};
  const KernelStage stage{wide.state.data(), rates.data(), wrenches.data(), wide.store.column_data(),
                          onset_rate};
  for (std::size_t partition = 0; partition < wide.store.partition_count(); ++partition) {
    evaluate_blocks(wide.store.blocks(), wide.store.blocks_of_partition(partition), stage,
                    committing ? &commit : nullptr, totals);
  }
  const auto row_at = [&](Index number) {
    return Eigen::Map<Eigen::Matrix<double, 6, 1>>(&wrenches[number * wrench_numbers]);
  };
  std::vector<double> loads(2 * pair_count);

  double power = 0;
  double supplied = 0;
  double energy = 0;
  std::array<int, 2> by_slipping{};
  for (Index slot = 0; slot < scalar.store.slot_count(); ++slot) {
    if (scalar.store.contact(slot).pair == no_index) continue;
    if (committing)
      commit_contact(scalar.store, slot, onset_rate,
                     {scalar.state.data(), nullptr, nullptr, commit.step, g, {}});
    const ContactForce exact = evaluate_contact(scalar.store, slot, scalar.state.data(), onset_rate);
    const Vec3 offset = ContactGeometry(scalar.store, slot, scalar.state.data()).offset;
    const auto take_off = [&](Index body, const Vec3& arm, double sign) {
      row_at(body).head<3>() -= sign * exact.force();
      row_at(body).tail<3>() -= sign * (exact.couple() + arm.cross(exact.force()));
      loads[body] += exact.load;
    };
    take_off(scalar.store.body_a(slot), offset + exact.arm, -1);
    take_off(scalar.store.body_b(slot), exact.arm, 1);
    CAPTURE(slot, committing);
    REQUIRE((wide.store.anchors(slot, rates.data()).vector(column::stretch) - exact.stretch_rate).norm() <
            1e-12);
    REQUIRE((wide.store.anchors(slot, wide.state.data()).vector(column::stretch) -
             scalar.store.anchors(slot, scalar.state.data()).vector(column::stretch))
                .norm() < 1e-13);
    power += exact.power;
    supplied += exact.supplied;
    energy += exact.spring_energy;
    if (exact.load > 0) ++by_slipping[exact.slipping ? 1 : 0];
  }
  for (std::size_t partition = 0; partition < wide.store.partition_count(); ++partition) {
    for (const auto& [body, ghost_row] : wide.store.ghost_rows_of(partition))
      row_at(body) += row_at(ghost_row);
  }
  for (Index body = 0; body < 2 * pair_count; ++body) {
    // The arm of twist is a root of a difference, so near zero it keeps only half the digits.
    REQUIRE(row_at(body).norm() <= 1e-8 * (loads[body] + 1e-3));
  }
  CHECK_THAT(std::accumulate(totals.power.begin(), totals.power.end(), 0.0), WithinRel(power, 1e-8));
  CHECK_THAT(std::accumulate(totals.supplied.begin(), totals.supplied.end(), 0.0), WithinRel(supplied, 1e-8));
  if (committing)
    CHECK_THAT(std::accumulate(totals.spring_energy.begin(), totals.spring_energy.end(), 0.0),
               WithinRel(energy, 1e-10));
  CHECK(std::min(by_slipping[0], by_slipping[1]) > 20);
}

}  // namespace

TEST_CASE("the vector kernel agrees with the scalar one on every instruction set that is here") {
  const Contacts contacts;
  std::set<std::tuple<Form, bool, bool>> variants;
  for (const Block& block : contacts.store.blocks())
    variants.emplace(block.layout.form, block.layout.has_extras, block.layout.points > 1);
  REQUIRE(variants.size() == 10);

  std::set<std::string> tried;
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    CAPTURE(kernel_instruction_set());
    tried.insert(kernel_instruction_set());
    compare(contacts, false);
    compare(contacts, true);
  }
  hwy::SetSupportedTargetsForTest(0);
  // The sanitizers' build has the kernel for one instruction set only.
  CHECK(tried.size() > (JOUNCE_SANITIZE ? 0U : 1U));
}

}  // namespace jounce::test
