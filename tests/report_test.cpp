// What a report holds, and how it is written. viewer/test/ has what a browser makes of it.
#include "jounce/io/report.hpp"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "files.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::test {
namespace {

class ReportPage {
 public:
  explicit ReportPage(const std::string& text) : data(nlohmann::json::parse(script(text, "data"))) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::size_t bits = 0;
    unsigned waiting = 0;
    for (const char digit : script(text, "blocks")) {
      if (digit == '=') break;
      bits = bits << 6U | digits.find(digit);
      waiting += 6;
      if (waiting < 8) continue;
      waiting -= 8;
      bytes_ += static_cast<char>(bits >> waiting);
    }
  }

  template <class Number>
  [[nodiscard]] std::vector<Number> numbers(const nlohmann::json& block) const {
    std::vector<Number> out(block[1].get<std::size_t>());
    std::memcpy(out.data(), &bytes_.at(block[0].get<std::size_t>()), out.size() * sizeof(Number));
    return out;
  }

  nlohmann::json data;

 private:
  static std::string script(const std::string& text, const std::string& id) {
    const std::size_t first = text.find('>', text.find("id=\"" + id + "\"")) + 1;
    return text.substr(first, text.find('<', first) - first);
  }

  std::string bytes_;
};

}  // namespace

TEST_CASE("a thinned report keeps to its size, and keeps every peak") {
  const Folder folder;
  std::mt19937 random(6);
  std::uniform_real_distribution<double> height(0.15, 0.6);
  nlohmann::json scenario = nlohmann::json::parse(R"({"duration": 0.4, "output": {"rate": 10000},
    "contact": {"stiffness": 1e5}, "bodies": [{"name": "ground", "shape": {"type": "plane"}, "fixed": true}],
    "sensors": [{"name": "cell", "type": "load_cell", "body": "ground"}]})");
  constexpr std::size_t bodies = 9;
  for (std::size_t ball = 1; ball < bodies; ++ball) {
    scenario["bodies"].push_back({{"name", "ball" + std::to_string(ball)},
                                  {"shape", {{"type", "sphere"}, {"radius", 0.1}}},
                                  {"mass", 1},
                                  {"position", {ball, 0, height(random)}}});
  }
  REQUIRE(folder.jounce("run '" + folder.write("balls.json", scenario.dump()).string() + "'").status == 0);
  constexpr std::size_t max_bytes = 1'200'000;
  const std::string text =
      io::report_page(folder / "balls.h5", {.analysis = {.options = {.cfc = 0}}, .max_bytes = max_bytes});
  CHECK(text.size() <= max_bytes);

  const ReportPage page(text);
  const io::TrajectoryReader trajectory(folder / "balls.h5");
  const nlohmann::json& replay = page.data["replay"];
  const std::vector<double> times = page.numbers<double>(replay["time"]);
  CHECK(times.size() < 2000);
  CHECK(times.back() == 0.4);
  CHECK(std::ranges::count(times, page.data["hardest"]["time"].get<double>()) == 1);
  for (const auto& [key, path] : {std::pair{"speed", "bodies/velocity"}, {"load", "bodies/contact_force"}}) {
    const std::vector<float> kept = page.numbers<float>(replay[key]);
    const std::vector<double> all = trajectory.all_rows(path).values;
    for (std::size_t body = 1; body < bodies; ++body) {
      double peak = 0;
      float kept_peak = 0;
      for (std::size_t i = body; 3 * i < all.size(); i += bodies)
        peak = std::max(peak, Vec3(&all[3 * i]).norm());
      for (std::size_t i = body; i < kept.size(); i += bodies) kept_peak = std::max(kept_peak, kept[i]);
      CHECK(kept_peak == static_cast<float>(peak));
    }
  }
  const nlohmann::json& plot = page.data["plots"][0];
  const std::vector<double> drawn = page.numbers<double>(plot["series"][2]["values"]);
  const std::vector<double> recorded = io::sensor_channels(trajectory).channels[0].components[2].values;
  CHECK(plot["samples"] == recorded.size());
  CHECK(drawn.size() < recorded.size() / 4);
  CHECK(std::ranges::min(drawn) == std::ranges::min(recorded));
  CHECK(std::ranges::max(drawn) == std::ranges::max(recorded));
}

TEST_CASE("a report of many joints keeps to its size, with every range, and the curves of the most loaded",
          "[long]") {
  const Folder folder;
  constexpr std::size_t joints = 700;
  nlohmann::json scenario = {{"duration", 0.2}, {"output", {{"rate", 1000}}}};
  for (std::size_t i = 0; i < joints; ++i) {
    const std::string name = "mass" + std::to_string(i);
    scenario["bodies"].push_back({{"name", name}, {"mass", i + 1}, {"inertia", {1, 1, 1}}});
    scenario["joints"].push_back({{"type", "slider"},
                                  {"bodies", {"world", name}},
                                  {"point", {0, 0, 0}},
                                  {"axis", {1, 0, 0}},
                                  {"stiffness", static_cast<double>(i + 1) * 100 * pi * pi},
                                  {"start", {{"velocity", 10 * pi}}}});
  }
  (void)folder.write("many.json", scenario.dump());
  REQUIRE(folder.jounce("run many.json").status == 0);
  constexpr std::size_t max_bytes = 2'000'000;
  const std::string text = io::report_page(folder / "many.h5", {.max_bytes = max_bytes});
  CHECK(text.size() <= max_bytes);

  // Each swings once, through 1 m to either side.
  const ReportPage page(text);
  const nlohmann::json& data = page.data["joints"];
  const std::vector<float> ranges = page.numbers<float>(data["ranges"]);
  for (std::size_t i = 0; i < joints; ++i)
    CHECK_THAT(ranges.at(2 * i * data["quantities"].get<std::size_t>()), WithinAbs(-1, 1e-3));
  const std::vector<std::int32_t> first = page.numbers<std::int32_t>(data["firstCurves"]);
  CHECK(first.front() == -1);
  REQUIRE(first.back() == 0);
  const std::vector<double> times = page.numbers<double>(data["time"]);
  const std::vector<float> curves = page.numbers<float>(data["curves"]);
  CHECK((times.size() == 80 && times.back() == 0.2));
  CHECK(std::ranges::max(std::span(curves).first(times.size())) == ranges.at(ranges.size() - 21));
  for (std::size_t i = 0; i < times.size(); ++i)
    CHECK_THAT(curves[i], WithinAbs(std::sin(10 * pi * times[i]), 0.01));
}

TEST_CASE("a report never replaces an input, and a failed one changes nothing") {
  const Folder folder;
  const std::string run = "run '" + shipped("barrier") + "' -o car.h5 ";
  REQUIRE(folder.jounce(run + "--report").status == 0);
  CHECK(ReportPage(contents(folder / "car.html")).data["analysis"]["verdict"] == "pass");
  REQUIRE(folder.jounce("export car.h5 -o test.csv").status == 0);
  const std::string trajectory = contents(folder / "car.h5");
  const std::string test = contents(folder / "test.csv");
  const auto old = folder.write("old.html", "precious");
  std::filesystem::create_symlink("car.h5", folder / "link.html");
  for (const std::string& arguments : std::vector<std::string>{
           "report car.h5 -o car.h5", "report car.h5 -o link.html", "report car.h5 -o .",
           "report car.h5 -o no/folder.html", "report car.h5 -o test.csv --compare test.csv",
           "report missing.h5 -o old.html", "report test.csv -o old.html",
           "report car.h5 -o old.html --channel nothing", run + "--report car.h5"}) {
    CAPTURE(arguments);
    CHECK(folder.jounce(arguments).status == 2);
  }
  const Outcome full = folder.jounce("report car.h5 -o old.html", "ulimit -f 100 &&");
  CHECK(full.status == 1);
  CHECK_THAT(full.err, says("No file was changed"));
  CHECK(contents(old) == "precious");
  CHECK((contents(folder / "car.h5") == trajectory && contents(folder / "test.csv") == test));
  for (const auto& entry : std::filesystem::directory_iterator(folder / "."))
    CHECK(entry.path().extension() != ".partial");
}

}  // namespace jounce::test
