#include "jounce/collision/detail/mesh_tree.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <iterator>

namespace jounce::collision::detail {
namespace {

/// Covers the rounding of a box's centre, size and axes to floats.
constexpr double float_slack = 4e-7;
/// From this depth on, halving by count keeps the rest of the tree shallow.
constexpr std::size_t free_depth = 30;
/// In a larger node the triangles are small beside the box, so their centres show well enough where to cut.
constexpr std::size_t most_weighed = 8192;

void set_box(MeshTree::Node& node, const Vec3& centre, const Vec3& half) {
  node.centre = centre.cast<float>();
  node.half = (half.array() + float_slack * (half.sum() + centre.cwiseAbs().maxCoeff())).cast<float>();
}

struct TreeBuilder {
  struct Item {
    Eigen::Vector3f centre;
    Index triangle;
  };

  std::span<const Vec3> vertices;
  std::span<const Triangle> triangles;
  bool oriented;
  std::vector<MeshTree::Node>& nodes;
  std::vector<Eigen::Matrix3f>& all_axes;

  template <class Visit>
  void for_each_corner(std::span<const Item> items, const Visit& visit) const {
    for (const Item& item : items) {
      for (const Index corner : triangles[item.triangle]) visit(vertices[corner]);
    }
  }

  [[nodiscard]] Mat3 principal_axes(std::span<const Item> items) const {
    const Vec3 origin = items.front().centre.cast<double>();
    Vec3 sum = Vec3::Zero();
    Mat3 spread = Mat3::Zero();
    for_each_corner(items, [&](const Vec3& point) {
      const Vec3 arm = point - origin;
      sum += arm;
      spread.noalias() += arm * arm.transpose();
    });
    spread -= sum * sum.transpose() / (3.0 * static_cast<double>(items.size()));
    const Mat3 rough = Eigen::SelfAdjointEigenSolver<Mat3>().computeDirect(spread).eigenvectors();
    // The closed-form eigenvectors are inaccurate where two moments are close, and a box's axes must be
    // orthogonal.
    const Vec3 flat = rough.col(0).normalized();
    const Vec3 across = flat.cross(rough.col(2));
    if (!(across.norm() > 0.5)) return Mat3::Identity();
    Mat3 axes;
    axes << flat, across.normalized(), flat.cross(across.normalized());
    return axes;
  }

  [[nodiscard]] Aabb bounds_along(std::span<const Item> items, const Mat3& axes) const {
    Aabb box;
    for_each_corner(items, [&](const Vec3& point) { box.include(Vec3(axes.transpose() * point)); });
    return box;
  }

  /// Returns the axes in which to split the node.
  Mat3 fit_oriented(std::span<const Item> items) const {
    const auto surface = [](const Aabb& box) { return square(box.size().sum()) - box.size().squaredNorm(); };
    Mat3 axes = principal_axes(items);
    Aabb box = bounds_along(items, axes);
    // Machined parts are often aligned with their own frame, which the principal axes miss.
    const Aabb upright = bounds_along(items, Mat3::Identity());
    if (surface(upright) <= surface(box)) {
      axes.setIdentity();
      box = upright;
    }
    set_box(nodes.back(), axes * box.centre(), box.size() / 2);
    all_axes.emplace_back(axes.cast<float>());
    return axes;
  }

  /// The axis whose halving leaves the smallest boxes. Among long thin triangles it is often not the one
  /// along which their centres spread most.
  [[nodiscard]] Eigen::Index best_cut(std::span<const Item> items, const Eigen::Matrix3f& axes,
                                      const Eigen::AlignedBox3f& centres) const {
    const Mat3 turn = axes.transpose().cast<double>();
    std::array<Aabb, 6> halves;
    for (const Item& item : items) {
      Aabb box;
      for (const Index corner : triangles[item.triangle]) box.include(Vec3(turn * vertices[corner]));
      const Eigen::Vector3f offset = axes.transpose() * item.centre - centres.center();
      for (Index k = 0; k < 3; ++k) halves[2 * k + (offset[k] < 0 ? 0 : 1)].include(box);
    }
    Vec3 costs = Vec3::Constant(infinity);
    for (Index k = 0; k < 3; ++k) {
      if (centres.sizes()[k] <= 0.1F * centres.sizes().maxCoeff()) continue;
      costs[k] = square(halves[2 * k].size().sum()) + square(halves[2 * k + 1].size().sum());
    }
    Eigen::Index axis = 0;
    costs.minCoeff(&axis);
    return axis;
  }

  void build(std::span<Item> items, std::size_t depth) const {
    const std::size_t self = nodes.size();
    nodes.emplace_back();
    const Eigen::Matrix3f axes = (oriented ? fit_oriented(items) : Mat3::Identity()).cast<float>();
    if (items.size() == 1) {
      nodes[self].triangle = items[0].triangle;
      return;
    }
    Eigen::AlignedBox3f centres;
    for (const Item& item : items) centres.extend(oriented ? axes.transpose() * item.centre : item.centre);
    Eigen::Index axis = 0;
    centres.sizes().maxCoeff(&axis);
    if (oriented && items.size() > 2 && items.size() <= most_weighed) axis = best_cut(items, axes, centres);
    const auto place = [&](const Item& item) { return axes.col(axis).dot(item.centre); };
    const float middle = centres.center()[axis];
    auto split =
        std::partition(items.begin(), items.end(), [&](const Item& item) { return place(item) < middle; });
    if (depth >= free_depth || split == items.begin() || split == items.end()) {
      split = items.begin() + static_cast<std::ptrdiff_t>(items.size() / 2);
      std::ranges::nth_element(items, split, {}, place);
    }
    build({items.begin(), split}, depth + 1);
    nodes[self].second = count_of(nodes);
    build({split, items.end()}, depth + 1);
  }
};

Aabb fit_upright(std::vector<MeshTree::Node>& nodes, Index index, std::span<const Vec3> vertices,
                 std::span<const Triangle> triangles) {
  MeshTree::Node& node = nodes[index];
  Aabb box;
  if (node.is_leaf()) {
    for (const Index corner : triangles[node.triangle]) box.include(vertices[corner]);
  } else {
    box = fit_upright(nodes, index + 1, vertices, triangles);
    box.include(fit_upright(nodes, node.second, vertices, triangles));
  }
  set_box(node, box.centre(), box.size() / 2);
  return box;
}

/// The lowest vertex of each connected component, in order.
std::vector<Index> component_seeds(std::size_t vertex_count, std::span<const Triangle> triangles) {
  boost::disjoint_sets_with_storage<> components(vertex_count);
  std::vector<Index> lowest(vertex_count, no_index);
  for (const auto& [a, b, c] : triangles) {
    components.union_set<std::size_t>(a, b);
    components.union_set<std::size_t>(a, c);
  }
  for (const Triangle& triangle : triangles) {
    Index& seed = lowest[components.find_set<std::size_t>(triangle[0])];
    seed = std::min(seed, std::ranges::min(triangle));
  }
  std::vector<Index> seeds;
  std::ranges::remove_copy(lowest, std::back_inserter(seeds), no_index);
  std::ranges::sort(seeds);
  return seeds;
}

}  // namespace

MeshTree::MeshTree(std::span<const Vec3> vertices, std::span<const Triangle> triangles, TreeBoxes kind)
    : seeds_(component_seeds(vertices.size(), triangles)) {
  std::vector<TreeBuilder::Item> items;
  items.reserve(triangles.size());
  for (const auto& [a, b, c] : triangles) {
    items.push_back({((vertices[a] + vertices[b] + vertices[c]) / 3).cast<float>(), count_of(items)});
  }
  nodes_.reserve(2 * items.size());
  if (kind == TreeBoxes::oriented) axes_.reserve(2 * items.size());
  TreeBuilder{vertices, triangles, kind == TreeBoxes::oriented, nodes_, axes_}.build(items, 0);
  if (kind == TreeBoxes::axis_aligned) refit(vertices, triangles);
}

void MeshTree::refit(std::span<const Vec3> vertices, std::span<const Triangle> triangles) {
  axes_ = std::vector<Eigen::Matrix3f>();
  fit_upright(nodes_, 0, vertices, triangles);
}

double MeshTree::gap(Index node, const Vec3& centre, const Mat3& axes, const Vec3& half) const {
  const Vec3 own = nodes_[node].half.cast<double>();
  const Vec3 offset = to_box(node, centre - nodes_[node].centre.cast<double>());
  const Mat3 turn = is_oriented() ? Mat3(axes_[node].cast<double>().transpose() * axes) : axes;
  const Mat3 spread = turn.cwiseAbs();
  // Each box against the upright box round the other, in its own axes.
  const Vec3 here = (offset.cwiseAbs() - own - spread * half).cwiseMax(0);
  const Vec3 there = ((turn.transpose() * offset).cwiseAbs() - half - spread.transpose() * own).cwiseMax(0);
  return (1 - float_slack) * std::sqrt(std::max(here.squaredNorm(), there.squaredNorm()));
}

double MeshTree::rounding_error() const {
  return 4 * float_slack * static_cast<double>(nodes_[0].half.sum() + nodes_[0].centre.cwiseAbs().maxCoeff());
}

}  // namespace jounce::collision::detail
