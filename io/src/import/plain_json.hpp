// A scenario as a person would write it.
#pragma once

#include "link_tree.hpp"

namespace jounce::io {

/// Each leaves out the keys that have their defaults.
void write_pose(const Pose& pose, Ordered& out);
void write_mass(const MassProperties& body, Ordered& out);

/// Takes the noise of rounding off its numbers, and names its files from `folder`.
void tidy(Ordered& value, const std::filesystem::path& folder);

/// With a line for each item of a list.
std::string plain_text(const Ordered& scenario);

}  // namespace jounce::io
