// An airbag's gas: ideal, of one pressure and temperature throughout, and adiabatic (Wang and Nefske, 1988).
#pragma once

#include "jounce/dynamics/mechanism.hpp"

namespace jounce::detail {

inline constexpr double atmosphere = 101325;   ///< [Pa]
inline constexpr double gas_constant = 296.8;  ///< Of nitrogen [J/(kg K)].
inline constexpr double heat_capacity_ratio = 1.4;

struct Gas {
  double time = 0;
  double mass = 0;
  double volume = 0;    ///< Less than its room until the bag is full.
  double pressure = 0;  ///< Over the atmosphere's; 0 until then.
};

/// The inflator's flow [kg/s], which is zero outside its table.
double inflow(const Airbag& airbag, double time);
double outflow(const Airbag& airbag, const Gas& gas);

/// The gas a short time later, when it has that much room.
Gas gas_at(const Airbag& airbag, const Gas& gas, double time, double room);

}  // namespace jounce::detail
