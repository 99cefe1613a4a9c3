#include "gas.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {
namespace {

/// Adiabatically, and no further than to the atmosphere's pressure.
void fit_into(double room, Gas& gas) {
  const double absolute = gas.pressure + atmosphere;
  const double free = gas.volume * std::pow(absolute / atmosphere, 1 / heat_capacity_ratio);
  gas.pressure = free > room ? absolute * std::pow(gas.volume / room, heat_capacity_ratio) - atmosphere : 0;
  gas.volume = std::min(free, room);
}

/// It first fills the room, and then raises the pressure.
void blow_in(double mass, double temperature, double room, Gas& gas) {
  const double energy = mass * gas_constant * temperature;
  const double filling = std::min(energy, atmosphere * (room - gas.volume));
  gas.mass += mass;
  gas.volume = filling < energy ? room : gas.volume + filling / atmosphere;
  gas.pressure += heat_capacity_ratio * (energy - filling) / room;
}

void let_out(double mass, Gas& gas) {
  if (!(mass > 0)) return;
  const double absolute = gas.pressure + atmosphere;
  const double left = std::max(1 - mass / gas.mass, std::pow(atmosphere / absolute, 1 / heat_capacity_ratio));
  gas.mass *= left;
  gas.pressure = std::max(absolute * std::pow(left, heat_capacity_ratio) - atmosphere, 0.0);
}

}  // namespace

double inflow(const Airbag& airbag, double time) {
  const double since = time - airbag.time;
  const auto& rows = airbag.inflator.rows();
  return since >= rows.front().time && since <= rows.back().time ? airbag.inflator.at(since) : 0;
}

// Isentropic flow through an orifice, which chokes below the critical ratio of pressures.
double outflow(const Airbag& airbag, const Gas& gas) {
  if (gas.pressure <= 0) return 0;
  const double absolute = gas.pressure + atmosphere;
  const double ratio =
      std::max(atmosphere / absolute,
               std::pow(2 / (heat_capacity_ratio + 1), heat_capacity_ratio / (heat_capacity_ratio - 1)));
  const double drop = std::pow(ratio, 2 / heat_capacity_ratio) - std::pow(ratio, 1 + 1 / heat_capacity_ratio);
  return airbag.vent * std::sqrt(2 * heat_capacity_ratio / (heat_capacity_ratio - 1) * absolute * gas.mass /
                                 gas.volume * std::max(drop, 0.0));
}

// The flows act at the middle of the interval, between two halves of the change of volume.
Gas gas_at(const Airbag& airbag, const Gas& gas, double time, double room) {
  const double span = time - gas.time;
  const double blown = span * inflow(airbag, gas.time + span / 2);
  const double middle_room = gas.pressure > 0 ? (gas.volume + room) / 2 : room;
  Gas later = gas;
  fit_into(middle_room, later);
  blow_in(blown / 2, airbag.temperature, middle_room, later);
  Gas middle = later;
  let_out(span / 2 * outflow(airbag, gas), middle);
  let_out(span * outflow(airbag, middle), later);
  blow_in(blown / 2, airbag.temperature, middle_room, later);
  fit_into(room, later);
  later.time = time;
  return later;
}

}  // namespace jounce::detail
