#include "jounce/contact/detail/new_contact.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/contact/detail/motion_bound.hpp"
#include "manifold_spring.hpp"
#include "sampling.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::Manifold;
using collision::detail::ManifoldPoint;
using collision::detail::Manifolds;
using collision::detail::Piece;
using collision::detail::Surface;

/// Rounds up to one of a few sizes, so that blocks stay full.
std::uint16_t point_capacity(Index count) {
  const Index step = count <= 8 ? 2 : 8;
  return static_cast<std::uint16_t>(count == 1 ? 1 : (count + step - 1) / step * step);
}

/// Chooses how the normal follows the bodies. `reference` is the straighter or else the sharper surface, and
/// becomes A's.
void choose_form(const Surface& reference, const Surface& incident, Extent extent,
                 std::span<const ManifoldPoint> outline, double depth, double thickness,
                 NewContact& new_contact) {
  new_contact.layout.form = reference.straight == 2 ? Form::flat : Form::curved;
  if (new_contact.layout.form == Form::flat) return;

  // A rim has zero radius in its cross-section.
  const double between_centres =
      (reference.rim && extent != Extent::line ? 0 : reference.radius) + new_contact.radius - depth;
  const bool has_own_axis = reference.straight == 1 && !reference.rim;
  const Vec3 line = (outline.back().position - outline.front().position).normalized();
  bool crossed = extent == Extent::face;
  if (extent == Extent::point) crossed = incident.straight == 1;
  if (extent == Extent::line) crossed = has_own_axis && std::abs(reference.axis.dot(line)) < 0.9;
  new_contact.pivot_distance = between_centres;
  new_contact.axis_in_a = true;
  const auto flattened = [&](const Vec3& axis) {
    return (axis - axis.dot(new_contact.normal) * new_contact.normal).normalized();
  };
  const double sine = reference.axis.cross(incident.axis).dot(new_contact.normal);
  if (extent == Extent::point && has_own_axis && incident.straight == 1 && !incident.rim &&
      std::abs(sine) > 0.05) {
    new_contact.direction = flattened(reference.axis);
    new_contact.slide = std::copysign(1.0, sine) * flattened(incident.axis);
    return;
  }
  // On a concave surface the pivot lies ahead of the point, and the normal points toward it.
  const double spread = reference.radius < 0 ? -1 : 1;
  // The normal would turn over if the point passed the pivot. So where that is near, A is taken as flat, and
  // any pivot well behind the point will do.
  if (crossed || spread * between_centres <= 4 * std::abs(depth) + standing_margin * thickness) {
    new_contact.direction = new_contact.normal;
    new_contact.lean = 1;
    new_contact.pivot_distance = std::max(between_centres, 0.0) + 4 * std::abs(depth) + thickness;
    return;
  }
  new_contact.spread = spread;
  if (extent == Extent::point && reference.straight == 0) return;
  const Vec3 axis = has_own_axis || extent == Extent::point ? reference.axis : line;
  new_contact.direction = flattened(axis);
  new_contact.lean = -spread;
  new_contact.axis_in_a = has_own_axis || extent != Extent::point;
}

/// The radius of the sphere that replaces a surface during a step. A tilted cylinder cap rocks on its rim as
/// on a point, but rolls along the rim as a large sphere would, so the radius depends on the direction of
/// rotation.
double proxy_radius(const Surface& incident, const Vec3& normal, const Vec3& spin, double depth) {
  if (incident.rim_rise == 0) return incident.radius;
  const Vec3 drift = spin.cross(normal);
  const double round_the_rim =
      drift.squaredNorm() > 0 ? square(drift.dot(incident.axis)) / drift.squaredNorm() : 0;
  // Once the cap's centre is pressed, its points follow the rim well enough.
  return depth < incident.rim_rise ? round_the_rim * incident.radius : 0;
}

ManifoldSpring spring_of(const PairContext& pair_context, const Manifolds& found, const Manifold& manifold) {
  ManifoldSpring spring = spring_for(*pair_context.law, found, manifold, pair_context.thickness);
  spring.stiffness *= pair_context.stiffness_share;
  return spring;
}

void apply_law(const PairContext& pair_context, const ManifoldSpring& spring, double rolling,
               NewContact& new_contact) {
  const ContactLaw& law = *pair_context.law;
  new_contact.memory.law = pair_context.law_index;
  new_contact.law = law.law;
  new_contact.exponent = spring.exponent;
  new_contact.static_friction = pair_context.static_friction;
  new_contact.kinetic_friction = pair_context.kinetic_friction;
  new_contact.rolling_radius = law.rolling_friction > 0 ? rolling : 0;
  new_contact.layout.conveys = pair_context.conveys;
  new_contact.layout.rolls = pair_context.tyre != nullptr;
  new_contact.layout.has_extras =
      spring.exponent != 1 || new_contact.rolling_radius > 0 || pair_context.conveys;
  if (!law.damping) return;
  // A foundation's damper acts over the area of overlap, which is the volume's derivative by depth.
  new_contact.stated_damping_time =
      law.law == Law::foundation
          ? spring.exponent * *law.damping / (law.stiffness * pair_context.stiffness_share)
          : *law.damping / spring.stiffness;
}

/// The moments of weighted points about any one of them.
struct Spread {
  Vec3 origin;
  double weight = 0;
  Vec3 moment = Vec3::Zero();
  double second_moment = 0;

  void include(const ManifoldPoint& point) {
    const Vec3 arm = point.position - origin;
    weight += point.weight;
    moment += point.weight * arm;
    second_moment += point.weight * arm.squaredNorm();
  }
  [[nodiscard]] double twist_gain(double mean_radius) const {
    const double variance = second_moment / weight - (moment / weight).squaredNorm();
    return variance > 0 ? square(mean_radius) / variance : 0;
  }
};

class ContactBuilder {
 public:
  ContactBuilder(const Manifolds& found, const Manifold& manifold, const PairContext& pair_context,
                 NewContacts& new_contacts, Validity& validity)
      : found_(found),
        manifold_(manifold),
        pair_context_(pair_context),
        new_contacts_(new_contacts),
        validity_(validity),
        outline_(found.points_of(manifold)),
        spring_(spring_of(pair_context, found, manifold)),
        surfaces_(surfaces_of(manifold, flattest_round * pair_context.thickness)),
        swapped_(is_reference(surfaces_[1], surfaces_[0])) {}

  void build(Index first_of_pair) {
    common_.body_a = swapped_ ? pair_context_.body_b : pair_context_.body_a;
    common_.body_b = swapped_ ? pair_context_.body_a : pair_context_.body_b;
    common_.normal = swapped_ ? -manifold_.normal : manifold_.normal;
    const auto [shallowest, deepest] = std::ranges::minmax(outline_, {}, &ManifoldPoint::depth);
    const Surface& incident = surfaces_[swapped_ ? 0 : 1];
    // A crush soon takes in a whole cap.
    common_.radius = proxy_radius(incident, manifold_.normal, pair_context_.spin,
                                  pair_context_.crushed != nullptr ? infinity : deepest.depth);
    if (incident.rim_rise > 0)
      validity_.narrowest =
          std::min(validity_.narrowest, 0.2 * std::max(incident.rim_rise, std::abs(deepest.depth)));
    validity_.narrowest = std::min(validity_.narrowest, manifold_.narrowest);
    common_.blends = pair_context_.law->sampling > 1 && !is_foundation();
    choose_form(surfaces_[swapped_ ? 1 : 0], incident, manifold_.extent, outline_, deepest.depth,
                pair_context_.thickness, common_);
    common_.area = manifold_.area;
    apply_law(pair_context_, spring_, rolling_radius(manifold_), common_);
    common_.memory.group = group_among(first_of_pair);
    if (pair_context_.crushed != nullptr) {
      add_crushed(*pair_context_.crushed);
      return;
    }
    const bool is_exactly_curved = common_.lean != 1 && manifold_.extent == Extent::point;
    if (manifold_.a.rim || manifold_.b.rim || manifold_.curvatures.greatest > 0 ||
        (common_.layout.form == Form::curved && !is_exactly_curved)) {
      validity_.exact = false;
    }
    validity_.has_world_axis |= common_.layout.form == Form::curved && !common_.axis_in_a;

    if (manifold_.extent == Extent::face)
      validity_.narrowest = std::min(validity_.narrowest, manifold_.measure / (4 * manifold_.mean_radius));

    const double in_cells = share_in_cells(shallowest.depth, deepest.depth);
    if (in_cells < 1) add_contact(outline_, 1 - in_cells, manifold_.mean_radius, false);
    if (in_cells > 0) add_cells(in_cells);
    validity_.one_step |= is_foundation() || pair_context_.law->sampling > 1;
  }

 private:
  [[nodiscard]] bool is_foundation() const {
    return pair_context_.law->law == Law::foundation && manifold_.extent == Extent::face;
  }

  /// The fraction of the stiffness that the cells carry; the outline carries the rest. A Winkler foundation
  /// uses cells at any tilt. The other laws must stay stiff at a corner, so they blend to the outline as a
  /// face or line lifts.
  [[nodiscard]] double share_in_cells(double shallowest, double deepest) const {
    if (is_foundation()) return 1;
    if (pair_context_.law->sampling == 1 || manifold_.extent == Extent::point || !spring_.weighted) return 0;
    if (manifold_.extent == Extent::face && found_.pieces_of(manifold_).front().point_count < 3) return 0;
    if (shallowest >= 0 || deepest - shallowest < 1e-9 * pair_context_.thickness) return 1;
    return deepest > 0 ? std::max(0.0, 1 + shallowest / deepest) : 0;
  }

  [[nodiscard]] std::uint16_t group_among(Index first_of_pair) const {
    std::uint16_t unused = 0;
    for (const NewContact& other : std::span(new_contacts_.contacts).subspan(first_of_pair)) {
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
    const int sampling = pair_context_.law->sampling;
    new_contacts_.cutting.cells.clear();
    if (manifold_.extent == Extent::line) {
      cut_line(outline_.front(), outline_.back(), weight, sampling, new_contacts_.cutting.cells);
    } else {
      // A foundation's cells are cut at the zero-depth contour, so each is pressed entirely or not at all.
      // Those that the next step may press are kept narrow, since a corner on the contour carries its weight
      // of the whole cell.
      const double zero_depth = -clear_of_rounding * pair_context_.thickness;
      const std::array<double, 2> levels{zero_depth, zero_depth - pair_context_.reach};
      const auto contours = std::span(levels).first(is_foundation() ? levels.size() : 0);
      for (const Piece& piece : found_.pieces_of(manifold_)) {
        cut_face(found_.points_of(piece), manifold_.normal, weight * piece.measure / manifold_.measure,
                 std::max(sampling - 1, 1), contours, new_contacts_.cutting);
      }
    }
    for (const Cell& cell : new_contacts_.cutting.cells) {
      add_contact(std::span(cell.points).first(cell.count), 1, cell.mean_radius, true);
    }
  }

  /// The arm from B's centre of mass to a contact point, moved `radius` inside B's surface.
  [[nodiscard]] Vec3 arm_of(const ManifoldPoint& point) const {
    const Vec3 surface = swapped_
                             ? Vec3(point.position + point.depth * manifold_.normal + pair_context_.offset)
                             : point.position;
    return surface + common_.radius * common_.normal;
  }

  /// Of the springs from `first_spring` on.
  NewContact& append_contact(Index first_spring) {
    NewContact& new_contact = new_contacts_.contacts.emplace_back(common_);
    new_contact.first_spring = first_spring;
    new_contact.spring_count = count_of(new_contacts_.springs) - first_spring;
    new_contact.layout.points = point_capacity(new_contact.spring_count);
    for (const NewContact::Spring& spring : new_contacts_.springs_of(new_contact))
      new_contact.centre += spring.arm;
    new_contact.centre /= new_contact.spring_count;
    return new_contact;
  }

  void add_contact(std::span<const ManifoldPoint> points, double scale, double mean_radius, bool is_cell) {
    const Index first_spring = count_of(new_contacts_.springs);
    Spread spread{points.front().position};
    for (const ManifoldPoint& point : points) {
      spread.include(point);
      if (point.depth < -pair_context_.margin) {
        validity_.clearance = std::min(validity_.clearance, -point.depth);
      } else if (is_cell || point.weight > negligible_weight) {
        const double weight = spring_.weighted ? scale * point.weight : 1;
        new_contacts_.springs.push_back(
            {arm_of(point), point.depth, manifold_.share * weight * spring_.stiffness});
        if (const TyreData* tyre = pair_context_.tyre;
            tyre != nullptr && pair_context_.law->law == Law::linear)
          new_contacts_.springs.push_back({arm_of(point), point.depth - tyre->keys.rim_depth,
                                           manifold_.share * weight * tyre->keys.rim_stiffness});
      }
    }
    if (new_contacts_.springs.size() == first_spring) return;
    NewContact& new_contact = append_contact(first_spring);
    // A face's anchor is the same however few of its corners are known.
    const double anchored = manifold_.extent == Extent::face && !is_cell ? 1 : spread.weight;
    new_contact.shear_stiffness = pair_context_.law->shear_ratio * manifold_.share * spring_.stiffness *
                                  (spring_.weighted ? scale * anchored : 1);
    if (pair_context_.tyre != nullptr && spring_.exponent == 1)
      new_contact.shear_stiffness = manifold_.share * scale * pair_context_.tyre->shear_stiffness();
    new_contact.twist_gain = spread.twist_gain(mean_radius);
  }

  void add_crushed(const CrushedSprings& crushed) {
    const Index first_spring = count_of(new_contacts_.springs);
    Spread spread{crushed.points.front().at.position};
    for (const auto& [at, dent, stiffness] : crushed.points) {
      spread.include(at);
      new_contacts_.springs.push_back({arm_of(at), at.depth - dent, stiffness});
    }
    NewContact& new_contact = append_contact(first_spring);
    new_contact.layout.crushes = true;
    new_contact.shear_stiffness = pair_context_.law->shear_ratio * crushed.live_stiffness;
    new_contact.stated_damping_time =
        crushed.live_stiffness > 0 ? crushed.live_damper / crushed.live_stiffness : 0;
    // The samples may cover only the part of the manifold that is pressed.
    new_contact.twist_gain = std::min(spread.twist_gain(manifold_.mean_radius), 1.0);
  }

  static constexpr double flattest_round = 100;  ///< A radius, in thicknesses.
  // A fraction of the thickness. At a depth of exactly 0, rounding would decide whether a point touches.
  static constexpr double clear_of_rounding = 1e-9;
  // An outline vertex of less weight is nearly collinear with its neighbours, and is dropped.
  static constexpr double negligible_weight = 1e-5;

  const Manifolds& found_;
  const Manifold& manifold_;
  const PairContext& pair_context_;
  NewContacts& new_contacts_;
  Validity& validity_;
  std::span<const ManifoldPoint> outline_;
  ManifoldSpring spring_;
  std::array<Surface, 2> surfaces_;
  bool swapped_;
  NewContact common_;
};

}  // namespace

void add_contacts(const Manifolds& found, const Manifold& manifold, const PairContext& pair_context,
                  Index first_of_pair, NewContacts& new_contacts, Validity& validity) {
  ContactBuilder(found, manifold, pair_context, new_contacts, validity).build(first_of_pair);
}

void add_sphere_contact(const PairContext& pair_context, double radius_a, double radius_b,
                        NewContacts& new_contacts) {
  Manifold manifold{};
  manifold.a = {.straight = 0, .radius = radius_a};
  manifold.b = {.straight = 0, .radius = radius_b};
  manifold.extent = Extent::point;
  const ManifoldSpring spring = spring_of(pair_context, Manifolds(), manifold);
  NewContact& new_contact = new_contacts.contacts.emplace_back();
  new_contact.body_a = pair_context.body_a;
  new_contact.body_b = pair_context.body_b;
  new_contact.first_spring = count_of(new_contacts.springs);
  new_contact.spring_count = 1;
  new_contact.normal = pair_context.offset.normalized();
  new_contact.radius = radius_b;
  new_contact.shear_stiffness = pair_context.law->shear_ratio * spring.stiffness;
  apply_law(pair_context, spring, rolling_radius(manifold), new_contact);
  new_contacts.springs.push_back(
      {Vec3::Zero(), radius_a + radius_b - pair_context.offset.norm(), spring.stiffness});
}

}  // namespace jounce::detail
