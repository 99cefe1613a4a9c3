// Instruments. The fields are the keys of docs/sensors.md.
#pragma once

namespace jounce {

struct Sensor {};

}  // namespace jounce
