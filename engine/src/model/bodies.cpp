// Checks the scenario's bodies, and gives each copy its mass and its starting state.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "jounce/dynamics/detail/newton_euler.hpp"
#include "jounce/engine/detail/parts.hpp"
#include "jounce/engine/detail/placed_bodies.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

constexpr double most_bodies = 1e7;

void require_positive(const char* key, const std::optional<double>& value, const char* unit) {
  if (value && !(*value >= 1 / largest_number && *value <= largest_number)) {
    throw InputError(key, fmt::format("found {:g}. Write a positive {} in {}.", *value, key, unit));
  }
}

bool is_immovable(const Body& body) { return body.fixed || body.motion; }

void check_placement(const Body& body) {
  require_finite("position", body.position);
  require_finite("velocity", body.velocity);
  require_finite("angular_velocity", body.angular_velocity);
  require_finite("surface_velocity", body.surface_velocity);
  if (body.center_of_mass) require_finite("center_of_mass", *body.center_of_mass);
  if (body.repeat) require_finite("repeat.step", body.repeat->step);
  if (!(std::abs(body.orientation.norm() - 1) <= 0.01)) {
    throw InputError("orientation", fmt::format("this quaternion has length {:g}. Write one of length 1 as "
                                                "[w, x, y, z].",
                                                body.orientation.norm()));
  }
  if (body.fixed && !(body.velocity.isZero(0) && body.angular_velocity.isZero(0))) {
    throw InputError(body.velocity.isZero(0) ? "angular_velocity" : "velocity",
                     "a fixed body does not move. Remove this key, or 'fixed'.");
  }
}

std::optional<double> density_of(const Body& body, const Scenario& scenario) {
  if (body.material.empty()) return body.density;
  const auto material = scenario.materials.find(body.material);
  if (material != scenario.materials.end()) return body.density ? body.density : material->second.density;
  std::vector<std::string_view> known;
  known.reserve(scenario.materials.size());
  for (const auto& [name, unused] : scenario.materials) known.emplace_back(name);
  throw InputError("material", fmt::format("'materials' has none called {}. {}", in_quotes(body.material),
                                           suggestion(body.material, known)));
}

/// Where a shape's mass lies: in its solids, or if it has none, in its sheets. A mesh or a compound is
/// measured only once.
class MassSpreads {
 public:
  collision::detail::Volume of(const Geometry& geometry) {
    if (geometry.is_empty()) return {};
    if (!geometry.has_mesh() && geometry.leaves().size() == 1) return measure(geometry);
    const auto [place, is_new] = known_.try_emplace(&geometry);
    if (is_new) {
      place->second = measure(geometry);
      if (!(place->second.volume > 0)) place->second = measure_sheets(geometry);
    }
    return place->second;
  }

 private:
  std::unordered_map<const Geometry*, collision::detail::Volume> known_;
};

MassProperties mass_of(const Body& body, const Scenario& scenario, MassSpreads& spreads) {
  if (body.shape.geometry().is_plane() && !is_immovable(body)) {
    throw InputError("shape", "a plane has no bounds, so it cannot move. Add \"fixed\": true.");
  }
  if (body.shape.geometry().is_empty() && !is_immovable(body) && !(body.mass && body.inertia)) {
    throw InputError(fmt::format(
        "{} has no shape. Give it a 'shape', or both a 'mass' and an 'inertia' if it touches nothing.",
        in_quotes(body.name)));
  }
  require_positive("mass", body.mass, "kg");
  require_positive("density", body.density, "kg/m^3");
  if (body.mass && body.density) throw InputError("density", "'mass' is given too. Remove one of them.");
  const std::optional<double> density = density_of(body, scenario);
  if (!body.mass && !density && !is_immovable(body)) {
    throw InputError(
        fmt::format("{} has no mass. Give it a 'mass', a 'density' or a 'material' that has one, or "
                    "add \"fixed\": true.",
                    in_quotes(body.name)));
  }
  if (!body.mass && !is_immovable(body)) require_volume(body);
  const collision::detail::Volume solid = spreads.of(body.shape.geometry());
  const double volume = has_solid(body.shape) ? solid.volume : 0;
  MassProperties out{body.mass.value_or(density.value_or(0) * volume),
                     body.center_of_mass.value_or(solid.centroid)};
  if (body.inertia) {
    within("inertia", [&] { check_inertia(*body.inertia); });
    out.inertia = (*body.inertia + body.inertia->transpose()) / 2;
  } else if (solid.volume > 0) {
    out.inertia = out.mass / solid.volume * solid.inertia;
  }
  return out;
}

Index copies_of(const Body& body, Index so_far) {
  double copies = 1;
  for (const std::int64_t count : body.repeat.value_or(Repeat()).count) {
    if (count < 1)
      throw InputError("repeat.count", fmt::format("found {}. Write three counts of 1 or more.", count));
    copies *= static_cast<double>(count);
  }
  if (so_far + copies > most_bodies) {
    throw InputError("repeat.count",
                     fmt::format("this makes {:g} bodies, and the limit is {:g}. Use fewer copies.",
                                 so_far + copies, most_bodies));
  }
  return static_cast<Index>(copies);
}

/// The median of the moving bodies' positions, on each axis.
Vec3 middle_of(const std::vector<Body>& bodies) {
  Vec3 middle = Vec3::Zero();
  for (int axis = 0; axis < 3; ++axis) {
    std::vector<double> places;
    for (const Body& body : bodies) {
      if (!body.fixed) places.push_back(body.position[axis]);
    }
    if (places.empty()) break;
    const auto median = places.begin() + static_cast<std::ptrdiff_t>(places.size() / 2);
    std::ranges::nth_element(places, median);
    middle[axis] = *median;
  }
  return middle;
}

Vec3 offset_of_copy(const Repeat& grid, std::int64_t copy) {
  const Eigen::Matrix<std::int64_t, 3, 1> cell(copy % grid.count[0], copy / grid.count[0] % grid.count[1],
                                               copy / grid.count[0] / grid.count[1]);
  return cell.cast<double>().cwiseProduct(grid.step);
}

/// Checks each entry's placement and runs `visit` on it. Returns each one's first copy, and then the count.
template <class Visit>
std::vector<Index> number_copies(const std::vector<Body>& bodies, const Visit& visit) {
  if (bodies.empty()) throw InputError("bodies", "there are none. List at least one body.");
  std::vector<Index> first_copy{0};
  for (std::size_t entry = 0; entry < bodies.size(); ++entry) {
    within("bodies." + std::to_string(entry), [&] {
      check_placement(bodies[entry]);
      visit(bodies[entry]);
      first_copy.push_back(first_copy.back() + copies_of(bodies[entry], first_copy.back()));
    });
  }
  return first_copy;
}

void place_copies(ModelData& model, Index entry) {
  const Body& body = model.scenario.bodies[entry];
  const Repeat grid = body.repeat.value_or(Repeat());
  const Quat orientation = body.orientation.normalized();
  const Vec3 first = (body.position - model.origin) + orientation * model.masses[entry].center_of_mass;
  const InverseInertia inverse =
      is_immovable(body) ? InverseInertia() : inverse_inertia_of(model.masses[entry], model.tensors[entry]);
  for (Index index = model.first_copy[entry]; index < model.first_copy[entry + 1]; ++index) {
    double* numbers = &model.start[index * row::size];
    vector_at(numbers + row::position) = first + offset_of_copy(grid, index - model.first_copy[entry]);
    vector_at(numbers + row::velocity) = body.velocity;
    vector_at(numbers + row::spin) = body.angular_velocity;
    numbers[row::damping_cap] = infinity;
    Eigen::Map<Quat>(numbers + row::orientation) = orientation;
    model.entry_of.push_back(entry);
    model.inverse_inertias.push_back(inverse);
    if (is_immovable(body)) continue;
    ++model.moving_count;
    model.moving_mass += model.masses[entry].mass;
  }
}

void add_surface_velocities(ModelData& model) {
  const auto is_plain = [](const Body& body) { return body.surface_velocity.isZero(0); };
  if (std::ranges::all_of(model.scenario.bodies, is_plain)) return;
  for (Index index = 0; index < model.body_count(); ++index) {
    const Body& body = model.description(index);
    model.surface_velocities.push_back(body.orientation.normalized().conjugate() * body.surface_velocity);
  }
}

}  // namespace

void add_bodies(ModelData& model) {
  const std::vector<Body>& bodies = model.scenario.bodies;
  MassSpreads spreads;
  model.first_copy = number_copies(
      bodies, [&](const Body& body) { model.masses.push_back(mass_of(body, model.scenario, spreads)); });
  warn_of_massless_sheets(bodies, model.warnings);
  warn_of_units(bodies, model.warnings);
  model.tensors.resize(bodies.size());
  model.origin = middle_of(bodies);
  model.start.resize(model.first_copy.back() * row::size);
  model.inverse_inertias.reserve(model.first_copy.back());
  for (Index entry = 0; entry < bodies.size(); ++entry) place_copies(model, entry);
  add_surface_velocities(model);
}

std::vector<PlacedBody> place_bodies(const Scenario& scenario) {
  const std::vector<Index> first_copy = number_copies(scenario.bodies, [](const Body&) {});
  const Names names(scenario, first_copy);
  MassSpreads spreads;
  std::vector<PlacedBody> placed;
  placed.reserve(first_copy.back());
  for (Index entry = 0; entry < scenario.bodies.size(); ++entry) {
    const Body& body = scenario.bodies[entry];
    if (body.shape.geometry().is_empty()) continue;
    // It matters only to a spin, and a curved shape may need its mesh to find it.
    const bool is_wanted = !body.center_of_mass && !body.angular_velocity.isZero(0);
    const Vec3 centre =
        is_wanted ? spreads.of(body.shape.geometry()).centroid : body.center_of_mass.value_or(Vec3::Zero());
    for (Index index = first_copy[entry]; index < first_copy[entry + 1]; ++index) {
      const Vec3 offset = offset_of_copy(body.repeat.value_or(Repeat()), index - first_copy[entry]);
      placed.push_back({names.of(entry, index),
                        body.shape,
                        {body.position + offset, body.orientation.normalized()},
                        centre,
                        body.motion && body.motion->velocity ? body.motion->velocity->at(0) : body.velocity,
                        body.angular_velocity});
    }
  }
  return placed;
}

}  // namespace jounce::detail
