// Made-up bytes would not get past HDF5's signature, so an input is a list of changes to a real trajectory.
// Its first byte picks the reader, and each four after that are one change.
#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/paraview.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/report.hpp"
#include "jounce/io/scenario_file.hpp"
#include "targets.hpp"
#include "trajectory_editor.hpp"

namespace jounce::fuzz {
namespace {

constexpr const char* sample_scenario = R"({
  "duration": 0.006, "output": {"rate": 500, "sensor_rate": 10000},
  "contact_pairs": [{"between": ["car", "ground"], "curve": [[0, 0], [1, 1e5]], "unloading_stiffness": 1e6}],
  "bodies": [
    {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "car", "shape": {"type": "box", "size": [1, 1, 1]}, "mass": 1, "position": [0, 0, 0.5],
     "velocity": [0, 0, -1]},
    {"name": "load", "shape": {"type": "convex", "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]},
     "mass": 1, "position": [2, 0, 0]}],
  "joints": [{"name": "pin", "type": "ball", "bodies": ["world", "load"], "point": [2, 0, 1]}],
  "sensors": [{"name": "a", "type": "accelerometer", "body": "car"}, {"name": "c", "type": "crush", "body": "car"},
              {"name": "f", "type": "load_cell", "body": "car"}, {"name": "j", "type": "joint_load", "joint": "pin"}],
  "limits": [{"sensor": "a", "criterion": "hic15", "max": 700}]})";

struct SampleRun {
  std::string bytes;
  std::vector<std::string> paths;
};

const SampleRun& sample_run(const std::filesystem::path& scratch) {
  static const SampleRun sample = [&] {
    const std::filesystem::path file = scratch / "sample.h5";
    Simulation simulation(io::model_from_json(sample_scenario));
    io::record(simulation, file);
    return SampleRun{detail::read_bytes(file), TrajectoryEditor(file).paths()};
  }();
  return sample;
}

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr std::array odd_numbers{
    0.0,  1.0,  -1.0,   2.0,     3.0,      5.0,    0.5,
    1e-3, 1e-9, 1e-300, 1e4,     1e7,      3e9,    1e14,
    1e19, 1e40, 1e200,  endless, -endless, -1e300, std::numeric_limits<double>::quiet_NaN()};
constexpr std::array<std::uint64_t, 12> odd_sizes{0, 1,   2,         3,         4,           6,
                                                  7, 100, 1U << 20U, 1U << 26U, 1ULL << 32U, 1ULL << 62U};
constexpr std::array odd_texts{"",      "x",         "x,y,z", ",,",  "x,x,x",        "N",    "m/s^2",
                               "m",     "rad/s",     "\xFF<", "car", "plane",        "mesh", "sphere",
                               "crush", "load_cell", "gyro",  "[]",  "accelerometer"};
constexpr std::array attribute_names{"units",  "type",     "body",          "components",
                                     "format", "complete", "jounce_version"};

template <class List>
auto pick(const List& list, std::size_t number) {
  return list[number % list.size()];
}

void change_table(StoredTable& table, std::size_t kind, std::size_t where, std::size_t what) {
  const double number = pick(odd_numbers, what);
  if (kind == 0 && !table.shape.empty()) table.shape[where % table.shape.size()] = pick(odd_sizes, what);
  if (kind == 1 && !table.shape.empty()) table.shape.pop_back();
  if (kind == 2) table.shape.push_back(pick(odd_sizes, what));
  if (kind == 3) table.type = static_cast<StoredTable::Type>(what % 6);
  if (kind >= 4 && !table.texts.empty()) table.texts[where % table.texts.size()] = pick(odd_texts, what);
  if (kind < 4 || table.numbers.empty()) return;
  table.type = StoredTable::Type::real;
  const auto rest = std::span(table.numbers).subspan(where % table.numbers.size());
  if (kind == 4) rest[0] = number;
  if (kind == 5) std::ranges::fill(rest, number);
  for (double& value : table.numbers) value = kind == 6 ? value * number : kind == 7 ? value + number : value;
}

/// Replaces or removes one value of the JSON, at any depth.
void change_scenario(StoredTable& table, std::size_t where, std::size_t what) {
  if (table.texts.empty()) return;
  nlohmann::json scenario = nlohmann::json::parse(table.texts[0], nullptr, false);
  if (!scenario.is_structured() || scenario.empty()) return;
  std::vector<std::pair<nlohmann::json*, nlohmann::json::iterator>> places;
  const auto list_items = [&](nlohmann::json& parent) {
    for (auto item = parent.begin(); item != parent.end(); ++item) places.emplace_back(&parent, item);
  };
  list_items(scenario);
  for (std::size_t done = 0; done < places.size();) {
    if (nlohmann::json& item = *places[done++].second; item.is_structured()) list_items(item);
  }
  const auto [parent, item] = pick(places, where);
  if (what % 4 == 0) *item = pick(odd_numbers, what / 4);
  if (what % 4 == 1) *item = pick(odd_texts, what / 4);
  if (what % 4 == 2) *item = what % 8 == 2 ? nlohmann::json::array() : nlohmann::json::object();
  if (what % 4 == 3) parent->erase(item);
  table.texts[0] = scenario.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void apply_change(const TrajectoryEditor& editor, const std::vector<std::string>& paths,
                  const std::array<std::size_t, 4>& change) {
  const std::string path = pick(paths, change[0]);
  const std::size_t kind = change[1] % 14;
  const std::size_t where = change[2];
  const std::size_t what = change[3];
  const char* attribute = pick(attribute_names, where);
  const std::string owner = where % attribute_names.size() < 4 ? path : ".";
  if (kind < 8) editor.change(path, [&](StoredTable& table) { change_table(table, kind, where, what); });
  if (kind == 8) editor.change("scenario", [&](StoredTable& table) { change_scenario(table, where, what); });
  if (kind == 9 || kind == 10) editor.remove(path);
  if (kind == 10) editor.rename(pick(paths, where), path);
  if (kind == 11) editor.remove_attribute(owner, attribute);
  if (kind == 12)
    editor.set_attribute(owner, attribute,
                         {.type = StoredTable::Type::text, .texts = {pick(odd_texts, what)}});
  if (kind == 13) editor.set_attribute(owner, attribute, {.numbers = {pick(odd_numbers, what)}});
}

std::vector<std::array<std::size_t, 4>> changes_in(std::string_view input) {
  std::vector<std::array<std::size_t, 4>> changes(std::min<std::size_t>((input.size() - 1) / 4, 8));
  for (std::size_t i = 0; i < 4 * changes.size(); ++i)
    changes[i / 4][i % 4] = static_cast<unsigned char>(input[i + 1]);
  return changes;
}

void export_channels(const std::filesystem::path& file) {
  const io::ChannelFile sensors = io::read_channels(file);
  if (!sensors.channels.empty()) io::write_channels(file.parent_path() / "out.mme", sensors.channels);
  const io::ChannelFile frames = io::frame_channels(io::TrajectoryReader(file), {});
  const std::filesystem::path table = file.parent_path() / "out.csv";
  frames.channels.front().size() < 2 ? io::write_first_frames(table, frames)
                                     : io::write_channels(table, frames.channels);
}

bool is_read_by(char reader, const std::filesystem::path& file) {
  return is_accepted([&] {
    switch (static_cast<unsigned char>(reader) % 4) {
      case 0:
        return (void)io::to_json(io::analyze(io::read_channels(file)));
      case 1:
        return (void)io::report_page(file);
      case 2:
        return (void)io::export_paraview(file, file.parent_path() / "out.pvd", 3);
      default:
        return export_channels(file);
    }
  });
}

}  // namespace

bool reads_edited_trajectory(std::string_view input, const std::filesystem::path& scratch) {
  if (input.empty()) return false;
  const SampleRun& sample = sample_run(scratch);
  const std::filesystem::path file = write_file(scratch / "run.h5", sample.bytes);
  for (const auto& change : changes_in(input)) apply_change(TrajectoryEditor(file), sample.paths, change);
  return is_read_by(input[0], file);
}

bool reads_corrupted_trajectory(std::string_view input, const std::filesystem::path& scratch) {
  if (input.empty()) return false;
  std::string bytes = sample_run(scratch).bytes;
  for (const auto& [low, middle, high, value] : changes_in(input))
    bytes[(low | middle << 8U | high << 16U) % bytes.size()] = static_cast<char>(value);
  return is_read_by(input[0], write_file(scratch / "run.h5", bytes));
}

}  // namespace jounce::fuzz
