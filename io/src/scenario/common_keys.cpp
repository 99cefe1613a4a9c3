// Values that several parts of a scenario use.
#include <fmt/format.h>

#include "jounce/core/detail/text.hpp"
#include "scenario_format.hpp"

namespace jounce::io {

std::optional<double> number_or_auto(const Node& node) {
  if (node.json() == "auto") return std::nullopt;
  if (!node.json().is_number()) node.expected("a number, or \"auto\"");
  return node.number();
}

NamePair read_name_pair(const Node& node) {
  node.require_size(2, R"(two names, as in ["box", "ground"])");
  return {node.item(0).text(), node.item(1).text()};
}

TimeTable read_time_table(const Node& node) {
  if (!node.json().is_array()) node.expected("[x, y, z], or a table [[t, x, y, z], ...]");
  if (!node.json().empty() && !node.item(0).json().is_array()) return TimeTable(node.vector());
  std::vector<TimeTable::Row> rows;
  node.for_each([&](const Node& row) {
    row.require_size(4, "four numbers, [t, x, y, z]");
    rows.push_back(
        {row.item(0).number(), {row.item(1).number(), row.item(2).number(), row.item(3).number()}});
  });
  return node.blame([&] { return TimeTable(std::move(rows)); });
}

Ordered write_time_table(const TimeTable& table) {
  if (table.rows().size() == 1 && table.rows().front().time == 0) return list(table.rows().front().value);
  Ordered out;
  for (const TimeTable::Row& row : table.rows())
    out.push_back({row.time, row.value.x(), row.value.y(), row.value.z()});
  return out;
}

ScalarTable read_scalar_table(const Node& node, const NamedFiles& files, const WantedColumn& column) {
  std::vector<ScalarTable::Row> rows;
  if (node.json().is_string()) {
    return from_table_file(node, files, {{"time", Dimension::time}, column}, [&](const SiColumns& table) {
      for (std::size_t i = 0; i < table.lines.size(); ++i)
        rows.push_back({table.values[0][i], table.values[1][i]});
      return ScalarTable(std::move(rows));
    });
  }
  if (node.json().is_number()) return ScalarTable(node.number());
  if (!node.json().is_array()) node.expected("a number, rows of [t, value], or the name of a CSV file");
  node.for_each([&](const Node& row) {
    row.require_size(2, "two numbers, [t, value]");
    rows.push_back({row.item(0).number(), row.item(1).number()});
  });
  return node.blame([&] { return ScalarTable(std::move(rows)); });
}

Ordered write_scalar_table(const ScalarTable& table) {
  Ordered out;
  for (const auto& [time, value] : table.rows()) out.push_back({time, value});
  return out;
}

Curve read_curve_rows(const Node& node, std::string_view row_form) {
  std::vector<Curve::Point> points;
  node.for_each([&](const Node& row) {
    row.require_size(2, row_form);
    points.push_back({row.item(0).number(), row.item(1).number()});
  });
  return node.blame([&] { return Curve(std::move(points)); });
}

Curve read_curve(const Node& node, const NamedFiles& files, const WantedColumn& x, const WantedColumn& y) {
  if (node.json().is_array())
    return read_curve_rows(node, fmt::format("two numbers, [{}, {}]", x.name, y.name));
  if (!node.json().is_string())
    node.expected(fmt::format("rows of [{}, {}], or the name of a CSV file", x.name, y.name));
  return from_table_file(node, files, {x, y}, [](const SiColumns& table) {
    std::vector<Curve::Point> points;
    points.reserve(table.lines.size());
    for (std::size_t i = 0; i < table.lines.size(); ++i)
      points.push_back({table.values[0][i], table.values[1][i]});
    return Curve(std::move(points));
  });
}

InputError table_file_error(const Node& node, const SiColumns& table, const InputError& error) {
  const bool names_row = !table.lines.empty() && !error.key().empty();
  const std::string place =
      names_row ? fmt::format("line {}: ", table.lines.at(std::stoul(error.key()))) : "";
  return {node.key(), fmt::format("{}: {}{}", detail::in_quotes(node.text()), place, error.problem())};
}

Ordered write_curve(const Curve& curve) {
  Ordered out;
  for (const Curve::Point& point : curve.points()) out.push_back({point.x, point.y});
  return out;
}

}  // namespace jounce::io
