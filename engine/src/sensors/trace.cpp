#include "trace.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::detail {

void Trace::Crest::offer(double other, double when) {
  // Rounding must not move the time of a steady value's peak.
  if (std::abs(other) > std::abs(value) * (1 + 1e-12)) *this = {other, when};
}

void Trace::Knot::follow(const Knot& last) {
  length = time - last.time;
  slope = (value - last.value) * (1 / length);
  bend = (slope - last.slope) * (2 / (length + last.length));
}

void Trace::add(double time, const Reading& value, const std::optional<Reading>& mean) {
  Knot next;
  next.time = time;
  next.value = value;
  if (knot_count_ > 0) {
    const Knot& last = knot(knot_count_ - 1);
    if (!(time > last.time)) return;
    next.mean = mean;
    next.follow(last);
  }
  knots_[knot_count_++ % knots_.size()] = next;
  if (knot_count_ > steps_followed_ + 3) follow(steps_followed_++);
  if (feels_dampers_ && knot_count_ >= 5) seek_jump(knot_count_ - 4);
}

void Trace::finish(std::size_t count) {
  while (steps_followed_ + 1 < knot_count_) follow(steps_followed_++);
  const Knot& last = knot(knot_count_ - 1);
  for (std::size_t i = 0; i < strands_.size(); ++i) {
    const double value = last.value[static_cast<Eigen::Index>(i)];
    strands_[i].sampler.finish(count, value);
    strands_[i].peak.offer(value, last.time);
  }
  resultant_.offer(last.value.head<3>().norm(), last.time);
}

void Trace::take(SensorRecord& record) {
  record.rate = rate_;
  record.first = first_held();
  record.components.resize(strands_.size());
  for (std::size_t i = 0; i < strands_.size(); ++i) {
    SensorComponent& component = record.components[i];
    SampleStore<double>& samples = strands_[i].sampler.samples;
    component.values = samples.take(samples.end());
    component.now = latest()[static_cast<Eigen::Index>(i)];
    component.peak = strands_[i].peak.value;
    component.peak_time = strands_[i].peak.time;
  }
  record.resultant_peak = resultant_.value;
  record.resultant_peak_time = resultant_.time;
}

Neighbourhood Trace::around(std::size_t step, Eigen::Index component) const {
  const Knot& start = knot(step);
  const Knot& end = knot(step + 1);
  const Knot& next = knot(step + 2);
  return {.chord = {start.time, end.time, start.value[component], end.value[component]},
          .mean = end.mean ? std::optional((*end.mean)[component]) : std::nullopt,
          .earlier = std::min<std::size_t>(step, 2),
          .later = knot_count_ - step - 2,
          .lengths = {start.length, end.length, next.length},
          .slopes = {start.slope[component], end.slope[component], next.slope[component]},
          .bends = {start.bend[component], end.bend[component], next.bend[component],
                    knot(step + 3).bend[component]}};
}

void Trace::follow(std::size_t step) {
  std::array<DenseOutput, 3> dense_outputs{};
  std::array<Crest, 3> crests{};
  for (std::size_t i = 0; i < strands_.size(); ++i) {
    const DenseOutput dense_output = dense_output_through(around(step, static_cast<Eigen::Index>(i)));
    Crest crest{dense_output.before.first, dense_output.before.start};
    for (const Arc& arc : {dense_output.before, dense_output.after}) {
      if (!(arc.end > arc.start)) continue;
      strands_[i].sampler.add(arc, rate_);
      if (6 * std::abs(arc.bulge) > std::abs(arc.last - arc.first)) {
        const double share = 0.5 + (arc.last - arc.first) / (12 * arc.bulge);
        crest.offer(arc.at_share(share), arc.start + share * (arc.end - arc.start));
      }
      crest.offer(arc.last, arc.end);
    }
    strands_[i].peak.offer(crest.value, crest.time);
    if (i >= dense_outputs.size()) continue;
    dense_outputs[i] = dense_output;
    crests[i] = crest;
  }
  seek_resultant(dense_outputs, crests);
}

void Trace::seek_resultant(const std::array<DenseOutput, 3>& dense_outputs,
                           const std::array<Crest, 3>& crests) {
  if (square(crests[0].value) + square(crests[1].value) + square(crests[2].value) <= square(resultant_.value))
    return;
  const auto offer = [&](double time) {
    const double length =
        Vec3(dense_outputs[0].at(time), dense_outputs[1].at(time), dense_outputs[2].at(time)).norm();
    resultant_.offer(length, time);
    return length;
  };
  const double start = dense_outputs[0].before.start;
  const double span = dense_outputs[0].after.end - start;
  const double first = offer(start);
  const double middle = offer(start + span / 2);
  const double last = offer(start + span);
  const double arch = 2 * middle - first - last;
  if (2 * arch > std::abs(last - first)) offer(start + span * (0.5 + (last - first) / (4 * arch)));
  for (const Crest& crest : crests) {
    if (crest.value != 0) offer(crest.time);
  }
}

/// A damper ramps up over one step centred on the touch, so the first full reading is already past the peak.
/// The partial reading `rising` gives the time of the touch, and the decay is extrapolated back to it.
void Trace::seek_jump(std::size_t rising) {
  const Knot& quiet = knot(rising - 1);
  const Knot& part = knot(rising);
  const Knot& full = knot(rising + 1);
  const Knot& next = knot(rising + 2);
  const Vec3 jump = (full.value - quiet.value).head<3>();
  const auto share = [&](const Reading& change) { return change.head<3>().dot(jump) / jump.squaredNorm(); };
  const double fall = -share(next.slope) * next.length;
  if (!(fall > 0 && fall < 0.25)) return;
  const Reading& bend = knot(rising + 3).bend;
  const bool was_level = std::abs(share(quiet.slope)) * std::min(quiet.length, part.length) < 0.01;
  if (!was_level || std::abs(share(bend)) * square(next.length) > std::max(fall / 2, 0.02)) return;
  const auto traced = [&](double time) -> Reading {
    return full.value + (time - full.time) * (next.slope + (time - next.time) / 2 * bend);
  };
  const double engaged = share(part.value - quiet.value) / share(traced(part.time) - quiet.value);
  const double touch =
      engaged > 1e-3 ? part.time + (0.5 - engaged) * part.length : full.time - full.length / 2;
  if (!(engaged > -1e-3 && engaged < 1 && touch < full.time && full.time - touch < 2 * next.length)) return;
  const Reading peak = traced(touch);
  for (std::size_t i = 0; i < strands_.size(); ++i)
    strands_[i].peak.offer(peak[static_cast<Eigen::Index>(i)], touch);
  resultant_.offer(peak.head<3>().norm(), touch);
}

}  // namespace jounce::detail
