// ISO-MME and NHTSA.
#include <zip.h>

#include <map>

#include "channel_support.hpp"
#include "repeated.hpp"

namespace jounce::test {
namespace {

using analysis::Channel;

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
      "Cut off frequency :300 Hz\r\nReference channel :explicit\r\nReference channel name "
      ":10TIRS000000TI00\r\n7\r\n8\r\n9");
  add("10TIRS000000TI00", "ms", "2\r\n4\r\n6\r\n");
  add("11PELV0000H3ACXP", "g", even + "1\r\n2\r\n3\r\n");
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
    ++count;
    header += fmt::format("1|{}|{}|{}\n", count,
                          count < 5    ? "AC|01|HDCG"
                          : count == 5 ? "LC|01|LPBO"
                                       : "DS|01|CHST",
                          curve);
    if (count < 6) (void)folder.write(fmt::format("v7.{:03}", count), "0.0000\t1\n0.0001\t2\n0.0002\t3\n");
  }
  CHECK_THROWS_WITH(io::read_channels(folder / "v7.001"), says("has no unit"));
  check_values(io::read_channels(folder / "v7.001", {"g"}).channels[0].components[0].values, {1, 2, 3},
               standard_g);
  const io::ChannelFile file = io::read_channels(folder.write("v7.EV5", header + "----- END -----\n"));
  REQUIRE(outline_of(file) ==
          "DRIVER HEAD:acceleration:xz | DRIVER HEAD redundant:acceleration:x | LAP BELT:force:value");
  check_values(file.channels[0].components[1].values, {1, 2, 3}, standard_g);
  CHECK_THAT(notes_of(file), says("Left out curve 2") && says("'QD'") && says("1 of the header's 6"));
  CHECK(file.channels[0].lost_axes == std::vector<std::string>{"y"});
  CHECK((file.channels[0].doubt.empty() && !file.channels[1].doubt.empty()));
  const io::ChannelFile lone = io::read_channels(folder / "v7.003");
  CHECK(outline_of(lone) == "DRIVER HEAD:acceleration:z");
  CHECK(lone.channels[0].lost_axes == std::vector<std::string>{"x", "y"});
  CHECK_THROWS_WITH(io::read_channels(folder / "v7.002"), says("failed"));
}

/// Each curve is `VEHICLE|TYPE|SEAT|ATTACHMENT|AXIS|UNIT|STATUS|COMMENT`, and holds its own number.
io::ChannelFile read_nhtsa_test(const std::vector<std::string>& curves,
                                const std::vector<std::string>& units = {}) {
  const Folder folder;
  std::string header = "----- INSTRUMENTATION -----\n";
  for (std::size_t number = 1; number <= curves.size(); ++number) {
    std::vector<std::string> f;
    std::istringstream fields(curves[number - 1]);
    for (std::string field; std::getline(fields, field, '|');) f.push_back(field);
    header += fmt::format("{}|{}|{}|{}|{}|{}|SEC|{}|||||||0|1|100|{}|P|{}\n", f[0], number, f[1], f[2], f[3],
                          f[4], f[5], f[6], f[7]);
    (void)folder.write(fmt::format("v7.{:03}", number), fmt::format("0\t{0}\n0.0001\t{0}\n", number));
  }
  return io::read_channels(folder.write("v7.EV5", header), units);
}

TEST_CASE("NHTSA's sensors are told apart by their fields, whatever their comments") {
  const io::ChannelFile file = read_nhtsa_test(
      {"1|LC|01|TBRL|ZL|NWT|AM|NO COMMENTS", "1|LC|02|NEKU|XL|NWT|AM|NO COMMENTS",
       "1|LC|02|NEKU|ZL|NWT|AM|EXCEEDED FULL SCALE", "1|AC|01|HDCG|XL|G'S|AM|HEAD X",
       "2|AC|01|HDCG|YL|G'S|AM|HEAD Y", "1|AC|NA|OTHR|XG|G'S|AM|FOOTREST", "1|AC|NA|OTHR|ZG|G'S|AM|TOEPAN",
       "1|AC|NA|ENGN|XG|G'S|AM|TOP X", "1|AC|NA|ENGN|XG|G'S|AM|BOTTOM X", "1|AC|NA|ENGN|ZG|G'S|AM|TOP Z"});
  CHECK(outline_of(file) ==
        "1 01 TBRL LC:force:z | 1 02 NEKU LC:force:xz | 1 01 HDCG AC:acceleration:x | 2 01 HDCG "
        "AC:acceleration:y | "
        "FOOTREST:acceleration:x | TOEPAN:acceleration:z | TOP:acceleration:xz | BOTTOM:acceleration:x");
}

TEST_CASE("NHTSA's codes for units and status are known") {
  const std::map<std::string, std::pair<std::string, double>> codes = {{"LBF", {"N m", 1.3558179483314004}},
                                                                       {"LBS", {"N", 4.4482216152605}},
                                                                       {"KLB", {"N", 4448.2216152605}},
                                                                       {"RPS", {"rad/s", 1}},
                                                                       {"RP2", {"rad/s2", 1}},
                                                                       {"DP2", {"rad/s2", pi / 180}},
                                                                       {"INS", {"m", 0.0254}},
                                                                       {"MET", {"m", 1}},
                                                                       {"CMS", {"m", 0.01}},
                                                                       {"KPG", {"Pa", 1e3}},
                                                                       {"KPH", {"m/s", 1 / 3.6}}};
  for (const auto& [code, si] : codes) {
    const analysis::Component read =
        read_nhtsa_test({"1|OT|01|CHST|XL|" + code + "|SC|A"}).channels.at(0).components[0];
    CHECK(read.unit == si.first);
    check_values(read.values, {1, 1}, si.second);
  }
  CHECK_THROWS_WITH(read_nhtsa_test({"1|AC|01|HDCG|XL|G'S|SF|A"}), says("failed"));
  check_values(read_nhtsa_test({"1|DS|01|CHST|XL|MET|AM|A"}, {"1=mm"}).channels[0].components[0].values,
               {1, 1}, 1e-3);
}

io::ChannelFile read_coded_test(const Folder& folder, const std::vector<std::string>& codes,
                                const std::vector<std::string>& units = {}) {
  for (std::size_t i = 0; i < codes.size(); ++i) {
    (void)folder.write(
        fmt::format("in.{:03}", i + 1),
        fmt::format("Channel code :{}\nUnit :{}\nTime of first sample :0\nSampling interval :1e-4\n1\n2\n",
                    codes[i], codes[i][12] == 'A' ? "g" : "m"));
  }
  return io::read_channels(folder.write("in.mme", "Title :a test\n"), units);
}

TEST_CASE("ISO-MME's codes say what is one vector, and how it was filtered") {
  CHECK(outline_of(read_coded_test({}, {"11HEADCG00H3AC30", "11HEADCG00H3AC10", "11HEADCG00H3AC20"})) ==
        "11HEADCG00H3AC:acceleration:xyz");
  CHECK(read_coded_test({}, {"21????????00ACXP", "21????????00ACYP", "21????????00ACYP"}).channels.size() ==
        3);
  for (const auto& [letter, cfc] :
       std::map<char, double>{{'E', 1000}, {'F', 600}, {'G', 180}, {'H', 60}, {'L', 20}})
    CHECK(read_coded_test({}, {std::string("11HEADCG00H3ACX") + letter}).channels[0].cfc == cfc);
  CHECK_FALSE(read_coded_test({}, {"11HEADCG00H3ACXP"}).channels[0].prefiltered);
  CHECK(read_coded_test({}, {"11HEADCG00H3ACXS"}).channels[0].prefiltered);
  CHECK(read_coded_test({}, {"11HEADCG00H3ACXA", "11HEADCG00H3ACZC"}).channels[0].lost_axes ==
        std::vector<std::string>{"z"});
  check_values(
      read_coded_test({}, {"11CHST0000H3DSXP"}, {"11CHST0000H3DSXP=um"}).channels[0].components[0].values,
      {1, 2}, 1e-6);
}

TEST_CASE("an ISO-MME export keeps its codes, and replaces no measured test") {
  const Folder folder;
  const std::vector<std::string> codes = {"M0MBARLEMIUPACXP", "11CHST0000H3DCXB", "11HEADCG00H3AC1E",
                                          "11HEADCG0000ACXP", "11HEADCG0000ACXP", "21????????00ACY0",
                                          "11HEADCG00H3ACRA"};
  std::vector<Channel> channels = read_coded_test(folder, codes).channels;
  channels.push_back(
      {.name = "smooth", .step = 1e-4, .components = {{"x", "m/s2", {1, 2}}}, .prefiltered = true});
  io::write_channels(folder / "out.mme", channels);
  const std::vector<Channel> back = io::read_channels(folder / "out.mme").channels;
  REQUIRE(back.size() == codes.size() + 1);
  for (std::size_t i = 0; i < codes.size(); ++i)
    CHECK((back[i].components[0].code == codes[i] && !back[i].prefiltered));
  CHECK((back.back().prefiltered && back.back().components[0].code.ends_with('S')));
  CHECK_THROWS_WITH(io::write_channels(folder / "in.mme", channels), says("that jounce did not write"));

  (void)folder.write("coded.json", R"({"duration": 0.01, "bodies": [{"name": "a", "shape": {"type": "sphere",
    "radius": 1}, "mass": 1}], "sensors": [{"name": "s", "type": "gyro", "body": "a", "code": "11HEADCG00H3"}]})");
  REQUIRE(folder.jounce("run coded.json").status + folder.jounce("export coded.h5 -o coded.mme").status == 0);
  CHECK(io::read_channels(folder / "coded.mme").channels[0].components[1].code == "11HEADCG00H3AVY0");
  CHECK_THAT(folder.jounce("check coded.json --set sensors.s.code=head").err, says("ISO-MME code"));
}

TEST_CASE("sizes and counts that a file claims are not believed") {
  const Folder folder;
  write_laboratory_test(folder);
  const auto claiming = [&](const std::string& size) {
    // The unpacked size, in a member's own header and in the zip's list.
    std::string bytes = contents(folder / "T1.zip");
    const std::string name = "T1/CHANNEL/t1.001";
    bytes.replace(bytes.find(name) - 8, 4, size);
    bytes.replace(bytes.rfind(name) - 22, 4, size);
    return io::read_channels(folder.write("claims.zip", bytes));
  };
  CHECK_THROWS_WITH(claiming("\x01\x01\x01\x7F"), says("unpack to more than 1 GiB"));
  CHECK_THAT(notes_of(claiming({"\x09\0\0\0", 4})), says("t1.001': cannot be unpacked"));

  const auto channel = [&](const std::string& keys) {
    return io::read_channels(folder.write(
        "a.001", "Channel code :11HEADCG00H3ACXA\nUnit :g\nTime of first sample :0\n" + keys + "1\n2\n3\n"));
  };
  CHECK_THROWS_WITH(channel("Sampling interval :1\nNumber of samples :4e18\n"),
                    says("its header says 4e+18"));
  CHECK_THROWS_WITH(channel("Sampling interval :1e308\n"), says("out of range"));
  CHECK_THROWS_WITH(channel(repeated("Comments :\n", 100'000)), says("more than 100000 lines"));
}

TEST_CASE("a zip of too many files is refused", "[long]") {
  const Folder folder;
  zip_t* archive = zip_open((folder / "many.zip").c_str(), ZIP_CREATE, nullptr);
  for (int i = 0; i <= 100'000; ++i)
    zip_file_add(archive, fmt::format("{}.001", i).c_str(), zip_source_buffer(archive, nullptr, 0, 0), 0);
  REQUIRE(zip_close(archive) == 0);
  CHECK_THROWS_WITH(io::read_channels(folder / "many.zip"), says("100001 files, and the limit is 100000"));
}

}  // namespace
}  // namespace jounce::test
