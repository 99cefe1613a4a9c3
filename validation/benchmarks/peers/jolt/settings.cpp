#include "settings.hpp"

#include <cmath>

namespace run_jolt {
namespace {

/// Every setting, at Jolt's own default where it has one. Lengths in m, speeds in m/s.
Json stock_settings() {
  const JPH::PhysicsSettings stock;
  return {{"threads", 1},
          {"dt", 0.01},  // An upper bound: a whole number of steps fills each frame.
          {"velocity_steps", stock.mNumVelocitySteps},
          {"first_velocity_steps", 0},  // If not 0, for the first step, which has no impulses to start from.
          {"position_steps", stock.mNumPositionSteps},
          {"baumgarte", stock.mBaumgarte},
          {"slop", stock.mPenetrationSlop},
          {"speculative_distance", stock.mSpeculativeContactDistance},
          {"manifold_tolerance", stock.mManifoldTolerance},
          {"warm_start_distance", std::sqrt(stock.mContactPointPreserveLambdaMaxDistSq)},
          {"min_restitution_speed", stock.mMinVelocityForRestitution},
          {"pair_cache", stock.mUseBodyPairContactCache},
          {"pair_cache_distance", std::sqrt(stock.mBodyPairCacheMaxDeltaPositionSq)},
          {"island_splitter", stock.mUseLargeIslandSplitter},
          {"deterministic", stock.mDeterministicSimulation},
          {"convex_radius", JPH::cDefaultConvexRadius},
          {"linear_cast", false},
          {"cast_threshold", stock.mLinearCastThreshold},         // In inner radii a step.
          {"cast_penetration", stock.mLinearCastMaxPenetration},  // In inner radii.
          {"max_correction", stock.mMaxPenetrationDistance},
          {"edge_removal", false}};
}

void change(Json& settings, const Json& changes) {
  for (const auto& [key, value] : changes.items()) {
    if (!settings.contains(key))
      throw BadInput("no setting '" + key + "'; the stock ones are " + stock_settings().dump());
    settings[key] = value;
  }
}

/// Under the same gravity, times and speeds go with the root of the lengths.
void rescale(Json& settings, double scale) {
  for (const char* length : {"slop", "speculative_distance", "manifold_tolerance", "warm_start_distance",
                             "pair_cache_distance", "convex_radius", "max_correction"}) {
    settings[length] = settings[length].get<double>() * scale;
  }
  for (const char* time_or_speed : {"dt", "min_restitution_speed"}) {
    settings[time_or_speed] = settings[time_or_speed].get<double>() * std::sqrt(scale);
  }
}

}  // namespace

Json choose_settings(const SettingsChoice& choice, const std::string& scenario_name) {
  if (!(choice.scale > 0)) throw BadInput("the scale must be positive");
  Json settings = stock_settings();
  if (choice.preset != "defaults") {
    const std::string entry = choice.preset == "speed" ? scenario_name : choice.preset;
    const Json presets = read_json(SETTINGS_FILE);
    if (!presets.contains(entry)) throw BadInput("settings_jolt.json has no entry '" + entry + "'");
    change(settings, presets[entry]);
  }
  rescale(settings, choice.scale);
  change(settings, choice.overrides);
  if (settings["dt"] <= 0 || settings["threads"] < 1) throw BadInput("dt and threads must be positive");
  return settings;
}

JPH::PhysicsSettings physics_settings(const Json& settings) {
  JPH::PhysicsSettings physics;
  physics.mNumVelocitySteps = settings["velocity_steps"];
  physics.mNumPositionSteps = settings["position_steps"];
  physics.mBaumgarte = settings["baumgarte"];
  physics.mPenetrationSlop = settings["slop"];
  physics.mSpeculativeContactDistance = settings["speculative_distance"];
  physics.mManifoldTolerance = settings["manifold_tolerance"];
  physics.mContactPointPreserveLambdaMaxDistSq = JPH::Square(settings["warm_start_distance"].get<float>());
  physics.mMinVelocityForRestitution = settings["min_restitution_speed"];
  physics.mUseBodyPairContactCache = settings["pair_cache"];
  physics.mBodyPairCacheMaxDeltaPositionSq = JPH::Square(settings["pair_cache_distance"].get<float>());
  physics.mUseLargeIslandSplitter = settings["island_splitter"];
  physics.mDeterministicSimulation = settings["deterministic"];
  physics.mLinearCastThreshold = settings["cast_threshold"];
  physics.mLinearCastMaxPenetration = settings["cast_penetration"];
  physics.mMaxPenetrationDistance = settings["max_correction"];
  physics.mAllowSleeping = false;
  return physics;
}

}  // namespace run_jolt
