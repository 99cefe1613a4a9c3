// The crush law at one point: a body's force against crush, and how two bodies in series share an overlap.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "jounce/contact/properties.hpp"

namespace jounce::detail {

/// A point's loading history. All fields follow from `deepest`.
struct CrushMemory {
  double deepest = 0;
  double peak = 0;   ///< The loading curve there.
  double slope = 0;  ///< The steepest slope of the unloading curve.
  double dent = 0;   ///< The permanent crush, where unloading reaches zero force.
};

/// Force against crush [m]; for a foam, pressure.
class CrushCurve {
 public:
  /// From keys that have a `curve`. Throws InputError, with the key.
  explicit CrushCurve(const ContactProperties& keys);
  /// A plain spring.
  explicit CrushCurve(double stiffness);

  [[nodiscard]] CrushMemory after(double deepest) const;
  /// The memory of a point that is `deeper` in both its dent and its crush, and so bears the same force.
  [[nodiscard]] CrushMemory deepened(const CrushMemory& memory, double deeper) const;
  [[nodiscard]] double force(double crush, const CrushMemory& memory) const;
  /// The energy that unloading would give back, for a crush up to the deepest.
  [[nodiscard]] double stored(double crush, const CrushMemory& memory) const;
  /// The energy that unloading would not give back.
  [[nodiscard]] double lost(const CrushMemory& memory) const;
  /// The steepest slope that may be met on crushing `further`.
  [[nodiscard]] double stiffest(const CrushMemory& memory, double further) const;

  [[nodiscard]] bool is_foam() const { return is_foam_; }
  /// The width of hit that feels the whole curve; 0 if any does.
  [[nodiscard]] double width() const { return width_; }
  /// The part of the curve that a hit of that width feels.
  [[nodiscard]] double share_for(double width) const { return width_ > 0 ? width / width_ : 1; }
  /// The crush at the table's last row; infinite if there was no table.
  [[nodiscard]] double end() const { return end_; }
  /// Whether the curve is anywhere steeper than a stated unloading stiffness.
  [[nodiscard]] bool outruns_unloading() const { return outruns_unloading_; }

 private:
  void set_unloading_curve(const Curve& curve, double length);
  /// The slope along which CRASH3's elastic part comes back.
  [[nodiscard]] double recovery_slope(const CrushMemory& memory) const;

  Curve loading_;
  double end_;
  bool is_foam_ = false;
  bool outruns_unloading_ = false;
  double unloading_stiffness_ = 0;
  std::optional<Curve> unloading_;  ///< In shares of the deepest crush and of its force.
  double unloading_steepness_ = 0;
  double recovery_ = 0;  ///< CRASH3's A / B, which springs back.
  double restitution_ = 1;
  double width_ = 0;
};

/// The crush law between two kinds of body.
struct CrushLaw {
  struct Layer {
    CrushCurve curve;
    std::string material;
    std::vector<CrushCurve> faces = {};  ///< Empty, or the curves of the sides -x, +x, -y and so on.

    [[nodiscard]] const CrushCurve& on(std::size_t face) const { return faces.empty() ? curve : faces[face]; }
  };
  std::vector<Layer> layers;  ///< One, or two in series.
  bool is_of_pair = false;    ///< The curve belongs to neither material.

  [[nodiscard]] bool has_foam() const {
    return layers.front().curve.is_foam() || layers.back().curve.is_foam();
  }
  /// Whether the curve of any side has a width.
  [[nodiscard]] bool has_width() const;
};

/// The curves of bodies A and B; null for one that is rigid.
using CrushSides = std::array<const CrushCurve*, 2>;

inline bool has_foam(const CrushSides& sides) {
  return (sides[0] != nullptr && sides[0]->is_foam()) || (sides[1] != nullptr && sides[1]->is_foam());
}
inline bool has_width(const CrushSides& sides) {
  return (sides[0] != nullptr && sides[0]->width() > 0) || (sides[1] != nullptr && sides[1]->width() > 0);
}
/// Whether the force goes by how much of the surfaces overlaps.
inline bool is_spread(const CrushSides& sides) { return has_foam(sides) || has_width(sides); }

/// One sample of a crushed manifold, as it was when the last step was accepted.
struct CrushPoint {
  double weight = 0;              ///< Its share of a curve of force.
  double area = 0;                ///< Under a foam.
  std::array<double, 2> crush{};  ///< Of each body. They add up to the overlap.
  std::array<CrushMemory, 2> memory{};
  /// For each body, the factor on the weight for the width that is hit, and for what else shares the curve.
  std::array<double, 2> share{1, 1};

  [[nodiscard]] double depth() const { return crush[0] + crush[1]; }
  [[nodiscard]] double dent() const { return memory[0].dent + memory[1].dent; }
  [[nodiscard]] double scale(const CrushSides& sides, std::size_t side) const {
    return sides[side]->is_foam() ? area : weight * share[side];
  }
};

struct Pressed {
  double force;
  std::array<double, 2> crush;
};

/// The force at an overlap near the point's own, and how far each body then gives.
Pressed press(const CrushSides& sides, const CrushPoint& point, double depth);

/// Moves the point to that overlap for good. Returns the plastic work on each body.
std::array<double, 2> advance(const CrushSides& sides, CrushPoint& point, double depth);

double stored_energy(const CrushSides& sides, const CrushPoint& point);

/// The steepest that the two in series may be on crushing `further` [N/m].
double stiffest(const CrushSides& sides, const CrushPoint& point, double further);

}  // namespace jounce::detail
