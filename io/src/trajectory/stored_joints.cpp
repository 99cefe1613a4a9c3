#include "stored_joints.hpp"

#include <nlohmann/json.hpp>

#include "jounce/core/error.hpp"
#include "jounce/engine/detail/joint_types.hpp"

namespace jounce::io {
namespace {

[[noreturn]] void refuse_stored_joints() {
  throw InputError("'joints' does not fit 'scenario', so the file is damaged. Run the scenario again.");
}

}  // namespace

std::vector<StoredJoint> stored_joints(const TrajectoryReader& trajectory) try {
  if (!trajectory.has("joints")) return {};
  const std::vector<std::string> names = trajectory.texts("joints/name");
  const std::vector<std::string> units = trajectory.texts("joints/unit");
  const nlohmann::json scenario = nlohmann::json::parse(trajectory.scenario());
  const nlohmann::json& listed = scenario.at("joints");
  if (units.size() != names.size() || listed.size() != names.size()) refuse_stored_joints();
  std::vector<StoredJoint> joints;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto type = listed.at(i).at("type").get<std::string>();
    const auto* kind = std::ranges::find(detail::joint_kinds, type, &detail::JointKind::name);
    if (kind == detail::joint_kinds.end() || (units[i] != "m" && units[i] != "rad")) refuse_stored_joints();
    joints.push_back({names[i], {units[i]}});
    for (int other = 1; other < kind->free; ++other)
      joints.back().units.emplace_back(kind->is_length(other) ? "m" : "rad");
  }
  return joints;
} catch (const nlohmann::json::exception&) {
  refuse_stored_joints();
}

}  // namespace jounce::io
