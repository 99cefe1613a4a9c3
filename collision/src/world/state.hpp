// What a World holds. world.cpp changes it, frame.cpp updates it, and reports.cpp and world_rays.cpp read it.
#pragma once

#include "../shapes/reshape.hpp"
#include "activation.hpp"
#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "jounce/collision/world.hpp"
#include "pair_table.hpp"

namespace jounce::collision::detail {

struct WorldObject {
  enum class Fit : std::uint8_t { needless, wanted, done };

  // As the user last set them.
  std::shared_ptr<const ScaledShape> form;
  Pose pose;
  Bounds bounds;

  PosedShape now;                 ///< At the last update.
  PosedShape before;              ///< Until `moved_frame`.
  std::uint64_t first_frame = 0;  ///< 0 until it has been through an update.
  std::uint64_t moved_frame = 0;
  Aabb box = {};  ///< At the last update, with its margins. It may be looser than `bounds` asks.
  Fit fit = Fit::needless;
  Aabb fitted_box = {};

  [[nodiscard]] bool is_placed() const { return first_frame != 0; }
};

/// Finds the objects along a ray.
struct RayIndex {
  std::size_t rays = 0;  ///< Since an object last changed.
  AabbTree tree = {};
  std::vector<Index> in_tree = {};
  std::vector<Index> outside_tree = {};
};

class WorldState {
 public:
  struct Slot {
    std::uint32_t generation = 1;
    bool is_queued = false;
    std::optional<WorldObject> object = {};
  };

  WorldOptions options;
  std::vector<Slot> slots;
  std::vector<Index> free_slots;
  ScaledShapes shapes;
  Activation activation;

  /// The objects whose pairs the next update looks at.
  std::vector<Index> queue;
  bool options_changed = false;

  std::uint64_t frame = 0;
  WorldOptions frame_options;  ///< Those of the last update.
  SweepAndPrune broad_phase;
  PairTable pairs;
  RayIndex ray_index;
  WorldStatistics statistics;

  [[nodiscard]] bool contains(ObjectId id) const {
    return id.index < slots.size() && slots[id.index].generation == id.generation && slots[id.index].object;
  }
  /// Throws InputError for an id that names no object.
  [[nodiscard]] Index index_of(ObjectId id) const;
  /// Also if the two are the same.
  [[nodiscard]] std::array<Index, 2> indices_of(ObjectId a, ObjectId b) const;
  [[nodiscard]] ObjectId id_of(Index index) const { return {index, slots[index].generation}; }
  [[nodiscard]] bool is_placed(Index index) const { return slots[index].object && object(index).is_placed(); }
  [[nodiscard]] WorldObject& object(Index index) { return *slots[index].object; }
  [[nodiscard]] const WorldObject& object(Index index) const { return *slots[index].object; }

  void enqueue(Index index) {
    if (!slots[index].is_queued) queue.push_back(index);
    slots[index].is_queued = true;
  }
  void enqueue_all();
  void update();
  /// The box that decides which of an object's pairs are tracked.
  const Aabb& tracking_box(Index index);

 private:
  void place(Index index);
  void sort_boxes();
  void review(Index pair);
  void remember_last_free(PairRecord& record) const;

  jounce::detail::Workers one_thread_{1};
  std::vector<std::pair<Index, Aabb>> outgrown_;
};

}  // namespace jounce::collision::detail
