// What a Csg was made from, for evaluating it and for writing a scenario again.
#pragma once

#include "jounce/collision/csg.hpp"
#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail {

struct CsgNode {
  enum class Type : std::uint8_t {
    union_of,
    intersection_of,
    difference_of,
    half_space,
    box,
    sphere,
    cylinder,
    capsule,
    cone,
    torus,
    function
  };

  Type type = Type::half_space;
  double radius = 0;
  double second_radius = 0;  ///< Of a cone's top or a torus's tube.
  double length = 0;
  Aabb box = {};  ///< A box, or the bounds of a function.
  std::function<double(const Vec3&)> distance = {};
  std::vector<Csg> parts = {};

  // Over all that is below it.
  std::size_t primitives = 1;
  std::size_t depth = 0;
  bool has_function = false;
};

inline bool is_placed(const Csg& solid) {
  return !solid.pose().position.isZero(0) || !solid.pose().orientation.vec().isZero(0);
}

/// The surface of a leaf that Shape::csg() made.
class CsgCurved : public Curved {
 public:
  CsgCurved(Csg solid, const CurvedOptions& settings) : recipe(std::move(solid)), options(settings) {}

  [[nodiscard]] std::string_view type() const final {
    if (recipe.node().type == CsgNode::Type::cone) return "cone";
    return recipe.node().type == CsgNode::Type::torus ? "torus" : "csg";
  }

  const Csg recipe;
  const CurvedOptions options;
};

}  // namespace jounce::collision::detail
