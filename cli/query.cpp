#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "commands.hpp"
#include "jounce/collision/world.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/placed_bodies.hpp"
#include "query_deform.hpp"
#include "query_parts.hpp"

namespace jounce::cli {
namespace {

using collision::Proximity;
using detail::PlacedBody;

/// Past this many pairs, a user most likely wanted --within.
constexpr std::size_t many_pairs = 100000;

struct PairAnswer {
  const PlacedBody& a;
  const PlacedBody& b;
  Proximity proximity;
  double volume = 0;
  std::optional<collision::Impact> impact = {};
};

using PairVisitor = std::function<void(const PlacedBody&, const PlacedBody&, const Proximity&)>;

void require_amount(const char* option, const std::optional<double>& value, const char* unit) {
  if (!value || (*value >= 0 && *value <= 1e30)) return;
  throw InputError(option, fmt::format("found {:g}. Give a finite number of {}, 0 or more.", *value, unit));
}

/// Before anything is printed, so that no answer breaks off.
void require_in_range(const std::string& file, const PlacedBody& body) {
  const double largest = body.pose.position.norm() + body.center_of_mass.norm() + body.velocity.norm() +
                         body.angular_velocity.norm();
  if (largest <= 1e15) return;
  throw InputError(fmt::format(
      "{}: the position or speed of {} is about {:g}, and queries reach to 1e15. Write it in SI units.", file,
      detail::in_quotes(body.name), largest));
}

void visit_every_pair(const std::vector<PlacedBody>& bodies, const PairVisitor& visit) {
  const std::size_t pairs = bodies.size() * (bodies.size() - 1) / 2;
  if (pairs > many_pairs)
    warn(
        {fmt::format("{} bodies make {} pairs. --within METRES keeps the near ones.", bodies.size(), pairs)});
  for (auto a = bodies.begin(); a != bodies.end(); ++a) {
    for (auto b = a + 1; b != bodies.end(); ++b)
      visit(*a, *b, proximity(a->shape, a->pose, b->shape, b->pose));
  }
}

void visit_near_pairs(const std::vector<PlacedBody>& bodies, double within, const PairVisitor& visit) {
  collision::World world({.tracking_distance = within});
  for (const PlacedBody& body : bodies) world.add(body.shape, body.pose);
  world.activate_all();
  world.update();
  for (const auto& [objects, found] : world.proximities(within))
    visit(bodies[objects[0].index], bodies[objects[1].index], found);
}

PairAnswer answer_for(const PlacedBody& a, const PlacedBody& b, const Proximity& found,
                      const QueryOptions& options) {
  PairAnswer answer{a, b, found};
  if (found.colliding) answer.volume = overlap(a.shape, a.pose, b.shape, b.pose).volume;
  if (options.sweep)
    answer.impact = first_impact(a.shape, motion_of(a), b.shape, motion_of(b), *options.sweep);
  if (answer.impact) warn_if_uncertain(*answer.impact, a, b);
  return answer;
}

/// What is infinite, as between two planes, becomes null.
void print_as_json(const PairAnswer& answer, bool is_first) {
  const Proximity& found = answer.proximity;
  print_list_item(
      {{"bodies", OrderedJson::array({answer.a.name, answer.b.name})},
       {"colliding", found.colliding},
       {"contained", found.contained},
       {"distance", found.distance},
       {"points", OrderedJson::array({vector_json(found.points[0]), vector_json(found.points[1])})},
       {"normal", vector_json(found.normal)},
       {"volume", answer.volume},
       {"time_of_impact", answer.impact ? OrderedJson(answer.impact->time) : OrderedJson()},
       {"certain", !answer.impact || answer.impact->certain}},
      is_first);
}

class PairTablePrinter {
 public:
  PairTablePrinter(const std::vector<PlacedBody>& bodies, bool is_swept)
      : name_width_(name_width(bodies)), is_swept_(is_swept) {}

  void print(const PairAnswer& answer, bool is_first) const {
    if (is_first)
      row("body", "body", "state", "distance (m)", "volume (m^3)", "impact (s)", "closest points (m)");
    const Proximity& found = answer.proximity;
    row(detail::in_quotes(answer.a.name), detail::in_quotes(answer.b.name),
        found.contained   ? "contained"
        : found.colliding ? "colliding"
                          : "apart",
        fmt::format("{:.6g}", found.distance), found.colliding ? fmt::format("{:.6g}", answer.volume) : "-",
        answer.impact ? time_text(*answer.impact) : "-",
        vector_text(found.points[0]) + " " + vector_text(found.points[1]));
  }

 private:
  using Text = std::string_view;
  void row(Text a, Text b, Text state, Text distance, Text volume, Text impact, Text points) const {
    fmt::print("{:<{}}  {:<{}}  {:<9}{:>14}{:>14}{}  {}\n", a, name_width_, b, name_width_, state, distance,
               volume, is_swept_ ? fmt::format("{:>13}", impact) : "", points);
  }

  std::size_t name_width_;
  bool is_swept_;
};

void print_pairs(const QueryOptions& options, const std::vector<PlacedBody>& bodies) {
  const PairTablePrinter table(bodies, options.sweep.has_value());
  std::size_t pairs = 0;
  std::size_t colliding = 0;
  const PairVisitor print = [&](const PlacedBody& a, const PlacedBody& b, const Proximity& found) {
    const PairAnswer answer = answer_for(a, b, found, options);
    options.json ? print_as_json(answer, pairs == 0) : table.print(answer, pairs == 0);
    ++pairs;
    colliding += found.colliding ? 1 : 0;
  };
  if (options.json) fmt::print("{{\"pairs\": [");
  options.within ? visit_near_pairs(bodies, *options.within, print) : visit_every_pair(bodies, print);
  if (options.json) {
    fmt::print("\n]}}\n");
  } else {
    fmt::print("{} {}{}, {} colliding\n", pairs, pairs == 1 ? "pair" : "pairs",
               options.within ? fmt::format(" within {:g} m", *options.within) : "", colliding);
  }
}

}  // namespace

int query(const QueryOptions& options) {
  require_amount("--within", options.within, "metres");
  require_amount("--sweep", options.sweep, "seconds");
  require_amount("--predict", options.predict, "seconds");
  const std::vector<PlacedBody> bodies =
      io::load_placed_bodies(options.scenario.file, options.scenario.overrides);

  for (const PlacedBody& body : bodies) require_in_range(options.scenario.file, body);
  if (!options.deform.empty()) return query_deforming(options, bodies);

  if (options.predict) {
    print_prediction(options, bodies);
  } else if (options.probe) {
    print_probe(options, bodies);
  } else {
    print_pairs(options, bodies);
  }
  if (std::fflush(stdout) != 0) throw RunError("the answer could not be written. Is the disk full?");
  return done;
}

}  // namespace jounce::cli
