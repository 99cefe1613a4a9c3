#include "trajectory_header.hpp"

#include <limits>
#include <unordered_map>

#include "../scenario/scenario_format.hpp"
#include "jounce/collision/detail/curved.hpp"
#include "jounce/core/version.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "jounce/engine/detail/joint_types.hpp"

namespace jounce::io {
namespace {

using collision::detail::Kind;
using collision::detail::Leaf;
using hdf5::Type;

/// Rows of numbers, gathered and then written as one dataset.
template <class Number>
class Rows {
 public:
  template <class... Values>
  void add(Values... values) {
    (numbers_.push_back(static_cast<Number>(values)), ...);
    ++count_;
  }
  void add(const Vec3& v) { add(v.x(), v.y(), v.z()); }
  [[nodiscard]] hsize_t size() const { return count_; }

  void write(const hdf5::Handle& file, const char* path, hdf5::Shape row_shape, const char* units) const {
    row_shape.insert(row_shape.begin(), count_);
    hdf5::Dataset(file, path, std::is_integral_v<Number> ? Type::integer : Type::real, row_shape, units)
        .write(numbers_.data());
  }

 private:
  std::vector<Number> numbers_;
  hsize_t count_ = 0;
};

using Reals = Rows<double>;
using Integers = Rows<std::int64_t>;

class ShapeTable {
 public:
  /// Returns its first part and their count. A shape that bodies share is listed once.
  std::pair<hsize_t, hsize_t> add(const Shape& shape) {
    const std::vector<Leaf>& leaves = shape.geometry().leaves();
    const auto [place, is_new] = first_parts_.try_emplace(&shape.geometry(), types_.size());
    for (std::size_t i = 0; is_new && i < leaves.size(); ++i) add(leaves[i]);
    return {place->second, leaves.size()};
  }

  void write(const hdf5::Handle& file) const {
    write_texts(file, "shapes/type", types_);
    positions_.write(file, "shapes/position", {3}, "m");
    orientations_.write(file, "shapes/orientation", {4}, "1");
    sizes_.write(file, "shapes/size", {3}, "m");
    radii_.write(file, "shapes/radius", {}, "m");
    lengths_.write(file, "shapes/length", {}, "m");
    triangle_rows_.write(file, "shapes/triangle_rows", {2}, "1");
    triangles_.write(file, "shapes/triangles", {3}, "1");
    vertices_.write(file, "shapes/vertices", {3}, "m");
  }

 private:
  void add(const Leaf& leaf) {
    const Quat& turn = leaf.pose.orientation;
    types_.emplace_back(leaf.curved ? leaf.curved->type() : name_of(leaf.kind, shape_names));
    positions_.add(leaf.pose.position);
    orientations_.add(turn.w(), turn.x(), turn.y(), turn.z());
    sizes_.add(Vec3(leaf.kind == Kind::box ? Vec3(2 * leaf.half_size) : Vec3::Zero()));
    radii_.add(leaf.radius);
    lengths_.add(leaf.radius > 0 ? 2 * leaf.half_size.z() : 0.0);
    const hsize_t first_triangle = triangles_.size();
    const hsize_t base = vertices_.size();
    if (leaf.mesh) {
      for (const Vec3& vertex : leaf.mesh->vertices) vertices_.add(vertex);
      for (const auto& corners : leaf.mesh->triangles)
        triangles_.add(base + corners[0], base + corners[1], base + corners[2]);
    } else if (leaf.kind == Kind::hull) {
      for (const Vec3& vertex : leaf.polytope->vertices) vertices_.add(vertex);
      for (const auto& face : leaf.polytope->faces) {
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
          triangles_.add(base + face.corners[0], base + face.corners[i - 1], base + face.corners[i]);
        }
      }
    }
    triangle_rows_.add(first_triangle, triangles_.size());
  }

  std::unordered_map<const collision::detail::Geometry*, hsize_t> first_parts_;
  std::vector<std::string> types_;
  Reals positions_, orientations_, sizes_, radii_, lengths_, vertices_;
  Integers triangle_rows_, triangles_;
};

void write_damage(const hdf5::Handle& file, const std::vector<Damage>& damaged) {
  if (damaged.empty()) return;
  Integers bodies;
  Reals work;
  Reals masses;
  Integers sides;
  Reals extents;
  Reals depths;
  for (const Damage& damage : damaged) {
    bodies.add(damage.body.index);
    work.add(damage.plastic_work);
    masses.add(damage.mass);
    for (const DentedSide& side : damage.sides) {
      sides.add(damage.body.index, side.axis, side.sign);
      extents.add(side.along[0], side.along[1], side.across[0], side.across[1]);
      std::apply([&](auto... each) { depths.add(each...); }, side.depths);
    }
  }
  bodies.write(file, "summary/damage/body", {}, "1");
  work.write(file, "summary/damage/plastic_work", {}, "J");
  masses.write(file, "summary/damage/mass", {}, "kg");
  sides.write(file, "summary/damage/side", {3}, "1");
  extents.write(file, "summary/damage/extent", {4}, "m");
  depths.write(file, "summary/damage/depth", {DentedSide::stations}, "m");
}

}  // namespace

void write_joint_names(const hdf5::Handle& file, const std::vector<Joint>& joints) {
  if (joints.empty()) return;
  std::vector<std::string> names;
  std::vector<std::string> units;
  for (const Joint& joint : joints) {
    names.push_back(joint.name.empty() ? "joints." + std::to_string(names.size()) : joint.name);
    units.emplace_back(detail::travels(joint) ? "m" : "rad");
  }
  write_texts(file, "joints/name", names);
  write_texts(file, "joints/unit", units);
}

void write_header(const hdf5::Handle& file, const Model& model, const std::string& scenario_text) {
  hdf5::set_attribute(file, "jounce_version", std::string(version()));
  write_texts(file, "scenario", {scenario_text}, false);
  if (!model.scenario().table_files.empty()) write_texts(file, "table_files", model.scenario().table_files);
  std::vector<std::string> names;
  Reals masses;
  Reals centres;
  Reals inertias;
  Integers fixed;
  Integers shape_rows;
  ShapeTable shapes;
  for (std::size_t index = 0; index < model.body_count(); ++index) {
    const MassProperties& body = model.mass_properties({index});
    const Mat3& i = body.inertia;
    names.push_back(model.name({index}));
    masses.add(body.mass);
    centres.add(body.center_of_mass);
    inertias.add(i(0, 0), i(0, 1), i(0, 2), i(1, 0), i(1, 1), i(1, 2), i(2, 0), i(2, 1), i(2, 2));
    fixed.add(model.description({index}).fixed);
    const auto [first, count] = shapes.add(model.description({index}).shape);
    shape_rows.add(first, first + count);
  }
  write_texts(file, "bodies/name", names);
  masses.write(file, "bodies/mass", {}, "kg");
  centres.write(file, "bodies/center_of_mass", {3}, "m");
  inertias.write(file, "bodies/inertia", {3, 3}, "kg m^2");
  fixed.write(file, "bodies/fixed", {}, "1");
  shape_rows.write(file, "bodies/shape_rows", {2}, "1");
  shapes.write(file);
}

void write_summary(const hdf5::Handle& file, const Simulation& simulation, const std::string& failure,
                   const std::string& legacy_reason) {
  const Summary summary = simulation.summary();
  const auto number = [&](const std::string& name, double value, const char* units) {
    hdf5::Dataset(file, "summary/" + name, Type::real, {}, units).write(&value);
  };
  const auto steps = static_cast<std::int64_t>(summary.steps);
  hdf5::Dataset(file, "summary/steps", Type::integer, {}, "1").write(&steps);
  number("shortest_step", summary.shortest_step, "s");
  number("longest_step", summary.longest_step, "s");
  number("deepest_overlap", summary.deepest_overlap.value, "m");
  number("peak_force", summary.peak_force.value, "N");
  if (summary.peak_force.value > 0) {
    number("peak_force_time", summary.peak_force.time, "s");
    const std::array pair{static_cast<std::int64_t>(summary.peak_force.a.index),
                          static_cast<std::int64_t>(summary.peak_force.b.index)};
    hdf5::Dataset(file, "summary/peak_force_bodies", Type::integer, {2}, "1").write(pair.data());
  }
  number("stiffening", summary.stiffening.value, "1");
  const std::string& own_reason = simulation.model().choices().stiffness_reason;
  // The engine takes a stiffness from version 1.0 as stated. Without this flag, readers doubt every peak.
  if (!own_reason.empty() || legacy_reason.empty()) {
    const std::int64_t is_automatic = detail::has_automatic_peak_force(simulation) ? 1 : 0;
    hdf5::Dataset(file, "summary/automatic_peak_force", Type::integer, {}, "1").write(&is_automatic);
  }
  number("ledger_error", summary.ledger_error, "1");
  std::vector<std::string> warnings = simulation.model().warnings();
  for (std::string& warning : simulation.warnings()) warnings.push_back(std::move(warning));
  write_texts(file, "summary/warnings", warnings);
  write_texts(file, "summary/failure", {failure}, false);
  write_texts(file, "summary/stiffness_reason", {own_reason.empty() ? legacy_reason : own_reason}, false);
  write_damage(file, simulation.damage());
  std::vector<double> break_times(simulation.model().scenario().joints.size(),
                                  std::numeric_limits<double>::quiet_NaN());
  for (const JointBreak& broken : summary.breaks) break_times[broken.joint] = broken.time;
  if (!break_times.empty())
    hdf5::Dataset(file, "summary/break_time", Type::real, {break_times.size()}, "s")
        .write(break_times.data());
}

}  // namespace jounce::io
