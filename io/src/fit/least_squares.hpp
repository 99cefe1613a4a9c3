// Least squares within bounds, for a function that is costly and a little noisy.
#pragma once

#include <Eigen/Core>
#include <functional>
#include <vector>

namespace jounce::io {

/// Gives the residuals at each of several places in the unit cube, or none where it fails.
using Residuals = std::function<std::vector<Eigen::VectorXd>(const std::vector<Eigen::VectorXd>&)>;

struct LeastSquares {
  Eigen::VectorXd place;
  Eigen::VectorXd residuals;
  Eigen::VectorXd slopes;  ///< For each unknown, the greatest that the residuals were seen to have.
};

/// The best of `start` and a scatter of other places, refined by Levenberg and Marquardt's method.
LeastSquares least_squares(const Residuals& residuals, const Eigen::VectorXd& start,
                           const Eigen::VectorXd& at_start);

}  // namespace jounce::io
