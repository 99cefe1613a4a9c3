#include "jounce/dynamics/detail/block_ldlt.hpp"

#include <algorithm>
#include <bit>

namespace jounce::detail {
namespace {

constexpr Coordinates all_rows = coordinate_range(0, 6);

/// Calls `use(j, column j of left * right)`. Beyond the span of `inner` and of `columns`, all is zero or
/// unused.
template <class Use>
void multiply(const Mat6& left, const Mat6& right, Coordinates inner, Coordinates columns, const Use& use) {
  const auto end = [](Coordinates set) { return 8 - std::countl_zero(set); };
  for (int j = std::countr_zero(columns); j < end(columns); ++j) {
    Vec6 sum = Vec6::Zero();
    for (int k = std::countr_zero(inner); k < end(inner); ++k) sum += right(k, j) * left.col(k);
    use(j, sum);
  }
}

/// One step of Gauss-Jordan elimination in place. Once several rows are swept, their part of the block holds
/// the inverse of what it held.
void sweep(Mat6& block, int row) {
  const double inverse = 1 / block(row, row);
  // Whole columns are masked, since loading one that was stored in pieces stalls the processor.
  static constexpr std::array<double, 11> one_amid_zeros{0, 0, 0, 0, 0, 1};
  const Vec6 unit(&one_amid_zeros[5 - row]);
  const Vec6 others = Vec6::Ones() - unit;
  const Vec6 column = inverse * (unit - block.col(row).cwiseProduct(others));
  for (int j = 0; j < 6; ++j) block.col(j) = block.col(j).cwiseProduct(others) + block(row, j) * column;
  block.col(row) = column;
}

void keep_only(Mat6& block, Coordinates rows) {
  Vec6 mask;
  for (int row = 0; row < 6; ++row) mask[row] = contains(rows, row) ? 1 : 0;
  for (int row = 0; row < 6; ++row) block.col(row) = mask[row] * block.col(row).cwiseProduct(mask);
}

void invert_body(Mat6& block) {
  for (int row = 0; row < 6; ++row) sweep(block, row);
}

void invert_constraint(BlockLdlt::Node& node) {
  Coordinates swept = 0;
  for (int row = 0; row < 6; ++row) {
    if (!contains(node.rows, row) || !(node.block(row, row) < 0)) continue;
    sweep(node.block, row);
    swept |= 1 << row;
  }
  keep_only(node.block, swept);
}

/// Takes the rows in order of their pivots, so that those which are left are the most nearly dependent.
void invert_independent_rows(BlockLdlt::Node& node, double least_pivot) {
  Coordinates swept = 0;
  node.least_pivot = 1;
  while (true) {
    int best = -1;
    double greatest = least_pivot;
    for (int row = 0; row < 6; ++row) {
      const double pivot = -node.block(row, row) / node.norms[row];
      if (contains(node.rows & ~swept, row) && pivot > greatest)
        std::tie(best, greatest) = std::pair(row, pivot);
    }
    if (best < 0) break;
    sweep(node.block, best);
    swept |= 1 << best;
    node.least_pivot = greatest;
    node.weakest_row = best;
  }
  node.rows = swept;
  keep_only(node.block, swept);
}

}  // namespace

void BlockLdlt::reset(const Elimination& pattern) {
  pattern_ = &pattern;
  nodes_.resize(pattern.order.size());
  for (Index index = 0; index < pattern.body_count; ++index) nodes_[index].rows = all_rows;
  edges_.assign(pattern.neighbours.size(), Mat6::Zero());
}

void BlockLdlt::add_jacobian(Index edge, double weight, const Mat6& wrenches) {
  if (pattern_->neighbours[edge] >= pattern_->body_count) {
    edges_[edge] += weight * wrenches;
  } else {
    edges_[edge] += weight * wrenches.transpose();
  }
}

void BlockLdlt::eliminate(Index place) {
  const Elimination& pattern = *pattern_;
  const Node& pivot = nodes_[pattern.order[place]];
  const Index end = pattern.first_edge[place + 1];
  for (Index edge = pattern.first_edge[place]; edge < end; ++edge) {
    Node& node = nodes_[pattern.neighbours[edge]];
    Mat6 scaled = edges_[edge];
    multiply(pivot.block, edges_[edge], pivot.rows, node.rows,
             [&](int j, const Vec6& sum) { scaled.col(j) = sum; });
    const Mat6 across = scaled.transpose();
    multiply(across, edges_[edge], pivot.rows, node.rows,
             [&](int j, const Vec6& sum) { node.block.col(j) -= sum; });
    Index target = pattern.first_edge[pattern.rank[pattern.neighbours[edge]]];
    for (Index later = edge + 1; later < end; ++later) {
      while (pattern.neighbours[target] != pattern.neighbours[later]) ++target;
      multiply(across, edges_[later], pivot.rows, nodes_[pattern.neighbours[later]].rows,
               [&](int j, const Vec6& sum) { edges_[target].col(j) -= sum; });
    }
    edges_[edge] = scaled;
  }
}

[[gnu::flatten]] void BlockLdlt::factor() {
  for (Index place = 0; place < nodes_.size(); ++place) {
    const Index node = pattern_->order[place];
    node < pattern_->body_count ? invert_body(nodes_[node].block) : invert_constraint(nodes_[node]);
    eliminate(place);
  }
}

void BlockLdlt::factor_revealing_rank(double least_pivot) {
  for (Index place = 0; place < nodes_.size(); ++place) {
    const Index node = pattern_->order[place];
    node < pattern_->body_count ? invert_body(nodes_[node].block)
                                : invert_independent_rows(nodes_[node], least_pivot);
    eliminate(place);
  }
}

[[gnu::flatten]] void BlockLdlt::solve() {
  const Elimination& pattern = *pattern_;
  for (Index place = 0; place < nodes_.size(); ++place) {
    const Vec6 value = nodes_[pattern.order[place]].value;
    for (Index edge = pattern.first_edge[place]; edge < pattern.first_edge[place + 1]; ++edge)
      nodes_[pattern.neighbours[edge]].value -= edges_[edge].transpose().lazyProduct(value);
  }
  for (Index place = count_of(nodes_); place-- > 0;) {
    Node& node = nodes_[pattern.order[place]];
    Vec6 value = node.block.lazyProduct(node.value);
    for (Index edge = pattern.first_edge[place]; edge < pattern.first_edge[place + 1]; ++edge)
      value -= edges_[edge].lazyProduct(nodes_[pattern.neighbours[edge]].value);
    node.value = value;
  }
}

[[gnu::flatten]] void BlockLdlt::invert() {
  const Elimination& pattern = *pattern_;
  inverse_nodes_.resize(nodes_.size());
  inverse_edges_.assign(edges_.size(), Mat6::Zero());
  for (Index place = count_of(nodes_); place-- > 0;) {
    const Index end = pattern.first_edge[place + 1];
    Mat6 diagonal = nodes_[pattern.order[place]].block;
    for (Index edge = pattern.first_edge[place]; edge < end; ++edge) {
      const Index node = pattern.neighbours[edge];
      inverse_edges_[edge] -= edges_[edge].lazyProduct(inverse_nodes_[node]);
      Index between = pattern.first_edge[pattern.rank[node]];
      for (Index later = edge + 1; later < end; ++later) {
        while (pattern.neighbours[between] != pattern.neighbours[later]) ++between;
        inverse_edges_[later] -= edges_[edge].lazyProduct(inverse_edges_[between]);
        inverse_edges_[edge] -= edges_[later].lazyProduct(inverse_edges_[between].transpose());
      }
      diagonal -= edges_[edge].lazyProduct(inverse_edges_[edge].transpose());
    }
    inverse_nodes_[pattern.order[place]] = diagonal;
  }
}

}  // namespace jounce::detail
