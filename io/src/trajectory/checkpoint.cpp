#include "checkpoint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>

#include "../scenario/scenario_changes.hpp"
#include "hdf5.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/sample_count.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/scenario_file.hpp"
#include "legacy_run.hpp"

namespace jounce::io {
namespace {

std::uint64_t identity_of(const std::string& text, Hash hash = current_hash) {
  const std::string fixed = fixed_part(text);
  return hash(std::as_bytes(std::span(fixed)), 0);
}

struct EarlierRun {
  std::string text;
  std::vector<std::string> changes;
  std::size_t frames;
  std::string failure;
  bool holds_checkpoint;
  bool is_complete;
};

EarlierRun read_earlier(const std::filesystem::path& file, const std::string& output,
                        const std::string& now) {
  try {
    const TrajectoryReader reader(file);
    const std::vector<std::string> failure =
        reader.has("summary") ? reader.texts("summary/failure") : std::vector<std::string>();
    const std::string text = reader.scenario();
    return {text,
            changes_between(text, now),
            reader.frame_count(),
            failure.empty() ? "" : failure.front(),
            reader.has(checkpoint_dataset),
            reader.complete()};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: cannot be resumed: {}", output, error.what()));
  }
}

[[noreturn]] void refuse_changes(const std::string& output, const std::vector<std::string>& changes,
                                 const char* note = "") {
  throw InputError(fmt::format(
      "{}: cannot be resumed, since the scenario has changed:\n  {}\nOnly the duration may grow. Undo the "
      "change, or give another output for a new run.{}",
      output, fmt::join(changes, "\n  "), note));
}

Words words_within(const std::filesystem::path& trajectory) {
  const hdf5::Dataset stored(hdf5::open_file(trajectory), checkpoint_dataset, hdf5::Type::integer);
  const hdf5::Shape& shape = stored.shape();
  if (shape.size() != 1 || shape[0] > std::filesystem::file_size(trajectory) / sizeof(std::uint64_t))
    return {};
  Words words(shape[0]);
  stored.read_rows(0, words.size(), words.data());
  return words;
}

Words words_of_file(const std::filesystem::path& file) {
  Words words(std::filesystem::file_size(file) / sizeof(std::uint64_t));
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(reinterpret_cast<char*>(words.data()),
                   static_cast<std::streamsize>(std::span(words).size_bytes())))
    throw InputError(fmt::format("{}: cannot be read. Check its permissions.", file.string()));
  return words;
}

}  // namespace

Checkpoints::Checkpoints(const Model& model, std::string text)
    : text_(std::move(text)),
      identity_(identity_of(text_)),
      shapes_(shape_digests(model.scenario(), current_hash)) {}

Words Checkpoints::pack(const Simulation& simulation, Progress progress) const {
  return encode({identity_, shapes_, std::move(progress), current_hash, detail::physical_state(simulation),
                 detail::state_cache(simulation)});
}

Progress Checkpoints::unpack(Simulation& simulation, const Words& packed, const std::string& stored_text,
                             std::size_t frames_written, const std::string& output,
                             const std::string& source) const {
  std::size_t changed = 0;
  try {
    const Checkpoint checkpoint = decode(packed);
    const Words shapes = shape_digests(simulation.model().scenario(), checkpoint.hash);
    if (checkpoint.scenario != identity_of(stored_text, checkpoint.hash) ||
        checkpoint.shapes.size() != shapes.size())
      throw InputError("belongs to another run.");
    if (checkpoint.progress.rows.empty() || checkpoint.progress.rows.front() > frames_written)
      throw InputError("is further on than the trajectory, so they were not copied together.");
    changed = static_cast<std::size_t>(std::ranges::mismatch(shapes, checkpoint.shapes).in1 - shapes.begin());
    if (changed == shapes.size()) {
      checkpoint.cache.empty() ? detail::restore_physical_state(checkpoint.state, simulation)
                               : detail::restore_state_cache(checkpoint.cache, simulation);
      return checkpoint.progress;
    }
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{}: {} Restore it from a copy, or run again from the start.", source, error.what()));
  }
  refuse_changes(
      output, {fmt::format("the file with the shape of {} has other contents",
                           jounce::detail::in_quotes(simulation.model().scenario().bodies[changed].name))});
}

std::optional<Resumption> Checkpoints::resume(Simulation& simulation, const OutputClaim& claim,
                                              const std::string& output) {
  if (!std::filesystem::exists(claim.trajectory()) || std::filesystem::is_empty(claim.trajectory()))
    return {};
  EarlierRun earlier = read_earlier(claim.trajectory(), output, text_);
  // Beside a file with no frames there may still be the checkpoint of the run that it replaced.
  const bool can_go_on = earlier.holds_checkpoint || (earlier.frames > 0 && claim.has_checkpoint());
  // A run that starts afresh need not choose as version 1.0 did.
  if (const auto chosen =
          can_go_on ? std::nullopt : with_legacy_choices(simulation.model(), claim.trajectory()))
    earlier.changes = changes_between(earlier.text, to_json(chosen->scenario()));
  const double before = stated_duration(earlier.text);
  const double now = simulation.model().scenario().duration;
  if (now < before && earlier.is_complete)
    earlier.changes.push_back(fmt::format("'duration' was {}, and is now {}", before, now));
  if (!earlier.changes.empty()) {
    refuse_changes(output, earlier.changes,
                   " A stiffness that jounce chose follows the other keys; to keep it, state it.");
  }
  if (!earlier.failure.empty()) {
    throw InputError(
        fmt::format("{}: cannot be resumed, since it would stop again: {}", output, earlier.failure));
  }
  if (can_go_on && fixed_part(earlier.text) != fixed_part(text_)) {
    // The same values are written another way, and the file's way is the one that its checkpoints know.
    text_ = with_duration_of(text_, earlier.text);
    identity_ = identity_of(text_);
  }
  Resumption found{.progress = {}, .checkpoint = {}, .is_resized = now != before};
  if (earlier.holds_checkpoint) {
    const std::string source = output + ", its checkpoint";
    try {
      found.checkpoint = words_within(claim.trajectory());
    } catch (const RunError&) {
      // Refused below, as no checkpoint.
      found.checkpoint.clear();
    }
    found.progress = unpack(simulation, found.checkpoint, earlier.text, earlier.frames, output, source);
    return found;
  }
  if (earlier.is_complete && !claim.has_checkpoint()) {
    throw InputError(
        fmt::format("{}: is complete, but has lost its checkpoint, so it cannot be resumed. Give another "
                    "output for a new run.",
                    output));
  }
  if (!can_go_on) return {};
  found.progress = unpack(simulation, words_of_file(claim.checkpoint()), earlier.text, earlier.frames, output,
                          claim.checkpoint().string());
  const double rate = simulation.model().scenario().output.rate;
  if (now < before && simulation.time() > (jounce::detail::sample_count(now, rate) - 1) / rate) {
    throw InputError(
        fmt::format("{}: cannot be resumed with a 'duration' of {}, since it has reached {:.6g} s. Give one "
                    "that ends with a later frame.",
                    output, now, simulation.time()));
  }
  return found;
}

}  // namespace jounce::io
