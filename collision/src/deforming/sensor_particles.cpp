// Particles go in couples, one on each mesh. A couple is drawn together until it stands at a local least
// distance, and follows that from frame to frame. Couples repel each other: of two at one place, only the
// nearer stays. Scouts from random places keep trying for the places of the farthest.
#include "jounce/collision/sensor_particles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "jounce/collision/detail/queries.hpp"
#include "jounce/core/error.hpp"
#include "scout.hpp"

namespace jounce::collision {
namespace detail::deforming {
namespace {

constexpr std::uint32_t most_particles = 1000;
/// The first query has no earlier frame to start from, so it searches this many times.
constexpr int first_rounds = 8;
/// The nearest couple searches all the triangles round it. So do a few more, if they trail it by less than a
/// small share of an edge.
constexpr std::size_t most_finishers = 3;
constexpr double finishing_lag = 0.05;

}  // namespace

/// Two triangles, and where they are closest.
struct Couple {
  std::array<Index, 2> triangles{};
  double distance = infinity;
  double noise = 0;  ///< What rounding does to that.
  Vec3 on_a = Vec3::Zero();
  Vec3 toward_b = Vec3::UnitZ();
  std::array<queries::Span, 2> spans{};
};

/// A triangle, and the greatest height of its corners toward the other mesh.
struct Neighbour {
  Index triangle;
  queries::TriangleCore core;
  double height;
};

class Swarm {
 public:
  Swarm(const Shape& a, const Shape& b, const SensorParticlesOptions& options)
      : surfaces_{WalkedSurface("a", a), WalkedSurface("b", b)},
        count_(options.count),
        random_(options.seed) {
    if (count_ >= 1 && count_ <= most_particles) return;
    throw InputError("count", fmt::format("found {}. Give from 1 to {} particles.", count_, most_particles));
  }

  DistanceBound update(std::span<const Vec3> a, const Pose& X_WA, std::span<const Vec3> b, const Pose& X_WB) {
    // About A's origin, so that no digits are lost far from the world's.
    surfaces_[0].place(a, {Vec3::Zero(), X_WA.orientation});
    surfaces_[1].place(b, {X_WB.position - X_WA.position, X_WB.orientation});
    const int rounds = couples_.empty() ? first_rounds : 1;
    for (Couple& couple : couples_) couple = settled(couple.triangles, couple.toward_b);
    for (int round = 0; round < rounds; ++round) {
      send_scouts();
      thin_out();
    }
    const auto [p, q, r] = surfaces_[0].corners(couples_.front().triangles[0]).corners;
    const double last_to_finish =
        couples_.front().distance + finishing_lag * std::max((q - p).norm(), (r - p).norm());
    for (Couple& couple : std::span(couples_).first(std::min(most_finishers, couples_.size()))) {
      if (couple.distance <= last_to_finish) finish(couple);
    }

    const Couple& best = *std::ranges::min_element(couples_, {}, &Couple::distance);
    const Vec3 on_a = X_WA.position + best.on_a;
    return {best.distance,
            {on_a, on_a + best.distance * best.toward_b},
            {surfaces_[0].feature(best.triangles[0], best.spans[0]),
             surfaces_[1].feature(best.triangles[1], best.spans[1])}};
  }

 private:
  /// Moves the couple to these triangles if they are nearer.
  static bool improve(Couple& couple, const std::array<Index, 2>& triangles, const queries::TriangleCore& a,
                      const queries::TriangleCore& b) {
    double largest = 0;
    for (std::size_t k = 0; k < 3; ++k)
      largest = std::max({largest, a.corners[k].cwiseAbs().maxCoeff(), b.corners[k].cwiseAbs().maxCoeff()});
    const double noise = 4e-15 * largest;
    queries::LinkSimplex gap;
    if (!shorten_along(couple.toward_b, gap, a, b, {couple.distance - noise, noise, noise})) return false;
    if (gap.length() >= couple.distance) return false;
    const bool is_apart = gap.length() > noise;
    couple = {triangles,
              is_apart ? gap.length() : 0,
              noise,
              gap.on_a(),
              is_apart ? Vec3(gap.between() / gap.length()) : couple.toward_b,
              {gap.span(0), gap.span(1)}};
    return true;
  }

  bool improve(Couple& couple, const std::array<Index, 2>& triangles) const {
    return improve(couple, triangles, surfaces_[0].corners(triangles[0]), surfaces_[1].corners(triangles[1]));
  }

  /// Steps onto triangles that lean toward the partner, until there are none.
  void walk(Couple& couple) const {
    while (couple.distance > 0) {
      const std::array next{
          surfaces_[0].steepest(couple.triangles[0], couple.spans[0], couple.toward_b, couple.noise),
          surfaces_[1].steepest(couple.triangles[1], couple.spans[1], -couple.toward_b, couple.noise)};
      if (next == couple.triangles || !improve(couple, next)) return;
    }
  }

  [[nodiscard]] Couple settled(const std::array<Index, 2>& triangles, const Vec3& guess) const {
    Couple couple{.toward_b = guess};
    improve(couple, triangles);
    walk(couple);
    return couple;
  }

  /// Scouts hop in turn, so that the processor can wait for the memory of several at once.
  void send_scouts() {
    scouts_.clear();
    for (std::size_t i = 0; i < (count_ + 1) / 2; ++i) scouts_.emplace_back(surfaces_, random_);
    for (bool any_moved = true; any_moved;) {
      any_moved = false;
      for (Scout& scout : scouts_) any_moved |= scout.hop(surfaces_);
    }
    for (const Scout& scout : scouts_)
      couples_.push_back(settled(scout.triangles(surfaces_), scout.toward_b()));
  }

  [[nodiscard]] bool crowd(const Couple& one, const Couple& other) const {
    const auto adjoin = [&](std::size_t side) {
      const Triangle& corners = surfaces_[side].triangle(one.triangles[side]);
      return std::ranges::find_first_of(corners, surfaces_[side].triangle(other.triangles[side])) !=
             corners.end();
    };
    return adjoin(0) && adjoin(1);
  }

  /// Keeps the nearest couples that do not crowd a nearer one, in order.
  void thin_out() {
    std::ranges::sort(couples_, {},
                      [](const Couple& couple) { return std::pair(couple.distance, couple.triangles); });
    std::size_t kept = 0;
    for (std::size_t i = 0; i < couples_.size() && kept < count_; ++i) {
      const auto is_crowded_by = [&](const Couple& nearer) { return crowd(nearer, couples_[i]); };
      if (std::ranges::none_of(std::span(couples_).first(kept), is_crowded_by))
        couples_[kept++] = couples_[i];
    }
    couples_.resize(kept);
  }

  void gather_neighbours(std::size_t side, Index centre, const Vec3& up) {
    const WalkedSurface& surface = surfaces_[side];
    const Triangle& corners = surface.triangle(centre);
    neighbours_[side].clear();
    for (std::size_t k = 0; k < 3; ++k) {
      const auto earlier = std::span(corners).first(k);
      for (const Index triangle : surface.around(corners[k])) {
        if (std::ranges::find_first_of(earlier, surface.triangle(triangle)) != earlier.end()) continue;
        const queries::TriangleCore core = surface.corners(triangle);
        neighbours_[side].push_back({triangle, core, up.dot(core.support(up).point)});
      }
    }
  }

  /// Facets make small ridges that a walk cannot cross, so this tries all the triangles that adjoin.
  void finish(Couple& couple) {
    for (bool has_moved = true; has_moved && couple.distance > 0;) {
      gather_neighbours(0, couple.triangles[0], couple.toward_b);
      gather_neighbours(1, couple.triangles[1], -couple.toward_b);
      has_moved = false;
      for (const Neighbour& a : neighbours_[0]) {
        for (const Neighbour& b : neighbours_[1]) {
          if (-b.height - a.height >= couple.distance - couple.noise) continue;
          has_moved |= improve(couple, {a.triangle, b.triangle}, a.core, b.core);
        }
      }
      if (has_moved) walk(couple);
    }
  }

  Surfaces surfaces_;
  std::size_t count_;
  std::mt19937_64 random_;
  std::vector<Couple> couples_;
  std::vector<Scout> scouts_;
  std::array<std::vector<Neighbour>, 2> neighbours_;
};

}  // namespace detail::deforming

SensorParticles::SensorParticles(const Shape& a, const Shape& b, const SensorParticlesOptions& options)
    : swarm_(std::make_unique<detail::deforming::Swarm>(a, b, options)) {}
SensorParticles::SensorParticles(SensorParticles&& other) noexcept = default;
SensorParticles& SensorParticles::operator=(SensorParticles&& other) noexcept = default;
SensorParticles::~SensorParticles() = default;

DistanceBound SensorParticles::update(std::span<const Vec3> a, const Pose& X_WA, std::span<const Vec3> b,
                                      const Pose& X_WB) {
  return swarm_->update(a, detail::checked_pose("X_WA", X_WA), b, detail::checked_pose("X_WB", X_WB));
}

}  // namespace jounce::collision
