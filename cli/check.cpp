#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <cmath>

#include "commands.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "jounce/engine/detail/joint_types.hpp"
#include "jounce/engine/detail/parts.hpp"
#include "jounce/engine/simulation.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::cli {
namespace {

constexpr std::size_t most_rows = 50;
constexpr std::size_t most_pieces = 5;

std::string size_text(const Shape& shape) {
  if (shape.geometry().is_empty()) return "no shape";
  if (shape.geometry().is_plane()) return "unbounded";
  const Vec3 size = detail::size_of(shape);
  return fmt::format("{:.4g} x {:.4g} x {:.4g}", size.x(), size.y(), size.z());
}

/// A line for each piece that is a mesh or came from a file.
void print_pieces(const Shape& shape) {
  std::size_t rows = 0;
  for (const collision::detail::Leaf& leaf : shape.geometry().leaves()) {
    if ((!leaf.mesh && !leaf.origin) || ++rows > most_pieces) continue;
    if (!leaf.mesh) {
      fmt::print("    {}: convex, {} faces\n", detail::source_of(leaf), leaf.polytope->faces.size());
      continue;
    }
    if (leaf.curved) {
      fmt::print("    {}: {}, searched through {} triangles that stray by up to about {:.2g} m\n",
                 detail::source_of(leaf), leaf.mesh->is_solid ? "solid" : "a sheet",
                 leaf.mesh->triangles.size(), leaf.mesh.deviation());
      continue;
    }
    fmt::print(
        "    {}: {} triangles, {}\n", detail::source_of(leaf), leaf.mesh->triangles.size(),
        leaf.mesh->is_solid ? "solid" : fmt::format("a sheet with {} open edges", leaf.mesh->open_edges));
  }
  if (rows > most_pieces) fmt::print("    and {} more\n", rows - most_pieces);
}

void print_bodies(const Model& model) {
  fmt::print("\n  {:<28}{:>8}  {:<28}{:>13}  {}\n", "body", "copies", "size (m)", "mass (kg)",
             "inertia xx, yy, zz (kg m^2)");
  std::size_t rows = 0;
  double total = 0;
  for (std::size_t index = 0; index < model.body_count();) {
    const Body& body = model.description({index});
    const MassProperties& mass = model.mass_properties({index});
    const auto [nx, ny, nz] = body.repeat.value_or(Repeat()).count;
    const auto copies = static_cast<std::size_t>(nx * ny * nz);
    index += copies;
    const bool is_free = !body.fixed && !body.motion;
    if (is_free) total += static_cast<double>(copies) * mass.mass;
    if (++rows > most_rows) continue;
    fmt::print("  {:<28}{:>8}  {:<28}{}\n", detail::in_quotes(body.name), copies, size_text(body.shape),
               !is_free ? fmt::format("{:>13}", body.fixed ? "fixed" : "driven")
                        : fmt::format("{:>13.6g}  {:.4g}, {:.4g}, {:.4g}", mass.mass, mass.inertia(0, 0),
                                      mass.inertia(1, 1), mass.inertia(2, 2)));
    print_pieces(body.shape);
  }
  if (rows > most_rows) fmt::print("  and {} more\n", rows - most_rows);
  fmt::print("  {:<66}{:>13.6g}\n\n", "all that moves", total);
}

std::string motor_text(const Motor& motor) {
  const char* follows =
      motor.position ? "position" : (motor.velocity ? "velocity" : (motor.effort ? "effort" : "off"));
  return fmt::format("; {} {}", motor.stiffness + motor.damping > 0 ? "servo" : "motor", follows);
}

void print_links(const Scenario& scenario) {
  if (!scenario.joints.empty()) fmt::print("  {:<28}{:<13}{:<44}{}\n", "joint", "type", "bodies", "held");
  for (std::size_t i = 0; i < std::min(scenario.joints.size(), most_rows); ++i) {
    const Joint& joint = scenario.joints[i];
    const detail::JointKind& kind = detail::kind_of(joint);
    const bool is_bushing = joint.holding.stiffness || (joint.holding.angular_stiffness && kind.tilts > 0);
    fmt::print("  {:<28}{:<13}{:<43} {}{}\n",
               joint.name.empty() ? fmt::format("joints.{}", i) : detail::in_quotes(joint.name), kind.name,
               detail::in_quotes(joint.bodies[0]) + ", " + detail::in_quotes(joint.bodies[1]),
               is_bushing ? "by a bushing" : "rigidly", joint.motor ? motor_text(*joint.motor) : "");
  }
  if (scenario.joints.size() > most_rows) fmt::print("  and {} more\n", scenario.joints.size() - most_rows);
  if (!scenario.joints.empty()) fmt::print("\n");
  if (!scenario.couplings.empty()) fmt::print("  couplings  {}\n", scenario.couplings.size());
  if (!scenario.springs.empty()) fmt::print("  springs    {}\n", scenario.springs.size());
  if (!scenario.belts.empty()) fmt::print("  belts      {}\n", scenario.belts.size());
}

void print_stiffness(const Model& model) {
  const Choices& choices = model.choices();
  const ContactProperties& contact = model.scenario().contact;
  if (choices.stiffness)
    fmt::print("  stiffness  {:.3g} N/m, chosen {}\n", *choices.stiffness, choices.stiffness_reason);
  if (choices.foundation_stiffness) {
    fmt::print("  stiffness  {:.3g} Pa/m, chosen {}\n", *choices.foundation_stiffness,
               choices.stiffness_reason);
  }
  if (choices.least_stiffness_share < 1)
    fmt::print("             bodies that lie apart have their own, down to {:.2g}% of that\n",
               100 * choices.least_stiffness_share);
  if (choices.stiffness || choices.foundation_stiffness) return;
  if (!choices.resting_step) {
    fmt::print("  stiffness  none is needed: no two bodies can touch\n");
  } else if (contact.stiffness) {
    fmt::print("  stiffness  {:.3g} {}, as stated\n", *contact.stiffness,
               contact.law == Law::foundation ? "Pa/m" : "N/m");
  } else {
    fmt::print("  stiffness  from the materials and pairs\n");
  }
}

/// The first steps of the run, which show what no estimate can.
struct Trial {
  double time = 0;
  std::optional<detail::StepLimit> limit;  ///< Empty if the run would stop.
  std::vector<std::string> warnings;
};

Trial try_first_steps(const Model& model) {
  // Steps grow from a very short one, and reach their limit within a few hundred.
  constexpr std::uint64_t most_steps = 500;
  constexpr std::chrono::seconds patience(1);
  const Scenario& scenario = model.scenario();
  try {
    Simulation simulation(model);
    const auto start = std::chrono::steady_clock::now();
    std::chrono::duration<double> spent{};
    std::optional<detail::StepLimit> limit;
    do {
      const double frame = std::floor(simulation.time() * scenario.output.rate + 1e-6) + 1;
      const bool lands = detail::fixed_step(scenario.integrator) == 0;
      lands ? simulation.step(frame / scenario.output.rate) : simulation.step();
      // The trial may end while all that bounces is in the air.
      if (const detail::StepLimit now = detail::step_limit(simulation);
          !limit || now.step < 1 / scenario.output.rate)
        limit = now;
      spent = std::chrono::steady_clock::now() - start;
    } while (simulation.time() < scenario.duration && simulation.summary().steps < most_steps &&
             spent < patience);
    Trial trial{simulation.time(), limit, simulation.warnings()};
    const double cost = spent.count() / static_cast<double>(simulation.summary().steps);
    if (std::string warning = detail::long_run_warning(simulation, cost); !warning.empty())
      trial.warnings.push_back(std::move(warning));
    return trial;
  } catch (const RunError& error) {
    return {0, {}, {fmt::format("the run would stop: {}", error.what())}};
  }
}

/// What the steps will be later in the run, where that is shorter than they may ever be.
std::vector<std::string> foreseen_steps(const Model& model) {
  const Choices& choices = model.choices();
  const Scenario& scenario = model.scenario();
  const double longest = std::min(1 / scenario.output.rate, scenario.integrator.max_dt.value_or(INFINITY));
  std::vector<std::string> needs;
  for (const auto& [step, when] : {std::pair(choices.resting_step, "at rest"),
                                   {choices.impact_step, "in a lone impact"},
                                   {choices.joint_step, "for the joints"},
                                   {choices.line_step, "for a taut spring or belt"}}) {
    if (step && *step < longest) needs.push_back(fmt::format("{:.2g} s {}", *step, when));
  }
  return needs;
}

void print_step(const Model& model, const Trial& trial) {
  const double stated = detail::fixed_step(model.scenario().integrator);
  if (stated > 0) {
    fmt::print("  step       {:g} s, as stated\n", stated);
  } else if (trial.limit) {
    fmt::print("  step       automatic: {:.2g} s, set by {}, in a trial of the first {:.2g} s\n",
               trial.limit->step, trial.limit->cause, trial.time);
  } else {
    fmt::print("  step       automatic\n");
  }
  if (const std::vector<std::string> needs = foreseen_steps(model); !needs.empty())
    fmt::print("             {} about {}\n", stated > 0 ? "the automatic one would be" : "later",
               fmt::join(needs, ", "));
}

}  // namespace

int check(const ScenarioOptions& options) {
  const Model model = io::load_model(options.file, options.overrides);
  fmt::print("{}: {} {} for {:g} s, at {:g} frames a second\n", options.file, model.body_count(),
             model.body_count() == 1 ? "body" : "bodies", model.scenario().duration,
             model.scenario().output.rate);
  print_bodies(model);
  print_links(model.scenario());
  print_stiffness(model);
  const Trial trial = try_first_steps(model);
  print_step(model, trial);
  (void)std::fflush(stdout);
  warn(model.warnings());
  warn(trial.warnings);
  return done;
}

}  // namespace jounce::cli
