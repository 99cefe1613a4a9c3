// What must hold for any scene, tried on random ones. docs/method/contacts.md gives the measured errors.
#include <cstdlib>
#include <set>

#include "momenta.hpp"
#include "random_scenes.hpp"

namespace jounce::test::random_scenes {
namespace {

/// Of the fastest speed: rounding, as a few collisions magnify it.
constexpr double same_motion = 1e-6;
/// Of the most kinetic energy: the step's own error.
constexpr double slight_gain = 1e-3;

constexpr double worst_gain = 0.01;
constexpr double worst_ledger = 0.05;
constexpr double most_share_gaining = 0.05;

// Rounding may pick between two sets of contact points, most often on a curved shape, and later collisions
// magnify that. These bound how large the difference is, and how common.
constexpr double worst_plain_motion = 1e-4;
constexpr double worst_curved_motion = 0.01;
constexpr double most_share_of_plain = 0.02;
constexpr double most_share_of_curved = 0.03;

double speed_of(const Vec3& velocity, const Vec3& spin) {
  constexpr double usual_radius = 0.05;
  return velocity.norm() + usual_radius * spin.norm();
}

double fastest_speed(const Scenario& scene) {
  double fastest = 0;
  for (const Body& body : scene.bodies)
    fastest = std::max(fastest, speed_of(body.velocity, body.angular_velocity));
  return fastest;
}

/// How far a run is from that of the same scene put at `frame`, as a share of the fastest speed and of the
/// way that it would go.
double difference(const Simulation& run, const Simulation& other, const Pose& frame) {
  double most = 0;
  for (std::size_t i = 0; i < run.model().body_count(); ++i) {
    const BodyState own = run.body({i});
    const BodyState twin = other.body(other.model().body(run.model().name({i})));
    const double in_speed = speed_of(frame.orientation * own.velocity - twin.velocity,
                                     frame.orientation * own.angular_velocity - twin.angular_velocity);
    const double in_place =
        speed_of(frame * own.position - twin.position,
                 2 * (frame.orientation * own.orientation * twin.orientation.conjugate()).vec());
    REQUIRE(std::isfinite(in_speed + in_place));
    most = std::max({most, in_speed, in_place / run.time()});
  }
  return most / fastest_speed(run.model().scenario());
}

/// A run that was watched at every step.
struct Watched {
  Simulation run;
  Momenta start = momenta_of(run);
  double gain = 0;  ///< The most that mechanical energy rose from any earlier step, over the most kinetic.
  std::set<std::pair<std::size_t, std::size_t>> pushed = {};

  explicit Watched(const Scenario& scene) : run(Model(scene), 1) {
    double least = std::numeric_limits<double>::infinity();
    double most_kinetic = 0;
    for (;; run.step(scene.duration)) {
      const Energy energy = run.energy();
      if (!std::isfinite(energy.total())) FAIL("the energy is not a number at " << run.time() << " s");
      const double mechanical = energy.kinetic + energy.potential + energy.elastic;
      least = std::min(least, mechanical);
      gain = std::max(gain, mechanical - least);
      most_kinetic = std::max(most_kinetic, energy.kinetic);
      for (const PairForce& pair : run.contact_forces().pairs) {
        if (!pair.force.allFinite()) FAIL("a force is not a number at " << run.time() << " s");
        if (!pair.force.isZero(0)) pushed.emplace(pair.a.index, pair.b.index);
      }
      if (run.time() == scene.duration) break;
    }
    gain /= most_kinetic;
  }
};

/// A smooth plane leaves the momentum along it and the angular momentum about its normal, and a rough one
/// none.
void check_momenta(const Scenario& scene, const Watched& watched) {
  const Momenta end = momenta_of(watched.run);
  Vec3 linear = end.linear - watched.start.linear - end.mass * scene.duration * scene.gravity;
  Vec3 angular = end.angular - watched.start.angular;
  if (const auto plane = std::ranges::find(scene.bodies, true, &Body::fixed); plane != scene.bodies.end()) {
    if (scene.contact.friction > 0) return;
    const Vec3 normal = plane->orientation * Vec3::UnitZ();
    linear -= linear.dot(normal) * normal;
    angular = angular.dot(normal) * normal;
  }
  const double momentum = end.mass * fastest_speed(scene);
  CHECK(linear.norm() < 1e-11 * momentum);
  // Unlike the linear, it is kept only to the integrator's order. The bodies are about 0.1 m across.
  CHECK(angular.norm() < 1e-7 * 0.1 * momentum);
}

bool has_curved_shape(const Scenario& scene) {
  return std::ranges::any_of(scene.bodies, [](const Body& body) {
    return body.group == "csg" || body.group == "nurbs" || body.group == "medial";
  });
}

Pose random_frame(unsigned seed) {
  Random random(~seed);
  return {random.vector(10), random.turn()};
}

/// How often a limit was passed.
struct Count {
  double tried = 0;
  double passed = 0;

  void add(double value, double limit) {
    ++tried;
    passed += value > limit ? 1 : 0;
  }
  [[nodiscard]] double share() const { return passed / tried; }
};

struct Tally {
  Count gaining;
  Count plain_diverging;
  Count curved_diverging;
};

void check_seed(unsigned seed, Tally& tally) {
  const Scenario scene = random_scene(seed);
  std::string kinds;
  for (const Body& body : scene.bodies) kinds += body.group + " ";
  CAPTURE(seed, law_names.at(seed % law_names.size()), kinds);

  const Watched watched(scene);
  CHECK(watched.pushed.contains({0, 1}));
  check_momenta(scene, watched);
  CHECK(watched.gain < worst_gain);
  CHECK(watched.run.summary().ledger_error < worst_ledger);

  const Pose frame = random_frame(seed);
  const double apart =
      difference(watched.run, run_to(reversed(placed_at(scene, frame)), scene.duration), frame);
  const bool is_curved = has_curved_shape(scene);
  CHECK(apart < (is_curved ? worst_curved_motion : worst_plain_motion));
  (is_curved ? tally.curved_diverging : tally.plain_diverging).add(apart, same_motion);
  tally.gaining.add(watched.gain, slight_gain);
}

}  // namespace

TEST_CASE("random scenes of a few shapes keep momentum and energy, and run alike anywhere") {
  Tally tally;
  for (unsigned seed = 0; seed < 10; ++seed) check_seed(seed, tally);
  CHECK(tally.plain_diverging.passed + tally.curved_diverging.passed <= 1);
}

TEST_CASE(
    "random scenes of every two shapes under every law keep momentum and energy, and run alike anywhere",
    "[long]") {
  const char* asked = std::getenv("JOUNCE_RANDOM_ROUNDS");  // NOLINT(concurrency-mt-unsafe)
  const unsigned long rounds = asked != nullptr ? std::stoul(asked) : 1;
  Tally tally;
  for (unsigned seed = 0; seed < rounds * full_round; ++seed) check_seed(seed, tally);
  CHECK(tally.gaining.share() < most_share_gaining);
  CHECK(tally.plain_diverging.share() < most_share_of_plain);
  CHECK(tally.curved_diverging.share() < most_share_of_curved);
}

TEST_CASE("random scenes with a late touch, a nearly flat curve or a sharp crossing gain no energy",
          "[long]") {
  for (const unsigned seed : {31318U, 31754U, 31914U, 40626U}) {
    CAPTURE(seed);
    const Watched watched(random_scene(seed));
    CHECK(watched.gain < slight_gain);
    CHECK(watched.run.summary().ledger_error < worst_gain);
  }
}

TEST_CASE("random scenes in which a region changes its law, or a stepped compound lands, gain no energy",
          "[long]") {
  Tally tally;
  for (const unsigned seed : {564U, 589U, 821U, 969U, 1033U, 1037U, 2029U}) check_seed(seed, tally);
}

TEST_CASE("random scenes in which a sheared region grows, or a corner lands by an edge, gain no energy") {
  Tally tally;
  for (const unsigned seed : {2201U, 2357U, 3706U, 3849U, 4617U}) check_seed(seed, tally);
}

TEST_CASE("random scenes in which a crushed region splits or grows gain no energy", "[long]") {
  Tally tally;
  for (const unsigned seed : {263U, 419U, 655U, 987U, 3507U}) check_seed(seed, tally);
}

TEST_CASE("random scenes lose no contact at the border of a curved face, or between a rim and a mesh",
          "[long]") {
  Tally tally;
  for (const unsigned seed : {201U, 304U, 353U, 629U, 876U, 1773U, 1998U}) check_seed(seed, tally);
  CHECK(tally.curved_diverging.passed == 0);
}

TEST_CASE("random scenes keep the contact of a rim that sinks between a curved shape's ridges", "[long]") {
  Tally tally;
  for (const unsigned seed : {2648U, 7542U}) check_seed(seed, tally);
  CHECK(tally.gaining.passed == 0);
}

TEST_CASE("a heap gets the same stiffness and lands alike when it is turned, moved or reordered", "[long]") {
  Count diverging;
  for (unsigned seed = 1; seed <= 4; ++seed) {
    Scenario scene = heap(seed, 3, 2);
    scene.duration = 0.25;
    const Watched watched(scene);
    CHECK(watched.pushed.size() > 12);
    const Pose turned{.orientation = random_frame(seed).orientation};
    const Pose moved{.position = random_frame(seed).position};
    const std::vector<std::pair<Scenario, Pose>> others{
        {placed_at(scene, turned), turned}, {placed_at(scene, moved), moved}, {reversed(scene), {}}};
    for (const auto& [told_otherwise, frame] : others) {
      const Simulation other = run_to(told_otherwise, scene.duration);
      CHECK_THAT(other.model().choices().stiffness.value_or(0),
                 WithinRel(watched.run.model().choices().stiffness.value_or(1), 1e-12));
      diverging.add(difference(watched.run, other, frame), same_motion);
    }
  }
  // Each has the contacts of many small scenes, and so their chance of a fault.
  CHECK(diverging.share() <= 0.25);
}

}  // namespace jounce::test::random_scenes
