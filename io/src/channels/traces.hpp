// What the readers of measured data share: one trace for each curve, later gathered into channels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../tables/units.hpp"
#include "jounce/io/channels.hpp"
#include "sampling.hpp"

namespace jounce::io {

struct Trace {
  std::string channel;    ///< Traces that share it and their dimension make a vector.
  std::string component;  ///< `x`, `y`, `z` or another word.
  std::string own_name;   ///< For when `channel` is not unique.
  Dimension dimension = Dimension::acceleration;
  Sampling sampling = {};
  std::vector<double> values = {};  ///< In SI.
  std::optional<double> cfc = {};
  bool prefiltered = false;
  std::string code = {};  ///< In ISO-MME, if it has one.
  // As in analysis::Channel.
  bool is_identified = false;
  std::string doubt = {};
  std::string assumption = {};
  analysis::Mount mount = {};
};

/// A curve that a file has, whether or not it could be read.
struct ListedTrace {
  std::string channel;
  std::string component;
  std::optional<Dimension> dimension = {};
};

/// Throws InputError if a value overflows.
std::vector<double> scaled_values(std::vector<double> values, double scale);

/// Of all the curves of a test so far. Throws InputError.
void require_few_samples(std::size_t count);

/// From the numbers of a test's vehicle and of the seat, of which 1 is the driver's.
std::string occupant_name(std::string_view vehicle, std::string_view seat);

analysis::Quantity quantity_of(Dimension dimension);

/// Adds the traces to `file` as channels with unique names. With no traces, it throws the first notes as an
/// InputError. `lost` has the names of those that were left out, so that a vector knows what it lacks.
void gather_traces(std::vector<Trace> traces, std::vector<ListedTrace> lost, ChannelFile& file);

}  // namespace jounce::io
