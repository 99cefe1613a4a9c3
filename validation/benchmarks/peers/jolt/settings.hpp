#pragma once

#include <Jolt/Jolt.h>  // Must precede Jolt's other headers.

#include <Jolt/Physics/PhysicsSettings.h>

#include <string>

#include "input.hpp"

namespace run_jolt {

struct SettingsChoice {
  /// An entry of settings_jolt.json, or `defaults`, or `speed` for the entry that bears the scenario's name.
  std::string preset = "defaults";
  /// Fits the preset to a scene that is this many times as large, under the same gravity.
  double scale = 1;
  /// Taken as given, whatever the scale.
  Json overrides = Json::object();
};

Json choose_settings(const SettingsChoice& choice, const std::string& scenario_name);

JPH::PhysicsSettings physics_settings(const Json& settings);

}  // namespace run_jolt
