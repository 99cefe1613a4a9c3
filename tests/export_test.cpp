#include <algorithm>
#include <cmath>
#include <map>

#include "channel_support.hpp"

namespace jounce::test {
namespace {

using analysis::Channel;
using analysis::Quantity;

std::map<std::string, std::string> files_under(const Folder& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "")) {
    if (entry.path().extension() != ".txt")
      files[entry.path()] = entry.is_regular_file() ? contents(entry) : "";
  }
  return files;
}

std::vector<Channel> random_channels(Random& random) {
  const auto pick = [&](const auto& items) {
    return items[static_cast<std::size_t>(random.uniform(0, static_cast<double>(items.size())))];
  };
  const std::vector<std::string> parts = {"=",    "+",  "-",    "@",       "'",   "\"", ",", ";",       "\t",
                                          "\r\n", "\n", " ",    ".",       "x",   "#",  "|", " [g]",    "(",
                                          "é",    "头", "time", " CFC 60", "_ms", ":",  "1", "NOVALUE", "\\"};
  const std::vector<std::pair<Quantity, std::vector<analysis::Component>>> kinds = {
      {Quantity::acceleration, {{"x", "m/s2", {}}, {"y", "m/s2", {}}, {"z", "m/s2", {}}}},
      {Quantity::angular_velocity, {{"z", "rad/s", {}}}},
      {Quantity::length, {{"crush", "m", {}}}},
      {Quantity::force, {{"force", "N", {}}}},
      {Quantity::other, {{"w", "1", {}}, {"x", "1", {}}, {"y", "1", {}}, {"z", "1", {}}}},
      {Quantity::other, {{"kinetic", "J", {}}, {"work", "J", {}}}},
      {Quantity::wrench,
       {{"fx", "N", {}},
        {"fy", "N", {}},
        {"fz", "N", {}},
        {"mx", "N m", {}},
        {"my", "N m", {}},
        {"mz", "N m", {}}}}};
  const double step = pick(std::vector{5e-5, random.uniform(1e-6, 1)});
  const double start = pick(std::vector{0.0, -0.05, random.uniform(-1, 1)});
  std::vector<Channel> channels;
  while (channels.size() < 4) {
    const auto [quantity, components] = pick(kinds);
    Channel channel{pick(parts) + pick(parts) + pick(parts), quantity, start, step, components};
    channel.cfc = pick(std::vector<std::optional<double>>{{}, {}, 60, 1000, 12.5});
    channel.prefiltered = !channel.cfc && random.uniform(0, 1) < 0.3;
    for (analysis::Component& component : channel.components) {
      for (int i = 0; i < 5; ++i)
        component.values.push_back(random.uniform(-1, 1) * std::pow(10, random.uniform(-30, 30)));
    }
    if (std::ranges::count(channels, channel.name, &Channel::name) == 0) channels.push_back(channel);
  }
  return channels;
}

TEST_CASE("channels of any name come back from CSV and ISO-MME with the same bits") {
  Random random(11);
  const Folder folder;
  for (int trial = 0; trial < 120; ++trial) {
    const std::vector<Channel> channels = random_channels(random);
    const std::filesystem::path file = folder / (trial % 4 == 0 ? "out.mme" : "out.csv");
    io::write_channels(file, channels);
    const io::ChannelFile back = io::read_channels(file);
    INFO(contents(file));
    REQUIRE(outline_of(back) == outline_of({channels}));
    CHECK(notes_of(back).empty());
    for (std::size_t i = 0; i < channels.size(); ++i) {
      const Channel& read = back.channels[i];
      CHECK((read.cfc == channels[i].cfc && read.prefiltered == channels[i].prefiltered));
      CHECK_THAT(read.start, WithinAbs(channels[i].start, 1e-14));
      CHECK_THAT(read.time(4), WithinAbs(channels[i].time(4), 1e-14));
      CHECK(std::ranges::equal(read.components, channels[i].components, [](const auto& a, const auto& b) {
        return a.unit == b.unit && a.values == b.values;
      }));
    }
  }
  io::write_channels(folder / "out.csv", {{"=A1&\"b\"", Quantity::force, 0, 1, {{"x", "N", {1, -2}}}}});
  CHECK(contents(folder / "out.csv") == "time [s],\"'=A1&\"\"b\"\".x [N]\"\n0,1\n1,-2\n");
}

TEST_CASE("export writes a run's frames, all or some") {
  const Folder folder;
  (void)folder.write("fall.json", R"({"duration": 0.1, "gravity": [0, 0, -10], "bodies": [
    {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 2, "repeat": {"count": [2, 1, 1], "step": [1, 0, 0]}},
    {"name": "post", "shape": {"type": "sphere", "radius": 0.1}, "fixed": true, "position": [5, 0, 0]}]})");
  REQUIRE(folder.jounce("run fall.json").status == 0);
  CHECK_THAT(folder.jounce("export fall.h5 -o all.csv").err, says("the frames are exported"));
  CHECK(io::read_channels(folder / "all.csv").channels.size() == 16);
  REQUIRE(folder.jounce("export fall.h5 -o some.csv --frames position,energy --body ball").status == 0);
  const io::ChannelFile some = io::read_channels(folder / "some.csv");
  REQUIRE(outline_of(some).starts_with(
      "ball[0].position:length:xyz | ball[1].position:length:xyz | energy:other:kinetic"));
  CHECK((some.channels[1].size() == 11 && some.channels[1].step == 0.01));
  check_values({some.channels[1].components[0].values[10], some.channels[1].components[2].values[10],
                some.channels[2].components[0].values[10]},
               {1, -0.05, 2});
  CHECK_THAT(folder.jounce("export fall.h5 -o x.csv --body bal").err, says("no body 'bal'"));
  CHECK_THAT(folder.jounce("export fall.h5 -o x.csv --frames speed").err, says("the frames hold no 'speed'"));
  CHECK_THROWS_WITH(io::read_channels(folder.write("cut.h5", contents(folder / "fall.h5").substr(0, 3000))),
                    says("cut short"));
}

TEST_CASE("a run's sensors are read and exported, and those of an unfinished run as far as they go") {
  const Folder folder;
  (void)folder.write("spin.json", R"({"duration": 0.01, "gravity": [0, 0, -10], "bodies": [
    {"name": "rotor", "shape": {"type": "sphere", "radius": 0.3}, "mass": 1, "angular_velocity": [0, 0, 10]}],
    "sensors": [{"name": "rim", "type": "accelerometer", "body": "rotor", "point": [0.2, 0, 0]},
                {"name": "=gyro", "type": "gyro", "body": "rotor"},
                {"name": "cell", "type": "load_cell", "body": "rotor"},
                {"name": "gap x", "type": "distance", "bodies": ["world", "rotor"], "points": [[0, 0, 1], [0, 0, 0]]}]})");
  REQUIRE(folder.jounce("run spin.json").status == 0);
  const io::ChannelFile run = io::read_channels(folder / "spin.h5");
  REQUIRE(
      outline_of(run) ==
      "rim:acceleration:xyz | =gyro:angular_velocity:xyz | cell:wrench:fxfyfzmxmymz | gap x:length:distance");
  const Channel& rim = run.channels[0];
  CHECK((run.complete && rim.step == 5e-5 && rim.size() == 201 && rim.body == "rotor" &&
         rim.gravity.z() == -10));
  CHECK_THAT(rim.components[0].values[100], WithinAbs(-20, 0.01));
  CHECK_THAT(rim.true_peak.at(3), WithinAbs(20, 0.01));
  CHECK_THAT(rim.initial_velocity.value().y(), WithinAbs(2, 1e-9));
  CHECK_THAT(rim.orientation.at(200).z(), WithinAbs(std::sin(0.05), 1e-6));
  for (const std::string name : {"spin.csv", "spin.mme"}) {
    REQUIRE(folder.jounce("export spin.h5 -o " + name).status == 0);
    const io::ChannelFile back = io::read_channels(folder / name);
    REQUIRE(outline_of(back) == outline_of(run));
    CHECK((back.channels[0].step == rim.step &&
           back.channels[0].components[0].values == rim.components[0].values));
  }

  const hid_t file = H5Fopen((folder / "spin.h5").c_str(), H5F_ACC_RDWR, H5P_DEFAULT);
  const hid_t complete = H5Aopen(file, "complete", H5P_DEFAULT);
  const hid_t time = H5Dopen2(file, "sensors/rim/time", H5P_DEFAULT);
  const int no = 0;
  std::vector<double> times(201, std::nan(""));
  for (std::size_t i = 0; i < 50; ++i) times[i] = rim.time(i);
  H5Awrite(complete, H5T_NATIVE_INT, &no);
  H5Dwrite(time, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, times.data());
  H5Ldelete(file, "digests", H5P_DEFAULT);
  for (const hid_t id : {time, complete, file}) H5Idec_ref(id);
  const io::ChannelFile cut = io::read_channels(folder / "spin.h5");
  CHECK((!cut.complete && cut.channels[0].size() == 50 && cut.channels[0].orientation.size() == 50));
  CHECK_THAT(notes_of(cut), says("unfinished"));
}

TEST_CASE("an export that fails changes no file, and none replaces its input") {
  const Folder folder;
  std::string table = "time,ax,fx\n";
  for (int i = 0; i < 2000; ++i) table += fmt::format("{},1,0.123456789\n", i);
  (void)folder.write("in.csv", table);
  (void)folder.write("old.csv", "kept");
  REQUIRE(folder.jounce("export in.csv -o old.mme").status == 0);
  std::filesystem::create_symlink("in.csv", folder / "link.csv");
  std::filesystem::create_directory(folder / "Channel/blocked.002");
  const auto before = files_under(folder);
  for (const char* arguments :
       {"in.csv -o in.csv", "in.csv -o link.csv", "old.mme -o old.mme", ". -o old.mme",
        "Channel/old.002 -o old.mme", "in.csv -o blocked.mme", "in.csv -o old.xlsx",
        "in.csv -o old.csv --channel head", "in.csv -o old.csv --frames all"}) {
    INFO(arguments);
    CHECK(folder.jounce(std::string("export ") + arguments).status == 2);
  }
  for (const char* target : {"old.csv", "old.mme"}) {
    const Outcome outcome = folder.jounce(
        fmt::format("export in.csv -o {} --unit ms --unit g --unit kN", target), "ulimit -f 8 &&");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says("cannot be written"));
  }
  CHECK(files_under(folder) == before);
}

}  // namespace
}  // namespace jounce::test
