// What joints, springs and belts share as they are checked and fixed to their bodies.
#pragma once

#include <span>

#include "model_data.hpp"

namespace jounce::detail {

// mechanism.cpp
void require_amount(const char* key, const std::optional<double>& value, bool may_be_zero = true);
void refuse_key(bool is_given, const char* key, std::string_view reason);
Attachment fix_point(const ModelData& model, const std::string& name, std::size_t side, const Vec3& point);
/// Shares its stiffness and its webbing among the spans of its route at the start.
void measure_belt(const ModelData& model, const Belt& belt, BeltData& data);
/// Records the free bodies among the attachments as connected.
void note_connected(ModelData& model, std::span<const Attachment> attachments, bool needs_free_body);

// joint_checks.cpp
void check_joint(const Joint& joint);

// tyres.cpp
void add_tyre(ModelData& model, const Joint& joint, JointData& data);

// joints.cpp
void add_joint(ModelData& model, const Joint& joint);
void add_coupling(ModelData& model, const Coupling& coupling);

}  // namespace jounce::detail
