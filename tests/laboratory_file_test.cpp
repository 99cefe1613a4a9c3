// ISO-MME and NHTSA.
#include <zip.h>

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
