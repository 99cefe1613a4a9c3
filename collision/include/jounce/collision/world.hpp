// Many shapes that move from frame to frame, and which of them collide.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "jounce/collision/query.hpp"

namespace jounce::collision {

namespace detail {
class WorldState;
}

/// Names an object of one World until it is removed, and never another. By default it names none.
struct ObjectId {
  /// Counts from 0, and is given again after a removal, so it suits an array of one's own.
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  friend bool operator==(const ObjectId&, const ObjectId&) = default;
};

/// In a list, the lower index comes first.
using ObjectPair = std::array<ObjectId, 2>;

/// The box that stands for an object when pairs are pruned.
enum class Bounds : std::uint8_t {
  tight,           ///< Fitted to the shape as it stands.
  rotation_proof,  ///< A cube that holds the shape however it turns.
};

struct ObjectOptions {
  /// Along the shape's own axes. Spheres, capsules and curved shapes need three equal factors, cylinders
  /// equal x and y.
  Vec3 scale = Vec3::Ones();
  Bounds bounds = Bounds::tight;
};

/// An active pair is *tracked*, so that its distance can be had, while its boxes overlap.
struct WorldOptions {
  double colliding_distance = 0;  ///< A pair that is no farther apart counts as colliding [m].
  double tracking_distance = 0;   ///< Boxes grow so that every pair this near is tracked [m].
  double relative_margin = 0;     ///< Boxes grow by this share of their size; 0.1 is 10%.
  bool prune = true;              ///< Without it, every active pair is tracked.
};

struct PairProximity {
  ObjectPair objects;
  Proximity proximity;
};

struct ObjectHit {
  ObjectId object;
  RayHit hit;
};

/// The work of the last update and of the reports since. Another version may count differently.
struct WorldStatistics {
  std::size_t objects_moved = 0;
  std::size_t pairs_visited = 0;       ///< Had their boxes compared.
  std::size_t pairs_tested = 0;        ///< Had their shapes compared.
  std::size_t distances_computed = 0;  ///< The others that were reported had been kept.
  std::size_t pairs_stored = 0;
};

/// Change objects, call update(), and read the reports, which describe the last update. What is removed or
/// deactivated leaves them at once. Lists are in the order of the objects' indices.
///
/// For one caller at a time. A stale id or an unusable value throws InputError and changes nothing.
/// A world that has been moved from may only be assigned to or destroyed.
class World {
 public:
  explicit World(const WorldOptions& options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  [[nodiscard]] const WorldOptions& options() const;
  void set_options(const WorldOptions& options);

  /// Objects of one shape and one scale share their data.
  ObjectId add(const Shape& shape, const Pose& X_WS = {}, const ObjectOptions& options = {});
  void remove(ObjectId id);
  [[nodiscard]] bool contains(ObjectId id) const;
  [[nodiscard]] std::size_t size() const;

  void move(ObjectId id, const Pose& X_WS);
  [[nodiscard]] Pose pose(ObjectId id) const;
  void set_scale(ObjectId id, const Vec3& scale);
  void set_bounds(ObjectId id, Bounds bounds);
  /// The object keeps its pose, scale and active pairs.
  void set_shape(ObjectId id, const Shape& shape);
  /// Deforms this one instance of a mesh. The vertices are numbered as in the input, and are not yet scaled.
  /// Those that were welded stay together. Its tree is refitted with axis-aligned boxes.
  void set_vertices(ObjectId id, std::span<const Vec3> vertices);

  /// Only active pairs are tested. They start inactive, and the latest call that covers a pair decides.
  /// The calls for one object and for all also cover objects that are added later.
  void activate(ObjectId a, ObjectId b);
  void activate(ObjectId id);
  void activate_all();
  void deactivate(ObjectId a, ObjectId b);
  void deactivate(ObjectId id);
  void deactivate_all();
  [[nodiscard]] bool is_active(ObjectId a, ObjectId b) const;

  /// Ends a frame. It costs by the objects that changed and the pairs that they are in.
  void update();

  [[nodiscard]] bool collides(ObjectId a, ObjectId b) const;
  [[nodiscard]] std::vector<ObjectPair> collisions() const;
  [[nodiscard]] std::vector<ObjectPair> collisions(ObjectId id) const;

  /// Nothing unless the pair is tracked. It is computed when first asked for, and kept until either changes.
  std::optional<Proximity> proximity(ObjectId a, ObjectId b);
  /// Of the tracked pairs that collide or are no farther apart than `within`.
  std::vector<PairProximity> proximities(double within = std::numeric_limits<double>::infinity());
  std::vector<PairProximity> proximities(ObjectId id,
                                         double within = std::numeric_limits<double>::infinity());
  /// How a colliding pair stood in the frame before it began to collide. Nothing if it does not collide,
  /// or if it has collided ever since it was added or activated.
  std::optional<Proximity> last_free_proximity(ObjectId a, ObjectId b);
  /// Where the two were in that frame.
  std::optional<std::array<Pose, 2>> last_free_poses(ObjectId a, ObjectId b);

  /// These two answer for any pair, active or not, that has been through an update.
  [[nodiscard]] Overlap overlap(ObjectId a, ObjectId b) const;
  [[nodiscard]] std::vector<std::array<Feature, 2>> crossings(ObjectId a, ObjectId b) const;

  /// The first surface on the ray, of any object but `ignored`.
  std::optional<ObjectHit> cast_ray(const Ray& ray, ObjectId ignored = {});

  [[nodiscard]] WorldStatistics statistics() const;

 private:
  std::unique_ptr<detail::WorldState> state_;
};

}  // namespace jounce::collision
