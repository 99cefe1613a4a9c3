#include "trajectory_frames.hpp"

#include <algorithm>

namespace jounce::io {
namespace {

using hdf5::Type;
using Column = TrajectoryFile::Column;

/// For each body. Room that is not used takes no disk, but to grow the table is to copy the file.
constexpr std::size_t roomy_pairs = 6;

}  // namespace

/// A table with any number of rows in each frame, each about two bodies.
class PairedTable {
 public:
  PairedTable(TrajectoryFile& file, const std::string& group, std::size_t expected_rows)
      : file_(file),
        group_(group),
        table_(file.add_table(expected_rows)),
        frame_rows_(file.add_column(TrajectoryFile::frames, group + "/frame_rows", Type::integer, {2}, "1")),
        bodies_(column("bodies", {2}, "1", Type::integer)) {}

  Column& column(const char* name, hdf5::Shape shape, const char* units, Type type = Type::real) {
    return file_.add_column(table_, group_ + "/" + name, type, std::move(shape), units);
  }

  template <class Item, class AddRest>
  void add_frame(const std::vector<Item>& items, const AddRest& add_rest) {
    frame_rows_.add_integer(file_.rows(table_));
    for (const Item& item : items) {
      bodies_.add_integer(item.a.index);
      bodies_.add_integer(item.b.index);
      add_rest(item);
    }
    frame_rows_.add_integer(file_.rows(table_));
  }

 private:
  TrajectoryFile& file_;
  std::string group_;
  std::size_t table_;
  Column& frame_rows_;
  Column& bodies_;
};

struct SampleColumns {
  PairedTable table;
  Column& position = table.column("position", {3}, "m");
  Column& normal = table.column("normal", {3}, "1");
  Column& depth = table.column("depth", {}, "m");
  Column& normal_force = table.column("normal_force", {}, "N");
  Column& friction_force = table.column("friction_force", {3}, "N");
  Column& slipping = table.column("slipping", {}, "1", Type::integer);

  SampleColumns(TrajectoryFile& file, std::size_t expected_rows) : table(file, "contacts", expected_rows) {}
};

class JointColumns {
 public:
  JointColumns(TrajectoryFile& file, std::size_t count) : file_(file), count_(count) {}

  void add(const Simulation& simulation) {
    for (std::size_t index = 0; index < count_; ++index) {
      const JointReading joint = simulation.joint({index});
      position_.add(joint.position);
      velocity_.add(joint.velocity);
      other_positions_.add_all(joint.other_positions);
      other_velocities_.add_all(joint.other_velocities);
      effort_.add(joint.effort);
      force_.add_all(joint.force);
      torque_.add_all(joint.torque);
      dissipated_.add(joint.dissipated);
      work_.add(joint.work);
    }
  }

 private:
  Column& column(const std::string& name, hdf5::Shape shape, const char* units) {
    shape.insert(shape.begin(), count_);
    return file_.add_column(TrajectoryFile::frames, "joints/" + name, Type::real, std::move(shape), units);
  }

  TrajectoryFile& file_;
  hsize_t count_;
  Column& position_ = column("position", {}, "m or rad");
  Column& velocity_ = column("velocity", {}, "m/s or rad/s");
  Column& other_positions_ = column("other_positions", {2}, "m or rad");
  Column& other_velocities_ = column("other_velocities", {2}, "m/s or rad/s");
  Column& effort_ = column("effort", {}, "N or N m");
  Column& force_ = column("force", {3}, "N");
  Column& torque_ = column("torque", {3}, "N m");
  Column& dissipated_ = column("dissipated", {}, "J");
  Column& work_ = column("work", {}, "J");
};

class RestraintColumns {
 public:
  RestraintColumns(TrajectoryFile& file, const Scenario& scenario, std::size_t frame_count)
      : file_(file), scenario_(scenario) {
    if (!scenario.airbags.empty()) {
      pressure_ = &file.add_column(TrajectoryFile::frames, "airbags/pressure", Type::real,
                                   {scenario.airbags.size()}, "Pa");
      volume_ = &file.add_column(TrajectoryFile::frames, "airbags/volume", Type::real,
                                 {scenario.airbags.size()}, "m^3");
    }
    if (std::ranges::all_of(scenario.belts, [](const Belt& belt) { return belt.wraps.empty(); })) return;
    routes_ = file.add_table(40 * frame_count * scenario.belts.size());
    route_rows_ = &file.add_column(TrajectoryFile::frames, "belts/route_rows", Type::integer,
                                   {scenario.belts.size(), 2}, "1");
    corners_ = &file.add_column(routes_, "belts/corners", Type::real, {3}, "m");
  }

  void add(const Simulation& simulation) {
    for (std::size_t i = 0; i < scenario_.airbags.size(); ++i) {
      pressure_->add(simulation.airbag(i).pressure);
      volume_->add(simulation.airbag(i).volume);
    }
    for (std::size_t i = 0; corners_ != nullptr && i < scenario_.belts.size(); ++i) {
      route_rows_->add_integer(file_.rows(routes_));
      for (const Vec3& corner : simulation.belt_route(i)) corners_->add_all(corner);
      route_rows_->add_integer(file_.rows(routes_));
    }
  }

 private:
  TrajectoryFile& file_;
  const Scenario& scenario_;
  Column* pressure_ = nullptr;
  Column* volume_ = nullptr;
  std::size_t routes_ = 0;
  Column* route_rows_ = nullptr;
  Column* corners_ = nullptr;
};

class FrameTables::Columns {
 public:
  Columns(TrajectoryFile& file, const Model& model, std::size_t frame_count, bool with_joints)
      : file_(file),
        bodies_(model.body_count()),
        pairs_(file, "pairs", roomy_pairs * frame_count * bodies_),
        restraints_(file, model.scenario(), frame_count) {
    if (model.scenario().output.contacts) samples_.emplace(file, 6 * frame_count * bodies_);
    if (with_joints && !model.scenario().joints.empty())
      joints_.emplace(file, model.scenario().joints.size());
  }

  void add(const Simulation& simulation, double time) {
    const ContactForces forces = simulation.contact_forces(samples_.has_value());
    time_.add(time);
    for (std::size_t index = 0; index < bodies_; ++index) {
      const BodyState body = simulation.body({index});
      position_.add_all(body.position);
      orientation_.add(body.orientation.w());
      orientation_.add_all(body.orientation.vec());
      velocity_.add_all(body.velocity);
      angular_velocity_.add_all(body.angular_velocity);
      contact_force_.add_all(forces.on_body[index]);
    }
    const Energy energy = simulation.energy();
    kinetic_.add(energy.kinetic);
    potential_.add(energy.potential);
    elastic_.add(energy.elastic);
    dissipated_.add(energy.dissipated);
    work_.add(energy.work);
    plastic_.add(energy.plastic);
    pairs_.add_frame(forces.pairs, [&](const PairForce& pair) {
      pair_force_.add_all(pair.force);
      pair_point_.add_all(pair.point);
      pair_torque_.add_all(pair.torque);
    });
    restraints_.add(simulation);
    if (joints_) joints_->add(simulation);
    if (samples_) add_samples(*samples_, forces.samples);
  }

 private:
  static void add_samples(SampleColumns& columns, const std::vector<ContactSample>& samples) {
    columns.table.add_frame(samples, [&](const ContactSample& sample) {
      columns.position.add_all(sample.position);
      columns.normal.add_all(sample.normal);
      columns.depth.add(sample.depth);
      columns.normal_force.add(sample.normal_force);
      columns.friction_force.add_all(sample.friction_force);
      columns.slipping.add_integer(sample.slipping ? 1 : 0);
    });
  }

  Column& column(const char* path, hdf5::Shape shape, const char* units) {
    return file_.add_column(TrajectoryFile::frames, path, Type::real, std::move(shape), units);
  }

  TrajectoryFile& file_;
  hsize_t bodies_;
  Column& time_ = column("time", {}, "s");
  Column& position_ = column("bodies/position", {bodies_, 3}, "m");
  Column& orientation_ = column("bodies/orientation", {bodies_, 4}, "1");
  Column& velocity_ = column("bodies/velocity", {bodies_, 3}, "m/s");
  Column& angular_velocity_ = column("bodies/angular_velocity", {bodies_, 3}, "rad/s");
  Column& contact_force_ = column("bodies/contact_force", {bodies_, 3}, "N");
  Column& kinetic_ = column("energy/kinetic", {}, "J");
  Column& potential_ = column("energy/potential", {}, "J");
  Column& elastic_ = column("energy/elastic", {}, "J");
  Column& dissipated_ = column("energy/dissipated", {}, "J");
  Column& work_ = column("energy/work", {}, "J");
  Column& plastic_ = column("energy/plastic", {}, "J");
  PairedTable pairs_;
  Column& pair_force_ = pairs_.column("force", {3}, "N");
  Column& pair_point_ = pairs_.column("point", {3}, "m");
  Column& pair_torque_ = pairs_.column("torque", {3}, "N m");
  RestraintColumns restraints_;
  std::optional<SampleColumns> samples_;
  std::optional<JointColumns> joints_;
};

FrameTables::FrameTables(TrajectoryFile& file, const Model& model, std::size_t frame_count, bool with_joints)
    : columns_(std::make_unique<Columns>(file, model, frame_count, with_joints)) {}

FrameTables::~FrameTables() = default;

void FrameTables::add(const Simulation& simulation, double time) { columns_->add(simulation, time); }

}  // namespace jounce::io
