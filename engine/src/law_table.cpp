#include "law_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "crush/crush_keys.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

// The table is square in this number.
constexpr Index most_classes = 2048;

/// A class of bodies that have one material, are named by the same rules, and all move or are all fixed.
struct Row {
  Index example;
  Index second = no_index;  ///< Another member.
  bool moves;
  Index lightest;
};

class LawMaker {
 public:
  LawMaker(const ModelData& model, Classes& classes, std::vector<ContactLaw>& laws)
      : model_(model), classes_(classes), laws_(laws) {
    const Scenario& scenario = model.scenario;
    // Not by the material's own name, which a body or a group may share.
    std::map<std::string, Selection> by_material;
    for (Index entry = 0; entry < scenario.bodies.size(); ++entry) {
      const Index first = model.first_copy[entry];
      by_material[scenario.bodies[entry].material].runs.push_back(
          {first, model.first_copy[entry + 1] - first});
    }
    for (const auto& [name, bodies] : by_material) classes.tag("material " + name, bodies);
    for (Index rule = 0; rule < scenario.contact_pairs.size(); ++rule) {
      std::array<Index, 2> tags{};
      std::array<int, 2> specificities{};
      for (std::size_t side = 0; side < 2; ++side) {
        const std::string& name = scenario.contact_pairs[rule].between[side];
        const Selection bodies =
            model.names.select(name, fmt::format("contact_pairs.{}.between.{}", rule, side));
        tags[side] = classes.tag("rule " + name, bodies);
        specificities[side] = bodies.specificity;
      }
      rules_.emplace(std::minmax(tags[0], tags[1]),
                     Rank{std::ranges::max(specificities), std::ranges::min(specificities), rule});
    }
  }

  Index law_between(Index a, Index b) {
    std::vector<Rank> matched;
    for (const Index one : classes_.tags(classes_.of(a))) {
      for (const Index other : classes_.tags(classes_.of(b))) {
        const auto [first, last] = rules_.equal_range(std::minmax(one, other));
        for (auto rule = first; rule != last; ++rule) matched.push_back(rule->second);
      }
    }
    std::ranges::sort(matched);
    const auto [place, is_new] = known_.try_emplace(
        {model_.description(a).material, model_.description(b).material, matched}, count_of(laws_));
    if (is_new) laws_.push_back(make(a, b, matched));
    return place->second;
  }

 private:
  using Rank =
      std::tuple<int, int, Index>;  ///< Its two specificities, then its place in the list: later ones win.

  [[nodiscard]] Material material_of(Index body) const {
    const std::string& name = model_.description(body).material;
    return name.empty() ? Material() : model_.scenario.materials.at(name);
  }

  [[nodiscard]] ContactLaw make(Index a, Index b, const std::vector<Rank>& matched) const {
    ContactPlaces written{model_.scenario.contact, {material_of(a).contact, material_of(b).contact}, {}};
    for (const Rank& rank : matched)
      written.rules = overlay(written.rules, model_.scenario.contact_pairs[std::get<Index>(rank)].contact);
    const ContactPlaces places = without_foreign_keys(written);
    const ContactProperties& one = places.materials[0];
    const ContactProperties& other = places.materials[1];
    ContactProperties keys = overlay(places.general, combine(one, other));
    // A stiffness or a damping has the units of a law, so it speaks for one even if none is named.
    const auto law_meant = [&](const ContactProperties& own) -> std::optional<Law> {
      if (own.law || !(own.stiffness || own.damping)) return own.law;
      return model_.scenario.contact.law.value_or(Law::linear);
    };
    bool laws_clash = law_meant(one) && law_meant(other) && law_meant(one) != law_meant(other);

    for (const Rank& rank : matched) {
      const ContactProperties& specific = model_.scenario.contact_pairs[std::get<Index>(rank)].contact;

      if (laws_clash && specific.law) keys.stiffness = keys.damping = std::optional<double>();
      laws_clash = laws_clash && !specific.law;
      keys = overlay(keys, specific);
    }
    if (laws_clash) {
      throw InputError(model_.key(b, "material"),
                       fmt::format("the materials of {} have different laws. Give the pair its 'law' in "
                                   "'contact_pairs'.",
                                   model_.both(a, b)));
    }
    ContactLaw law = make_law(keys, material_of(a), material_of(b));
    try {
      if (law.law == Law::crush)
        set_crush(law,
                  crush_law_of(written, {model_.description(a).material, model_.description(b).material}));
    } catch (const InputError& error) {
      throw InputError("contact",
                       fmt::format("between {}, '{}': {}", model_.both(a, b), error.key(), error.problem()));
    }
    check_law(law, a, b);
    return law;
  }

  void check_law(const ContactLaw& law, Index a, Index b) const {
    if (law.kinetic_friction > law.static_friction) {
      throw InputError("contact",
                       fmt::format("between {}, 'kinetic_friction' comes to {:g}, more than 'friction' "
                                   "at {:g}. Give both keys in the same place.",
                                   model_.both(a, b), law.kinetic_friction, law.static_friction));
    }
    for (const Index body : {a, b}) {
      if (law.law != Law::hertz || material_of(body).youngs_modulus || model_.is_fixed(body)) continue;
      throw InputError(
          model_.key(body, "material"),
          fmt::format("the 'hertz' law between {} needs a material with a 'youngs_modulus'. Give this "
                      "body one; only a fixed body may go without, and is then rigid.",
                      model_.both(a, b)));
    }
  }

  const ModelData& model_;
  const Classes& classes_;
  std::vector<ContactLaw>& laws_;
  std::multimap<std::pair<Index, Index>, Rank> rules_;
  std::map<std::tuple<std::string, std::string, std::vector<Rank>>, Index> known_;
};

}  // namespace

Exclusions::Exclusions(const ModelData& model) : classes_(model.body_count()) {
  const std::vector<NamePair>& listed = model.scenario.excluded_pairs;
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const auto tag = [&](std::size_t side) {
      return classes_.tag(listed[i][side],
                          model.names.select(listed[i][side], fmt::format("excluded_pairs.{}.{}", i, side)));
    };
    const Index one = tag(0);
    const Index other = tag(1);
    pairs_.emplace(std::minmax(one, other));
  }
}

bool Exclusions::excludes(Index a, Index b) const {
  if (pairs_.empty()) return false;
  for (const Index one : classes_.tags(class_of(a))) {
    for (const Index other : classes_.tags(class_of(b))) {
      if (pairs_.contains(std::minmax(one, other))) return true;
    }
  }
  return false;
}

LawTable::LawTable(const ModelData& model) : row_of_(model.body_count()) {
  Classes classes(model.body_count());
  LawMaker maker(model, classes, laws);

  const auto lighter = [&](Index a, Index b) {
    return model.mobilities[b].inverse_mass > model.mobilities[a].inverse_mass ? b : a;
  };
  std::vector<Row> rows;
  std::vector<Index> row_of_class(2 * std::size_t{classes.count()}, no_index);
  for (Index body = 0; body < model.body_count(); ++body) {
    const bool moves = !model.is_fixed(body);
    Index& row = row_of_class[2 * std::size_t{classes.of(body)} + (moves ? 1 : 0)];
    if (row == no_index) {
      row = count_of(rows);
      rows.push_back({.example = body, .moves = moves, .lightest = body});
    } else {
      rows[row].second = body;
      rows[row].lightest = lighter(rows[row].lightest, body);
    }
    row_of_[body] = row;
  }
  size_ = count_of(rows);
  if (size_ > most_classes) {
    throw InputError("contact_pairs",
                     fmt::format("the materials and pairs tell {} kinds of body apart, and the "
                                 "limit is {}. Name groups in place of single bodies.",
                                 size_, most_classes));
  }
  table_.assign(std::size_t{size_} * size_, no_index);
  for (std::size_t i = 0; i < size_; ++i) {
    for (std::size_t j = i; j < size_; ++j) {
      const Index other = i == j ? rows[j].second : rows[j].example;
      if (other == no_index || !(rows[i].moves || rows[j].moves)) continue;
      const Index law = table_[i * size_ + j] = table_[j * size_ + i] =
          maker.law_between(rows[i].example, other);
      lightest.resize(laws.size(), other);
      lightest[law] = lighter(lightest[law], lighter(rows[i].lightest, rows[j].lightest));
      has_crush = has_crush || laws[law].crush;
      has_foundation = has_foundation || laws[law].law == Law::foundation;
    }
  }
}

}  // namespace jounce::detail
