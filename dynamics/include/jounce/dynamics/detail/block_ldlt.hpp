// A sparse symmetric system of 6 x 6 blocks, for bodies and the constraints between them:
//
//     [ M   J^T ] [ x ]   [ f ]
//     [ J   -C  ] [ y ] = [ b ]
//
// With both kept as unknowns, a tree of joints factors in linear time (Baraff 1996). J M^-1 J^T alone is
// dense round a hub.
#pragma once

#include <span>
#include <vector>

#include "jounce/dynamics/detail/joint_model.hpp"

namespace jounce::detail {

/// The order in which the nodes are eliminated, and the blocks that this fills. Nodes are numbered with the
/// bodies first, then the constraints.
struct Elimination {
  /// `bodies_of` lists each constraint's bodies; `world_body` stands for any that does not move freely.
  Elimination(Index bodies, const std::vector<std::vector<Index>>& bodies_of);
  Elimination() = default;

  Index body_count = 0;
  std::vector<Index> order;
  std::vector<Index> rank;        ///< Each node's place in `order`.
  std::vector<Index> first_edge;  ///< For each place in `order`, and then the count.
  /// For each edge, the node at its far end, which is eliminated later. A node's edges are in that order.
  std::vector<Index> neighbours;

  [[nodiscard]] Index edge(Index earlier, Index later) const;
};

class BlockLdlt {
 public:
  struct Node {
    Mat6 block;            ///< M or -C. Once factored, the inverse of its pivot.
    Vec6 value;            ///< f or b. Once solved, x or y.
    Coordinates rows = 0;  ///< Those that take part; the others' y is 0.
    /// If the factoring may drop rows: the square of each row's length, against which its pivot is measured.
    Vec6 norms;
    double least_pivot = 0;  ///< Of the rows that were kept, over their norms,
    int weakest_row = 0;     ///< and whose it is.
  };

  /// Zeroes the blocks between nodes.
  void reset(const Elimination& pattern);
  [[nodiscard]] Node& body(Index index) { return nodes_[index]; }
  [[nodiscard]] Node& constraint(Index index) { return nodes_[pattern_->body_count + index]; }
  /// Adds to J^T. `edge` joins the two.
  void add_jacobian(Index edge, double weight, const Mat6& wrenches);

  void factor();
  /// Also drops each row whose pivot is below `least_pivot` times its norm: it depends on the others.
  void factor_revealing_rank(double least_pivot);
  void solve();
  /// Finds the blocks on the diagonal of the inverse, in linear time (Takahashi, Fagan and Chen 1973).
  void invert();
  [[nodiscard]] const Mat6& inverse_of_body(Index index) const { return inverse_nodes_[index]; }
  [[nodiscard]] const Mat6& inverse_of_constraint(Index index) const {
    return inverse_nodes_[pattern_->body_count + index];
  }

 private:
  void eliminate(Index place);

  const Elimination* pattern_ = nullptr;
  std::vector<Node> nodes_;
  /// With rows for the earlier node. Once factored, they are multiplied by its inverse pivot.
  std::vector<Mat6> edges_;
  std::vector<Mat6> inverse_nodes_;
  std::vector<Mat6> inverse_edges_;
};

}  // namespace jounce::detail
