#include "least_squares.hpp"

#include <cminpack.h>

#include <cmath>
#include <exception>
#include <tuple>
#include <utility>

namespace jounce::io {
namespace {

using Eigen::VectorXd;

/// Wide enough to see past the noise that a run's choice of steps makes.
constexpr double difference_step = 0.004;
/// A jump in a channel, as when a body stops, gives slopes that lead nowhere. Such a search goes on by trial.
constexpr double widest_trial = 0.03;
constexpr double finest_trial = 2e-4;
constexpr int most_restarts = 8;
constexpr int runs_between_restarts = 10;
constexpr double least_gain = 2e-3;

/// Roberts' sequence, which spreads evenly in any number of dimensions.
std::vector<VectorXd> scatter(Eigen::Index unknowns, int count) {
  double ratio = 2;
  for (int i = 0; i < 30; ++i) ratio = std::pow(1 + ratio, 1 / (static_cast<double>(unknowns) + 1));
  std::vector<VectorXd> places(static_cast<std::size_t>(count), VectorXd(unknowns));
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (Eigen::Index j = 0; j < unknowns; ++j)
      places[i][j] = std::fmod(0.5 + static_cast<double>(i) / std::pow(ratio, j + 1), 1);
  }
  return places;
}

class Descent {
 public:
  Descent(const Residuals& residuals, LeastSquares& best) : residuals_(residuals), best_(best) {}

  /// MINPACK knows no bounds. Its places are clamped, and it is restarted from the clamped best.
  void run() {
    const auto n = static_cast<int>(best_.place.size());
    const int m = std::max(static_cast<int>(best_.residuals.size()), n);
    VectorXd place = best_.place;
    std::vector<double> numbers(
        static_cast<std::size_t>(m) * static_cast<std::size_t>(n + 2) + 5 * static_cast<std::size_t>(n), 1);
    double* next = numbers.data();
    const auto take = [&](int count) { return std::exchange(next, next + count); };
    std::vector<int> pivots(static_cast<std::size_t>(n));
    int runs = 0;
    int jacobians = 0;
    lmder(&Descent::evaluate, this, m, n, place.data(), take(m), take(m * n), m, least_gain, 1e-5, 0,
          runs_between_restarts, take(n), 2, 0.4, 0, &runs, &jacobians, pivots.data(), take(n), take(n),
          take(n), take(n), take(m));
    if (thrown_) std::rethrow_exception(thrown_);
  }

 private:
  static int evaluate(void* self, int m, int n, const double* place, double* values, double* jacobian,
                      int /*rows*/, int wanted) {
    auto& descent = *static_cast<Descent*>(self);
    try {
      const VectorXd inside = VectorXd::Map(place, n).cwiseMax(0).cwiseMin(1);
      if (wanted == 1) {
        descent.fill_values(inside, VectorXd::Map(values, m));
      } else {
        descent.fill_jacobian(inside, VectorXd::Map(values, descent.best_.residuals.size()),
                              Eigen::MatrixXd::Map(jacobian, m, n));
      }
      return 0;
    } catch (...) {
      descent.thrown_ = std::current_exception();
      return -1;
    }
  }

  void fill_values(const VectorXd& place, Eigen::Map<VectorXd> values) {
    const VectorXd found = place == best_.place ? best_.residuals : residuals_({place}).front();
    values.setConstant(found.size() == 0 ? 1e3 : 0);
    values.head(found.size()) = found;
    if (found.size() == 0 || found.norm() >= best_.residuals.norm()) return;
    best_.place = place;
    best_.residuals = found;
  }

  void fill_jacobian(const VectorXd& place, const VectorXd& here, Eigen::Map<Eigen::MatrixXd> jacobian) {
    std::vector<VectorXd> places(static_cast<std::size_t>(place.size()), place);
    const auto step = [&](Eigen::Index j) { return place[j] > 0.5 ? -difference_step : difference_step; };
    for (Eigen::Index j = 0; j < place.size(); ++j) places[static_cast<std::size_t>(j)][j] += step(j);
    jacobian.setZero();
    for (Eigen::Index j = 0; const VectorXd& there : residuals_(places)) {
      const VectorXd slope =
          there.size() > 0 ? VectorXd((there - here) / step(j)) : VectorXd::Zero(here.size());
      best_.slopes[j] = std::max(best_.slopes[j], slope.norm());
      const double downhill = -slope.dot(here);
      const bool is_held = (place[j] == 0 && downhill < 0) || (place[j] == 1 && downhill > 0);
      if (!is_held) jacobian.col(j).head(slope.size()) = slope;
      ++j;
    }
  }

  const Residuals& residuals_;
  LeastSquares& best_;
  std::exception_ptr thrown_;
};

/// Returns whether any of the places was better.
bool take_best(const Residuals& residuals, const std::vector<VectorXd>& places, LeastSquares& best) {
  const double before = best.residuals.norm();
  const std::vector<VectorXd> found = residuals(places);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (found[i].size() > 0 && found[i].norm() < best.residuals.norm())
      std::tie(best.place, best.residuals) = std::tie(places[i], found[i]);
  }
  return best.residuals.norm() < (1 - least_gain) * before;
}

/// A compass search: a step each way along each key, shortened when none gains.
void search_by_trial(const Residuals& residuals, LeastSquares& best) {
  double step = widest_trial;
  for (int round = 0; round < 40 && step > finest_trial && best.residuals.norm() > 1e-4; ++round) {
    std::vector<VectorXd> places;
    for (Eigen::Index j = 0; j < 2 * best.place.size(); ++j) {
      const VectorXd moved =
          best.place + (j % 2 == 0 ? step : -step) * VectorXd::Unit(best.place.size(), j / 2);
      places.emplace_back(moved.cwiseMax(0).cwiseMin(1));
    }
    if (!take_best(residuals, places, best)) step /= 4;
  }
}

}  // namespace

LeastSquares least_squares(const Residuals& residuals, const VectorXd& start, const VectorXd& at_start) {
  LeastSquares best{start, at_start, VectorXd::Zero(start.size())};
  take_best(residuals, scatter(start.size(), 4 + 2 * static_cast<int>(start.size())), best);
  for (int restart = 0; restart < most_restarts; ++restart) {
    const double before = best.residuals.norm();
    Descent(residuals, best).run();
    if (best.residuals.norm() >= (1 - least_gain) * before) break;
  }
  search_by_trial(residuals, best);
  return best;
}

}  // namespace jounce::io
