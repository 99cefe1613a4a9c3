#include "integrator.hpp"

#include <algorithm>
#include <boost/numeric/odeint/stepper/runge_kutta4_classic.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>
#include <cmath>
#include <tuple>

#include "wide_loops.hpp"

namespace jounce::detail {
namespace odeint = boost::numeric::odeint;

/// Applies Odeint's element-wise operations on all threads.
struct ThreadedAlgebra {
  const Workers* workers = nullptr;
  std::size_t body_numbers = 0;  ///< The anchors come after these.

  template <class Operation, class... Numbers>
  JOUNCE_WIDE_LOOPS static void apply(const Chunk& chunk, Operation operation, Numbers*... arrays) {
    // Arrays are either distinct or one and the same, so no element depends on another.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#endif
    for (std::size_t i = chunk.begin; i < chunk.end; ++i) operation(arrays[i]...);
  }

  /// Odeint passes the arrays and then the operation.
  template <class... Arguments>
  void for_each(Arguments&&... arguments) const {
    constexpr std::size_t grain = 2048;
    const auto all = std::tie(arguments...);
    const std::size_t size = std::get<0>(all).size();
    const std::size_t chunks = chunk_count(size, grain);
    // A chunk takes its share of the bodies and of the anchors: about those that its thread has in its cache.
    const auto share = [&](std::size_t index, std::size_t begin, std::size_t end) {
      const std::size_t lines = (end - begin) / lanes;
      return Chunk{index, begin + lines * index / chunks * lanes,
                   begin + lines * (index + 1) / chunks * lanes};
    };
    [&]<std::size_t... i>(std::index_sequence<i...>) {
      workers->parallel_for(chunks, 1, [&](const Chunk& chunk) {
        for (const Chunk& part :
             {share(chunk.index, 0, body_numbers), share(chunk.index, body_numbers, size)}) {
          apply(part, std::get<sizeof...(i)>(all), std::get<i>(all).data()...);
        }
      });
    }(std::make_index_sequence<sizeof...(Arguments) - 1>());
  }

  // clang-format off
  void for_each3(auto&&... arguments) const { for_each(arguments...); }
  void for_each4(auto&&... arguments) const { for_each(arguments...); }
  void for_each5(auto&&... arguments) const { for_each(arguments...); }
  void for_each6(auto&&... arguments) const { for_each(arguments...); }
  void for_each7(auto&&... arguments) const { for_each(arguments...); }
  // clang-format on
};

/// The state grows with the contacts, so the buffers are checked at every step.
template <template <class...> class Method>
using Threaded = Method<Doubles, double, Doubles, double, ThreadedAlgebra, odeint::default_operations,
                        odeint::always_resizer>;

namespace {

/// The worst error in the speed of any body's surface, over what is allowed.
double error_ratio(const IslandModel& model, const StepControl& control, const Doubles& next,
                   const Doubles& error) {
  double worst = 0;
  double scale = std::max(control.speed_scale, std::sqrt(model.scenario.gravity.norm() *
                                                         model.tolerances.rest_overlap * model.thinnest));
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body)) continue;
    const auto speed = [&](const RigidState& row) {
      return row.velocity().norm() + row.spin().norm() * model.collider(body).size / 2;
    };
    const double own = speed(RigidState(error.data(), body));
    if (!std::isfinite(own)) return infinity;
    worst = std::max(worst, own);
    scale = std::max(scale, speed(RigidState(next.data(), body)));
  }
  return worst > 0 ? worst / (model.tolerances.step_error * scale) : 0;
}

}  // namespace

struct Stepper::Odeint {
  Threaded<odeint::runge_kutta4_classic> rk4;
  Threaded<odeint::runge_kutta_dopri5> dopri5;
  Doubles next;
  Doubles next_rates;
  Doubles error;
};

Stepper::Stepper(const Workers& workers) : odeint_(std::make_unique<Odeint>()) {
  odeint_->rk4.algebra().workers = odeint_->dopri5.algebra().workers = &workers;
}

Stepper::~Stepper() = default;

double Stepper::advance(const IslandModel& model, const System& system, double step, StateVector& rows,
                        StepControl& control) {
  const bool is_rk4 = model.scenario.integrator.method == Method::rk4;
  // The onset rate is kept if the step is rejected and retried, since the error estimate barely detects a
  // jump in the force.
  control.onset_rate = 1 / step;
  odeint_->rk4.algebra().body_numbers = odeint_->dopri5.algebra().body_numbers =
      rows.ledger_at / lanes * lanes;
  if (is_rk4) {
    odeint_->rk4.do_step(std::cref(system), rows.x, rows.rates, rows.time, step);
    return step;
  }

  // Odeint's own step controller accepts NaN and has no physical error scale, so it is not used.
  for (Doubles* buffer : {&odeint_->next, &odeint_->next_rates, &odeint_->error})
    buffer->resize(rows.x.size());
  constexpr int most_attempts = 12;
  for (int attempt = 1;; ++attempt) {
    odeint_->dopri5.do_step(std::cref(system), rows.x, rows.rates, rows.time, odeint_->next,
                            odeint_->next_rates, step, odeint_->error);
    const double ratio = error_ratio(model, control, odeint_->next, odeint_->error);
    const double change = std::clamp(0.9 * std::pow(ratio, -0.2), 0.2, 5.0);
    // The step is already stable, so shortening it would not avoid a result that is not finite.
    if (ratio <= 1 || ratio == infinity || attempt == most_attempts) {
      control.error_limit = step * change;
      rows.x.swap(odeint_->next);
      return step;
    }
    step *= change;
  }
}

}  // namespace jounce::detail
