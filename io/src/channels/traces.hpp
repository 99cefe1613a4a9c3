// What the readers of measured data share: one trace for each curve, later gathered into channels.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "jounce/io/channels.hpp"
#include "units.hpp"

namespace jounce::io {

struct Sampling {
  double start = 0;  ///< [s]
  double step = 0;   ///< [s]
};

/// Accepts times that were rounded in print, and throws InputError for others that are uneven. `scale` turns
/// them into seconds, and `place` names a sample for the message.
Sampling even_sampling(const std::vector<double>& times, double scale,
                       const std::function<std::string(std::size_t)>& place);

struct Trace {
  std::string channel;    ///< Traces that share it and their dimension make a vector.
  std::string component;  ///< `x`, `y`, `z` or another word.
  std::string own_name;   ///< For when `channel` is not unique.
  Dimension dimension = Dimension::acceleration;
  Sampling sampling = {};
  std::vector<double> values = {};  ///< In SI.
  std::optional<double> cfc = {};
  bool prefiltered = false;
};

/// Throws InputError if a value overflows.
std::vector<double> scaled_values(std::vector<double> values, double scale);

/// Of all the curves of a test so far. Throws InputError.
void require_few_samples(std::size_t count);

analysis::Quantity quantity_of(Dimension dimension);

/// Adds the traces to `file` as channels with unique names. With no traces, it throws the first notes as an
/// InputError. `lost` has the names of those that were left out, so that a vector knows what it lacks.
void gather_traces(std::vector<Trace> traces, const std::vector<Trace>& lost, ChannelFile& file);

/// Sets the channel, the component and the filter by an ISO-MME code of full length.
void name_by_code(std::string_view code, Trace& trace);

/// The units that a caller gave for those that a file lacks.
class StatedUnits {
 public:
  explicit StatedUnits(const std::vector<std::string>& statements);

  /// The one stated for this column by any of its names, or empty.
  std::string for_column(const std::vector<std::string>& names);
  /// One stated for no column: of this dimension or, if that is unknown, the only one that is not of time.
  std::string for_any(std::optional<Dimension> dimension);
  void note_unused(std::vector<std::string>& notes) const;

 private:
  struct Statement {
    std::string column;
    std::string unit;
    Dimension dimension;
    bool used = false;
  };
  std::vector<Statement> statements_;
};

}  // namespace jounce::io
