#include "files.hpp"
#include "jounce/io/record.hpp"

namespace jounce::test {
namespace {

void record(const Scenario& scenario, const std::filesystem::path& file) {
  Simulation simulation(Model(scenario), 1);
  io::record(simulation, file);
}

Scenario falling_heap() {
  Scenario scenario = heap(4, 2, 2);
  scenario.duration = 0.505;
  return scenario;
}

herr_t note_missing_units(hid_t group, const char* name, const H5L_info_t* /*link*/, void* missing) {
  const hid_t object = H5Oopen(group, name, H5P_DEFAULT);
  if (H5Iget_type(object) == H5I_DATASET && H5Aexists(object, "units") <= 0)
    static_cast<std::string*>(missing)->append(name);
  return H5Oclose(object);
}

}  // namespace

TEST_CASE("a trajectory has the documented layout") {
  const Folder folder;
  Scenario scenario = falling_heap();
  scenario.bodies[1].name = "Würfel / <1>";
  scenario.bodies[1].shape = every_shape()[4];
  record(scenario, folder / "out.h5");
  const Trajectory out(folder / "out.h5");
  using Sizes = std::vector<hsize_t>;
  CHECK(out.attribute("format") == 1);
  CHECK(out.attribute("complete") == 1);
  CHECK(out.numbers("frames_written").at(0) == 51);
  CHECK(out.numbers("time").at(37) == 0.37);
  CHECK(out.shape("bodies/orientation") == Sizes{51, 9, 4});
  CHECK(out.shape("bodies/inertia") == Sizes{9, 3, 3});
  CHECK(out.shape("energy/work") == Sizes{51});
  CHECK(out.texts("bodies/name").at(1) == "Würfel / <1>");
  CHECK(out.texts("shapes/type").at(1) == "convex");
  CHECK(out.numbers("shapes/triangle_rows").at(3) == 8);
  CHECK(out.numbers("bodies/orientation").at(4) == scenario.bodies[1].orientation.normalized().w());
  CHECK(out.numbers("pairs/frame_rows").back() == static_cast<double>(out.shape("pairs/force").at(0)));
  std::string missing;
  H5Lvisit(out.id(), H5_INDEX_NAME, H5_ITER_INC, note_missing_units, &missing);
  CHECK(missing.empty());
}

TEST_CASE("storing the samples changes no bit, and they add up to each body's force") {
  const Folder folder;
  Scenario scenario = falling_heap();
  scenario.contact.sampling = 3;  // More rows than the tables start with.
  scenario.duration = 1;
  record(scenario, folder / "without.h5");
  scenario.output.contacts = true;
  record(scenario, folder / "with.h5");
  const Trajectory out(folder / "with.h5");
  CHECK(out.numbers("bodies/position") == Trajectory(folder / "without.h5").numbers("bodies/position"));

  const auto rows = out.numbers("contacts/frame_rows");
  const auto bodies = out.numbers("contacts/bodies");
  const auto normal = out.numbers("contacts/normal");
  const auto load = out.numbers("contacts/normal_force");
  const auto friction = out.numbers("contacts/friction_force");
  std::vector<double> left = out.numbers("bodies/contact_force");
  REQUIRE(load.size() > 500);
  for (std::size_t frame = 0; frame < rows.size() / 2; ++frame) {
    for (auto row = static_cast<std::size_t>(rows[2 * frame]);
         row < static_cast<std::size_t>(rows[2 * frame + 1]); ++row) {
      const Vec3 force = load[row] * Vec3(&normal[3 * row]) + Vec3(&friction[3 * row]);
      Eigen::Map<Vec3>(&left.at(3 * (9 * frame + static_cast<std::size_t>(bodies[2 * row])))) += force;
      Eigen::Map<Vec3>(&left.at(3 * (9 * frame + static_cast<std::size_t>(bodies[2 * row + 1])))) -= force;
    }
  }
  CHECK(std::ranges::all_of(left, [](double rest) { return std::abs(rest) < 1e-8; }));
}

TEST_CASE("frames between stated steps leave the motion as it is") {
  const Folder folder;
  Scenario scenario{.duration = 0.6,
                    .integrator = {.dt = 3e-4},
                    .contact = {.stiffness = 1e5},
                    .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.5})}};
  scenario.output.rate = 70;
  record(scenario, folder / "out.h5");
  const Trajectory out(folder / "out.h5");
  CHECK(out.numbers("summary/steps").at(0) == 2000);
  CHECK_THAT(out.numbers("bodies/position").at(6 * 10 + 5), WithinAbs(0.5 - g / 2 / 49, 1e-12));
  CHECK_THAT(out.numbers("bodies/position").back(),
             WithinAbs(run_to(scenario, 0.6).body({1}).position.z(), 1e-12));
}

TEST_CASE("two runs give the same bytes") {
  const Folder folder;
  record(falling_heap(), folder / "one.h5");
  record(falling_heap(), folder / "other.h5");
  CHECK(contents(folder / "one.h5") == contents(folder / "other.h5"));
}

TEST_CASE("a run that stops leaves its frames, and marks the rest as unwritten") {
  const Folder folder;
  const Scenario scenario{.integrator = {.dt = 1e-3},
                          .contact = {.stiffness = 1e9},
                          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.6})}};
  CHECK_THROWS_WITH(record(scenario, folder / "out.h5"), says("holds the 32 frames"));
  const Trajectory out(folder / "out.h5");
  CHECK(out.attribute("complete") == 0);
  CHECK(out.numbers("frames_written").at(0) == 32);
  CHECK(std::isnan(out.numbers("time").at(32)));
  CHECK_THAT(out.numbers("bodies/velocity").at(6 * 31 + 5), WithinRel(-0.31 * g, 1e-12));
  CHECK_THAT(out.texts("summary/failure").at(0), says("too long"));
}

}  // namespace jounce::test
