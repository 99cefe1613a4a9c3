// Measures the dents as a reconstruction does: by their depth at even stations along each side.
#include <algorithm>
#include <map>

#include "readout.hpp"

namespace jounce::detail {
namespace {

/// One dent's depth against the place along its side.
using Outline = std::map<double, double>;

/// The curve that gives way on a side. Null if the body is rigid.
const CrushCurve* curve_of(const ModelData& model, Index body, const DentKind& kind, std::size_t face) {
  if (kind.law != no_index) return &model.laws.laws.at(kind.law).crush->layers.front().on(face);
  for (const ContactLaw& law : model.laws.laws) {
    if (!law.crush) continue;
    for (const CrushLaw::Layer& layer : law.crush->layers) {
      if (layer.material == model.description(body).material) return &layer.on(face);
    }
  }
  return nullptr;
}

/// Marks that stand for strips lie in their middles, so the dent goes on for half a strip.
void add_half_strips(Outline& outline) {
  if (outline.size() < 3) return;
  const auto beyond = [](const auto& end) {
    const auto inner = std::next(end);
    return std::pair(end->first + (end->first - inner->first) / 2,
                     std::max(end->second + (end->second - inner->second) / 2, 0.0));
  };
  const auto [first, last] = std::pair(beyond(outline.begin()), beyond(outline.rbegin()));
  outline.insert({first, last});
}

double depth_at(const Outline& outline, double place) {
  const auto after = outline.lower_bound(place);
  if (after == outline.end() || after == outline.begin())
    return after != outline.end() && after->first == place ? after->second : 0;
  const auto before = std::prev(after);
  return std::lerp(before->second, after->second, (place - before->first) / (after->first - before->first));
}

class SideSurvey {
 public:
  void add(const Dent& dent, const CrushCurve& curve, const Vec3& centre, int axis, double grain) {
    const int along = axis == 0 ? 1 : 0;
    Outline outline;
    for (const Dent::Mark& mark : dent.marks) {
      const Vec3 place = centre + mark.position;
      // The top and the bottom of a strip are one station.
      const auto near = outline.lower_bound(place[along] - grain);
      double& depth =
          near != outline.end() && near->first < place[along] + grain ? near->second : outline[place[along]];
      depth = std::max(depth, curve.after(mark.deepest).dent);
      if (mark.deepest > 0) widen(side_.across, place[3 - axis - along]);
    }
    if (curve.width() > 0 || curve.is_foam()) add_half_strips(outline);
    for (auto mark = outline.begin(); mark != outline.end(); ++mark) {
      if (mark->second <= 0) continue;
      widen(side_.along, mark == outline.begin() ? mark->first : std::prev(mark)->first);
      widen(side_.along, std::next(mark) == outline.end() ? mark->first : std::next(mark)->first);
    }
    outlines_.push_back(std::move(outline));
  }

  [[nodiscard]] std::optional<DentedSide> result(int axis, int sign, const Geometry& geometry) {
    if (side_.along[0] > side_.along[1]) return {};
    if (!geometry.is_plane()) {
      const Aabb box = geometry.bounds({});
      const int along = axis == 0 ? 1 : 0;
      side_.along = {std::max(side_.along[0], box.low[along]), std::min(side_.along[1], box.high[along])};
    }
    std::tie(side_.axis, side_.sign) = std::pair(axis, sign);
    for (std::size_t i = 0; i < DentedSide::stations; ++i) {
      const double place =
          std::lerp(side_.along[0], side_.along[1], static_cast<double>(i) / (DentedSide::stations - 1));
      for (const Outline& outline : outlines_)
        side_.depths[i] = std::max(side_.depths[i], depth_at(outline, place));
    }
    return side_;
  }

 private:
  static void widen(std::array<double, 2>& range, double place) {
    range = {std::min(range[0], place), std::max(range[1], place)};
  }

  DentedSide side_{.along = {infinity, -infinity}, .across = {infinity, -infinity}};
  std::vector<Outline> outlines_;
};

}  // namespace

std::vector<Damage> damage_of(const ModelData& model, const Island& all) {
  std::vector<Damage> damaged;
  for (const auto& entry : all.crush.dents) {
    const Index body = entry.first;
    std::array<SideSurvey, 6> surveys;
    entry.second.for_each([&](const Dent& dent) {
      int axis = 0;
      dent.outward.cwiseAbs().maxCoeff(&axis);
      const std::size_t face = 2 * static_cast<std::size_t>(axis) + (dent.outward[axis] > 0 ? 1 : 0);
      if (const CrushCurve* curve = curve_of(model, body, dent.kind, face))
        surveys[face].add(dent, *curve, model.mass(body).center_of_mass, axis, 1e-3 * model.thickness(body));
    });
    const CrushDepth crushed = all.crush.depths.contains(body) ? all.crush.depths.at(body) : CrushDepth();
    Damage damage{{body}, crushed.work, model.mass(body).mass};
    if (const Index assembly = model.mechanism.membership(body).assembly; assembly != no_index) {
      for (const Index other : model.mechanism.assemblies[assembly].bodies)
        damage.mass += other != body ? model.mass(other).mass : 0;
    }
    for (int face = 0; face < 6; ++face) {
      auto side = surveys[static_cast<std::size_t>(face)].result(face / 2, face % 2 * 2 - 1,
                                                                 model.description(body).shape.geometry());
      if (!side) continue;
      // A mark of a face that has turned in its dent may lie deeper than any load has pressed.
      for (double& depth : side->depths) depth = std::min(depth, crushed.permanent);
      damage.sides.push_back(*side);
    }
    if (!damage.sides.empty()) damaged.push_back(std::move(damage));
  }
  return damaged;
}

}  // namespace jounce::detail
