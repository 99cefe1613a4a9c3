#pragma once

#include "../implicit/solid.hpp"
#include "jounce/collision/detail/csg_node.hpp"

namespace jounce::collision::detail::csg {

using implicit::Sample;

/// The whole surface that a primitive's face lies in.
struct Sheet {
  enum class Type : std::uint8_t { plane, sphere, cone, torus, function };

  Type type = Type::plane;
  Vec3 origin = Vec3::Zero();
  Vec3 axis = Vec3::UnitZ();  ///< A plane's outward normal.
  double radius = 0;          ///< A cone's is that at its origin.
  double tube_radius = 0;
  /// A cone's outward normal, away from its axis and along it. A cylinder is a cone too.
  Eigen::Vector2d slant = {1, 0};
  bool has_tip = false;
  const CsgNode* function = nullptr;
  Quat orientation = Quat::Identity();  ///< Of a function.
};

/// 1 if the two are the same within `slack` over a region, -1 if one is the other inside out, and else 0.
int coincidence(const Sheet& a, const Sheet& b, const Aabb& region, double slack);

/// Its value is the exact signed distance, except behind a cone's tip and for a user's function.
class Surface final : public implicit::Field {
 public:
  explicit Surface(Sheet sheet) : sheet_(std::move(sheet)) {}

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  [[nodiscard]] double value(const Vec3& point) const {
    return sheet_.type == Sheet::Type::plane ? sheet_.axis.dot(point - sheet_.origin) : curved_value(point);
  }
  [[nodiscard]] Sample sample(const Vec3& point) const override;
  [[nodiscard]] Form form() const override;
  [[nodiscard]] std::optional<Vec3> tip() const override;
  /// As ClosestPoint::shape_operator, at a point of the surface, for the normal that its gradient gives.
  [[nodiscard]] Mat3 shape_operator(const Vec3& point) const;
  /// Appends at least each distance from 0 to `length` along a unit direction at which the value changes
  /// sign.
  void add_crossings(const Vec3& start, const Vec3& direction, double length,
                     std::vector<double>& found) const;

 private:
  /// A point as seen from the axis.
  struct Polar {
    double height;
    double reach;
    Vec3 outward;
  };

  [[nodiscard]] Polar polar(const Vec3& point) const;
  [[nodiscard]] double curved_value(const Vec3& point) const;
  [[nodiscard]] Mat3 bend_of_function(const Vec3& point) const;

  Sheet sheet_;
};

}  // namespace jounce::collision::detail::csg
