#pragma once

#include "jounce/contact/detail/kernel.hpp"
#include "jounce/contact/detail/patch_store.hpp"
#include "jounce/core/detail/rigid_state.hpp"

namespace jounce::detail {

/// Where a patch and its samples are at a state, in world axes.
class PatchGeometry {
 public:
  struct Point {
    Vec3 arm;  ///< From B's centre of mass to the sample, which lies `radius` within B's surface.
    double depth;
    double closing;  ///< The rate of the depth.
    double stiffness;

    [[nodiscard]] bool is_live(const Lookahead& ahead) const {
      return depth + std::max(closing, 0.0) * ahead.time > -ahead.fall;
    }
  };

  PatchGeometry(const PatchStore& store, Index slot, const double* state);

  /// Calls `visit(index, Point)` for each sample that is in use.
  template <class Visit>
  void for_each_sample(const Visit& visit) const {
    for (Index i = 0; i < layout.samples; ++i) {
      const Lane<const double> sample = columns.from(layout.sample(i));
      if (sample[column::offset] == unused_offset) break;
      const Vec3 arm = layout.samples > 1 ? Vec3(R_WB_ * sample.vector(column::arm)) : Vec3::Zero();
      visit(i, Point{centre + arm, sample[column::offset] - height_ - normal.dot(arm),
                     closing_ - tilting_.dot(arm), sample[column::stiffness]});
    }
  }

  /// Of B over A, at `arm` from B's centre of mass.
  [[nodiscard]] Vec3 velocity_at(const Vec3& arm) const {
    return b.velocity_at(arm) - a.velocity_at(offset + arm);
  }
  [[nodiscard]] double extra(Index which, double otherwise) const {
    return layout.has_extras ? columns[layout.extras() + which] : otherwise;
  }

  Layout layout;
  Lane<const double> columns;
  Lane<const double> notes;
  RigidState a;
  RigidState b;
  Vec3 offset;  ///< From A's centre of mass to B's.
  Vec3 centre;  ///< From B's centre of mass to the samples' centre.
  Vec3 normal;

 private:
  Mat3 R_WB_;
  double height_;
  double closing_;
  Vec3 tilting_;
};

}  // namespace jounce::detail
