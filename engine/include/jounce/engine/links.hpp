// Joints, springs, belts and prescribed motion.
#pragma once

#include "jounce/dynamics/mechanism.hpp"  // IWYU pragma: export
