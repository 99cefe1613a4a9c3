// URDF and MJCF, and the mesh formats that come with them.
#include "jounce/io/import.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>

#include "files.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

Model from_xml(const std::string& text) {
  const Folder folder;
  return io::load_model(folder.write("model.xml", text));
}

std::string mjcf(const std::string& world, const std::string& rest = "") {
  return "<mujoco>\n<worldbody>\n" + world + "\n</worldbody>\n" + rest + "\n</mujoco>";
}

/// A point of 2 kg, 1 m along x from a joint at z = 3.
std::string urdf_arm(const std::string& type, const std::string& joint_keys,
                     const std::string& link_keys = "") {
  return R"(<robot name="r"><link name="base"/>
<link name="arm"><inertial><origin xyz="1 0 0"/><mass value="2"/><inertia ixx="0.1" iyy="0.1" izz="0.1"/></inertial>)" +
         link_keys + R"(</link>
<joint name="j" type=")" +
         type + R"("><parent link="base"/><child link="arm"/><origin xyz="0 0 3"/>)" + joint_keys +
         "</joint></robot>";
}

Simulation run_for(const Model& model, double time) {
  Simulation run(model, 1);
  run.advance_to(time);
  return run;
}

/// The corner of a box, 1 by 2 by 3 along the file's axes.
std::string collada(const std::string& up) {
  return R"(<?xml version="1.0"?><COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.1"/><up_axis>)" +
         up + R"(</up_axis></asset><library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="12">0 0 0 1 0 0 0 2 0 0 0 3</float_array><technique_common><accessor source="#a" count="4" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="4"><input semantic="VERTEX" source="#v" offset="0"/><p>0 2 1 0 1 3 0 3 2 1 2 3</p></triangles></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

}  // namespace

TEST_CASE("each type of URDF joint moves as it should") {
  const auto after = [](const std::string& type, const std::string& keys, double time) {
    return run_for(from_xml(urdf_arm(type, keys)), time);
  };
  const std::string about_y = R"(<axis xyz="0 1 0"/>)";
  CHECK_THAT(after("continuous", about_y, 0.01).joint({0}).velocity, WithinRel(0.01 * 2 * g / 2.1, 1e-6));
  CHECK_THAT(after("revolute", about_y + R"(<limit lower="-1" upper="0.2"/><dynamics damping="9"/>)", 3)
                 .joint({0})
                 .position,
             WithinAbs(0.2, 2e-3));
  CHECK_THAT(after("prismatic", R"(<axis xyz="0 0 1"/><dynamics damping="20" friction="4"/>)", 2)
                 .joint({0})
                 .velocity,
             WithinRel(-(2 * g - 4) / 20, 1e-3));
  for (const char* type : {"planar", "floating"})
    CHECK_THAT(after(type, about_y, 0.5).body({0}).velocity.z(), WithinRel(-0.5 * g, 1e-9));
}

TEST_CASE("a URDF's mesh is found in its package, and a missing visual one is no error") {
  const Folder folder;
  std::filesystem::create_directories(folder / "bot/urdf");
  (void)folder.write("bot/part.dae", collada("Y_UP"));
  const std::string shapes = R"(<visual><geometry><mesh filename="package://gone/x.dae"/></geometry></visual>
<collision><geometry><mesh filename="package://bot/part.dae"/></geometry></collision>)";
  (void)folder.write("bot/urdf/arm.urdf", urdf_arm("continuous", "", shapes));
  REQUIRE(folder.jounce("import bot/urdf/arm.urdf").status == 0);
  CHECK_THAT(contents(folder / "arm.json"), says(R"("bot/part.dae")"));
  CHECK(folder.jounce("run arm.json").status == 0);
  CHECK_THAT(folder.jounce("import bot/urdf/arm.urdf --floating").err, says("it is there already"));
  const auto host = folder.write(
      "host.json",
      R"({"duration": 1, "includes": [{"file": "bot/urdf/arm.urdf", "name": "a", "position": [5, 0, 0]}]})");
  const Model hosted = io::load_model(host);
  CHECK(hosted.description(hosted.body("a_arm")).position == Vec3(5, 0, 3));
  std::filesystem::remove(folder / "bot/part.dae");
  CHECK_THAT(folder.jounce("import bot/urdf/arm.urdf --replace").err, says("line 3") && says("--packages"));
}

TEST_CASE("COLLADA and glTF come in metres with z up") {
  const Folder folder;
  const auto centre = [&](const std::string& name, const std::string& text) {
    (void)folder.write(name, text);
    const std::string scenario =
        R"({"duration": 0, "bodies": [{"mass": 1, "shape": {"type": "mesh", "file": ")" + name + "\"}}]}";
    return io::model_from_json(scenario, folder / "").mass_properties({0}).center_of_mass;
  };
  CHECK((centre("z.dae", collada("Z_UP")) - Vec3(0.1, 0.2, 0.3) / 4).norm() < 1e-6);
  CHECK((centre("y.dae", collada("Y_UP")) - Vec3(0.1, -0.3, 0.2) / 4).norm() < 1e-6);
  const std::array<float, 12> corners{0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3};
  std::string bytes(sizeof(corners), '\0');
  std::memcpy(bytes.data(), corners.data(), bytes.size());
  for (const int corner : {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}) bytes += static_cast<char>(corner);
  (void)folder.write("t.bin", bytes);
  const Vec3 found = centre(
      "t.gltf",
      R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0, "scale": [2, 2, 2]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}], "buffers": [{"uri": "t.bin", "byteLength": 60}],
    "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}, {"bufferView": 1, "componentType": 5121, "count": 12, "type": "SCALAR"}]})");
  CHECK((found - Vec3(2, -6, 4) / 4).norm() < 1e-6);
}

TEST_CASE("every way to write an orientation in MJCF gives the same one") {
  const std::string turn = GENERATE(R"(quat="1 0 1 0")", R"(axisangle="0 2 0 90")", R"(euler="0 90 0")",
                                    R"(xyaxes="0 0 -1 0 1 0")", R"(zaxis="3 0 0")");
  const Model model = from_xml(mjcf("<frame pos='0 0 1' " + turn +
                                    "><body pos='0 0 2'><freejoint/><geom size='0.1'/></body></frame>"));
  CHECK((model.scenario().bodies[0].position - Vec3(2, 0, 1)).norm() < 1e-9);
}

TEST_CASE("MJCF's geoms give a body its inertia, through classes and copies") {
  const Model model = from_xml(mjcf(
      R"(<replicate count="3" offset="1 0 0"><body name="egg" childclass="heavy"><freejoint/><geom type="ellipsoid" size="0.1 0.2 0.3"/></body></replicate>
<body name="rod" pos="0 2 0"><freejoint/><geom type="cylinder" size="0.1" fromto="0 0 0 2 0 0"/></body>)",
      R"(<default><geom density="10"/><default class="heavy"><geom density="3000"/></default></default>)"));
  const MassProperties& egg = model.mass_properties(model.body("egg2"));
  CHECK_THAT(egg.mass, WithinRel(3000 * 4 * pi / 3 * 0.006, 1e-6));
  CHECK_THAT(egg.inertia(0, 0), WithinRel(egg.mass * (0.04 + 0.09) / 5, 1e-6));
  CHECK(model.description(model.body("egg2")).position.x() == 2);
  const MassProperties& rod = model.mass_properties(model.body("rod"));
  CHECK_THAT(rod.inertia(1, 1), WithinRel(10 * pi * 0.02 * (0.03 + 4) / 12, 1e-6));
}

TEST_CASE("each of MJCF's copies is turned by its number times the angles") {
  const Model model = from_xml(mjcf(
      R"(<replicate count="3" euler="0 45 45"><body name="b" pos="1 0 0"><freejoint/><geom size="0.1"/></body></replicate>)"));
  CHECK((model.description(model.body("b2")).position - Vec3(0, 1, 0)).norm() < 1e-9);
}

TEST_CASE("an armature adds to a joint's inertia, through several joints of one body and an equality") {
  const Model model = from_xml(mjcf(
      R"(<body name="a"><joint type="slide" axis="1 0 0"/><joint name="lift" type="slide" armature="3"/><geom size="0.1" mass="2"/></body>
<body pos="1 0 0"><joint name="drum" armature="0.5"/><inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/></body>)",
      R"(<equality><joint joint1="drum" joint2="lift" polycoef="0 2 0 0 0"/></equality>)"));
  const Simulation run = run_for(model, 1);
  CHECK_THAT(run.joint(model.joint("lift")).velocity, WithinRel(-2 * g / (2 + 3 + 4 * 1.5), 2e-4));
  CHECK(run.summary().ledger_error < 1e-6);
}

TEST_CASE("MJCF's filters decide what touches, and a tendon's limit holds") {
  const Model model = from_xml(mjcf(
      R"(<geom type="plane" size="1 1 1"/><site name="top" pos="2 0 2"/>
<body name="held" pos="0 0 0.1"><freejoint/><geom size="0.1"/></body>
<body name="ghost" pos="1 0 0.1"><freejoint/><geom size="0.1" contype="2" conaffinity="2"/></body>
<body name="hung" pos="2 0 1.01"><freejoint/><geom size="0.1"/><site name="eye"/></body>)",
      R"(<tendon><spatial range="0 1"><site site="top"/><site site="eye"/></spatial></tendon>)"));
  const Simulation run = run_for(model, 1);
  CHECK_THAT(run.body(model.body("held")).position.z(), WithinAbs(0.1, 1e-3));
  CHECK_THAT(run.body(model.body("ghost")).position.z(), WithinAbs(0.1 - g / 2, 1e-6));
  CHECK_THAT(run.body(model.body("hung")).position.z(), WithinAbs(1, 1e-3));
}

TEST_CASE("a link that is drawn into a fixed one is not thrown out of it") {
  const Model model = from_xml(mjcf(R"(<body name="frame"><geom type="box" size="1 1 1"/></body>
<body name="slider" pos="0.9 0 0"><joint type="slide" axis="1 0 0"/><geom size="0.2"/></body>)"));
  CHECK_THAT(run_for(model, 0.1).body(model.body("slider")).position.x(), WithinAbs(0.9, 1e-9));
}

TEST_CASE("what a model has no counterpart for is listed by name and line") {
  const Folder folder;
  const auto file =
      folder.write("m.xml", mjcf(R"(<body><joint name="j"/><geom size="1" adhesion="2"/></body>)",
                                 R"(<actuator><muscle name="biceps" joint="j"/></actuator>)"));
  CHECK_THAT(fmt::format("{}", fmt::join(io::import_model(file).notes, "\n")),
             says("'biceps' at line 5") && says("'adhesion' of <geom> (line 3)"));
}

TEST_CASE("a broken, circular or huge model is refused with its line") {
  CHECK_THROWS_WITH(from_xml("<mujoco>\n<worldbody>\n</mujoco>"), says("line 3") && says("not sound XML"));
  CHECK_THROWS_WITH(from_xml(mjcf("<include file='model.xml'/>")), says("line 3") && says("includes itself"));
  CHECK_THROWS_WITH(from_xml(mjcf("<replicate count='1e9'><geom size='1'/></replicate>")), says("copies"));
  CHECK_THROWS_WITH(from_xml(mjcf("<body pos='0,5 0 0'/>")), says("line 3") && says("not a number"));
}

}  // namespace jounce::test
