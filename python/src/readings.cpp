#include "readings.hpp"

#include <cmath>

namespace jounce::python {
namespace {

void add_body(Table& table, const BodyState& body) {
  table.add(body.position, body.orientation, body.velocity, body.angular_velocity);
}

void add_joint(Table& table, const JointReading& joint) {
  table.add(joint.position, joint.velocity, joint.other_positions, joint.other_velocities, joint.effort,
            joint.force, joint.torque, joint.dissipated, joint.work);
}

double number_of(BodyId body) { return static_cast<double>(body.index); }

}  // namespace

Array body_row(const BodyState& body) {
  Table table;
  add_body(table, body);
  return std::move(table).to_list();
}

Array body_rows(const Simulation& simulation) {
  Table table;
  for (std::size_t i = 0; i < simulation.model().body_count(); ++i) add_body(table, simulation.body({i}));
  return std::move(table).to_rows(13);
}

Array joint_row(const JointReading& joint) {
  Table table;
  add_joint(table, joint);
  return std::move(table).to_list();
}

Array joint_rows(const Simulation& simulation) {
  Table table;
  for (std::size_t i = 0; i < simulation.model().scenario().joints.size(); ++i)
    add_joint(table, simulation.joint({i}));
  return std::move(table).to_rows(15);
}

Array contact_force_rows(const Simulation& simulation) {
  Table table;
  for (const Vec3& force : simulation.contact_forces().on_body) table.add(force);
  return std::move(table).to_rows(3);
}

Array pair_rows(const Simulation& simulation) {
  Table table;
  for (const PairForce& pair : simulation.contact_forces().pairs)
    table.add(number_of(pair.a), number_of(pair.b), pair.force, pair.point, pair.torque);
  return std::move(table).to_rows(11);
}

Array contact_rows(const Simulation& simulation) {
  Table table;
  for (const ContactSample& sample : simulation.contact_forces(true).samples) {
    table.add(number_of(sample.a), number_of(sample.b), sample.position, sample.normal, sample.depth,
              sample.normal_force, sample.friction_force, sample.slipping);
  }
  return std::move(table).to_rows(14);
}

py::tuple energy_terms(const Simulation& simulation) {
  const Energy energy = simulation.energy();
  return py::make_tuple(energy.kinetic, energy.potential, energy.elastic, energy.dissipated, energy.work,
                        energy.plastic);
}

py::tuple summary_figures(const Simulation& simulation) {
  const Summary run = simulation.summary();
  std::vector<double> break_times(simulation.model().scenario().joints.size(), std::nan(""));
  for (const JointBreak& broken : run.breaks) break_times[broken.joint] = broken.time;
  return py::make_tuple(run.steps, run.shortest_step, run.longest_step, run.deepest_overlap.value,
                        run.peak_force.value, run.ledger_error, py::tuple(py::cast(break_times)));
}

py::tuple sensor_samples(const SensorRecord& record) {
  Table table;
  for (std::size_t i = 0; i < record.size(); ++i) {
    table.add(record.time(i));
    for (const SensorComponent& component : record.components) table.add(component.values[i]);
  }
  Table path;
  for (std::size_t i = 0; i < record.position.size(); ++i)
    path.add(record.orientation[i], record.position[i], record.velocity[i]);
  Table peaks;
  py::list names;
  py::list units;
  for (const SensorComponent& component : record.components) {
    names.append(component.name);
    units.append(component.unit);
    peaks.add(component.peak, component.peak_time);
  }
  peaks.add(record.resultant_peak, record.resultant_peak_time);
  return py::make_tuple(std::move(table).to_rows(record.components.size() + 1), record.rate, names, units,
                        std::move(peaks).to_rows(2), std::move(path).to_rows(10));
}

}  // namespace jounce::python
