#include "jounce/contact/detail/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/contact/detail/contact_geometry.hpp"
#include "jounce/contact/detail/impact_damping.hpp"

namespace jounce::detail {
namespace {

using Point = ContactGeometry::Point;

/// 1/m + (r x n) . I^-1 (r x n), for r = `arm` and n = `direction`.
double inverse_effective_mass_along(const InverseInertia& body, const RigidState& state, const Vec3& arm,
                                    const Vec3& direction) {
  const Vec3 lever = arm.cross(direction);
  if (body.tensor == nullptr) return body.inverse_mass + body.max_inverse_moment * lever.squaredNorm();
  const Vec3 in_body = state.orientation().conjugate() * lever;
  return body.inverse_mass + in_body.dot(body.tensor->inverse * in_body);
}

double coupling(const Contact& contact, Index side, const InverseInertia& other) {
  return other.inverse_mass > 0 ? contact.coupling(side) : 1;
}

/// The live springs of a group, summed into one.
struct Gathered {
  double live_stiffness = 0;
  double deepest_stiffness = 0;  ///< Used while no point is live.
  double all_shear = 0;
  double shear_inverse_effective_mass = 0;  ///< The pair's greatest, in a tangential direction.
  int live_count = 0;
  Vec3 moment = Vec3::Zero();  ///< About the centre of mass of the first contact's B.
  Vec3 push = Vec3::Zero();    ///< The sum of stiffness times normal, as on the first contact's B.
  Vec3 deepest_place = Vec3::Zero();
  double depth = -infinity;
  double closing = 0;
  double speed = 0;
  double frequency = 0;
  ImpactState impact;  ///< The fastest that a member is in.
};

class GroupTuner {
 public:
  GroupTuner(ContactStore& store, Index first, const TuningContext& context, double* state)
      : store_(store),
        first_(first),
        context_(context),
        state_(state),
        lead_(store, first, state),
        law_(context.laws[store.contact(first).law]),
        exponent_(lead_.extra(column::exponent, 1)) {}

  void tune(double thickness) {
    find_touches(first_, lead_);
    for_each_member([&](Index slot) {
      if (slot != first_) find_touches(slot, ContactGeometry(store_, slot, state_));
    });
    const bool is_live = sum_.live_stiffness > 0;
    const double stiffness = is_live ? sum_.live_stiffness : sum_.deepest_stiffness;
    const Vec3 arm = is_live ? Vec3(sum_.moment / stiffness) : sum_.deepest_place;
    // In a concave seat the normals differ, and only their mean drives the bodies apart.
    const double common = is_live ? sum_.push.norm() / stiffness : 1;
    const Vec3 normal = common > 0.5 && common < 0.999 ? sum_.push.normalized() : lead_.normal;
    const double inverse_effective_mass =
        (common < 0.999 ? square(std::max(common, 0.5)) : 1) *
        (inverse_effective_mass_along(context_.inverse_inertias[store_.body_a(first_)], lead_.a,
                                      lead_.offset + arm, normal) +
         inverse_effective_mass_along(context_.inverse_inertias[store_.body_b(first_)], lead_.b, arm,
                                      normal));

    const double jointed = jointed_share(arm, normal);
    const double stiffening = stiffening_for_impact(stiffness, jointed * inverse_effective_mass, thickness);
    const double rate2 = stiffness * stiffening * inverse_effective_mass;
    const double depth = exponent_ == 1 ? infinity : expected_depth(rate2);
    const double gain = exponent_ == 1 ? 1 : exponent_ * std::pow(depth, exponent_ - 1);
    const double shear_gain = exponent_ == 1 ? 1 : exponent_ * std::pow(coming_depth(depth), exponent_ - 1);
    const double ringing = std::sqrt(rate2 * gain);
    const bool is_swinging = sum_.speed > 0.02 * ringing * sum_.depth;
    const double damper_gain = exponent_ == 1 ? 1 : std::pow(depth, lead_.extra(column::damper_exponent, 0));
    const double live_share =
        std::min(1.0, law_.shear_ratio * stiffness * store_.contact(first_).shear_gain / sum_.all_shear);

    // On corner springs, a cube's squared rocking frequency is 1.5 times its squared bouncing frequency.
    const double own_rate2 = stiffness * stiffening * gain *
                             std::max((sum_.live_count > 1 ? 1.5 : 1) * inverse_effective_mass,
                                      law_.shear_ratio * sum_.shear_inverse_effective_mass);

    for_each_member([&](Index slot) {
      Contact& contact = store_.contact(slot);
      const Lane<double> columns = store_.columns(slot);
      const Lane<double> status = store_.status(slot);
      rescale(slot, stiffening, shear_gain);
      contact.tangent_gain = gain;
      if (law_.has_restitution())
        columns[column::damping_time] = 2 * law_.damping_ratio(exponent_) / std::sqrt(rate2);
      contact.damping_time = columns[column::damping_time] * damper_gain / gain;
      contact.may_rest = law_.has_restitution() && exponent_ == 1;

      columns[column::shear_damping] =
          columns[column::shear_stiffness] * live_share * damper_gain / shear_gain;
      const double ratio = contact.damping_time * ringing / 2;
      const double quickest = ringing * (ratio > 1 ? ratio + std::sqrt(square(ratio) - 1) : 1);
      status[status::frequency] = contact.live > 0 ? quickest : 0;
      status[status::inverse_effective_mass] = inverse_effective_mass;
      contact.own_rate2 = slot == first_ && is_live ? own_rate2 : 0;
      contact.rest_age = std::max(2 * pi / ringing, 1.5 * contact.damping_time);
      contact.retune_age =
          exponent_ == 1 ? infinity : status[status::age] + (is_swinging ? 0 : contact.rest_age);
      status[status::tuned_live] = contact.live;
      status[status::tuned_depth] = depth;
      contact.frequency_bounds = {contact.frequency_bounds[0] * stiffening * gain,
                                  contact.frequency_bounds[1] * stiffening * gain};
      sum_.frequency = std::max(sum_.frequency, status[status::frequency]);
    });
    tune_impact(stiffness * stiffening, inverse_effective_mass, jointed);
  }

 private:
  template <class Visit>
  void for_each_member(const Visit& visit) const {
    const std::uint16_t group = store_.contact(first_).group;
    for (Index slot = first_; slot != no_index; slot = store_.contact(slot).next) {
      if (store_.contact(slot).group == group) visit(slot);
    }
  }

  /// Adds a contact to the group's sums, and bounds what it adds to each body's frequency.
  void find_touches(Index slot, const ContactGeometry& geometry) {
    Contact& contact = store_.contact(slot);
    const InverseInertia& a = context_.inverse_inertias[store_.body_a(slot)];
    const InverseInertia& b = context_.inverse_inertias[store_.body_b(slot)];
    const Vec3 to_lead = geometry.b.position() - lead_.b.position();
    const double sign =
        store_.body_a(slot) == store_.body_a(first_) || store_.body_b(slot) == store_.body_b(first_) ? 1 : -1;
    std::array<double, 2> normal{};
    contact.live = 0;
    if (contact.impact.speed > sum_.impact.speed) sum_.impact = contact.impact;
    geometry.for_each_point([&](Index i, const Point& point) {
      if (point.depth > sum_.depth) {
        sum_.depth = point.depth;
        sum_.deepest_stiffness = point.stiffness;
        sum_.deepest_place = to_lead + point.arm;
      }
      if (!point.is_live(context_.lookahead)) return;
      contact.live += live_mark(i);
      ++sum_.live_count;
      sum_.live_stiffness += point.stiffness;
      sum_.push += sign * point.stiffness * geometry.normal;
      sum_.moment += point.stiffness * (to_lead + point.arm);
      sum_.closing = std::max(sum_.closing, point.closing);
      sum_.speed = std::max(sum_.speed, std::abs(point.closing));
      normal[0] += point.stiffness *
                   inverse_effective_mass_along(a, geometry.a, geometry.offset + point.arm, geometry.normal);
      normal[1] += point.stiffness * inverse_effective_mass_along(b, geometry.b, point.arm, geometry.normal);
    });
    sum_.all_shear += geometry.columns[column::shear_stiffness];

    const bool rubs =
        contact.live > 0 && geometry.status[status::static_friction] + law_.rolling_friction > 0;
    const double shear = rubs ? geometry.columns[column::shear_stiffness] / contact.shear_gain : 0;
    const Vec3 arm = geometry.centre - geometry.columns[column::radius] * geometry.normal;
    const double rolling2 = square(geometry.extra(column::rolling_radius, 0));
    const auto giving = [&](const InverseInertia& body, const Vec3& own_arm) {
      return body.inverse_mass + body.max_inverse_moment * (own_arm.squaredNorm() + rolling2);
    };
    const std::array<double, 2> tangential{giving(a, geometry.offset + arm), giving(b, arm)};
    if (rubs)
      sum_.shear_inverse_effective_mass =
          std::max(sum_.shear_inverse_effective_mass, tangential[0] + tangential[1]);
    const auto bound = [&](std::size_t side) {
      // On a sphere, the normal and tangential springs act on separate modes.
      const double rubbing = shear * tangential.at(side);
      return geometry.layout.form == Form::ball ? std::max(normal.at(side), rubbing)
                                                : normal.at(side) + rubbing;
    };
    contact.frequency_bounds = {coupling(contact, 0, b) * bound(0), coupling(contact, 1, a) * bound(1)};
  }

  /// The share of the two bodies' inverse effective mass that their rigid joints leave. If they leave none,
  /// the bodies are being driven together, and no stiffness would stop that.
  [[nodiscard]] double jointed_share(const Vec3& arm, const Vec3& normal) const {
    if (context_.mechanism == nullptr) return 1;
    double alone = 0;
    double felt = 0;
    for (const Index side : {0U, 1U}) {
      const Index body = store_.body(first_, side);
      if (!context_.mechanism->is_free(body)) continue;
      const Vec3 own_arm = side == 0 ? Vec3(lead_.offset + arm) : arm;
      const Vec6 push = stacked(normal, own_arm.cross(normal));
      alone += inverse_effective_mass_along(context_.inverse_inertias[body], {state_, body}, own_arm, normal);
      felt +=
          push.dot(felt_inverse_mass(*context_.mechanism, *context_.mechanism_state, state_, body) * push);
    }
    return felt > 1e-9 * alone ? felt / alone : 1;
  }

  void tune_impact(double stiffness, double inverse_effective_mass, double jointed) {
    const PressedSpring spring{stiffness,    exponent_,      std::max(sum_.depth, 0.0),
                               sum_.closing, sum_.frequency, inverse_effective_mass,
                               jointed};
    const ImpactState impact = follow_impact(sum_.impact, spring, law_, context_);
    for_each_member([&](Index slot) {
      set_impact(store_, slot, impact, law_);
      set_resting(store_, slot, store_.contact(slot).resting && store_.contact(slot).may_rest);
    });
  }

  /// The stiffness factor that keeps a coming impact within the allowed overlap. It is 1 once the springs
  /// touch, since a change would then add energy.
  [[nodiscard]] double stiffening_for_impact(double stiffness, double inverse_effective_mass,
                                             double thickness) const {
    const double allowed = law_.impact_overlap * thickness;
    if (allowed == 0 || sum_.depth > 1e-6 * allowed) return 1;
    const double impact_scale = store_.contact(first_).impact_scale;
    const double rate2 = stiffness * inverse_effective_mass;
    const bool is_resolved =
        square(sum_.closing) > 2 * context_.least_resolved_energy * inverse_effective_mass;
    const double factor = is_resolved ? law_.overlap_factor : law_.dashpot_overlap_factor();
    const double needed = (exponent_ + 1) / 2 * square(factor * sum_.closing / allowed);
    const double scale = exponent_ == 1 ? 1 : std::pow(allowed, exponent_ - 1);
    return std::max(1 / impact_scale, std::min(needed, square(context_.highest_frequency)) / scale / rate2);
  }

  /// The peak depth that a nonlinear spring will reach, from its energy or the body's weight, plus 20%.
  [[nodiscard]] double expected_depth(double rate2) const {
    const double power = exponent_ + 1;
    const double energy = std::pow(std::max(sum_.depth, 0.0), power) + power / 2 * square(sum_.speed) / rate2;
    const double sag = std::pow(context_.gravity / rate2, 1 / exponent_);
    return 1.2 * std::max({std::pow(energy, 1 / power), sag, 1e-30});
  }

  /// The depth in the middle of the next step, and no less than a small part of the peak.
  [[nodiscard]] double coming_depth(double peak) const {
    return std::clamp(sum_.depth + sum_.closing * context_.lookahead.time / 3, 0.02 * peak, peak);
  }

  void rescale(Index slot, double stiffening, double shear_gain) {
    Contact& contact = store_.contact(slot);
    const double shear = stiffening * shear_gain / contact.shear_gain;
    if (stiffening == 1 && shear == 1) return;
    const Layout& layout = store_.layout(slot);
    const Lane<double> columns = store_.columns(slot);
    for (Index i = 0; i < layout.points; ++i) columns[layout.point(i) + column::stiffness] *= stiffening;
    if (law_.damping) columns[column::damping_time] /= stiffening;
    columns[column::shear_stiffness] *= shear;
    contact.impact_scale *= stiffening;
    contact.shear_gain = shear_gain;
    // An area that grows is not sheared where it is new, so it keeps its force; one that shrinks keeps its
    // stretch (Mindlin and Deresiewicz, 1953, without slip). Neither gains energy.
    const Lane<double> anchors = store_.anchors(slot, state_);
    for (Index i = 0; shear > 1 && i < layout.anchor_columns(); ++i) anchors[i] /= shear;
  }

  ContactStore& store_;
  Index first_;
  const TuningContext& context_;
  double* state_;
  ContactGeometry lead_;
  const ContactLaw& law_;
  double exponent_;
  Gathered sum_;
};

void add_spring(double stiffness, const Vec3& direction, const Vec3& lever, Stiffness& sum) {
  // Number by number: six that are stored singly and loaded in pairs stall the processor.
  const std::array line{direction.x(), direction.y(), direction.z(), lever.x(), lever.y(), lever.z()};
  for (int j = 0; j < 6; ++j) {
    for (int i = 0; i <= j; ++i) sum(i, j) += stiffness * line[j] * line[i];
  }
}

}  // namespace

void set_resting(ContactStore& store, Index slot, bool resting) {
  Contact& contact = store.contact(slot);
  const Lane<double> columns = store.columns(slot);
  const Lane<double> status = store.status(slot);
  contact.resting = resting;
  columns[column::damping_floor] = resting ? 0 : columns[column::damping_time];
  status[status::least_age] = resting ? contact.rest_age : 0;
  status[status::most_age] = contact.may_rest && !resting ? contact.rest_age : contact.retune_age;
  // These contacts are examined at every step in which they touch, to report a peak or to undo a setback.
  if (contact.impact_scale > 1.001 || contact.setback != 0 || contact.has_siblings)
    status[status::most_age] = 0;
  // An impact is followed at every step, from before the touch.
  if (contact.impact.is_on()) status[status::most_age] = -1;
}

void tune_pair(ContactStore& store, Index first_slot, double thickness, const TuningContext& context,
               double* state) {
  for (Index slot = first_slot; slot != no_index; slot = store.contact(slot).next) {
    store.contact(slot).has_siblings = store.contact(first_slot).next != no_index;
  }
  // Groups are numbered in the order in which they first appear.
  int next_group = 0;
  for (Index slot = first_slot; slot != no_index; slot = store.contact(slot).next) {
    if (store.contact(slot).group != next_group) continue;
    GroupTuner(store, slot, context, state).tune(thickness);
    ++next_group;
  }
}

void add_stiffness(const ContactStore& store, Index slot, Index side, const TuningContext& context,
                   const double* state, Stiffness& sum) {
  const ContactGeometry geometry(store, slot, state);
  const Vec3 to_own = side == 0 ? geometry.offset : Vec3::Zero();
  const double factor =
      coupling(store.contact(slot), side, context.inverse_inertias[store.body(slot, 1 - side)]);
  const Vec3& normal = geometry.normal;
  double total = 0;
  double second_moment = 0;
  Vec3 moment = Vec3::Zero();
  geometry.for_each_point([&](Index, const Point& point) {
    if (!point.is_live(context.lookahead)) return;
    const Vec3 arm = to_own + point.arm;
    add_spring(factor * store.contact(slot).tangent_gain * point.stiffness, normal, arm.cross(normal), sum);
    total += point.stiffness;
    moment += point.stiffness * arm;
    second_moment += point.stiffness * arm.squaredNorm();
  });
  if (total == 0) return;
  const double shear = factor * geometry.columns[column::shear_stiffness];
  sum.diagonal().tail<3>().array() += shear * square(geometry.extra(column::rolling_radius, 0));
  if (geometry.status[status::static_friction] == 0) return;

  const Vec3 centre = moment / total;
  const Vec3 arm = centre - geometry.columns[column::radius] * normal;
  const Vec3 across = normal.unitOrthogonal();
  for (const Vec3& tangent : {across, Vec3(normal.cross(across))})
    add_spring(shear, tangent, arm.cross(tangent), sum);
  if (geometry.layout.points > 1) {
    const double variance = std::max(second_moment / total - centre.squaredNorm(), 0.0);
    add_spring(shear * geometry.columns[column::twist_gain] * variance, Vec3::Zero(), normal, sum);
  }
}

}  // namespace jounce::detail
