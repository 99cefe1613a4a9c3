// `jounce query --probe`: what each leg of a path crosses first, and which bodies hold its end.
#include <map>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/octree.hpp"
#include "jounce/io/detail/path_file.hpp"
#include "query_parts.hpp"

namespace jounce::cli {
namespace probe {
namespace {

using collision::Octree;
using collision::RayHit;
using collision::Side;
using collision::detail::Aabb;
using detail::Index;
using detail::PlacedBody;

/// A point this near a body's surface is on it.
double noise_at(const PlacedBody& body, const Vec3& point) {
  const collision::detail::Geometry& geometry = body.shape.geometry();
  const double size = geometry.is_plane() ? 0 : geometry.tree().bounds().size().norm();
  return 1e-12 * size + 1e-14 * (point.norm() + body.pose.position.norm());
}

Side side_of_shape(const PlacedBody& body, const Vec3& point) {
  const double distance = nearest_point(body.shape, body.pose, point).distance;
  if (std::abs(distance) <= noise_at(body, point)) return Side::surface;
  return distance < 0 ? Side::inside : Side::outside;
}

/// By the rules of Octree::first_crossing().
std::optional<RayHit> cross_shape(const PlacedBody& body, const Vec3& from, const Vec3& to) {
  const double length = (to - from).norm();
  if (length == 0) return std::nullopt;
  const Vec3 direction = (to - from) / length;
  const bool starts_on_it = side_of_shape(body, from) == Side::surface;
  const double skipped = starts_on_it ? std::min(1e-9 * length + 1e3 * noise_at(body, from), length) : 0;
  auto hit = cast_ray(body.shape, body.pose, {from + skipped * direction, direction, length - skipped});
  if (hit) hit->distance += skipped;
  const auto hit_at = [&](const Vec3& point) {
    return RayHit{(point - from).norm(), point, nearest_point(body.shape, body.pose, point).normal};
  };
  if (!hit && side_of_shape(body, to) == Side::surface) hit = hit_at(to);
  if (starts_on_it && side_of_shape(body, hit ? Vec3((from + hit->point) / 2) : to) == Side::inside) {
    return hit_at(from);
  }
  return hit;
}

struct Stop {
  Vec3 point;
  std::optional<RayHit> hit = {};  ///< On the way here.
  Index body = 0;                  ///< That was hit.
  std::vector<std::string> inside = {};
  std::vector<std::string> on = {};
};

class Scene {
 public:
  explicit Scene(const std::vector<PlacedBody>& bodies) : bodies_(bodies) {
    std::vector<Aabb> boxes;
    for (Index i = 0; i < bodies.size(); ++i) {
      const collision::detail::Geometry& geometry = bodies[i].shape.geometry();
      (geometry.is_plane() ? planes_ : boxed_).push_back(i);
      if (geometry.is_plane()) continue;
      const Aabb box = geometry.bounds(bodies[i].pose);
      boxes.push_back(box.grown(10 * noise_at(bodies[i], box.centre())));
    }
    tree_ = collision::detail::AabbTree(boxes);
  }

  Stop travel(const Vec3& from, const Vec3& to) {
    std::vector<Index> near = planes_;
    tree_.overlapping({from.cwiseMin(to), from.cwiseMax(to)},
                      [&](Index box) { near.push_back(boxed_[box]); });
    std::ranges::sort(near);
    Stop stop{to};
    for (const Index index : near) {
      const PlacedBody& body = bodies_[index];
      const auto [hit, side] = Octree::suits(body.shape)
                                   ? ask_octree(body, from, to)
                                   : std::pair(cross_shape(body, from, to), side_of_shape(body, to));
      if (hit && (!stop.hit || hit->distance < stop.hit->distance)) {
        stop.hit = hit;
        stop.body = index;
      }
      if (side != Side::outside) (side == Side::inside ? stop.inside : stop.on).push_back(body.name);
    }
    return stop;
  }

 private:
  std::pair<std::optional<RayHit>, Side> ask_octree(const PlacedBody& body, const Vec3& from,
                                                    const Vec3& to) {
    const Octree& octree = octrees_.try_emplace(&body.shape.geometry(), body.shape).first->second;
    const auto local = [&](const Vec3& point) -> Vec3 {
      return body.pose.orientation.conjugate() * (point - body.pose.position);
    };
    std::optional<RayHit> hit = octree.first_crossing(local(from), local(to));
    if (hit) {
      hit->point = body.pose * hit->point;
      hit->normal = body.pose.orientation * hit->normal;
    }
    return {hit, octree.side_of(local(to))};
  }

  const std::vector<PlacedBody>& bodies_;
  std::vector<Index> planes_;
  std::vector<Index> boxed_;
  collision::detail::AabbTree tree_;
  std::map<const collision::detail::Geometry*, Octree> octrees_;  ///< Made when the path first comes near.
};

OrderedJson stop_json(const Stop& stop, const std::vector<PlacedBody>& bodies) {
  OrderedJson crossing;
  if (const std::optional<RayHit>& hit = stop.hit) {
    const std::uint32_t triangle = hit->feature.triangle;
    crossing = {{"body", bodies[stop.body].name},
                {"triangle", triangle == collision::Feature::none ? OrderedJson() : OrderedJson(triangle)},
                {"distance", hit->distance},
                {"point", vector_json(hit->point)},
                {"normal", vector_json(hit->normal)}};
  }
  return {
      {"point", vector_json(stop.point)}, {"crossing", crossing}, {"inside", stop.inside}, {"on", stop.on}};
}

std::array<std::string, 5> stop_cells(const Stop& stop, const std::vector<PlacedBody>& bodies) {
  std::string place;
  for (const auto& [word, names] : {std::pair("in", &stop.inside), std::pair("on", &stop.on)}) {
    for (const std::string& name : *names) {
      place += fmt::format("{}{} {}", place.empty() ? "" : ", ", word, detail::in_quotes(name));
    }
  }
  if (place.empty()) place = "outside";
  if (!stop.hit) return {"-", "-", "-", "-", place};
  const std::uint32_t triangle = stop.hit->feature.triangle;
  return {detail::in_quotes(bodies[stop.body].name),
          triangle == collision::Feature::none ? "-" : std::to_string(triangle),
          fmt::format("{:.6g}", stop.hit->distance), vector_text(stop.hit->point), place};
}

}  // namespace
}  // namespace probe

void print_probe(const QueryOptions& options, const std::vector<detail::PlacedBody>& bodies) {
  const std::vector<Vec3> path = io::read_path(options.probe.value_or(""));
  probe::Scene scene(bodies);
  const std::size_t width = std::max<std::size_t>(name_width(bodies), 7);
  const auto row = [&](const std::string& number, const std::array<std::string, 5>& cells) {
    fmt::print("{:>5}  {:<{}}{:>10}{:>13}  {:<34}  {}\n", number, cells[0], width, cells[1], cells[2],
               cells[3], cells[4]);
  };
  options.json ? fmt::print("{{\"path\": [")
               : row("point", {"crosses", "triangle", "after (m)", "at (m)", "ends"});
  std::size_t crossings = 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const probe::Stop stop = scene.travel(path[i > 0 ? i - 1 : 0], path[i]);
    crossings += stop.hit ? 1 : 0;
    options.json ? print_list_item(probe::stop_json(stop, bodies), i == 0)
                 : row(std::to_string(i), probe::stop_cells(stop, bodies));
  }
  if (options.json) {
    fmt::print("\n]}}\n");
  } else {
    fmt::print("{} {}, {} with a crossing\n", path.size() - 1, path.size() == 2 ? "leg" : "legs", crossings);
  }
}

}  // namespace jounce::cli
