#pragma once

#include <string>
#include <vector>

#include "page.hpp"

namespace jounce::io::report {

struct Series {
  std::string label;
  std::vector<double> values;
  /// How it is drawn: "", "main", "reference" (dashed) or "samples".
  std::string role = {};
};

struct Plot {
  std::string kind;  ///< "ledger", "forces", "sensor", "moment", "crush", "comparison" or "case".
  std::string title;
  std::string caption = {};
  std::string unit = {};
  /// Empty where x is the run's time.
  std::string x_label = {};
  std::string x_unit = {};
  std::vector<double> x = {};
  /// The run's time at each point, where x is something else.
  std::vector<double> time = {};
  std::vector<Series> series = {};
  Data bands = Data::array();   ///< Of time: label, from, to.
  Data levels = Data::array();  ///< Of y: label, value.
  Data points = Data::array();  ///< Off the curves: label, x, y.
  Data judged = Data::array();  ///< The limits that it shows: channel, criterion.
};

/// Thins the plots to about `max_bytes` in all. Each stretch keeps the least and the greatest of every
/// series.
Data plots_data(const std::vector<Plot>& plots, std::size_t max_bytes, Blocks& blocks);

}  // namespace jounce::io::report
