#include "jounce/contact/detail/draft.hpp"

#include <algorithm>
#include <cmath>

#include "region_spring.hpp"
#include "sampling.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::Piece;
using collision::detail::Region;
using collision::detail::Regions;
using collision::detail::Sample;
using collision::detail::Surface;

/// Few sizes keep blocks full.
std::uint16_t sample_capacity(Index count) {
  const Index step = count <= 8 ? 2 : 8;
  return static_cast<std::uint16_t>(count == 1 ? 1 : (count + step - 1) / step * step);
}

/// Chooses how the normal follows the bodies. `carrier` is the straighter or else the sharper surface, and
/// becomes A's.
void choose_form(const Surface& carrier, const Surface& rider, Extent extent, std::span<const Sample> outline,
                 double depth, Draft& draft) {
  draft.layout.form = carrier.straight == 2 ? Form::flat : Form::curved;
  if (draft.layout.form == Form::flat) return;

  // Across itself a rim is sharp.
  const double between_centres =
      (carrier.rim && extent != Extent::line ? 0 : carrier.radius) + draft.radius - depth;
  const bool has_own_axis = carrier.straight == 1 && !carrier.rim;
  const Vec3 line = (outline.back().position - outline.front().position).normalized();
  bool crossed = extent == Extent::face;
  if (extent == Extent::point) crossed = rider.straight == 1;
  if (extent == Extent::line) crossed = has_own_axis && std::abs(carrier.axis.dot(line)) < 0.9;
  draft.pivot_distance = between_centres;
  draft.carried = true;
  const auto flattened = [&](const Vec3& axis) {
    return (axis - axis.dot(draft.normal) * draft.normal).normalized();
  };
  const double sine = carrier.axis.cross(rider.axis).dot(draft.normal);
  if (extent == Extent::point && has_own_axis && rider.straight == 1 && !rider.rim && std::abs(sine) > 0.05) {
    draft.direction = flattened(carrier.axis);
    draft.slide = std::copysign(1.0, sine) * flattened(rider.axis);
    return;
  }
  // In a hollow the pivot lies ahead of the sample, and the normal points toward it.
  const double spread = carrier.radius < 0 ? -1 : 1;
  if (crossed || spread * between_centres <= 4 * std::abs(depth)) {
    // A is taken as flat here, so any pivot behind the sample will do.
    draft.direction = draft.normal;
    draft.lean = 1;
    draft.pivot_distance = std::max(between_centres, 0.0) + 4 * std::abs(depth) + 1e-12;
    return;
  }
  draft.spread = spread;
  if (extent == Extent::point && carrier.straight == 0) return;
  const Vec3 axis = has_own_axis || extent == Extent::point ? carrier.axis : line;
  draft.direction = flattened(axis);
  draft.lean = -spread;
  draft.carried = has_own_axis || extent != Extent::point;
}

/// The radius of the ball that stands for a surface through a step. A tilted cap rocks on its rim as on a
/// point, but rolls round it as a large ball would; so the radius is that along the way that it is turning.
double riding_radius(const Surface& rider, const Vec3& normal, const Vec3& spin, double depth) {
  if (rider.rim_rise == 0) return rider.radius;
  const Vec3 drift = spin.cross(normal);
  const double round_the_rim =
      drift.squaredNorm() > 0 ? square(drift.dot(rider.axis)) / drift.squaredNorm() : 0;
  // Once the cap is pressed over much of its width, it is a face.
  return round_the_rim * rider.radius *
         square(rider.rim_rise / std::max(rider.rim_rise, 4 * std::abs(depth)));
}

void apply_law(const Meeting& meeting, const RegionSpring& spring, double rolling, Draft& draft) {
  const ContactLaw& law = *meeting.law;
  draft.memory.law = meeting.law_index;
  draft.law = law.law;
  draft.exponent = spring.exponent;
  draft.static_friction = meeting.static_friction;
  draft.kinetic_friction = meeting.kinetic_friction;
  draft.rolling_radius = law.rolling_friction > 0 ? rolling : 0;
  draft.layout.has_extras = spring.exponent != 1 || draft.rolling_radius > 0;
  if (!law.damping) return;
  // A foundation's damper acts over the area of overlap, which is the volume's derivative by depth.
  draft.stated_damping_time = law.law == Law::foundation ? spring.exponent * *law.damping / law.stiffness
                                                         : *law.damping / spring.stiffness;
}

class RegionDrafter {
 public:
  RegionDrafter(const Regions& found, const Region& region, const Meeting& meeting, Drafts& drafts,
                Validity& validity)
      : found_(found),
        region_(region),
        meeting_(meeting),
        drafts_(drafts),
        validity_(validity),
        outline_(found.samples_of(region)),
        spring_(spring_for(*meeting.law, found, region, meeting.thickness)),
        swapped_(std::tuple(region.b.straight, !region.b.rim, -region.b.radius) >
                 std::tuple(region.a.straight, !region.a.rim, -region.a.radius)) {}

  void draft(Index first_of_pair) {
    common_.body_a = swapped_ ? meeting_.body_b : meeting_.body_a;
    common_.body_b = swapped_ ? meeting_.body_a : meeting_.body_b;
    common_.normal = swapped_ ? -region_.normal : region_.normal;
    const auto [shallowest, deepest] = std::ranges::minmax(outline_, {}, &Sample::depth);
    const Surface& rider = swapped_ ? region_.a : region_.b;
    common_.radius = riding_radius(rider, region_.normal, meeting_.spin, deepest.depth);
    if (rider.rim_rise > 0)
      validity_.narrowest =
          std::min(validity_.narrowest, 0.2 * std::max(rider.rim_rise, 4 * std::abs(deepest.depth)));
    validity_.narrowest = std::min(validity_.narrowest, region_.narrowest);
    common_.blends = meeting_.law->sampling > 1 && !is_bed();
    choose_form(swapped_ ? region_.b : region_.a, rider, region_.extent, outline_, deepest.depth, common_);
    common_.area = region_.area;
    apply_law(meeting_, spring_, rolling_radius(region_), common_);
    common_.memory.group = group_among(first_of_pair);
    const bool is_exactly_curved = common_.lean != 1 && region_.extent == Extent::point;
    if (region_.a.rim || region_.b.rim || region_.curvatures.greatest > 0 ||
        (common_.layout.form == Form::curved && !is_exactly_curved)) {
      validity_.exact = false;
    }

    if (region_.extent == Extent::face)
      validity_.narrowest = std::min(validity_.narrowest, region_.measure / (4 * region_.mean_radius));

    const double in_cells = share_in_cells(shallowest.depth, deepest.depth);
    if (in_cells < 1) add_patch(outline_, 1 - in_cells, region_.mean_radius, false);
    if (in_cells > 0) add_cells(in_cells);
    validity_.one_step |= is_bed() || meeting_.law->sampling > 1;
  }

 private:
  [[nodiscard]] bool is_bed() const {
    return meeting_.law->law == Law::foundation && region_.extent == Extent::face;
  }

  /// A foundation is a bed of springs at any tilt. The other laws must stay stiff at a corner, so as a
  /// face or line lifts, their cells hand the load over to the outline.
  [[nodiscard]] double share_in_cells(double shallowest, double deepest) const {
    if (is_bed()) return 1;
    if (meeting_.law->sampling == 1 || region_.extent == Extent::point || !spring_.weighted) return 0;
    if (region_.extent == Extent::face && found_.pieces_of(region_).front().sample_count < 3) return 0;
    if (shallowest >= 0 || deepest - shallowest < 1e-9 * meeting_.thickness) return 1;
    return deepest > 0 ? std::max(0.0, 1 + shallowest / deepest) : 0;
  }

  [[nodiscard]] std::uint16_t group_among(Index first_of_pair) const {
    std::uint16_t unused = 0;
    for (const Draft& other : std::span(drafts_.patches).subspan(first_of_pair)) {
      const double alike = other.normal.dot(common_.normal) *
                           (other.body_b == common_.body_b || other.body_a == common_.body_a ? 1 : -1);
      if ((alike > 0.999 || (other.area == common_.area && other.area != no_index)) &&
          other.exponent == common_.exponent && other.memory.law == common_.memory.law) {
        return other.memory.group;
      }
      unused = std::max(unused, static_cast<std::uint16_t>(other.memory.group + 1));
    }
    return unused;
  }

  void add_cells(double weight) {
    const int sampling = meeting_.law->sampling;
    drafts_.cutting.cells.clear();
    if (region_.extent == Extent::line) {
      cut_line(outline_.front(), outline_.back(), weight, sampling, drafts_.cutting.cells);
    } else {
      // A bed's cells are pressed all over or not at all. Those that the next step may press are kept narrow,
      // since a corner on the waterline bears for its whole cell.
      const double shore = -clear_of_rounding * meeting_.thickness;
      const std::array<double, 2> levels{shore, shore - meeting_.reach};
      const auto waterlines = std::span(levels).first(is_bed() ? levels.size() : 0);
      for (const Piece& piece : found_.pieces_of(region_)) {
        cut_face(found_.samples_of(piece), region_.normal, weight * piece.measure / region_.measure,
                 std::max(sampling - 1, 1), waterlines, drafts_.cutting);
      }
    }
    for (const Cell& cell : drafts_.cutting.cells) {
      add_patch(std::span(cell.samples).first(cell.count), 1, cell.mean_radius, true);
    }
  }

  /// From B's centre of mass to the point of B's core under a sample.
  [[nodiscard]] Vec3 arm_of(const Sample& sample) const {
    const Vec3 surface =
        swapped_ ? Vec3(sample.position + sample.depth * region_.normal + meeting_.offset) : sample.position;
    return surface + common_.radius * common_.normal;
  }

  void add_patch(std::span<const Sample> samples, double scale, double mean_radius, bool is_cell) {
    const Index first_spring = count_of(drafts_.springs);
    double total = 0;
    double second_moment = 0;
    Vec3 moment = Vec3::Zero();
    Vec3 kept_sum = Vec3::Zero();
    for (const Sample& sample : samples) {
      const Vec3 from_first = sample.position - samples.front().position;
      total += sample.weight;
      moment += sample.weight * from_first;
      second_moment += sample.weight * from_first.squaredNorm();
      if (sample.depth < -meeting_.margin) {
        validity_.clearance = std::min(validity_.clearance, -sample.depth);
      } else if (is_cell || sample.weight > negligible_weight) {
        const double weight = spring_.weighted ? scale * sample.weight : 1;
        drafts_.springs.push_back({arm_of(sample), sample.depth, region_.share * weight * spring_.stiffness});
        kept_sum += drafts_.springs.back().arm;
      }
    }
    const Index count = count_of(drafts_.springs) - first_spring;
    if (count == 0) return;
    Draft& draft = drafts_.patches.emplace_back(common_);

    draft.first_spring = first_spring;
    draft.spring_count = count;
    draft.layout.samples = sample_capacity(count);
    draft.centre = kept_sum / count;
    draft.shear_stiffness = meeting_.law->shear_ratio * region_.share * spring_.stiffness *
                            (spring_.weighted ? scale * total : 1);
    const double variance = second_moment / total - (moment / total).squaredNorm();
    draft.twist_gain = variance > 0 ? square(mean_radius) / variance : 0;
  }

  // Of the thickness. At a depth of 0, rounding would say whether a sample touches.
  static constexpr double clear_of_rounding = 1e-9;
  // A kink so slight in an outline adds nothing that its neighbours do not bear.
  static constexpr double negligible_weight = 1e-5;

  const Regions& found_;
  const Region& region_;
  const Meeting& meeting_;
  Drafts& drafts_;
  Validity& validity_;
  std::span<const Sample> outline_;
  RegionSpring spring_;
  bool swapped_;
  Draft common_;
};

}  // namespace

void draft_region(const Regions& found, const Region& region, const Meeting& meeting, Index first_of_pair,
                  Drafts& drafts, Validity& validity) {
  RegionDrafter(found, region, meeting, drafts, validity).draft(first_of_pair);
}

void draft_balls(const Meeting& meeting, double radius_a, double radius_b, Drafts& drafts) {
  Region region{};
  region.a = {.straight = 0, .radius = radius_a};
  region.b = {.straight = 0, .radius = radius_b};
  region.extent = Extent::point;
  const RegionSpring spring = spring_for(*meeting.law, Regions(), region, meeting.thickness);
  Draft& draft = drafts.patches.emplace_back();
  draft.body_a = meeting.body_a;
  draft.body_b = meeting.body_b;
  draft.first_spring = count_of(drafts.springs);
  draft.spring_count = 1;
  draft.normal = meeting.offset.normalized();
  draft.radius = radius_b;
  draft.shear_stiffness = meeting.law->shear_ratio * spring.stiffness;
  apply_law(meeting, spring, rolling_radius(region), draft);
  drafts.springs.push_back({Vec3::Zero(), radius_a + radius_b - meeting.offset.norm(), spring.stiffness});
}

}  // namespace jounce::detail
