// The parts of a run's page.
#pragma once

#include "frames.hpp"
#include "jounce/io/analyze.hpp"
#include "plot.hpp"

namespace jounce::io::report {

// run_plots.cpp
void add_force_plots(const Run& run, std::vector<Plot>& plots);
void add_ledger_plots(const Run& run, std::vector<Plot>& plots);

// sensor_plots.cpp
void add_sensor_plots(const ChannelFile& sensors, const FileAnalysis& result, double cfc,
                      std::vector<Plot>& plots);
void add_comparison_plots(const ChannelFile& sensors, const FileAnalysis& result, std::vector<Plot>& plots);
std::vector<double> sample_times(const analysis::Channel& channel);
/// Of the first three or fewer.
std::vector<double> resultant(std::span<const analysis::Component> components);

// crush_plots.cpp
void add_crush_plots(const Run& run, const Data& scenario, const ChannelFile& sensors,
                     const FileAnalysis& result, std::vector<Plot>& plots);

// joints.cpp
/// The curves take about `room` bytes at most. Null if the trajectory holds no joints, or no frames.
Data joints_data(const Run& run, std::size_t room, Blocks& blocks);

// shapes.cpp
Data shapes_data(const Run& run, Blocks& blocks);
Data dents_data(const Run& run);

// replay.cpp
/// Keeps as many frames as fit in `room` bytes, and at least the first, the last and the hardest.
Data replay_data(const Run& run, std::size_t room, Blocks& blocks);

}  // namespace jounce::io::report
