// Crates drift and tumble about a hall. While each frame is drawn, other threads find what will touch next.
#include <iostream>
#include <jounce/collision/prediction.hpp>
#include <random>

int main() try {
  using namespace jounce;
  using namespace jounce::collision;
  std::mt19937 engine(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::uniform_real_distribution<double> spread(-1, 1);
  const auto any_vector = [&] { return Vec3{spread(engine), spread(engine), spread(engine)}; };

  // Two are on a collision course, nearer than any others, and meet after 0.1 s.
  const Shape crate = Shape::box({1, 1, 1});
  std::vector<MovingShape> crates{{crate, {.start = {{-20, 0, 0}}, .velocity = {2, 0, 0}}},
                                  {crate, {.start = {{-18.8, 0, 0}}}}};
  for (int i = 0; i < 1000; ++i) {
    const Eigen::Vector3i cell(i % 10, i / 10 % 10, i / 100);
    crates.push_back(
        {crate,
         {.start = {3 * cell.cast<double>()}, .velocity = any_vector(), .angular_velocity = any_vector()}});
  }

  const Prediction prediction(crates, 2.0);
  int frames = 0;
  while (!prediction.is_ready(0.001)) ++frames;  // The caller's own work goes here.

  const std::vector<PredictedImpact> impacts = prediction.get();
  std::cout << impacts.size() << " pairs will touch within 2 s; " << frames << " frames passed meanwhile\n";
  for (std::size_t i = 0; i < std::min<std::size_t>(impacts.size(), 3); ++i) {
    const auto& [pair, impact] = impacts[i];
    std::cout << "crates " << pair[0] << " and " << pair[1] << " after " << impact.time << " s, at "
              << impact.point.transpose() << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
