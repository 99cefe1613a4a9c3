// Particles come in pairs, one on each mesh. Each pair descends to a local minimum of the distance and tracks
// it from frame to frame. Of two pairs at one place only the nearer is kept, and random restarts compete to
// replace the farthest.
#include "jounce/collision/sensor_particles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "jounce/collision/detail/queries.hpp"
#include "jounce/core/error.hpp"
#include "random_restart.hpp"

namespace jounce::collision {
namespace detail::deforming {
namespace {

constexpr std::uint32_t most_particles = 1000;
/// The first query has no earlier frame to start from, so it searches this many times.
constexpr int first_rounds = 8;
/// The nearest pair searches all the triangles round it. So do a few more, if they trail it by less than a
/// small share of an edge.
constexpr std::size_t most_finishers = 3;
constexpr double finishing_lag = 0.05;

}  // namespace

/// Two triangles, and where they are closest.
struct ParticlePair {
  std::array<Index, 2> triangles{};
  double distance = infinity;
  double noise = 0;  ///< The rounding error of the distance.
  Vec3 on_a = Vec3::Zero();
  Vec3 toward_b = Vec3::UnitZ();
  std::array<Span, 2> spans{};
};

/// A triangle, and the greatest height of its corners toward the other mesh.
struct Neighbour {
  Index triangle;
  TriangleCore core;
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
    const int rounds = pairs_.empty() ? first_rounds : 1;
    for (ParticlePair& pair : pairs_) pair = settled(pair.triangles, pair.toward_b);
    for (int round = 0; round < rounds; ++round) {
      send_restarts();
      thin_out();
    }
    const auto [p, q, r] = surfaces_[0].corners(pairs_.front().triangles[0]).corners;
    const double last_to_finish =
        pairs_.front().distance + finishing_lag * std::max((q - p).norm(), (r - p).norm());
    for (ParticlePair& pair : std::span(pairs_).first(std::min(most_finishers, pairs_.size()))) {
      if (pair.distance <= last_to_finish) finish(pair);
    }

    const ParticlePair& best = *std::ranges::min_element(pairs_, {}, &ParticlePair::distance);
    const Vec3 on_a = X_WA.position + best.on_a;
    return {best.distance,
            {on_a, on_a + best.distance * best.toward_b},
            {surfaces_[0].feature(best.triangles[0], best.spans[0]),
             surfaces_[1].feature(best.triangles[1], best.spans[1])}};
  }

 private:
  /// Moves the pair to these triangles if they are nearer.
  static bool improve(ParticlePair& pair, const std::array<Index, 2>& triangles, const TriangleCore& a,
                      const TriangleCore& b) {
    double largest = 0;
    for (std::size_t k = 0; k < 3; ++k)
      largest = std::max({largest, a.corners[k].cwiseAbs().maxCoeff(), b.corners[k].cwiseAbs().maxCoeff()});
    const double noise = 4e-15 * largest;
    Simplex gap;
    if (!gjk_from_direction(pair.toward_b, gap, a, b, {pair.distance - noise, noise, noise})) return false;
    if (gap.length() >= pair.distance) return false;
    const bool is_apart = gap.length() > noise;
    pair = {triangles,
            is_apart ? gap.length() : 0,
            noise,
            gap.on_a(),
            is_apart ? Vec3(gap.between() / gap.length()) : pair.toward_b,
            {gap.span(0), gap.span(1)}};
    return true;
  }

  bool improve(ParticlePair& pair, const std::array<Index, 2>& triangles) const {
    return improve(pair, triangles, surfaces_[0].corners(triangles[0]), surfaces_[1].corners(triangles[1]));
  }

  /// Steps onto triangles that lean toward the partner, until there are none.
  void walk(ParticlePair& pair) const {
    while (pair.distance > 0) {
      const std::array next{
          surfaces_[0].steepest(pair.triangles[0], pair.spans[0], pair.toward_b, pair.noise),
          surfaces_[1].steepest(pair.triangles[1], pair.spans[1], -pair.toward_b, pair.noise)};
      if (next == pair.triangles || !improve(pair, next)) return;
    }
  }

  [[nodiscard]] ParticlePair settled(const std::array<Index, 2>& triangles, const Vec3& guess) const {
    ParticlePair pair{.toward_b = guess};
    improve(pair, triangles);
    walk(pair);
    return pair;
  }

  /// Random restarts hop in turn, so that the processor can wait for the memory of several at once.
  void send_restarts() {
    restarts_.clear();
    for (std::size_t i = 0; i < (count_ + 1) / 2; ++i) restarts_.emplace_back(surfaces_, random_);
    for (bool any_moved = true; any_moved;) {
      any_moved = false;
      for (RandomRestart& restart : restarts_) any_moved |= restart.hop(surfaces_);
    }
    for (const RandomRestart& restart : restarts_)
      pairs_.push_back(settled(restart.triangles(surfaces_), restart.toward_b()));
  }

  [[nodiscard]] bool crowd(const ParticlePair& one, const ParticlePair& other) const {
    const auto adjoin = [&](std::size_t side) {
      const Triangle& corners = surfaces_[side].triangle(one.triangles[side]);
      return std::ranges::find_first_of(corners, surfaces_[side].triangle(other.triangles[side])) !=
             corners.end();
    };
    return adjoin(0) && adjoin(1);
  }

  /// Keeps the nearest pairs that do not crowd a nearer one, in order.
  void thin_out() {
    std::ranges::sort(pairs_, {},
                      [](const ParticlePair& pair) { return std::pair(pair.distance, pair.triangles); });
    std::size_t kept = 0;
    for (std::size_t i = 0; i < pairs_.size() && kept < count_; ++i) {
      const auto is_crowded_by = [&](const ParticlePair& nearer) { return crowd(nearer, pairs_[i]); };
      if (std::ranges::none_of(std::span(pairs_).first(kept), is_crowded_by)) pairs_[kept++] = pairs_[i];
    }
    pairs_.resize(kept);
  }

  void gather_neighbours(std::size_t side, Index centre, const Vec3& up) {
    const WalkedSurface& surface = surfaces_[side];
    const Triangle& corners = surface.triangle(centre);
    neighbours_[side].clear();
    for (std::size_t k = 0; k < 3; ++k) {
      const auto earlier = std::span(corners).first(k);
      for (const Index triangle : surface.around(corners[k])) {
        if (std::ranges::find_first_of(earlier, surface.triangle(triangle)) != earlier.end()) continue;
        const TriangleCore core = surface.corners(triangle);
        neighbours_[side].push_back({triangle, core, up.dot(core.support(up).point)});
      }
    }
  }

  /// Facets make small ridges that a walk cannot cross, so this tries all the triangles that adjoin.
  void finish(ParticlePair& pair) {
    for (bool has_moved = true; has_moved && pair.distance > 0;) {
      gather_neighbours(0, pair.triangles[0], pair.toward_b);
      gather_neighbours(1, pair.triangles[1], -pair.toward_b);
      has_moved = false;
      for (const Neighbour& a : neighbours_[0]) {
        for (const Neighbour& b : neighbours_[1]) {
          if (-b.height - a.height >= pair.distance - pair.noise) continue;
          has_moved |= improve(pair, {a.triangle, b.triangle}, a.core, b.core);
        }
      }
      if (has_moved) walk(pair);
    }
  }

  Surfaces surfaces_;
  std::size_t count_;
  std::mt19937_64 random_;
  std::vector<ParticlePair> pairs_;
  std::vector<RandomRestart> restarts_;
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
