// `jounce query --deform`: impacts and distances, frame by frame, of meshes whose vertices come from files.
#include "query_deform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "jounce/collision/deforming_mesh.hpp"
#include "jounce/collision/detail/file_origin.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/detail/polygon.hpp"
#include "jounce/collision/sensor_particles.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "query_parts.hpp"

namespace jounce::cli {
namespace deform {
namespace {

using collision::Feature;
using collision::detail::Leaf;
using detail::in_quotes;
using detail::PlacedBody;

/// Reading a frame costs far more than this many, and a frame may jump far.
constexpr std::uint32_t particle_count = 64;

struct AnimatedBody {
  std::string name;
  Pose pose;
  collision::Shape mesh;
  Vec3 scale;
  /// In the body's frame. The first is the scenario's own, and the last holds from then on.
  std::vector<std::vector<Vec3>> frames;

  [[nodiscard]] bool deforms() const { return frames.size() > 1; }
  [[nodiscard]] const std::vector<Vec3>& frame(std::size_t number) const {
    return frames[std::min(number, frames.size() - 1)];
  }
};

/// Over one frame. A body and itself have no distance.
struct FrameAnswer {
  std::optional<collision::MeshImpact> impact;
  std::optional<collision::DistanceBound> gap;
};

struct PairHistory {
  std::array<std::size_t, 2> bodies;
  std::vector<FrameAnswer> frames;
};

/// With its vertices numbered as features number them.
collision::TriangleMesh surface_of(const collision::detail::Polytope& solid) {
  const bool is_hull = !solid.point_of.empty();
  collision::TriangleMesh mesh{is_hull ? solid.points : solid.vertices};
  for (const auto& face : solid.faces) {
    std::vector<detail::Index> corners = face.corners;
    for (detail::Index& corner : corners) corner = is_hull ? solid.point_of[corner] : corner;
    collision::detail::add_polygon(mesh, corners);
  }
  return mesh;
}

/// Nothing unless it is a mesh, a box or a hull.
std::optional<AnimatedBody> at_rest(const PlacedBody& body) {
  const std::vector<Leaf>& leaves = body.shape.geometry().leaves();
  Leaf leaf = leaves.front();
  if (leaves.size() != 1 || leaf.curved || !(leaf.mesh || leaf.polytope)) return std::nullopt;
  const Pose pose = body.pose * std::exchange(leaf.pose, {});
  const collision::Shape shape = leaf.mesh ? collision::Shape(collision::detail::Geometry({leaf}))
                                           : collision::Shape::mesh(surface_of(*leaf.polytope));
  const collision::detail::Mesh& mesh = *shape.geometry().leaves().front().mesh;
  std::vector<Vec3> vertices(mesh.source_vertex_count, Vec3::Zero());
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) vertices[mesh.source_vertices[i]] = mesh.vertices[i];
  const Vec3 scale = leaf.origin ? leaf.origin->scale.value_or(Vec3::Ones()) : Vec3::Ones();
  return AnimatedBody{body.name, pose, shape, scale, {std::move(vertices)}};
}

void read_frame(const std::string& file, AnimatedBody& body) {
  std::vector<Vec3> vertices = collision::detail::read_mesh_or_points(file).vertices;
  if (vertices.size() != body.frames.front().size()) {
    throw InputError(fmt::format(
        "{}: found {} vertices, and {} has {}. Export each frame with the same vertices, in the same order.",
        file, vertices.size(), in_quotes(body.name), body.frames.front().size()));
  }
  for (Vec3& vertex : vertices) {
    vertex = vertex.cwiseProduct(body.scale);
    if (!(vertex.array().abs() <= 1e12).all())
      throw InputError(fmt::format("{}: a vertex is {:g} m away, and the limit is 1e12. Check the scale.",
                                   file, vertex.norm()));
  }
  body.frames.push_back(std::move(vertices));
}

/// `words` are a body's name and then its files.
void read_frames(const std::vector<std::string>& words, const std::vector<PlacedBody>& placed,
                 std::vector<AnimatedBody>& bodies) {
  if (words.size() < 2)
    throw InputError("--deform",
                     "found no file. Give a body and its frames, as in --deform cloth 1.obj 2.obj.");
  const std::string name = in_quotes(words.front());
  const auto named = std::ranges::find(placed, words.front(), &PlacedBody::name);
  if (named == placed.end()) {
    std::vector<std::string_view> known(placed.size());
    std::ranges::transform(placed, known.begin(), &PlacedBody::name);
    throw InputError("--deform",
                     fmt::format("there is no body {}. {}", name, detail::suggestion(words.front(), known)));
  }
  const auto body = std::ranges::find(bodies, words.front(), &AnimatedBody::name);
  if (body == bodies.end() || !named->shape.geometry().has_mesh())
    throw InputError("--deform", fmt::format("{} is not a mesh. Give it the type \"mesh\".", name));
  if (body->deforms())
    throw InputError("--deform", fmt::format("{} is named twice. List all its frames at once.", name));
  for (const std::string& file : std::span(words).subspan(1)) read_frame(file, *body);
}

std::vector<AnimatedBody> animated_bodies(const QueryOptions& options,
                                          const std::vector<PlacedBody>& placed) {
  std::vector<AnimatedBody> bodies;
  std::vector<std::string> left_out;
  for (const PlacedBody& body : placed) {
    if (std::optional<AnimatedBody> found = at_rest(body)) {
      bodies.push_back(std::move(*found));
    } else {
      left_out.push_back(in_quotes(body.name));
    }
  }
  for (const std::vector<std::string>& words : options.deform) read_frames(words, placed, bodies);
  if (!left_out.empty()) {
    warn({fmt::format("--deform tests only meshes, boxes and hulls, so it leaves out {}{}.", left_out.front(),
                      left_out.size() > 1 ? fmt::format(" and {} more", left_out.size() - 1) : "")});
  }
  return bodies;
}

void find_impacts(const std::vector<AnimatedBody>& bodies, std::size_t frames,
                  std::vector<PairHistory>& pairs) {
  std::vector<collision::DeformingMesh> meshes;
  meshes.reserve(bodies.size());
  for (const AnimatedBody& body : bodies) meshes.emplace_back(body.mesh, body.pose);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      if (!bodies[i].deforms()) continue;
      std::vector<Vec3> end = bodies[i].frame(frame + 1);
      for (Vec3& vertex : end) vertex = bodies[i].pose * vertex;
      meshes[i].move_to(end);
    }
    for (PairHistory& pair : pairs) {
      const auto [a, b] = pair.bodies;
      pair.frames[frame].impact = a == b ? first_self_impact(meshes[a]) : first_impact(meshes[a], meshes[b]);
    }
  }
}

void find_distances(const AnimatedBody& a, const AnimatedBody& b, std::vector<FrameAnswer>& frames) {
  collision::SensorParticles particles(a.mesh, b.mesh, {.count = particle_count});
  for (std::size_t frame = 0; frame < frames.size(); ++frame)
    frames[frame].gap = particles.update(a.frame(frame + 1), a.pose, b.frame(frame + 1), b.pose);
}

/// Its vertices: one, two or three.
std::vector<std::uint32_t> vertices_of(const Feature& feature) {
  return {feature.vertices.begin(), std::ranges::find(feature.vertices, Feature::none)};
}

void print_json(const std::vector<AnimatedBody>& bodies, std::size_t frames,
                const std::vector<PairHistory>& pairs) {
  fmt::print("{{\"frames\": [");
  for (std::size_t frame = 0; frame < frames; ++frame) {
    fmt::print("{}\n  {{\"frame\": {}, \"pairs\": [", frame == 0 ? "" : ",", frame + 1);
    for (const PairHistory& pair : pairs) {
      const auto& [impact, gap] = pair.frames[frame];
      OrderedJson row{
          {"bodies", OrderedJson::array({bodies[pair.bodies[0]].name, bodies[pair.bodies[1]].name})},
          {"impact", nullptr},
          {"distance", gap ? OrderedJson(gap->distance) : OrderedJson()},
          {"points", gap ? OrderedJson::array({vector_json(gap->points[0]), vector_json(gap->points[1])})
                         : OrderedJson()}};
      if (impact) {
        row["impact"] = {{"fraction", impact->fraction},
                         {"point", vector_json(impact->point)},
                         {"features", OrderedJson::array({vertices_of(impact->features[0]),
                                                          vertices_of(impact->features[1])})}};
      }
      fmt::print("{}\n    {}", &pair == pairs.data() ? "" : ",", json_line(row));
    }
    fmt::print("]}}");
  }
  fmt::print("\n]}}\n");
}

std::string place_of(const collision::MeshImpact& impact) {
  constexpr std::array types{"vertex", "edge", "face"};
  const auto type = [&](std::size_t side) {
    return types.at(static_cast<std::size_t>(impact.features[side].type));
  };
  return fmt::format("{}-{} at [{:.6g}, {:.6g}, {:.6g}]", type(0), type(1), impact.point.x(),
                     impact.point.y(), impact.point.z());
}

void print_table(const std::vector<AnimatedBody>& bodies, std::size_t frames,
                 const std::vector<PairHistory>& pairs) {
  std::size_t width = 6;
  for (const AnimatedBody& body : bodies) width = std::max(width, in_quotes(body.name).size());
  const auto row = [&](const std::array<std::string, 6>& cells) {
    fmt::print("{:>5}  {:<{}}  {:<{}}{:>22}{:>13}  {}\n", cells[0], cells[1], width, cells[2], width,
               cells[3], cells[4], cells[5]);
  };
  row({"frame", "body", "body", "distance (m), at most", "impact", "where (m)"});
  std::size_t impacts = 0;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (const PairHistory& pair : pairs) {
      const auto [a, b] = pair.bodies;
      const auto& [impact, gap] = pair.frames[frame];
      row({std::to_string(frame + 1), in_quotes(bodies[a].name),
           a == b ? "itself" : in_quotes(bodies[b].name), gap ? fmt::format("{:.6g}", gap->distance) : "-",
           impact ? fmt::format("{:.6g}", impact->fraction) : "-", impact ? place_of(*impact) : "-"});
      impacts += impact ? 1 : 0;
    }
  }
  fmt::print("{} {}, {} {}\n", frames, frames == 1 ? "frame" : "frames", impacts,
             impacts == 1 ? "impact" : "impacts");
}

}  // namespace
}  // namespace deform

int query_deforming(const QueryOptions& options, const std::vector<detail::PlacedBody>& placed) {
  const std::vector<deform::AnimatedBody> bodies = deform::animated_bodies(options, placed);
  std::size_t frames = 0;
  for (const deform::AnimatedBody& body : bodies) frames = std::max(frames, body.frames.size() - 1);
  std::vector<deform::PairHistory> pairs;
  for (std::size_t a = 0; a < bodies.size(); ++a) {
    for (std::size_t b = a; b < bodies.size(); ++b) {
      if (!bodies[a].deforms() && !bodies[b].deforms()) continue;
      pairs.push_back({{a, b}, std::vector<deform::FrameAnswer>(frames)});
      if (a != b) find_distances(bodies[a], bodies[b], pairs.back().frames);
    }
  }
  find_impacts(bodies, frames, pairs);
  options.json ? print_json(bodies, frames, pairs) : print_table(bodies, frames, pairs);
  if (std::fflush(stdout) != 0) throw RunError("the answer could not be written. Is the disk full?");
  return done;
}

}  // namespace jounce::cli
