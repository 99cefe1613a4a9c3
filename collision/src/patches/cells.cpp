#include "cells.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jounce::collision::detail::bezier {
namespace {

// Across a cell, the legs of the control net turn by no more than about this many radians, and their lengths
// and the weights change by no more than these factors.
constexpr double most_turn = 0.5;
constexpr double most_stretch = 2;
constexpr double most_weight_ratio = 1.5;
constexpr double narrowest_cell = 1.0 / 32;
// A share of the way to a centre of curvature. The rest is left for what lies between the samples.
constexpr double trusted_reach = 0.75;
constexpr double most_own_reach = 0.3;

Vec3 point_along(const Net& net, int axis, int along, int across) {
  return unweighted(axis == 0 ? net.at(along, across) : net.at(across, along));
}

/// How much the net changes along one parameter, where 1 is as much as a cell may.
double unevenness(const Net& net, int axis, double shortest) {
  const int count = axis == 0 ? net.rows : net.columns;
  const int lines = axis == 0 ? net.columns : net.rows;
  double worst = 0;
  // The legs along the parameter, then those across it.
  for (const int across : {0, 1}) {
    for (int line = 0; line + across < lines; ++line) {
      Aabb directions;
      double least = infinity;
      double most = 0;
      for (int i = 0; i + 1 - across < count; ++i) {
        const Vec3 leg =
            point_along(net, axis, i + 1 - across, line + across) - point_along(net, axis, i, line);
        const double length = leg.norm();
        least = std::min(least, length);
        most = std::max(most, length);
        if (length > shortest) directions.include(Vec3(leg / length));
      }
      if (most <= shortest) continue;
      worst = std::max(worst, directions.size().norm() / most_turn);
      if (across == 0) worst = std::max(worst, most / std::max(least * most_stretch, most / 3));
    }
  }
  return worst;
}

/// How much the net's normals turn along one parameter. They can fold over while its legs hardly turn.
double folding(const Net& net, int axis) {
  double worst = 0;
  for (int line = 0; line + 1 < (axis == 0 ? net.columns : net.rows); ++line) {
    Aabb normals;
    for (int i = 0; i + 1 < (axis == 0 ? net.rows : net.columns); ++i) {
      const auto at = [&](int along, int across) { return point_along(net, axis, i + along, line + across); };
      const Vec3 rising = at(1, 1) - at(0, 0);
      const Vec3 falling = at(0, 1) - at(1, 0);
      const Vec3 area = rising.cross(falling);
      if (area.norm() > 1e-8 * rising.norm() * falling.norm()) normals.include(Vec3(area.normalized()));
    }
    if (normals.low.allFinite()) worst = std::max(worst, normals.size().norm() / most_turn);
  }
  return worst;
}

double weight_ratio(const Net& net, int axis) {
  double worst = 1;
  for (int line = 0; line < (axis == 0 ? net.columns : net.rows); ++line) {
    double least = infinity;
    double most = 0;
    for (int i = 0; i < (axis == 0 ? net.rows : net.columns); ++i) {
      const double weight = (axis == 0 ? net.at(i, line) : net.at(line, i)).w();
      least = std::min(least, weight);
      most = std::max(most, weight);
    }
    worst = std::max(worst, most / least);
  }
  return worst;
}

void take_samples(const Piece& piece, Cell& cell) {
  for (int k = 0; k < 9; ++k) {
    const Vec2 place = cell.window.at(Eigen::Vector2i(k / 3, k % 3).cast<double>() / 2);
    const Vec2 uv = piece.regular_near(place, 1e-4 * cell.window.high[0]);
    const Jet jet = piece.jet(uv);
    cell.samples.at(k) = {piece.has_pole && place[0] == 0 ? Vec2(0, uv[1]) : uv, jet.point};
    const auto add_focus = [&](const Vec3& curvature) {
      if (!curvature.isZero(0)) cell.foci.push_back({curvature, trusted_reach + curvature.dot(jet.point)});
    };
    const Vec3 normal = jet.area().normalized();
    const Mat3 bend = jet.shape_operator(normal);
    const double mean = bend.trace() / 2;
    const double spread = std::sqrt(std::max(bend.squaredNorm() / 2 - square(mean), 0.0));
    add_focus(-std::max(mean + spread, 0.0) * normal);
    add_focus(-std::min(mean - spread, 0.0) * normal);
    // Only a piece's own sides can be creases or borders.
    for (const int axis : {0, 1}) {
      if (place[axis] == 1 || (place[axis] == 0 && !(piece.has_pole && axis == 0)))
        add_focus(jet.curvature(1 - axis));
    }
  }
}

/// How much of the way to a centre of curvature the cell's own points are. On a long thin cell, a slight bend
/// along it can use up all the reach across it.
double own_reach(const Cell& cell) {
  double most = 0;
  for (const Cell::Focus& focus : cell.foci) {
    for (const Cell::Sample& sample : cell.samples)
      most = std::max(most, focus.curvature.dot(sample.point) - focus.limit + trusted_reach);
  }
  return most;
}

int longer_axis(const Cell& cell) {
  const auto& samples = cell.samples;
  return (samples[7].point - samples[1].point).norm() >= (samples[5].point - samples[3].point).norm() ? 0 : 1;
}

Mat3 box_turn(const Jet& middle) {
  if (middle.is_singular(1e-6)) return Mat3::Identity();
  const Vec3 along = middle.first[0].normalized();
  const Vec3 across = middle.area().cross(along).normalized();
  Mat3 axes;
  axes << along, across, along.cross(across);
  return axes.transpose();
}

}  // namespace

bool Cell::has_one_minimum(const Vec3& target) const {
  return is_even && std::ranges::all_of(
                        foci, [&](const Focus& focus) { return focus.curvature.dot(target) < focus.limit; });
}

Cells::Cells(Pieces pieces, bool is_solid, double gap)
    : pieces_(std::move(pieces)), is_solid_(is_solid), gap_(gap) {
  Net net;
  std::vector<Aabb> boxes;
  for (Index piece = 0; piece < pieces_.all.size(); ++piece) divide(piece, {}, net, boxes);
  std::vector<Index> order(cells_.size());
  std::iota(order.begin(), order.end(), 0);
  build(boxes, order);
}

void Cells::divide(Index piece, const Window& window, Net& net, std::vector<Aabb>& boxes) {
  const Piece& whole = pieces_.all[piece];
  whole.cut(window, net);
  // A great many pieces are each cut less finely, which costs only time.
  const double narrowest = std::max(narrowest_cell, std::sqrt(static_cast<double>(pieces_.all.size())) / 512);
  Vec2 need;
  bool is_even = true;
  for (const int axis : {0, 1}) {
    const double uneven = std::max(unevenness(net, axis, 1e-12 * whole.size), folding(net, axis));
    is_even = is_even && uneven <= 1;
    need[axis] =
        std::max(window.size()[axis] > narrowest ? uneven : 0, weight_ratio(net, axis) / most_weight_ratio);
  }
  Cell fresh;
  fresh.piece = piece;
  fresh.window = window;
  fresh.is_even = is_even;
  if (need.maxCoeff() <= 1) {
    take_samples(whole, fresh);
    const int longer = longer_axis(fresh);
    if (window.size()[longer] > narrowest) need[longer] = own_reach(fresh) / most_own_reach;
  }
  if (need.maxCoeff() > 1) {
    for (const Window& half : window.halves(need[0] >= need[1] ? 0 : 1)) divide(piece, half, net, boxes);
    return;
  }
  Cell& cell = cells_.emplace_back(std::move(fresh));
  cell.to_box = box_turn(whole.jet(window.middle()));
  Aabb& upright = boxes.emplace_back();
  for (int k = 0; k < net.size(); ++k) {
    const Vec3 point = whole.origin + unweighted(net.points[k]);
    upright.include(point);
    cell.box.include(Vec3(cell.to_box * point));
  }
}

void Cells::build(const std::vector<Aabb>& boxes, std::span<Index> cells) {
  const std::size_t self = nodes_.size();
  nodes_.emplace_back();
  Aabb centres;
  for (const Index cell : cells) {
    nodes_[self].box.include(boxes[cell]);
    centres.include(boxes[cell].centre());
  }
  if (cells.size() == 1) {
    nodes_[self].cell = cells[0];
    return;
  }
  Eigen::Index axis = 0;
  centres.size().maxCoeff(&axis);
  const std::size_t half = cells.size() / 2;
  std::ranges::nth_element(cells, cells.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](Index cell) { return std::pair(boxes[cell].centre()[axis], cell); });
  build(boxes, cells.first(half));
  nodes_[self].second = count_of(nodes_);
  build(boxes, cells.subspan(half));
}

}  // namespace jounce::collision::detail::bezier
