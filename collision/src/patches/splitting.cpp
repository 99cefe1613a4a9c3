// Checks patches, and cuts them at their knots.
#include "splitting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce::collision::detail::bezier {
namespace {

constexpr double farthest_point = 1e12;
constexpr double widest_weight_ratio = 1e6;
constexpr std::size_t most_pieces = 100'000;

void check_points(const Patch& patch) {
  const auto& rows = patch.points;
  if (rows.size() < 2 || rows[0].size() < 2)
    throw InputError("points", "the net is too small. Give at least two rows of two points.");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].size() != rows[0].size()) {
      throw InputError(fmt::format("points.{}", i),
                       fmt::format("this row has {} points and the first has {}. Give each row as many.",
                                   rows[i].size(), rows[0].size()));
    }
    for (std::size_t j = 0; j < rows[i].size(); ++j) {
      if ((rows[i][j].array().abs() <= farthest_point).all()) continue;
      throw InputError(fmt::format("points.{}.{}", i, j),
                       "a coordinate is not finite, or is beyond 1e12. Give numbers in metres.");
    }
  }
}

/// Returns the greatest.
double check_weights(const Patch& patch) {
  if (patch.weights.empty()) return 1;
  const std::size_t columns = patch.points[0].size();
  if (patch.weights.size() != patch.points.size() ||
      std::ranges::any_of(patch.weights, [&](const auto& row) { return row.size() != columns; })) {
    throw InputError("weights", fmt::format("they do not match the points. Give {} rows of {} weights.",
                                            patch.points.size(), columns));
  }
  double least = infinity;
  double most = 0;
  for (std::size_t i = 0; i < patch.weights.size(); ++i) {
    for (std::size_t j = 0; j < columns; ++j) {
      const double weight = patch.weights[i][j];
      if (!(weight > 0 && weight < infinity)) {
        throw InputError(fmt::format("weights.{}.{}", i, j),
                         fmt::format("found {:g}. Write a positive weight; make an arc of half a turn or "
                                     "more from shorter ones.",
                                     weight));
      }
      least = std::min(least, weight);
      most = std::max(most, weight);
    }
  }
  if (most / least <= widest_weight_ratio) return most;
  throw InputError("weights", fmt::format("they run from {:g} to {:g}. Keep them within a factor of {:g}.",
                                          least, most, widest_weight_ratio));
}

/// The knots of one direction.
class Knots {
 public:
  Knots(const Patch& patch, int axis) : values_(patch.knots.at(axis)) {
    const auto count = axis == 0 ? std::ssize(patch.points) : std::ssize(patch.points[0]);
    const std::string key = fmt::format("knots.{}", axis);
    const std::string counted = fmt::format("{} {}", count, axis == 0 ? "rows" : "points in a row");
    const std::ptrdiff_t highest = std::min<std::ptrdiff_t>(count - 1, most_degree);
    std::ptrdiff_t degree = values_.empty() ? count - 1 : std::ssize(values_) - count - 1;
    if (patch.degrees) degree = patch.degrees->at(axis);
    if (degree < 1 || degree > highest) {
      throw InputError(patch.degrees     ? fmt::format("degrees.{}", axis)
                       : values_.empty() ? "points"
                                         : key,
                       fmt::format("the degree comes to {}, and with {} it must be from 1 to {}. {}", degree,
                                   counted, highest,
                                   patch.degrees || values_.empty()
                                       ? "State such 'degrees', as a NURBS patch."
                                       : "Give as many knots as points, plus the degree, plus 1."));
    }
    degree_ = static_cast<int>(degree);
    for (std::ptrdiff_t i = 0; patch.knots.at(axis).empty() && i <= count + degree; ++i)
      values_.push_back(static_cast<double>(std::clamp(i, degree, count)));
    if (std::ssize(values_) != count + degree + 1) {
      throw InputError(key, fmt::format("found {} knots, and {} of degree {} need {}. {}", values_.size(),
                                        counted, degree, count + degree + 1,
                                        std::ssize(values_) == count + degree - 1
                                            ? "Repeat the first and the last, which some programs leave out."
                                            : "Write a repeated knot as often as it counts."));
    }
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (std::abs(values_[i]) < 1e300 && (i == 0 || values_[i] >= values_[i - 1])) continue;
      throw InputError(fmt::format("{}.{}", key, i),
                       fmt::format("found {:g}. Write finite knots that never fall.", values_[i]));
    }
    for (int i = degree_; i < count; ++i) {
      if (values_[i] < values_[i + 1]) spans_.push_back(i - degree_);
    }
    if (!spans_.empty()) return;
    throw InputError(
        key, fmt::format("knots {} to {} are equal, which leaves no surface. Let them rise.", degree, count));
  }

  [[nodiscard]] int degree() const { return degree_; }
  /// For each stretch between two knots, the first of the control points that shape it.
  [[nodiscard]] const std::vector<int>& spans() const { return spans_; }

  /// Converts a span's control points to Bezier points, by inserting each end knot up to multiplicity
  /// `degree`.
  void insert(int span, Vec4* curve, std::ptrdiff_t stride) const {
    const auto at = [&](int i) -> Vec4& { return curve[i * stride]; };
    const double* knot = &values_[span];
    const double low = knot[degree_];
    const double high = knot[degree_ + 1];
    for (int level = 1; level < degree_; ++level) {
      for (int i = 0; i + level < degree_; ++i) {
        const double t = (low - knot[i + level]) / (knot[i + degree_ + 1] - knot[i + level]);
        at(i) = (1 - t) * at(i) + t * at(i + 1);
      }
    }
    for (int level = 1; level < degree_; ++level) {
      for (int i = degree_; i > level; --i) {
        const double t = (high - low) / (knot[i + degree_ + 1 - level] - low);
        at(i) = (1 - t) * at(i - 1) + t * at(i);
      }
    }
  }

 private:
  std::vector<double> values_;
  std::vector<int> spans_;
  int degree_ = 0;
};

/// Whether the control points that one row (axis 1) or column (axis 0) holds are all in one place.
bool is_collapsed(const Piece& piece, int axis, int line, double weld) {
  const int columns = piece.degrees[1] + 1;
  Aabb box;
  for (int k = 0; k <= piece.degrees.at(axis); ++k)
    box.include(unweighted(piece.points[axis == 0 ? k * columns + line : line * columns + k]));
  return box.size().norm() <= weld;
}

bool has_area(const Piece& piece, double weld) {
  for (const int axis : {0, 1}) {
    int line = 0;
    while (line <= piece.degrees.at(1 - axis) && is_collapsed(piece, axis, line, weld)) ++line;
    if (line > piece.degrees.at(1 - axis)) return false;
  }
  return !piece.jet(piece.regular_near({0.31, 0.72}, 0)).is_singular(1e-9);
}

void transpose(Piece& piece) {
  const auto [n, m] = piece.degrees;
  const std::vector<Vec4> old = piece.points;
  for (int i = 0; i <= n; ++i) {
    for (int j = 0; j <= m; ++j) piece.points[j * (n + 1) + i] = old[i * (m + 1) + j];
  }
  piece.degrees = {m, n};
}

/// Measures the piece from its first point.
void finish(Piece piece, bool has_pole, Pieces& pieces) {
  const Vec3 first = unweighted(piece.points[0]);
  Aabb box;
  for (Vec4& point : piece.points) {
    point.head<3>() -= point.w() * first;
    box.include(unweighted(point));
  }
  for (int j = 0; has_pole && j <= piece.degrees[1]; ++j) piece.points[j].head<3>().setZero();
  piece.origin += first;
  piece.size = box.size().norm();
  piece.has_pole = has_pole;
  pieces.all.push_back(std::move(piece));
}

/// Turns or halves the piece so that a pole is at u = 0.
void add_piece(Piece piece, Pieces& pieces) {
  if (!has_area(piece, pieces.weld())) return;
  const auto poles = [&] {
    return std::pair(is_collapsed(piece, 1, 0, pieces.weld()),
                     is_collapsed(piece, 1, piece.degrees[0], pieces.weld()));
  };
  if (poles() == std::pair(false, false)) transpose(piece);
  const auto [at_start, at_end] = poles();
  if (at_start && at_end) {
    Net net;
    for (const Window& window : Window().halves(0)) {
      piece.cut(window, net);
      Piece half = piece;
      std::copy_n(net.points.begin(), net.size(), half.points.begin());
      if (window.low[0] > 0) std::ranges::reverse(half.points);
      finish(std::move(half), true, pieces);
    }
    return;
  }
  if (at_end) std::ranges::reverse(piece.points);
  finish(std::move(piece), at_start || at_end, pieces);
}

void add_patch(const Patch& patch, Pieces& pieces) {
  const double heaviest = check_weights(patch);
  const Knots down(patch, 0);
  const Knots along(patch, 1);
  if (pieces.all.size() + down.spans().size() * along.spans().size() > most_pieces) {
    throw InputError(
        fmt::format("the knots cut the patches into more than {} pieces. Use coarser nets, or a "
                    "mesh.",
                    most_pieces));
  }
  const int rows = down.degree() + 1;
  const int columns = along.degree() + 1;
  for (const int row : down.spans()) {
    for (const int column : along.spans()) {
      const Vec3& first = patch.points[row][column];
      Piece piece{.degrees = {rows - 1, columns - 1}, .points = {}, .origin = first - pieces.centre};
      for (int i = row; i < row + rows; ++i) {
        for (int j = column; j < column + columns; ++j) {
          const double weight = patch.weights.empty() ? 1 : patch.weights[i][j] / heaviest;
          const Vec3 point = weight * (patch.points[i][j] - first);
          piece.points.emplace_back(point.x(), point.y(), point.z(), weight);
        }
      }
      for (int j = 0; j < columns; ++j) down.insert(row, &piece.points[j], columns);
      for (int i = 0; i < rows; ++i) along.insert(column, &piece.points[i * columns], 1);
      add_piece(std::move(piece), pieces);
    }
  }
}

template <class Action>
void for_each_patch(const std::vector<Patch>& patches, const Action& action) {
  for (std::size_t i = 0; i < patches.size(); ++i) {
    try {
      action(patches[i]);
    } catch (const InputError& error) {
      throw InputError(fmt::format("patches.{}{}{}", i, error.key().empty() ? "" : ".", error.key()),
                       error.problem());
    }
  }
}

}  // namespace

Pieces split_at_knots(const std::vector<Patch>& patches) {
  if (patches.empty()) throw InputError("patches", "there are none. Give at least one patch.");
  Aabb box;
  for_each_patch(patches, [&](const Patch& patch) {
    check_points(patch);
    for (const auto& row : patch.points) {
      for (const Vec3& point : row) box.include(point);
    }
  });
  Pieces pieces{.all = {}, .centre = box.centre(), .size = box.size().norm()};
  for_each_patch(patches, [&](const Patch& patch) { add_patch(patch, pieces); });
  if (pieces.all.empty() || pieces.size < 1 / farthest_point) {
    throw InputError("patches",
                     "every patch has collapsed to a line or a point. Check the points and the scale.");
  }
  return pieces;
}

}  // namespace jounce::collision::detail::bezier
