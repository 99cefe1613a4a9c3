#pragma once

#include "jounce/analysis/figures.hpp"
#include "samples.hpp"

namespace jounce::analysis {

/// A channel's components after a filter, or the reason that they cannot be had.
struct Filtered {
  std::vector<Samples> components;  ///< The whole record.
  std::string filter;
  std::string reason = {};
  std::string note = {};
  std::string doubt = {};  ///< They have been through a lower class than was asked for, or may have.
};

/// Throws InputError for options that make no sense for any channel.
void require_options(const Options& options);

/// "CFC 60", or "none".
std::string filter_name(double cfc);

/// A channel that has been checked, with its bias and the samples that count.
class Recording {
 public:
  /// Both must outlive this. Throws InputError.
  Recording(const Channel& channel, const Options& options);

  [[nodiscard]] const Channel& channel() const { return *channel_; }
  [[nodiscard]] const Options& options() const { return *options_; }
  [[nodiscard]] bool is_simulated() const {
    return !channel_->type.empty() || !channel_->orientation.empty();
  }
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t last() const { return last_; }
  [[nodiscard]] Window window() const { return {channel_->time(first_), channel_->time(last_)}; }

  [[nodiscard]] Signal whole(const Samples& values) const {
    return {values, channel_->step, channel_->start};
  }
  /// From contact on.
  [[nodiscard]] Signal cut(const Samples& values) const { return cut(values, first_); }
  [[nodiscard]] Signal cut(const Samples& values, std::size_t from) const;

  /// The components less their bias.
  [[nodiscard]] std::vector<Samples> zeroed() const;
  /// Of those, x, y and z. A missing axis is zero; a lone component that names no axis stands for x.
  [[nodiscard]] std::vector<Samples> axes() const;
  /// Leaves the components as they are if the channel has been filtered already.
  [[nodiscard]] Filtered filtered(std::vector<Samples> components, double cfc) const;
  /// For a criterion that prescribes its class.
  [[nodiscard]] double own_class(double cfc) const { return options_->cfc == no_filter ? no_filter : cfc; }

 private:
  /// The first and last sample in a window, which may be infinite. Throws unless there are two.
  [[nodiscard]] std::pair<std::size_t, std::size_t> samples_within(const Window& window,
                                                                   std::string_view purpose) const;

  const Channel* channel_;
  const Options* options_;
  std::size_t first_ = 0;
  std::size_t last_ = 0;
  std::vector<double> bias_;
};

}  // namespace jounce::analysis
