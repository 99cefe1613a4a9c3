// `jounce query --predict`: the pairs that will touch, earliest first.
#include "jounce/collision/prediction.hpp"
#include "query_parts.hpp"

namespace jounce::cli {

void print_prediction(const QueryOptions& options, const std::vector<detail::PlacedBody>& bodies) {
  std::vector<collision::MovingShape> shapes;
  shapes.reserve(bodies.size());
  for (const detail::PlacedBody& body : bodies) shapes.push_back({body.shape, motion_of(body)});
  const double look_ahead = options.predict.value_or(0);
  const std::vector<collision::PredictedImpact> found =
      collision::Prediction(std::move(shapes), look_ahead, {.threads = options.threads}).get();

  const std::size_t width = name_width(bodies);
  const auto row = [&](const std::array<std::string, 5>& cells) {
    fmt::print("{:>14}  {:<{}}  {:<{}}  {} {}\n", cells[0], cells[1], width, cells[2], width, cells[3],
               cells[4]);
  };
  if (options.json) fmt::print("{{\"impacts\": [");
  if (!options.json && !found.empty()) row({"impact (s)", "body", "body", "point (m) and", "normal"});
  for (std::size_t i = 0; i < found.size(); ++i) {
    const detail::PlacedBody& a = bodies[found[i].shapes[0]];
    const detail::PlacedBody& b = bodies[found[i].shapes[1]];
    const collision::Impact& impact = found[i].impact;
    warn_if_uncertain(impact, a, b);
    if (options.json) {
      print_list_item({{"bodies", OrderedJson::array({a.name, b.name})},
                       {"time_of_impact", impact.time},
                       {"certain", impact.certain},
                       {"point", vector_json(impact.point)},
                       {"normal", vector_json(impact.normal)}},
                      i == 0);
    } else {
      row({time_text(impact), detail::in_quotes(a.name), detail::in_quotes(b.name), vector_text(impact.point),
           vector_text(impact.normal)});
    }
  }
  if (options.json) {
    fmt::print("\n]}}\n");
  } else {
    fmt::print("{} {} within {:g} s\n", found.size(), found.size() == 1 ? "pair touches" : "pairs touch",
               look_ahead);
  }
}

}  // namespace jounce::cli
