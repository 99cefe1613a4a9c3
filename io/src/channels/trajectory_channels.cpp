// A trajectory's sensors and frames as channels.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "../tables/text_cells.hpp"
#include "../trajectory/output_claim.hpp"
#include "formats.hpp"
#include "joint_channels.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "mme_codes.hpp"
#include "stated_mounts.hpp"
#include "traces.hpp"
#include "vehicle_outcomes.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

/// About 1 GiB as text, which is the most that can be read back.
constexpr double most_frame_numbers = 5e7;

[[noreturn]] void refuse_scenario() {
  throw InputError("'scenario' is damaged. Give a trajectory that 'jounce run' wrote.");
}

ChannelFile without_channels(const TrajectoryReader& trajectory) {
  ChannelFile file{.channels = {}, .scenario = trajectory.scenario(), .complete = trajectory.complete()};
  if (file.complete) return file;
  const std::size_t frames = trajectory.frame_count();
  file.notes.push_back(frames == 0 ? "The run is unfinished, and has no frames yet."
                                   : fmt::format("The run is unfinished: its frames end at {:g} s.",
                                                 trajectory.numbers("time", frames - 1, 1)[0]));
  file.notes.back() += earlier_note(trajectory.path());
  return file;
}

Sampling stored_sampling(const std::vector<double>& times, const std::string& path) {
  const Sampling sampling = sampling_of_times(
      times, 1, [&](std::size_t row) { return fmt::format("{}, row {}", in_quotes(path), row); });
  if (sampling.jitter == 0) return sampling;
  throw InputError(
      fmt::format("{} is uneven, so the file is damaged. Run the scenario again.", in_quotes(path)));
}

Sampling frame_sampling(const TrajectoryReader& trajectory) {
  if (trajectory.frame_count() >= 2) return stored_sampling(trajectory.times(), "time");
  const nlohmann::json scenario = nlohmann::json::parse(trajectory.scenario(), nullptr, false);
  const nlohmann::json::json_pointer key("/output/rate");
  const double step =
      scenario.contains(key) && scenario[key].is_number() ? 1 / scenario[key].get<double>() : 0;
  if (!(step > 0 && std::isnormal(step))) refuse_scenario();
  return {0, step};
}

void add_sensor_extras(const TrajectoryReader& trajectory, const std::string& group,
                       analysis::Channel& channel) {
  if (trajectory.has(group + "/orientation")) {
    const std::vector<double> turns = trajectory.numbers(group + "/orientation", 0, channel.size(), 4);
    for (std::size_t i = 0; i < turns.size(); i += 4)
      channel.orientation.emplace_back(turns[i], turns[i + 1], turns[i + 2], turns[i + 3]);
  }
  if (trajectory.has(group + "/position") && trajectory.has(group + "/velocity")) {
    const auto read = [&](const char* name, std::vector<Vec3>& vectors) {
      const std::vector<double> numbers = trajectory.numbers(group + name, 0, channel.size(), 3);
      for (std::size_t i = 0; i < numbers.size(); i += 3) vectors.emplace_back(&numbers[i]);
    };
    read("/position", channel.position);
    read("/velocity", channel.velocity);
  }
  if (trajectory.has(group + "/initial_velocity"))
    channel.initial_velocity = Vec3(trajectory.numbers(group + "/initial_velocity", 0, 3, 1).data());
  if (trajectory.has(group + "/peak") && trajectory.has(group + "/peak_time")) {
    const std::size_t count = channel.components.size() + 1;
    channel.true_peak = trajectory.numbers(group + "/peak", 0, count, 1);
    channel.true_peak_time = trajectory.numbers(group + "/peak_time", 0, count, 1);
  }
}

/// Version 1.0 did not follow impacts to its sensors, so there any may have felt its hardest contact.
bool is_from_untracked_run(const TrajectoryReader& trajectory) {
  return trajectory.has("summary") && !trajectory.has("summary/automatic_peak_force");
}

void add_sensor_doubts(const TrajectoryReader& trajectory, const std::string& group,
                       analysis::Channel& channel) {
  const auto size_of = [&](const std::string& path) { return trajectory.numbers(path, 0, 1).front(); };
  if (const std::string path = group + "/automatic_impact"; trajectory.has(path))
    channel.automatic_impact = {size_of(path), trajectory.text_attribute(path, "where")};
  if (const std::string path = group + "/later_peak"; trajectory.has(path))
    channel.later_peak = {size_of(path), size_of(path + "_time")};
  const bool feels_force = channel.type == "load_cell" || channel.type == "joint_load" ||
                           channel.type == "belt_force" ||
                           (channel.type == "accelerometer" && !channel.is_driven);
  if (feels_force && is_from_untracked_run(trajectory) && has_automatic_peak_force(trajectory)) {
    channel.automatic_impact = {
        INFINITY, "the file does not say which sensors felt it. Run the scenario again with this version."};
  }
}

analysis::Channel sensor_channel(const TrajectoryReader& trajectory, const std::string& name,
                                 std::size_t count) {
  const std::string group = "sensors/" + name;
  const Sampling sampling = stored_sampling(trajectory.numbers(group + "/time", 0, count), group + "/time");
  const std::size_t width = trajectory.rows(group + "/value", 0, 0).width;
  const std::string listed_names = trajectory.text_attribute(group, "components");
  const std::string listed_units = trajectory.text_attribute(group + "/value", "units");
  const std::vector<std::string_view> names =
      split_at(listed_names.empty() && width == 3 ? std::string_view("x,y,z") : listed_names, ',');
  const std::vector<std::string_view> units = split_at(listed_units, ',');
  if (width == 0 || names.size() != width || (units.size() != 1 && units.size() != width)) {
    throw InputError(
        fmt::format("{} has {} components, but not a name and a unit for each. Run the scenario again.",
                    in_quotes(group), width));
  }
  const std::vector<double> values = trajectory.numbers(group + "/value", 0, count, width);
  analysis::Channel channel{.name = name, .start = sampling.start, .step = sampling.step, .components = {}};
  for (std::size_t c = 0; c < width; ++c) {
    channel.components.push_back({std::string(names[c]), std::string(units[c % units.size()]), {}});
    std::vector<double>& column = channel.components.back().values;
    column.reserve(count);
    for (std::size_t row = 0; row < count; ++row) column.push_back(values[row * width + c]);
  }
  const std::optional<Unit> unit = find_unit(units[0]);
  channel.quantity = unit ? quantity_of(unit->dimension) : analysis::Quantity::other;
  if (channel.quantity == analysis::Quantity::force && width == 6)
    channel.quantity = analysis::Quantity::wrench;
  channel.type = trajectory.text_attribute(group, "type");
  channel.body = trajectory.text_attribute(group, "body");
  add_sensor_extras(trajectory, group, channel);
  return channel;
}

analysis::Mount mount_of_sensor(const nlohmann::json& sensor, const nlohmann::json& scenario) {
  const auto* part = std::ranges::find(analysis::part_names, sensor.value("mount", ""));
  if (part == analysis::part_names.begin() || part == analysis::part_names.end()) {
    // Only a stated mount has had its axes checked.
    const analysis::Mount coded = mme::mount_of(sensor.value("code", ""));
    return sensor.value("type", "") == "accelerometer" ? coded : analysis::Mount();
  }
  analysis::Mount mount{.part = static_cast<analysis::Part>(part - analysis::part_names.begin()),
                        .occupant = sensor.value("occupant", "occupant"),
                        .condyle_offset = 0};
  const auto* size =
      std::ranges::find(dummy_names.begin(), dummy_names.end() - 1, sensor.value("dummy", "mid_size_male"));
  mount.dummy = static_cast<analysis::Dummy>(size - dummy_names.begin());
  if (mount.part != analysis::Part::neck || !sensor.contains("point") || !sensor.contains("orientation"))
    return mount;
  const auto point_of = [](const nlohmann::json& item) {
    return Vec3(item.at("point").get<std::array<double, 3>>().data());
  };
  const auto [w, x, y, z] = sensor["orientation"].get<std::array<double, 4>>();
  for (const nlohmann::json& joint : scenario.at("joints")) {
    if (joint.value("name", "") == sensor.value("joint", ""))
      mount.condyle_offset = (point_of(joint) - point_of(sensor)).dot(Quat(w, x, y, z) * Vec3::UnitZ());
  }
  return mount;
}

struct FrameContents {
  std::vector<std::string> of_bodies;
  bool has_energy = false;
  bool has_joints = false;
};

FrameContents selected_contents(const TrajectoryReader& trajectory, const FrameSelection& selection) {
  for (const std::string& quantity : selection.quantities) {
    if (std::ranges::find(frame_quantities(), quantity) != frame_quantities().end()) continue;
    throw InputError(fmt::format("the frames hold no {}. {}", in_quotes(quantity),
                                 jounce::detail::suggestion(quantity, frame_quantities())));
  }
  const auto is_named = [&](std::string_view name) {
    return std::ranges::count(selection.quantities, name) > 0;
  };
  const bool is_all = selection.quantities.empty();
  const bool needs_joints = is_named("joints") || !selection.joints.empty();
  const bool holds_joints = trajectory.has("joints") && trajectory.row_count("joints/name") > 0;
  if (needs_joints && !holds_joints) {
    throw InputError(
        "the frames hold no joints. If the scenario has some, version 1.0 began this run: run it again.");
  }
  FrameContents contents{.of_bodies = {},
                         .has_energy = is_all || is_named("energy"),
                         .has_joints = needs_joints || (holds_joints && is_all && selection.bodies.empty())};
  const bool has_bodies = is_all && (selection.joints.empty() || !selection.bodies.empty());
  for (const std::string_view name : frame_quantities()) {
    if (name != "energy" && name != "joints" && (has_bodies || is_named(name)))
      contents.of_bodies.emplace_back(name);
  }
  return contents;
}

std::vector<std::size_t> selected_bodies(const std::vector<std::string>& names,
                                         const std::vector<std::string>& wanted) {
  std::vector<bool> is_selected(names.size(), wanted.empty());
  for (const std::string& name : wanted) {
    bool found = false;
    for (std::size_t body = 0; body < names.size(); ++body) {
      const bool is_copy =
          names[body].ends_with(']') && names[body].substr(0, names[body].rfind('[')) == name;
      if (names[body] == name || is_copy) is_selected[body] = found = true;
    }
    if (!found) {
      throw InputError(fmt::format("there is no body {}. {}", in_quotes(name),
                                   jounce::detail::suggestion(name, {names.begin(), names.end()})));
    }
  }
  std::vector<std::size_t> bodies;
  for (std::size_t body = 0; body < names.size(); ++body) {
    if (is_selected[body]) bodies.push_back(body);
  }
  return bodies;
}

/// One channel for each of `bodies`. The frames are read in batches, since few bodies may be wanted of many.
std::vector<analysis::Channel> body_channels(const TrajectoryReader& trajectory, const std::string& quantity,
                                             const std::vector<std::string>& names,
                                             const std::vector<std::size_t>& bodies) {
  const std::string path = "bodies/" + quantity;
  const std::string_view axes = quantity == "orientation" ? "wxyz" : "xyz";
  const std::string units = trajectory.text_attribute(path, "units");
  const std::optional<Unit> unit = find_unit(units);
  std::vector<analysis::Channel> channels;
  for (const std::size_t body : bodies) {
    analysis::Channel& channel = channels.emplace_back();
    channel.name = names[body] + "." + quantity;
    channel.quantity = unit ? quantity_of(unit->dimension) : analysis::Quantity::other;
    for (const char axis : axes) channel.components.push_back({std::string(1, axis), units, {}});
  }
  const std::size_t width = names.size() * axes.size();
  const std::size_t batch = (std::size_t{1} << 20U) / (width + 1) + 1;
  for (std::size_t first = 0; first < trajectory.frame_count(); first += batch) {
    const std::size_t count = std::min(batch, trajectory.frame_count() - first);
    const std::vector<double> rows = trajectory.numbers(path, first, count, width);
    for (std::size_t i = 0; i < bodies.size() * axes.size(); ++i) {
      const std::size_t axis = i % axes.size();
      std::vector<double>& values = channels[i / axes.size()].components[axis].values;
      for (std::size_t row = 0; row < count; ++row)
        values.push_back(rows[row * width + bodies[i / axes.size()] * axes.size() + axis]);
    }
  }
  return channels;
}

analysis::Channel ledger_channel(const TrajectoryReader& trajectory) {
  analysis::Channel channel{.name = "energy", .quantity = analysis::Quantity::other, .components = {}};
  std::vector<std::string> terms = {"kinetic", "potential", "elastic", "dissipated", "work"};
  for (const std::string& term : trajectory.members("energy")) {
    if (std::ranges::find(terms, term) == terms.end()) terms.push_back(term);
  }
  for (const std::string& term : terms)
    channel.components.push_back(
        {term, "J", trajectory.numbers("energy/" + term, 0, trajectory.frame_count(), 1)});
  return channel;
}

}  // namespace

bool has_automatic_peak_force(const TrajectoryReader& trajectory) {
  const auto is_positive = [&](const char* path) { return trajectory.numbers(path, 0, 1).front() > 0; };
  if (!is_from_untracked_run(trajectory))
    return trajectory.has("summary") && is_positive("summary/automatic_peak_force");
  return trajectory.texts("summary/stiffness_reason") != std::vector<std::string>{""} &&
         is_positive("summary/deepest_overlap");
}

ChannelFile sensor_channels(const TrajectoryReader& trajectory) {
  ChannelFile file = without_channels(trajectory);
  std::vector<std::string> names = trajectory.members("sensors");
  if (names.empty()) return file;
  Vec3 gravity(0, 0, -9.81);
  std::map<std::string, std::size_t> places;
  std::map<std::string, std::string> codes;
  std::map<std::string, analysis::Mount> mounts;
  std::set<std::string> driven_bodies;
  try {
    const nlohmann::json scenario = nlohmann::json::parse(file.scenario);
    if (scenario.contains("gravity")) gravity = Vec3(scenario["gravity"].get<std::array<double, 3>>().data());
    for (const nlohmann::json& sensor : scenario.value("sensors", nlohmann::json::array())) {
      places.emplace(sensor.value("name", ""), places.size());
      codes.emplace(sensor.value("name", ""), sensor.value("code", ""));
      mounts.emplace(sensor.value("name", ""), mount_of_sensor(sensor, scenario));
    }
    for (const nlohmann::json& body : scenario.value("bodies", nlohmann::json::array())) {
      if (body.contains("motion")) driven_bodies.insert(body.value("name", ""));
    }
  } catch (const nlohmann::json::exception&) {
    refuse_scenario();
  }
  for (const std::string& name : names) places.emplace(name, places.size());
  std::ranges::sort(names, {}, [&](const std::string& name) { return places.at(name); });
  // A run may be killed between writing one sensor and the next.
  std::size_t count = SIZE_MAX;
  for (const std::string& name : names) count = std::min(count, trajectory.sample_count(name));
  if (count < 2) {
    file.notes.emplace_back("Left out the sensors: they have fewer than two samples.");
    return file;
  }
  for (const std::string& name : names) {
    analysis::Channel& channel = file.channels.emplace_back(sensor_channel(
        trajectory, name, file.complete ? trajectory.row_count("sensors/" + name + "/time") : count));
    channel.gravity = gravity;
    channel.mount = mounts[name];
    channel.is_driven = driven_bodies.contains(channel.body);
    // Each component has its own direction, and in a wrench its own dimension.
    const std::size_t shared = channel.quantity == analysis::Quantity::wrench ? mme::dimension_at
                               : channel.components.size() > 1                ? mme::direction_at
                                                                              : mme::filter_at;
    for (analysis::Component& component : channel.components) component.code = codes[name].substr(0, shared);
    add_sensor_doubts(trajectory, "sensors/" + name, channel);
  }
  file.vehicles = vehicle_outcomes(trajectory, file.channels);
  return file;
}

const std::vector<std::string_view>& frame_quantities() {
  static const std::vector<std::string_view> names = {
      "position", "orientation", "velocity", "angular_velocity", "contact_force", "energy", "joints"};
  return names;
}

ChannelFile frame_channels(const TrajectoryReader& trajectory, const FrameSelection& selection) {
  const FrameContents wanted = selected_contents(trajectory, selection);
  const std::vector<std::string> names = trajectory.body_names();
  const std::vector<std::size_t> bodies = selected_bodies(names, selection.bodies);
  std::optional<JointChannels> joints;
  if (wanted.has_joints) joints.emplace(trajectory, selection.joints);
  std::size_t columns = 1 + (wanted.has_energy ? 5 : 0) + (joints ? joints->curve_count() : 0);
  for (const std::string& quantity : wanted.of_bodies)
    columns += bodies.size() * (quantity == "orientation" ? 4 : 3);
  if (const double numbers = static_cast<double>(columns) * static_cast<double>(trajectory.frame_count());
      numbers > most_frame_numbers) {
    throw InputError(fmt::format(
        "these frames hold {:.3g} numbers, and the limit is {:g}. Select fewer bodies, joints or quantities.",
        numbers, most_frame_numbers));
  }
  ChannelFile file = without_channels(trajectory);
  const Sampling sampling = frame_sampling(trajectory);
  std::vector<std::vector<analysis::Channel>> by_quantity;
  by_quantity.reserve(wanted.of_bodies.size());
  for (const std::string& quantity : wanted.of_bodies)
    by_quantity.push_back(body_channels(trajectory, quantity, names, bodies));
  for (std::size_t body = 0; body < bodies.size(); ++body) {
    for (std::vector<analysis::Channel>& channels : by_quantity)
      file.channels.push_back(std::move(channels[body]));
  }
  if (wanted.has_energy) file.channels.push_back(ledger_channel(trajectory));
  if (joints) std::ranges::move(joints->read(), std::back_inserter(file.channels));
  for (analysis::Channel& channel : file.channels) {
    channel.start = sampling.start;
    channel.step = sampling.step;
  }
  return file;
}

void write_first_frames(const std::filesystem::path& path, const ChannelFile& frames) {
  StagedFiles staged(frames.sources);
  if (extension_of(path) == ".csv") {
    write_csv_channels(path, frames.channels, staged);
  } else {
    // ISO-MME has no channel without a sample, but a test may have no channels.
    const bool has_samples = frames.channels.front().size() > 0;
    write_mme_channels(path, has_samples ? frames.channels : std::vector<analysis::Channel>(), staged);
  }
  staged.commit();
}

}  // namespace jounce::io
