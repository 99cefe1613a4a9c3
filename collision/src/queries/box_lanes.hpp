// Separating axis tests between the boxes of two trees, in floats with 4-wide SIMD.
#pragma once

#include <array>
#include <cmath>
#include <cstring>

#include "jounce/collision/detail/mesh_tree.hpp"

namespace jounce::collision::detail::queries {

// 16-byte vectors need no run-time dispatch, since every target has them.
using Lanes = float __attribute__((vector_size(16)));
using LaneBits = std::int32_t __attribute__((vector_size(16)));
using LaneRows = std::array<Lanes, 3>;

template <int a, int b, int c, int d>
Lanes pick(Lanes x, Lanes y) {
#ifdef __clang__
  return __builtin_shufflevector(x, y, a, b, c, d);
#else
  return __builtin_shuffle(x, y, LaneBits{a, b, c, d});
#endif
}
template <int lane>
Lanes spread(Lanes x) {
  return pick<lane, lane, lane, lane>(x, x);
}
inline Lanes masked(Lanes x, LaneBits mask) {
  return reinterpret_cast<Lanes>(reinterpret_cast<LaneBits>(x) & mask);
}
inline Lanes magnitude(Lanes x) { return masked(x, LaneBits{} + 0x7fffffff); }
inline Lanes larger(Lanes x, Lanes y) { return x > y ? x : y; }
inline float sum_of_three(Lanes x) { return (x + spread<1>(x) + spread<2>(x))[0]; }
inline float most_of_three(Lanes x) { return larger(larger(x, spread<1>(x)), spread<2>(x))[0]; }
/// The rows weighted by the first three lanes.
inline Lanes blend(const LaneRows& rows, Lanes weights) {
  return rows[0] * spread<0>(weights) + rows[1] * spread<1>(weights) + rows[2] * spread<2>(weights);
}
inline LaneRows magnitudes(const LaneRows& rows) {
  return {magnitude(rows[0]), magnitude(rows[1]), magnitude(rows[2])};
}
inline std::array<Lanes, 4> transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
  const Lanes low_ab = pick<0, 4, 1, 5>(a, b);
  const Lanes low_cd = pick<0, 4, 1, 5>(c, d);
  const Lanes high_ab = pick<2, 6, 3, 7>(a, b);
  const Lanes high_cd = pick<2, 6, 3, 7>(c, d);
  return {pick<0, 1, 4, 5>(low_ab, low_cd), pick<2, 3, 6, 7>(low_ab, low_cd),
          pick<0, 1, 4, 5>(high_ab, high_cd), pick<2, 3, 6, 7>(high_ab, high_cd)};
}
inline Lanes load_lanes(const void* from, std::size_t floats_in) {
  Lanes lanes;
  std::memcpy(&lanes, static_cast<const char*>(from) + floats_in * sizeof(float), sizeof lanes);
  return lanes;
}

/// A box in some frame: three rows of the matrix [axes, centre].
struct LaneBox {
  LaneRows rows;
  Lanes half;
};

/// A tree's boxes. In each vector that it gives, the fourth lane means nothing.
struct BoxTree {
  const MeshTree::Node* nodes;
  const Eigen::Matrix3f* axes;  ///< Null if the boxes are axis-aligned.

  explicit BoxTree(const MeshTree& tree)
      : nodes(tree.nodes().data()), axes(tree.is_oriented() ? &tree.axes(0) : nullptr) {}
  explicit BoxTree(const MeshTree::Node& only) : nodes(&only), axes(nullptr) {}

  [[nodiscard]] Lanes centre(Index node) const { return load_lanes(nodes + node, 0); }
  [[nodiscard]] Lanes half(Index node) const { return last_three(load_lanes(nodes + node, 2)); }
  [[nodiscard]] LaneRows columns(Index node) const {
    if (axes == nullptr) return {Lanes{1, 0, 0, 0}, Lanes{0, 1, 0, 0}, Lanes{0, 0, 1, 0}};
    return {load_lanes(axes + node, 0), load_lanes(axes + node, 3), last_three(load_lanes(axes + node, 5))};
  }
  /// A node's box in another frame, given the rows of [turn, shift].
  [[nodiscard]] LaneBox transformed(Index node, const LaneRows& move) const {
    const LaneRows own = columns(node);
    const std::array<Lanes, 4> all = transposed(own[0], own[1], own[2], centre(node));
    const LaneRows rows{all[0], all[1], all[2]};
    const auto row = [&](std::size_t k) {
      return blend(rows, move[k]) + masked(move[k], LaneBits{0, 0, 0, -1});
    };
    return {{row(0), row(1), row(2)}, half(node)};
  }

 private:
  static Lanes last_three(Lanes x) { return pick<1, 2, 3, 3>(x, x); }
};

/// A node's box and another in the same frame.
class BoxPair {
 public:
  BoxPair(const BoxTree& tree, Index node, const LaneBox& other) : own_(tree.half(node)), other_(other.half) {
    const Lanes centre = tree.centre(node);
    constexpr LaneBits last{0, 0, 0, -1};
    rows_ = {other.rows[0] - masked(spread<0>(centre), last), other.rows[1] - masked(spread<1>(centre), last),
             other.rows[2] - masked(spread<2>(centre), last)};
    if (tree.axes != nullptr) {
      const LaneRows axes = tree.columns(node);
      rows_ = {blend(rows_, axes[0]), blend(rows_, axes[1]), blend(rows_, axes[2])};
    }
    const std::array<Lanes, 4> all = transposed(rows_[0], rows_[1], rows_[2], rows_[2]);
    columns_ = {all[0], all[1], all[2]};
    offset_here_ = all[3];
    offset_there_ = blend(rows_, offset_here_);
    here_ = magnitude(offset_here_) - own_ - blend(magnitudes(columns_), other_);
    there_ = magnitude(offset_there_) - other_ - blend(magnitudes(rows_), own_);
  }

  /// The largest separation along a face normal; negative if none separates the boxes.
  [[nodiscard]] float face_gap() const { return most_of_three(larger(here_, there_)); }

  /// A lower bound on the largest separation along the edge-edge axes.
  [[nodiscard]] float edge_gap() const {
    const LaneRows sizes = magnitudes(rows_);
    const auto next = [](Lanes x) { return pick<1, 2, 0, 3>(x, x); };
    const auto last = [](Lanes x) { return pick<2, 0, 1, 3>(x, x); };
    const LaneRows own{spread<0>(own_), spread<1>(own_), spread<2>(own_)};
    const auto across = [&](std::size_t i, std::size_t j, std::size_t k) {
      return magnitude(spread<3>(rows_[k]) * rows_[j] - spread<3>(rows_[j]) * rows_[k]) - own[j] * sizes[k] -
             own[k] * sizes[j] - next(other_) * last(sizes[i]) - last(other_) * next(sizes[i]);
    };
    return most_of_three(larger(larger(across(0, 1, 2), across(1, 2, 0)), across(2, 0, 1)));
  }

  /// A lower bound on the distance; negative if no face normal separates the boxes. Each box, against the
  /// axis-aligned bounds of the other in its frame, gives a direction along which the true boxes are
  /// measured.
  [[nodiscard]] float distance() const {
    const float faces = face_gap();
    if (faces <= 0) return faces;
    const auto along = [](Lanes gaps, Lanes offset, Lanes own, const LaneRows& turn, Lanes other) {
      const Lanes size = larger(gaps, Lanes{});
      const Lanes direction = offset < 0 ? -size : size;
      const float gap =
          sum_of_three(size * (magnitude(offset) - own) - magnitude(blend(turn, direction)) * other);
      return gap / std::sqrt(sum_of_three(size * size) + 1e-36F);
    };
    return std::max(along(here_, offset_here_, own_, rows_, other_),
                    along(there_, offset_there_, other_, columns_, own_));
  }

  [[nodiscard]] float squared_offset() const { return sum_of_three(offset_here_ * offset_here_); }

 private:
  Lanes own_;
  Lanes other_;
  LaneRows rows_;  ///< Of the other's [axes, centre], in the node's axes.
  LaneRows columns_;
  Lanes offset_here_;
  Lanes offset_there_;
  Lanes here_;  ///< The gaps along the node's axes.
  Lanes there_;
};

}  // namespace jounce::collision::detail::queries
