#include <cmath>
#include <map>

#include "../io/src/tables/table_file.hpp"
#include "channel_support.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "repeated.hpp"

namespace jounce::test {
namespace {

using analysis::Quantity;
using io::Dimension;

io::ChannelFile read_saved(const std::string& text, const std::vector<std::string>& units = {}) {
  const Folder folder;
  return io::read_channels(folder.write("data.csv", text), units);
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
      "t, мс;ax, мм/с²\n0;1500\n1;-2000250\n",
      "时间(毫秒),ax(米/秒2)\n0,1.5\n1,-2000.25\n",
      "time,ax\n23:59:59.9995,1.5\n00:00:00.0005,-2000.25\n",
      "2024-03-05T10:11:12.000Z,1.5\n2024-03-05T10:11:12.001Z,-2000.25\n",
      "Datum;Zeit;ax\n05.03.2024;10:11:12,000;1,5\n05.03.2024;10:11:12,001;-2000,25\n",
      "time,ax\n12:59:59.9995 PM,1.5\n1:00:00.0005 PM,-2000.25\n",
      "time,ax\n11:12.000,1.5\n11:12.001,-2000.25\n",
      "clock,time,ax\n10:11:12,0,1.5\n10:11:12,0.001,-2000.25\n",
      "time,ax,,\n0,1.5,,Peak,of,the,record\n0.001,-2000.25\n",
      "Name,Acc X\nEngineering Unit,mm/s2\n0,1500\n0.001,-2000250\n",
      "Channels\t1\nY_Unit_Label\tmm/s^2\nX0\t0\n***End***\nX_Value\tax\tComment\n0\t1500\n0.001\t-2000250\n",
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
      {"time,ax\n0,1\n1,2,5\n2,3\n3,4\n", "line 3: there are 3 cells"},
      {"time,ax,note\n0,1,a\n1,2,5\n2,3,b\n", "line 2, column 3 ('note')"},
      {"time,ax\n10:00:00,1\n10:00:01,1\n2,1\n", "line 4, column 1 ('time'): '2' is not a clock time"},
      {"time,ax\n0,0,1,5\n0,1,2,5\n", "decimal commas"},
      {"time;ax\n0;1.234\n1;2\n", "line 2: '1.234' could be 1.234 or 1234"},
      {"time;ax\n0;1,5\n1;2.5\n", "line 3, column 2 ('ax'): '2.5' does not have the decimal comma"},
      {"time;ax\n0.5;1,500\n1.5;2,250\n", "line 2, column 2 ('ax'): '1,500'"},
      {"time [ms],ax\n0,1\n1,2\n", "may not be in SI, since column 1 ('time') is in 'ms'"},
      {"time-ms,ax\n0,1\n1,2\n",
       "column 1 ('time-ms'): it has no unit, and may not be in SI, since its name says 'ms'"},
      {"time,ax,ay <g>\n0,1,1\n1,2,2\n", "its name says 'g'"},
      {"time,Force..kN.\n0,1\n1,2\n", "its name says 'kN'"},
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

TEST_CASE("rounded times are even, and a lost or misplaced sample is not") {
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

TEST_CASE("a note beside a table is left out, numbers and all") {
  for (const char* text :
       {"t [s],ax [g],,Peak\n0,1,,3\n1,2\n2,3\n", "t [s],ax [g]\n0,1,Peak\n1,2,3\n2,3\n"}) {
    const io::ChannelFile file = read_saved(text);
    REQUIRE(outline_of(file) == "data:acceleration:x");
    check_values(file.channels[0].components[0].values, {1, 2, 3}, standard_g);
  }
}

TEST_CASE("times with jitter are resampled, and that is said") {
  Random random(6);
  const auto wave = [](double time) { return std::sin(2 * pi * 20 * time); };
  std::string text = "t [s],ax [m/s2]\n";
  for (int i = 0; i < 200; ++i) {
    const double time = (i + random.uniform(-0.12, 0.12)) / 400;
    text += fmt::format("{},{}\n", time, wave(time));
  }
  const io::ChannelFile file = read_saved(text);
  CHECK_THAT(notes_of(file), says("resampled"));
  const analysis::Channel& channel = file.channels.at(0);
  // Taken as even, the samples would be off by 0.04.
  for (std::size_t i = 0; i < channel.size(); ++i)
    CHECK_THAT(channel.components[0].values[i], WithinAbs(wave(channel.time(i)), 3e-4));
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
  for (const std::string header : {"t [s],Head X CFC180 [g]", "t [s],Head (CFC 180) X [g]",
                                   "t [s],CFC180 Head X [g]", "Filter,CFC 180\nt [s],Head X [g]"}) {
    const analysis::Channel head = read_saved(header + "\n0,1\n1,2").channels[0];
    CHECK((head.cfc == 180 && head.name == "Head"));
  }
  CHECK(outline("t [s],Head Vert (g),Head Long (g),Head Lat (g),Long belt (kN)") ==
        "Head:acceleration:xyz | Long belt:force:value");
  CHECK(outline("t,11HEAD0000H3ACXP,11HEAD0000H3ACYP", {"s", "g"}) == "11HEAD0000H3AC:acceleration:xy");
  CHECK(read_saved("t [s],11CHST0000H3ACXC [g]\n0,1\n1,2").channels[0].cfc == 180);
  CHECK(read_saved("t [s],Head X (g),Head Z (V)\n0,1,1\n1,2,2").channels[0].lost_axes ==
        std::vector<std::string>{"z"});
  CHECK_THAT(notes_of(read_saved("time,ax\n0,1\n100,2")), says("last 100 s") && says("--unit ms"));
  CHECK(read_saved("time [s],ax [g]\n0,1\n0.1,2").notes.empty());
  const io::ChannelFile bare = read_saved("time,ax\n0,1\n0.1,2");
  CHECK_THAT(notes_of(bare), says("SI is assumed: 'time' in s, 'ax' in m/s2"));
  CHECK_THAT(bare.channels[0].assumption, says("m/s2 is assumed"));

  for (const char* header : {"Head X (g),Head Y (g),head Z (g)", "Head X (g),Head  Y (g),Head_Z (g)",
                             "Ch1 Head X (g),Ch2 Head Y (g),Ch3 Head Z (g)",
                             "Chan 0: Head X (g),Chan 1: Head Y (g),Chan 2: Head Z (g)"})
    CHECK(outline(std::string("t [s],") + header) == "Head:acceleration:xyz");
  CHECK(outline("t [s],A X (g),a X (g),A Y (g),a Y (g)") == "A:acceleration:xy | a:acceleration:xy");
  CHECK(outline("t [s],Head 1 X (g),Head 2 Y (g)") == "Head 1:acceleration:x | Head 2:acceleration:y");
  CHECK(outline("t [s],Head resultant (g)") == "Head resultant:acceleration:resultant");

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
  CHECK_THROWS_WITH(pulse("TimeMs,AccG\n1,2\n"), says("its name says 'Ms'"));
  CHECK_THROWS_WITH(pulse("“t [ms]”,“ax [g]”\n1,2\n"), says("its name says 'ms'"));
  CHECK_THROWS_WITH(pulse("t,Sled accel 1 (g) CFC 60\n1,2\n"), says("its name says 'g'"));
  CHECK_THROWS_WITH(pulse("t,Accel/g filtered\n1,2\n"), says("its name says 'g'"));
  CHECK(pulse("t,Accel m/s2 filtered\n1,2\n").values[1].at(0) == 2);
  CHECK(pulse("t,Verzögerung Größe\n1,2\n").values[1].at(0) == 2);
  const auto curve = [&](const std::string& text) {
    return io::read_columns(folder.write("a.csv", text),
                            {{"crush", Dimension::length}, {"force", Dimension::force}})
        .values;
  };
  for (const std::string header : {"crush\u00A0cm;force\u00A0kN", "位移，cm;力，kN", "位移/厘米;力/千牛"})
    CHECK(curve(header + "\n100;2\n") == Columns{{1}, {2000}});
  CHECK_THROWS_WITH(curve("crush (in) avg;force\n1;2\n"), says("its name says 'in'"));
  CHECK(curve("crush in front;force\n1;2\n") == Columns{{1}, {2}});
  // Millimetres and kilonewtons in Windows-1251, and in GBK.
  CHECK_THROWS_WITH(curve("d, \xEC\xEC;F, \xEA\xCD\n1;2\n"), says("Save the file as UTF-8"));
  CHECK_THROWS_WITH(curve("\xCE\xBB\xD2\xC6\xA3\xA8mm\xA3\xA9;\xC1\xA6\xA3\xA8kN\xA3\xA9\n1;2\n"),
                    says("Save the file as UTF-8"));
  // Shift JIS, with fullwidth brackets round the unit.
  CHECK_THROWS_WITH(curve("crush\x81imm\x81j;force\n1;2\n"), says("unknown encoding"));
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

TEST_CASE("a table past a limit is refused") {
  CHECK_THROWS_WITH(read_saved("t,ax\n0,1\n1,2" + repeated("\n", 20'000'001)), says("the limit is 20000000"));
  CHECK_THROWS_WITH(read_saved("0" + repeated(",1", 100'000)), says("more than 100000 columns"));
  // Rows may end early, so a small file can stand for many cells.
  CHECK_THROWS_WITH(read_saved("t,ax" + repeated(",note", 10'000) + repeated("\n0,1", 10'001)),
                    says("the limit is 100000000 cells"));
  CHECK_THROWS_WITH(read_saved(repeated("title\n", 1000) + "t,ax\n0,1\n1,2\n"),
                    says("at most 1000 rows above"));
  CHECK_THROWS_WITH(read_saved("sep=,\n" + repeated("title\n", 1001) + "t,ax\n0,1\n1,2\n"),
                    says("no rows of numbers"));
  const auto namesakes = [](std::size_t count) {
    return read_saved("t" + repeated(",ax", count) + "\n0" + repeated(",1", count) + "\n1" +
                      repeated(",1", count));
  };
  CHECK(namesakes(1000).channels.back().name == "data (1000)");
  CHECK_THROWS_WITH(namesakes(1001), says("more than 1000 curves are called 'data'"));
}

TEST_CASE("a short text with one sign beyond ASCII is decoded in every documented encoding") {
  using jounce::detail::as_utf8;
  // Each sign here has the same number in Windows-1252 as in Unicode.
  const auto utf16 = [](const std::string& western, bool big_endian) {
    std::string bytes;
    for (const char letter : western)
      bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
  };
  const std::map<std::string, std::string> units{
      {"g", "g"}, {"µs", "\xB5s"}, {"m/s²", "m/s\xB2"}, {"°/s²", "\xB0/s\xB2"}};
  for (const std::string before :
       {"t;", "t,a\ns,", "# the acceleration of the head in the test of the seat\nt,"}) {
    for (const auto& [unit, western_unit] : units) {
      const std::string text = fmt::format("{}{}\n0,1", before, unit);
      const std::string western = fmt::format("{}{}\n0,1", before, western_unit);
      for (const std::string& bytes :
           {text, "\xEF\xBB\xBF" + text, western, utf16(western, false), utf16(western, true),
            "\xFF\xFE" + utf16(western, false), "\xFE\xFF" + utf16(western, true)}) {
        CHECK(as_utf8(bytes) == text);
      }
    }
  }
  CHECK(as_utf8("\x80 \x96 \x89") == "€ – ‰");
  CHECK(as_utf8("\xEF\xBB\xBF").empty());
}

TEST_CASE("broken Unicode is refused, since it could hide a unit") {
  CHECK_THROWS_WITH(read_saved("# " + repeated("é", 20) + "\nt \xB5s,a [g]\n0,1\n1,2\n"),
                    says("looks like UTF-8"));
  CHECK_THROWS_WITH(read_saved(std::string("\xFF\xFEt\0,\0a", 7)), says("looks like UTF-16LE"));
}

TEST_CASE("a long text is recoded whole") {
  CHECK(read_saved("# " + repeated("\xE9", 100'000) + "\nt [s],Pr\374f [g]\n0,1\n1,2").channels[0].name ==
        "Prüf");
  CHECK(read_saved("# " + repeated("a", 100'000) + "\nt [s],Pr\374f [g]\n0,1\n1,2").channels[0].name ==
        "Prüf");
  CHECK(read_saved("# " + repeated("头", 100'000) + "\nt [s],Prüf [g]\n0,1\n1,2").channels[0].name == "Prüf");
}

}  // namespace
}  // namespace jounce::test
