#pragma once

#include "jounce/engine/model.hpp"
#include "jounce/io/channels.hpp"

namespace jounce::io {

/// Runs a model to its end on one thread, and gives its sensors. No file is written.
ChannelFile run_trial(const Model& model);

}  // namespace jounce::io
