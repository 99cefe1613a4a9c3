#include <fmt/format.h>

#include "commands.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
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
                 leaf.mesh->triangles.size(), leaf.deviation);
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

void print_links(const Scenario& scenario) {
  if (!scenario.joints.empty())
    fmt::print("  {:<28}{:<8}{:<44}{}\n", "joint", "type", "bodies", "held by (N/m; N m/rad)");
  for (std::size_t i = 0; i < std::min(scenario.joints.size(), most_rows); ++i) {
    const Joint& joint = scenario.joints[i];
    fmt::print("  {:<28}{:<8}{:<43} {:.3g}; {:.3g}\n",
               joint.name.empty() ? fmt::format("joints.{}", i) : detail::in_quotes(joint.name),
               detail::joint_type_names.at(static_cast<std::size_t>(joint.type)),
               detail::in_quotes(joint.bodies[0]) + ", " + detail::in_quotes(joint.bodies[1]),
               joint.holding.stiffness.value_or(0), joint.holding.angular_stiffness.value_or(0));
  }
  if (scenario.joints.size() > most_rows) fmt::print("  and {} more\n", scenario.joints.size() - most_rows);
  if (!scenario.joints.empty()) fmt::print("\n");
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

void print_step(const Model& model) {
  const Choices& choices = model.choices();
  const Integrator& integrator = model.scenario().integrator;
  std::string needs = choices.resting_step && choices.impact_step
                          ? fmt::format("about {:.2g} s at rest and {:.2g} s in a lone impact",
                                        *choices.resting_step, *choices.impact_step)
                          : "as the motion allows";
  if (choices.joint_step)
    needs += fmt::format(", and at most about {:.2g} s for the joints", *choices.joint_step);
  if (detail::fixed_step(integrator) > 0) {
    fmt::print("  step       {:g} s, as stated; the automatic one would be {}\n",
               detail::fixed_step(integrator), needs);
  } else {
    fmt::print("  step       automatic: {}\n", needs);
  }
}

/// Tries one step, which shows a stated step that is too long for the contacts at the start.
std::vector<std::string> first_step_warnings(const Model& model) {
  try {
    Simulation simulation(model, 1);
    simulation.step();
    return simulation.warnings();
  } catch (const RunError& error) {
    return {fmt::format("the run would stop: {}", error.what())};
  }
}

}  // namespace

int check(const ScenarioOptions& options) {
  const Model model = io::load_model(options.file, options.overrides);
  fmt::print("{}: {} bodies for {:g} s, at {:g} frames a second\n", options.file, model.body_count(),
             model.scenario().duration, model.scenario().output.rate);
  print_bodies(model);
  print_links(model.scenario());
  print_stiffness(model);
  print_step(model);
  (void)std::fflush(stdout);
  warn(model.warnings());
  warn(first_step_warnings(model));
  return done;
}

}  // namespace jounce::cli
