#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "../io/src/table_file.hpp"
#include "files.hpp"
#include "jounce/io/channels.hpp"

namespace jounce::test {
namespace {

using analysis::Channel;
using analysis::Quantity;
using io::Dimension;

constexpr double standard_g = 9.80665;

io::ChannelFile read_saved(const std::string& text, const std::vector<std::string>& units = {}) {
  const Folder folder;
  return io::read_channels(folder.write("data.csv", text), units);
}

void check_values(const std::vector<double>& found, const std::vector<double>& exact, double scale = 1) {
  REQUIRE(found.size() == exact.size());
  for (std::size_t i = 0; i < exact.size(); ++i) CHECK_THAT(found[i], WithinRel(scale * exact[i], 1e-12));
}

/// Each channel as `name:quantity:components`.
std::string outline_of(const io::ChannelFile& file) {
  std::string text;
  for (const Channel& channel : file.channels) {
    text += fmt::format("{}{}:{}:", text.empty() ? "" : " | ", channel.name, name_of(channel.quantity));
    for (const analysis::Component& component : channel.components) text += component.name;
  }
  return text;
}

std::string notes_of(const io::ChannelFile& file) { return fmt::format("{}", fmt::join(file.notes, "\n")); }

std::map<std::string, std::string> files_under(const Folder& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "")) {
    if (entry.path().extension() != ".txt")
      files[entry.path()] = entry.is_regular_file() ? contents(entry) : "";
  }
  return files;
}

TEST_CASE("a table gives the same pulse however it was saved") {
  std::string wide = "\xFF\xFE";
  for (const char letter : std::string("t\tax\r\n0\t1.5\r\n0.001\t-2000.25\r\n")) wide += {letter, '\0'};
  const std::vector<std::string> ways = {
      "time,ax\n0,1.5\n0.001,-2000.25\n",
      "0,1.5\n0.001,-2000.25",
      "\xEF\xBB\xBFtime,ax\r\n0,1.5\r\n\r\n0.001,-2000.25\r\n,\r\n",
      "time,ax,,\r0,1.5,,\r0.001,-2000.25,,\r",
      "Zeit;ax\n0;1,5\n0,001;-2.000,25\n",
      "sep=;\ntime;ax\n0;1,5\n1,0E-03;-2000,25\n",
      "\"time\",\"ax\"\n\"0\",\"1,5\"\n\"0,001\",\"-2000,25\"\n",
      "time,ax\n0,+1.5\n0.001,\"-2,000.25\"\n",
      "Sled test at 56 km/h, 2018\nRate,1000\n\nTime (ms),Acc X (m/s²)\n0,1.5\n1,−2000.25\n",
      "Pr\374fung\nt;ax\n\xB5s;m/s\xB2\n0;1,5\n1000;-2000,25\n",
      "# made by numpy\n# t [ms]  ax [mm/s^2]\n  0   1500\n# halfway\n  1.0D+00 -2000250\n",
      "time_ms,ax_m_s2\n0,1.5\n1,-2000.25\n",
      "\"time\n[ms]\",ax in m/(s*s)\n0,1.5\n1,-2000.25\n",
      "[ms]\t[m/s/s]\n0\t1.5\n1\t-2000.25\n",
      ",ax,time\n0,1.5,0\n1,-2000.25,0.001\n",
      "time,ax,remark\n0,1.5,start\n0.001,-2000.25\n",
      "時間（ms）,ax［mm/s2］\n0,1500\n1,-2000250\n",
      wide};
  const Folder folder;
  for (const std::string& text : ways) {
    INFO(text);
    const std::filesystem::path file = folder.write("pulse.csv", text);
    const io::ChannelFile read = io::read_channels(file);
    REQUIRE(read.channels.size() == 1);
    CHECK(read.channels[0].quantity == Quantity::acceleration);
    CHECK(read.channels[0].components[0].name == "x");
    CHECK_THAT(read.channels[0].step, WithinRel(0.001, 1e-12));
    check_values(read.channels[0].components[0].values, {1.5, -2000.25});
    const io::SiColumns columns =
        io::read_columns(file, {{"time", Dimension::time}, {"ax", Dimension::acceleration}});
    check_values(columns.values[0], {0, 0.001});
    check_values(columns.values[1], {1.5, -2000.25});
  }
}

TEST_CASE("units are converted by their definitions") {
  const std::map<std::string, double> units = {{"g", standard_g},
                                               {"G's", standard_g},
                                               {"ft/s^2", 0.3048},
                                               {"mm", 1e-3},
                                               {"in", 0.0254},
                                               {"kN", 1e3},
                                               {"lbf", 4.4482216152605},
                                               {"km/h", 1000.0 / 3600},
                                               {"mph", 0.44704},
                                               {"deg/s", pi / 180},
                                               {"°/s", pi / 180},
                                               {"rpm", pi / 30},
                                               {"psi", 6894.757293168361},
                                               {"kPa", 1e3},
                                               {"%", 0.01},
                                               {"MN", 1e6},
                                               {"mN", 1e-3},
                                               {"lbf ft", 1.3558179483314004}};
  for (const auto& [unit, scale] : units) {
    for (const std::string& heading : {"a [" + unit + "]", "reading in " + unit}) {
      INFO(heading);
      check_values(read_saved("t [s]," + heading + "\n0,1\n1,2\n").channels.at(0).components[0].values,
                   {1, 2}, scale);
    }
  }
}

TEST_CASE("a table that is faulty or ambiguous is refused with its line and the cause") {
  const std::map<std::string, std::string> faults = {
      {"", "no rows of numbers"},
      {"about 0,1\n1,2\n2,3\n", "line 1, column 1: 'about 0'"},
      {"time,ax\n0 s,1 g\n", "(line 2 is '0 s,1 g')"},
      {"time,ax\n#DIV/0!,1\n1,2\n2,3\n", "line 2, column 1 ('time'): '#DIV/0!'"},
      {"time,ax\nNaN,NaN\n1,2\n2,3\n", "line 2, column 1 ('time'): 'NaN'"},
      {"time,ax\n0,1\n1,2\n#N/A,#N/A\n", "line 4, column 1 ('time'): '#N/A'"},
      {"time,ax\n0,1\n", "line 2: this is the only sample"},
      {"time,ax\n0,1\n1,two\n", "line 3, column 2 ('ax'): 'two' is not a finite number"},
      {"time,ax\n0,nan\n1,2\n2,3\n", "line 2, column 2 ('ax'): 'nan'"},
      {"time,ax,ay\nO,1,2\n1,2,3\n2,3,4\n", "line 2, column 1 ('time'): 'O'"},
      {"time,ax,ay\n0,1,2\n1,2\n", "line 3, column 3 ('ay'): the number is missing"},
      {"time,ax,ay\n0,1\n1,2,3\n", "line 2, column 3 ('ay'): the number is missing"},
      {"time,ax\n0,1\n1,2,3\n", "line 3: there are 3 cells"},
      {"time,ax\n0,0,1,5\n0,1,2,5\n", "decimal commas"},
      {"time;ax\n0;1.234\n1;2\n", "line 2: '1.234' could be 1.234 or 1234"},
      {"time;ax\n0;1,5\n1;2.5\n", "line 3, column 2 ('ax'): '2.5' does not have the decimal comma"},
      {"time;ax\n0.5;1,500\n1.5;2,250\n", "line 2, column 2 ('ax'): '1,500'"},
      {"time [ms],ax\n0,1\n1,2\n", "may not be in SI, since column 1 ('time') is in 'ms'"},
      {"Units: g\ntime,ax\n0,1\n1,2\n", "the title says 'g'"},
      {"time,ax\n0,1\n1,2\n\n# units: g\n", "a remark further down says 'g'"},
      {"time,fx [mn],fy [N]\n0,1,1\n1,2,2\n", "'mn' is an unknown or ambiguous unit"},
      {"time,ax [g]\ns,m/s2\n0,1\n1,2\n", "line 2: column 2 ('ax') is in 'm/s2' here, but in 'g' above"},
      {"time,head\n0,1\n1,2\n", "it has no unit"},
      {"sample,ax\n0,1\n1,2\n", "no column holds the time"},
      {"time,ax\n0,1\n1,1\n1,1\n", "line 4: the time 1 does not come after 1"},
      {"time,ax\n0,1\n0.001,1\n0.002,1\n0.004,1\n0.005,1\n", "line 5: the sampling is uneven"},
      {"time,ax [g]\n0,1\n80,1\n", "column 1 ('time'): it has no unit"},
      {"time,ax [g]\n0,1\n1,1e308\n", "too large"}};
  for (const auto& [text, message] : faults) {
    INFO(text);
    CHECK_THROWS_WITH(read_saved(text), says("data.csv: ") && says(message));
  }
}

TEST_CASE("rounded times are even, and a lost sample or jitter is not") {
  Random random(5);
  for (int trial = 0; trial < 24; ++trial) {
    const double step = 1 / random.uniform(3000, 25000);
    const auto odd = static_cast<int>(random.uniform(1, 398));
    const auto table = [&](int lost, double jitter) {
      std::string text = "time,ax\n";
      for (int i = 0; i < 400; ++i) {
        const double time = (i - 20 + (i == odd ? jitter : 0)) * step;
        if (i != lost)
          text += trial % 2 == 0 ? fmt::format("{:.5f},1\n", time) : fmt::format("{:.3e},1\n", time);
      }
      return text;
    };
    CHECK_THAT(read_saved(table(-1, 0)).channels[0].step, WithinAbs(step, 1e-5 / 399));
    CHECK_THROWS_WITH(read_saved(table(odd, 0)),
                      says(fmt::format("line {}: the sampling is uneven", odd + 2)));
    CHECK_THROWS_WITH(read_saved(table(-1, 0.6)), says("uneven"));
  }
}

TEST_CASE("columns are gathered into vectors, and stated units fill the gaps") {
  const auto outline = [](const std::string& header, const std::vector<std::string>& units = {}) {
    std::string row;
    for (const char letter : header) row += letter == ',' ? ",1" : "";
    return outline_of(read_saved(header + "\n0" + row + "\n1" + row, units));
  };
  CHECK(outline("time,az,ax,ay") == "data:acceleration:xyz");
  CHECK(outline("t,fx,fy,fz,mx,my,mz") == "data:wrench:fxfyfzmxmymz");
  CHECK(outline("t,ax,wz") == "data acceleration:acceleration:x | data angular velocity:angular_velocity:z");
  CHECK(outline("t [s],Head X (g),ChestX (g),Head Z (g),ChestY (g),Belt (kN),T [°C]") ==
        "Head:acceleration:xz | Chest:acceleration:xy | Belt:force:value");
  CHECK(outline("t,head_ax,head_ay,relax", {"relax=mm", "s", "g"}) ==
        "head:acceleration:xy | relax:length:value");
  CHECK(outline("t,x,y,z", {"s", "g"}) == "data:acceleration:xyz");
  CHECK(read_saved("t [s],Head X CFC180 [g]\n0,1\n1,2").channels[0].cfc == 180);
  CHECK(outline("t [s],Head Vert (g),Head Long (g),Head Lat (g),Long belt (kN)") ==
        "Head:acceleration:xyz | Long belt:force:value");
  CHECK(outline("t,11HEAD0000H3ACXP,11HEAD0000H3ACYP", {"s", "g"}) == "11HEAD0000H3AC:acceleration:xy");
  CHECK(read_saved("t [s],11CHST0000H3ACXC [g]\n0,1\n1,2").channels[0].cfc == 180);
  CHECK(read_saved("t [s],Head X (g),Head Z (V)\n0,1,1\n1,2,2").channels[0].lost_axes ==
        std::vector<std::string>{"z"});
  CHECK_THAT(notes_of(read_saved("time,ax\n0,1\n100,2")), says("last 100 s") && says("--unit ms"));
  CHECK(read_saved("time,ax\n0,1\n0.1,2").notes.empty());

  const io::ChannelFile stated = read_saved("0 1\n2 3\n", {"ms", "g", "7=kN"});
  CHECK_THAT(stated.channels[0].step, WithinRel(0.002, 1e-12));
  check_values(stated.channels[0].components[0].values, {1, 3}, standard_g);
  CHECK_THAT(notes_of(stated), says("there is no column '7'"));
  check_values(read_saved("time,ax\n0,1\n1,3\n", {"g"}).channels[0].components[0].values, {1, 3}, standard_g);
  CHECK_THROWS_WITH(read_saved("t [s],ax [g]\n0,1\n1,2", {"ax=m/s2"}), says("the file says 'g'"));
}

TEST_CASE("the columns of a pulse or a curve are found by unit, name and order") {
  const Folder folder;
  const auto pulse = [&](const std::string& text) {
    const Dimension a = Dimension::acceleration;
    return io::read_columns(folder.write("a.csv", text),
                            {{"time", Dimension::time}, {"ax", a}, {"ay", a, true}, {"az", a, true}});
  };
  using Columns = std::vector<std::vector<double>>;
  CHECK(pulse("t,az\n1,2\n").values == Columns{{1}, {0}, {0}, {2}});
  CHECK(pulse("t,ax,Remarks\n1,2,start\n").values == Columns{{1}, {2}, {0}, {0}});
  CHECK(pulse("1,2,3\n").values == Columns{{1}, {2}, {3}, {0}});
  CHECK(pulse("Title\n\nt,y,x\n1,2,3\n").values == Columns{{1}, {3}, {2}, {0}});
  CHECK(pulse("Title\n\nt,y,x\n1,2,3\n").lines == std::vector<std::size_t>{4});
  CHECK_THROWS_WITH(pulse("t,speed\n1,2\n"), says("column 2 ('speed') has no place"));
  CHECK_THROWS_WITH(pulse("1,,3,4\n2,,3,4\n"), says("column 2: there is no number"));
  const auto foam = [&](const std::string& text) {
    return io::read_columns(folder.write("a.csv", text),
                            {{"strain", Dimension::ratio}, {"stress", Dimension::pressure}})
        .values;
  };
  CHECK(foam("Stress (kPa),Strain (%)\n3,50\n") == Columns{{0.5}, {3000}});
  CHECK(foam("strain,stress\n1,MPa\n0.5,3\n") == Columns{{0.5}, {3e6}});
  CHECK(foam("strain,stress_kPa\n0.5,3\n") == Columns{{0.5}, {3000}});
}

void write_laboratory_test(const Folder& folder) {
  std::filesystem::create_directories(folder / "T1/CHANNEL");
  (void)folder.write("T1/T1.MME", "Data format edition number :1.6\r\nTitle :Pr\374fung: 1\r\n");
  std::string list;
  int count = 0;
  const auto add = [&](const std::string& code, const std::string& unit, const std::string& rest) {
    list += fmt::format("Name of channel {:03} :{} / a name\r\n", ++count, code);
    (void)folder.write(
        fmt::format("T1/CHANNEL/t1.{:03}", count),
        fmt::format("Channel code :{}\r\nUnit :{}\r\nComments :at 10:30\r\n{}", code, unit, rest));
  };
  const std::string even =
      "Time of first sample :-0.01\r\nSampling interval :1.0E-04\r\nNumber of samples :3\r\n";
  add("11HEADCG00H3ACZA", "g", even + "1\r\n2\r\n3\r\n");
  add("11HEADCG00H3ACXA", "m/s\xB2", even + "4\r\n5\r\n6\r\n\r\n");
  add("11CHST0000H3DSXP", "mm",
      "Reference channel :explicit\r\nReference channel name :10TIRS000000TI00\r\n7\r\n8\r\n9");
  add("10TIRS000000TI00", "ms", "2\r\n4\r\n6\r\n");
  add("11PELV0000H3ACXP", "g", "Pre-filter type :2000\r\n" + even + "1\r\n2\r\n3\r\n");
  add("11FEMRLE00H3FOZB", "kN", "Data status :channel failed\r\n" + even + "0\r\n0\r\n0\r\n");
  add("11PELV0000H3ACZP", "g", even + "1\r\nNOVALUE\r\n3\r\n");
  add("11NECKUP00H3FOZA", "N", even + "1\r\n2\r\n");
  add("11NECKUP00H3MOYB", "N", even + "1\r\n2\r\n3\r\n");
  (void)folder.write("T1/CHANNEL/T1.CHN", list + "Name of channel 010 :lost\r\n");

  zip_t* archive = zip_open((folder / "T1.zip").c_str(), ZIP_CREATE, nullptr);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "T1")) {
    if (!entry.is_regular_file()) continue;
    zip_file_add(archive, entry.path().lexically_relative(folder / "").c_str(),
                 zip_source_file(archive, entry.path().c_str(), 0, 0), 0);
  }
  REQUIRE(zip_close(archive) == 0);
}

TEST_CASE("an ISO-MME test reads alike from its header, its folder and a zip") {
  const Folder folder;
  write_laboratory_test(folder);
  for (const char* name : {"T1/T1.MME", "T1", "T1.zip"}) {
    const io::ChannelFile file = io::read_channels(folder / name);
    REQUIRE(outline_of(file) ==
            "11HEADCG00H3AC:acceleration:xz | 11CHST0000H3DS:length:x | 11PELV0000H3AC:acceleration:x");
    const Channel& head = file.channels[0];
    CHECK((head.cfc == 1000 && head.start == -0.01 && head.step == 1e-4));
    check_values(head.components[0].values, {4, 5, 6});
    check_values(head.components[1].values, {1, 2, 3}, standard_g);
    const Channel& chest = file.channels[1];
    CHECK((chest.prefiltered && !file.channels[2].prefiltered));
    CHECK((head.lost_axes.empty() && file.channels[2].lost_axes == std::vector<std::string>{"z"}));
    check_values({chest.start, chest.step, chest.components[0].values[2]}, {2, 2, 9}, 1e-3);
    CHECK_THAT(notes_of(file), says("channel failed") && says("line 8: 'NOVALUE'") &&
                                   says("its header says 3") && says("its code says moment") &&
                                   says("channel 10 ('lost')"));
  }
  CHECK(outline_of(io::read_channels(folder / "T1/CHANNEL/t1.003")) == "11CHST0000H3DS:length:x");
  CHECK_THROWS_WITH(io::read_channels(folder.write("cut.zip", contents(folder / "T1.zip").substr(0, 900))),
                    says("cannot be unpacked"));
  CHECK_THROWS_WITH(io::read_channels(folder.write("alone.mme", "Title :x\n")), says("Channel/alone.001"));
}

TEST_CASE("NHTSA's curves take their names and units from the header") {
  const Folder folder;
  std::string header = "----- TEST -----\nV5|A TEST\n----- INSTRUMENTATION -----\n";
  int count = 0;
  for (const char* curve :
       {"XL|SEC|G'S|||||||0|2|100|AM|P|DRIVER HEAD X", "YL|SEC|G'S|||||||0|2|100|CF|P|DRIVER HEAD Y: Cut",
        "ZL|SEC|G'S|||||||0|2|100|AM|P|DRIVER HEAD Z", "XL|SEC|G'S|||||||0|2|100|QD|R|DRIVER HEAD XR",
        "NA|SEC|NWT|||||||0|2|100|AM|P|LAP BELT", "XL|SEC|MM|||||||0|2|100|AM|P|ABSENT"}) {
    header += fmt::format("1|{}|AC|01|HDCG|{}\n", ++count, curve);
    if (count < 6) (void)folder.write(fmt::format("v7.{:03}", count), "0.0000\t1\n0.0001\t2\n0.0002\t3\n");
  }
  CHECK_THROWS_WITH(io::read_channels(folder / "v7.001"), says("has no unit"));
  check_values(io::read_channels(folder / "v7.001", {"g"}).channels[0].components[0].values, {1, 2, 3},
               standard_g);
  const io::ChannelFile file = io::read_channels(folder.write("v7.EV5", header + "----- END -----\n"));
  REQUIRE(outline_of(file) ==
          "DRIVER HEAD:acceleration:xz | DRIVER HEAD redundant:acceleration:x | LAP BELT:force:value");
  check_values(file.channels[0].components[1].values, {1, 2, 3}, standard_g);
  CHECK_THAT(notes_of(file), says("Left out curve 2") && says("'qd'") && says("1 of the header's 6"));
  CHECK(file.channels[0].lost_axes == std::vector<std::string>{"y"});
  CHECK(outline_of(io::read_channels(folder / "v7.003")) == "DRIVER HEAD:acceleration:z");
  CHECK_THROWS_WITH(io::read_channels(folder / "v7.002"), says("failed"));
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
