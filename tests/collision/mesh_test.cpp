// Reading mesh files, and making solids and sheets of what they hold.
#include <algorithm>
#include <bit>
#include <fstream>
#include <numeric>
#include <sstream>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/detail/polygon.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "support.hpp"

namespace jounce::test {
namespace {

using collision::Triangle;
using collision::TriangleMesh;
using FaceLoop = std::vector<std::uint32_t>;

/// An L of area 3 and height 1. A fan from the first corner of either end would stray outside it.
const std::vector<Vec3> ell_vertices{{2, 0, 0}, {2, 1, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}, {0, 0, 0},
                                     {2, 0, 1}, {2, 1, 1}, {1, 1, 1}, {1, 2, 1}, {0, 2, 1}, {0, 0, 1}};
const std::vector<FaceLoop> ell_faces{{0, 5, 4, 3, 2, 1}, {6, 7, 8, 9, 10, 11}, {0, 1, 7, 6},
                                      {1, 2, 8, 7},       {2, 3, 9, 8},         {3, 4, 10, 9},
                                      {4, 5, 11, 10},     {5, 0, 6, 11}};

TriangleMesh ell_mesh() {
  TriangleMesh mesh{ell_vertices};
  for (const FaceLoop& face : ell_faces) collision::detail::add_polygon(mesh, face);
  return mesh;
}

std::string spaced(const Vec3& point) {
  return std::to_string(point.x()) + " " + std::to_string(point.y()) + " " + std::to_string(point.z());
}

std::string ell_vertex_lines(const std::string& before, const std::string& after) {
  std::ostringstream text;
  for (const Vec3& vertex : ell_vertices) text << before << spaced(vertex) << after << '\n';
  return text.str();
}

/// Each line begins with `keyword`, or else with the count.
std::string ell_face_lines(const std::string& keyword, int first, const std::string& each,
                           const std::string& after) {
  std::ostringstream text;
  for (const FaceLoop& face : ell_faces) {
    text << (keyword.empty() ? std::to_string(face.size()) : keyword);
    for (const std::uint32_t corner : face) text << ' ' << static_cast<int>(corner) + first << each;
    text << after << '\n';
  }
  return text.str();
}

template <class Number>
std::string raw(Number value, std::endian order = std::endian::little) {
  auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(value);
  if (order != std::endian::native) std::ranges::reverse(bytes);
  return {bytes.begin(), bytes.end()};
}

std::string ell_ascii_stl() {
  std::string text = "solid first half\n";
  const TriangleMesh mesh = ell_mesh();
  for (const Triangle& triangle : mesh.triangles) {
    if (triangle == mesh.triangles[10]) text += "endsolid first half\nSOLID\n";
    text += "facet normal -nan -nan -nan\n outer loop\n";
    for (const std::uint32_t corner : triangle) text += "  vertex +" + spaced(mesh.vertices[corner]) + "\n";
    text += " endloop\nendfacet\n";
  }
  return text + "ENDSOLID\n";
}

std::string ell_binary_stl(std::uint32_t stated = 20) {
  std::string bytes = "solid" + std::string(75, ' ') + raw(stated);
  for (const Triangle& triangle : ell_mesh().triangles) {
    bytes += std::string(12, '\0');
    for (const std::uint32_t corner : triangle) {
      for (const double number : ell_vertices[corner]) bytes += raw(static_cast<float>(number));
    }
    bytes += std::string(2, '\0');
  }
  return bytes;
}

std::string ell_ply_header(const std::string& format) {
  return "ply\nformat " + format +
         " 1.0\ncomment an L\nelement vertex 12\nproperty uchar red\nproperty double x\nproperty float32 y\n"
         "property short z\nelement face 8\nproperty list ushort int vertex_index\n"
         "property list uchar float texcoord\nelement edge 1\nproperty int a\nend_header\n";
}

std::string ell_binary_ply(std::endian order) {
  std::string bytes =
      ell_ply_header(order == std::endian::big ? "binary_big_endian" : "binary_little_endian");
  for (const Vec3& v : ell_vertices) {
    bytes += '\n' + raw(v.x(), order) + raw(static_cast<float>(v.y()), order) +
             raw(static_cast<std::int16_t>(v.z()), order);
  }
  for (const FaceLoop& face : ell_faces) {
    bytes += raw(static_cast<std::uint16_t>(face.size()), order);
    for (const std::uint32_t corner : face) bytes += raw(corner, order);
    bytes += '\1' + raw(0.5F, order);
  }
  return bytes + raw(7, order);
}

std::string ell_ascii_ply() {
  return ell_ply_header("ascii") + ell_vertex_lines("255 ", "") + ell_face_lines("", 0, "", " 1 0.5") + "7\n";
}

std::vector<std::string> ell_texts() {
  return {
      ell_ascii_stl(),
      ell_ascii_ply(),
      "ply\nCreated by a modeller" + ell_ply_header("ascii").substr(3) + ell_vertex_lines("255 ", "") +
          ell_face_lines("", 0, "", " 1 0.5 255 0 0") + "7\n",
      "# an L\nmtllib absent.mtl\no L\n" + ell_vertex_lines("v ", " 1 0 0") + "vn 0 0 1\n" +
          ell_face_lines("f", 1, "//1", " # a face"),
      "v 9 9 9\no second\n" + ell_vertex_lines("v\t", "") + ell_face_lines("f \\\n", -12, "/1/1", ""),
      "# an L\nCOFF\n\n12 8 0\n" + ell_vertex_lines("", " 1 1 1 1") + ell_face_lines("", 0, "", " 255 0 0"),
      "OFF12 8 18\n" + ell_vertex_lines("", "#") + ell_face_lines("", 0, "", "")};
}

template <class Reader>
auto read_saved(const std::string& bytes, const std::string& extension, const Reader& reader) {
  struct Saved {
    std::filesystem::path path;
    ~Saved() { (void)std::remove(path.c_str()); }
  };
  const Saved file{std::filesystem::temp_directory_path() /
                   (std::to_string(std::random_device()()) + " part" + extension)};
  std::ofstream(file.path, std::ios::binary) << bytes;
  return reader(file.path);
}

TriangleMesh mesh_in(const std::string& bytes, const std::string& extension = "") {
  return read_saved(bytes, extension, collision::read_mesh);
}

std::string with_line_ends(const std::string& text, const std::string& end) {
  std::string out;
  for (const char letter : text) out += letter == '\n' ? end : std::string(1, letter);
  return out;
}

double surface_area(const TriangleMesh& mesh) {
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    area += (mesh.vertices[b] - mesh.vertices[a]).cross(mesh.vertices[c] - mesh.vertices[a]).norm() / 2;
  }
  return area;
}

collision::detail::Mesh prepared(const TriangleMesh& mesh) { return {mesh, {}}; }
double volume_within(const TriangleMesh& mesh) { return measure(Shape::mesh(mesh).geometry()).volume; }

void check_is_ell(const TriangleMesh& mesh) {
  CHECK(mesh.triangles.size() == 20);
  CHECK_THAT(surface_area(mesh), WithinRel(14, 1e-14));
  CHECK_THAT(volume_within(mesh), WithinRel(3, 1e-14));
}

struct Block {
  Vec3 low;
  Vec3 size;
  bool inward = false;
};

Block centred(double edge, bool inward) { return {Vec3::Constant(-edge / 2), Vec3::Constant(edge), inward}; }

TriangleMesh mesh_of_blocks(const std::vector<Block>& blocks) {
  TriangleMesh mesh;
  for (const Block& block : blocks) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& corner : std::vector<Vec3>{
             {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}}) {
      mesh.vertices.emplace_back(block.low + corner.cwiseProduct(block.size));
    }
    for (FaceLoop face : std::vector<FaceLoop>{
             {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
      if (block.inward) std::swap(face[1], face[3]);
      for (std::uint32_t& corner : face) corner += first;
      collision::detail::add_polygon(mesh, face);
    }
  }
  return mesh;
}

/// Each triangle gets vertices of its own, each moved by up to `noise`, and is wound at random.
TriangleMesh shuffled_soup(const TriangleMesh& mesh, Random& random, double noise) {
  TriangleMesh soup;
  for (Triangle triangle : mesh.triangles) {
    if (random.uniform(0, 1) < 0.5) std::swap(triangle[0], triangle[1]);
    for (std::uint32_t& corner : triangle) {
      soup.vertices.emplace_back(mesh.vertices[corner] + noise * random.vector(1));
      corner = static_cast<std::uint32_t>(soup.vertices.size() - 1);
    }
    soup.triangles.push_back(triangle);
  }
  return soup;
}

}  // namespace

TEST_CASE("every format gives the same part, however it was saved") {
  for (const std::string& text : ell_texts()) {
    INFO(text);
    std::string wide = "\xFE\xFF";
    for (const char letter : text) wide += {'\0', letter};
    for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, wide, with_line_ends(text, " \r\n"),
                                     with_line_ends(text, "\r"), text.substr(0, text.size() - 1)}) {
      check_is_ell(mesh_in(saved));
    }
  }
  for (const std::string& bytes : {ell_binary_stl(), ell_binary_stl(0), ell_binary_stl() + "\r\n",
                                   ell_binary_ply(std::endian::little), ell_binary_ply(std::endian::big)}) {
    check_is_ell(mesh_in(bytes));
    check_is_ell(mesh_in(bytes, ".STL"));
  }
  // A header in a code page, on a file whose size does not give it away as binary.
  check_is_ell(mesh_in(std::string(80, '\xE4') + ell_binary_stl().substr(80) + "\r\n", ".stl"));
  CHECK(mesh_in("f 1 2 3\nv 0.1 0 0\nv 0 1 0\nv 0 0 1", ".Obj").vertices[0].x() == 0.1);
}

TEST_CASE("a file that is cut short anywhere is refused") {
  const std::string stl = ell_ascii_stl();
  for (const std::string& bytes : {ell_binary_stl(), ell_binary_ply(std::endian::big), ell_ascii_ply(),
                                   ell_texts().back(), stl.substr(0, stl.find("endsolid"))}) {
    for (std::size_t size = 90; size < bytes.size() - 3; size += 7) {
      INFO(bytes.substr(0, size));
      CHECK_THROWS_WITH(mesh_in(bytes.substr(0, size), ".dat"), says("part.dat: ") && says("truncated"));
    }
  }
}

TEST_CASE("a malformed mesh file gets its place and the cause") {
  const std::string three = "v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\n";
  const std::string ply =
      "ply\nformat ascii 1.0\nelement vertex 30000000\nproperty float x\nproperty float y\n";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "is empty"},
      {"ISO-10303-21;\n", "not STL, OBJ, PLY or OFF"},
      {"polyhedron p\n", "I-COLLIDE"},
      {three, "3 vertices and no faces"},
      {three + "f 1 2 4\n", "line 4: there is no vertex 4"},
      {three + "f 0 1 2\n", "line 4: there is no vertex 0"},
      {three + "f -1 -2 -4\n", "line 4: there is no vertex -4"},
      {three + "f 1 2 3\n4 5\n", "line 5: found '4'"},
      {three + "v 1,5 0 0\n", "line 4: found '1,5'. Write numbers with a decimal point"},
      {three + "v 0 0 1.#QNAN\n", "line 4: found '1.#QNAN'"},
      {three + "v 0 inf 0\n", "line 4: found 'inf'"},
      {"OFF\n30000000 1 0\n0 0 0\n", "after 1 of the 30000000 vertices"},
      {"OFF\n30000001 1 0\n", "line 2: this makes 30000001 vertices, and the limit is 30000000"},
      {"OFF\n3 10000001 0\n", "10000001 triangles, and the limit is 10000000"},
      {"OFF\n1 1 0\n0 0 0\n1000001 0 0 0\n", "corners in one face, and the limit is 1000000"},
      {"ply\nelement vertex 4000000000\nend_header\n", "4000000000 vertices, and the limit"},
      {"ply\nelement face 4000000000\nend_header\n", "4000000000 triangles, and the limit"},
      {"ply" + with_line_ends(std::string(10001, '\n'), "\nelement a 0"), "10001 elements and properties"},
      {"OFF 3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 1 2 3\n", "line 5: there is no vertex 3"},
      {"OFF 3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n3 0 2 1\n", "line 6: there is more"},
      {ply + "end_header\n", "x, y and z"},
      {ply + "property float z\nend_header\n0 0 0\n", "after 1 of the 30000000 'vertex'"},
      {ell_binary_stl(4000000000), "byte 1084: the file ends after 20 of the 4000000000"},
      {ell_binary_stl(19), "states 19 triangles, but the file holds 20"},
  };
  for (const auto& mistake : mistakes) CHECK_THROWS_WITH(mesh_in(mistake.first), says(mistake.second));
  CHECK_THROWS_WITH(collision::read_mesh("absent.stl"), says("absent.stl: cannot be read"));
}

TEST_CASE("an I-COLLIDE file keeps its names and polygons") {
  const std::string pyramid =
      "polyhedron pyramid\na -1 -1 0\nb +1 -1 0\nc +1 +1 0\nd -1 +1 0\ntop 0 0 5\n*\n"
      "base a d c b\n- a b top\n- b c top\n- c d top\n- d a top\n*\n";
  const auto read = [](const std::string& text) { return read_saved(text, "", collision::read_polyhedra); };
  const auto solids = read(with_line_ends(pyramid + "\n" + pyramid, "\r\n"));
  REQUIRE(solids.size() == 2);
  CHECK(solids[1].name == "pyramid");
  CHECK(solids[1].vertex_names == std::vector<std::string>{"a", "b", "c", "d", "top"});
  CHECK(solids[1].face_names == std::vector<std::string>{"base", "", "", "", ""});
  CHECK(solids[1].faces[0] == FaceLoop{0, 3, 2, 1});
  CHECK(solids[1].mesh.triangles[1] == Triangle{0, 2, 1});
  CHECK_THAT(volume_within(solids[1].mesh), WithinRel(20.0 / 3, 1e-14));
  const std::string unclosed = pyramid.substr(0, pyramid.size() - 2);
  CHECK_THROWS_WITH(read(unclosed), says("line 12: the file ends where the '*'"));
  CHECK_THROWS_WITH(read(unclosed + "- a b tip\n*\n"), says("line 13: no vertex is called 'tip'"));
  CHECK_THROWS_WITH(read("polyhedron p\na 0 0 0\na 1 0 0\n"), says("line 3: another vertex"));
}

TEST_CASE("the triangles of a polygon cover it exactly") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    // A star; every other one has a star-shaped hole, which a doubled edge leads to.
    TriangleMesh mesh;
    FaceLoop outline;
    double area = 0;
    const auto add_ring = [&](std::uint32_t count, double radius, double sense) {
      const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
      for (std::uint32_t i = 0; i < count; ++i) {
        mesh.vertices.emplace_back(turn(sense * 2 * pi * i / count, Vec3::UnitZ()) *
                                   Vec3(radius * random.uniform(1, 4), 0, 0));
        outline.push_back(first + i);
      }
      for (std::uint32_t i = 0; i < count; ++i)
        area += mesh.vertices[first + i].cross(mesh.vertices[first + (i + 1) % count]).z() / 2;
      if (trial % 2 == 1) outline.push_back(first);
    };
    add_ring(4 + trial % 37, 1, 1);
    if (trial % 2 == 1) add_ring(3 + trial % 11, 0.15, -1);
    const Pose pose{random.vector(10), random.turn()};
    for (Vec3& vertex : mesh.vertices) vertex = pose * vertex;
    collision::detail::add_polygon(mesh, outline);
    CHECK(mesh.triangles.size() == outline.size() - 2);
    CHECK_THAT(surface_area(mesh), WithinRel(area, 1e-11));
  }
  // Corners on a straight side make no triangle without an area.
  TriangleMesh strip{{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {3, 1, 0}, {0, 1, 0}}};
  collision::detail::add_polygon(strip, FaceLoop{0, 1, 2, 3, 4, 5});
  for (const Triangle& triangle : strip.triangles) CHECK(surface_area({strip.vertices, {triangle}}) >= 0.5);
}

TEST_CASE("a spiral and a comb of many corners are covered exactly") {
  constexpr int count = 4000;
  TriangleMesh spiral;
  for (int i = 0; i < 2 * count; ++i) {
    const double angle = 0.05 * (i < count ? i : 2 * count - 1 - i);
    spiral.vertices.emplace_back(turn(angle, Vec3::UnitZ()) * Vec3(angle + (i < count ? 5 : 2), 0, 0));
  }
  TriangleMesh comb{{{0, -1, 0}, {count, -1, 0}}};
  for (int x = count; x > 0; x -= 2)
    comb.vertices.insert(comb.vertices.end(),
                         {Vec3(x, 0, 0), Vec3(x, 9, 0), Vec3(x - 1, 9, 0), Vec3(x - 1, 0, 0)});
  for (TriangleMesh mesh : {spiral, comb}) {
    FaceLoop outline(mesh.vertices.size());
    std::iota(outline.begin(), outline.end(), 0);
    double area = 0;
    for (const std::uint32_t i : outline)
      area += mesh.vertices[i].cross(mesh.vertices[(i + 1) % outline.size()]).z() / 2;
    collision::detail::add_polygon(mesh, outline);
    CHECK(mesh.triangles.size() == outline.size() - 2);
    CHECK_THAT(surface_area(mesh), WithinRel(area, 1e-11));
  }
}

TEST_CASE("a soup that is wound at random has the mass properties of the solid") {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    const Pose pose{random.vector(100), random.turn()};
    const double noise = trial % 2 == 0 ? 0 : 1e-7;
    TriangleMesh mesh = ell_mesh();
    for (Vec3& vertex : mesh.vertices) vertex = pose * vertex;
    mesh = shuffled_soup(mesh, random, noise);
    mesh.triangles.insert(mesh.triangles.end(), {mesh.triangles[3], {0, 0, 5}});
    const Shape shape = Shape::mesh(mesh);
    const Shape boxes = Shape::compound({{Shape::box({2, 1, 1}), pose * Pose{{1, 0.5, 0.5}}},
                                         {Shape::box({1, 1, 1}), pose * Pose{{0.5, 1.5, 0.5}}}});
    const auto found = measure(shape.geometry());
    const auto exact = measure(boxes.geometry());
    CHECK_THAT(found.volume, WithinAbs(3, 1e-11 + 20 * noise));
    CHECK((found.centroid - exact.centroid).norm() < 1e-11 + 20 * noise);
    CHECK((found.inertia - exact.inertia).norm() < 1e-11 + 20 * noise);

    const collision::detail::Mesh& made = *shape.geometry().leaves()[0].mesh;
    REQUIRE(made.triangles.size() == 20);
    for (std::uint32_t edge = 0; edge < 60; ++edge) {
      CHECK((made.twins.at(made.twins[edge]) == edge && made.tail(made.twins[edge]) == made.head(edge)));
    }
    const collision::detail::Mesh again = prepared({made.vertices, made.triangles});
    CHECK((again.vertices == made.vertices && again.triangles == made.triangles));
  }
}

TEST_CASE("shells make cavities, islands and assemblies, whichever way each is wound") {
  const bool a = GENERATE(false, true);
  const bool b = GENERATE(false, true);
  const bool c = GENERATE(false, true);
  const Vec3 unit = Vec3::Ones();
  const auto check = [](const std::vector<Block>& blocks, double volume) {
    CHECK_THAT(volume_within(mesh_of_blocks(blocks)), WithinRel(volume, 1e-13));
  };
  check({centred(2, a), centred(4, b), centred(1, c)}, 64 - 8 + 1);
  check({centred(4, a), {{0.5, 0, 0}, unit, b}, {{-1.5, 0, 0}, unit, c}}, 62);
  check({centred(2, a), {{3, 0, 0}, unit, b}, {{4, 1, 0}, unit, c}}, 10);  // The last two share an edge.
  check({centred(2, a), {{0.5, 0, 0}, unit / 1.25, b}}, 8.512);            // They cross.
  check({{{0, 0, 0}, unit, a}, {{1, 0, 0}, unit, b}}, 2);                  // They share a face.

  // A peg that is mostly sunk in the L, but stands out into its corner.
  TriangleMesh pegged = mesh_of_blocks({{{0.1, 0.1, 0.4}, {1, 1, 0.2}}});
  pegged.vertices.insert(pegged.vertices.end(), ell_vertices.begin(), ell_vertices.end());
  for (FaceLoop face : ell_faces) {
    for (std::uint32_t& corner : face) corner += 8;
    collision::detail::add_polygon(pegged, face);
  }
  CHECK_THAT(volume_within(pegged), WithinRel(3.2, 1e-13));
}

TEST_CASE("an open mesh is a sheet, and one with no area is refused") {
  TriangleMesh tray = mesh_of_blocks({centred(2, false)});
  tray.triangles.erase(tray.triangles.begin() + 2, tray.triangles.begin() + 4);
  CHECK(prepared(tray).open_edges == 4);
  CHECK(volume_within(tray) == 0);
  const auto sheet = measure_sheets(Shape::mesh(tray).geometry());
  CHECK_THAT(sheet.volume, WithinRel(20, 1e-14));
  CHECK_THAT(sheet.centroid.z(), WithinRel(-0.2, 1e-13));
  CHECK_THAT(sheet.inertia(2, 2), WithinRel(8.0 / 3 + 16 * 4.0 / 3, 1e-13));

  const std::vector<Vec3> flat{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}};
  CHECK_FALSE(prepared({flat, {{0, 1, 2}, {0, 2, 1}}}).is_solid);
  for (const Triangle& triangle : {Triangle{0, 0, 0}, {0, 1, 1}, {0, 1, 3}}) {
    CHECK_THROWS_WITH(Shape::mesh({flat, {triangle}}), says("collapsed"));
  }
  CHECK_THROWS_WITH(Shape::mesh({flat, {{0, 1, 4}}}), says("no vertex 4"));
  CHECK_THROWS_WITH(Shape::mesh({flat, {}}), says("there are none"));
}

TEST_CASE("a mesh's thickness is that of its walls") {
  Random random(3);
  for (TriangleMesh mesh : {mesh_of_blocks({centred(2, false), centred(1.9, true)}),
                            mesh_of_blocks({{{0, 0, 0}, {3, 2, 0.05}}})}) {
    const Quat tilt = random.turn();
    for (Vec3& vertex : mesh.vertices) vertex = tilt * vertex;
    CHECK_THAT(Shape::mesh(mesh).geometry().thickness(), WithinRel(0.05, 1e-9));
  }
}

}  // namespace jounce::test
