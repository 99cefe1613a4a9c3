// A body's permanent crush, which persists from one contact to the next.
#pragma once

#include <vector>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/pose.hpp"

namespace jounce::detail {

/// Which dents a contact meets. A material's are there for all; those of a pair's curve only under that law.
struct DentKind {
  Index law = no_index;
  Index partner = no_index;  ///< If it moves too, since the dent is then in both.
  friend bool operator==(const DentKind&, const DentKind&) = default;
};

/// All in the body's axes, from its centre of mass.
struct Dent {
  struct Mark {
    Vec3 position;  ///< On the uncrushed surface.
    double deepest;
  };
  DentKind kind;
  Vec3 outward;
  std::vector<Mark> marks;
};

class Dents {
 public:
  /// Of a body's size, for `size` below: the walls of a dent that a face has made.
  static constexpr double steep_walls = 1e-4;

  /// `size` is that of the smaller of the bodies that meet, which says how wide a dent's walls are. With 0,
  /// it replaces no earlier dent.
  void add(Dent dent, double size);
  /// The deepest that the body has been crushed there, from about that side.
  [[nodiscard]] double deepest(const DentKind& kind, const Vec3& position, const Vec3& outward,
                               double size) const;

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Kept& kept : kept_) visit(kept.dent);
  }

 private:
  friend class StoredState;
  struct Kept {
    Dent dent;
    double depth;
    Vec3 middle;
    Vec3
        first_middle;  ///< Where it began. One that is dragged far from there leaves its earlier form behind.
    Mat3 axes;         ///< Its rows are two across and `outward`.
    collision::detail::Aabb footprint;
  };
  std::vector<Kept> kept_;
};

}  // namespace jounce::detail
