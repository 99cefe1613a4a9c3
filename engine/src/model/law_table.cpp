#include "law_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "jounce/contact/detail/crush_keys.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

// The table is square in this number.
constexpr Index most_classes = 2048;

/// Looks each name up once, since one for a large group may come up in many pairs.
class NameTags {
 public:
  struct Tag {
    Index number;
    int specificity;
  };

  NameTags(const Names& names, Classes& classes) : names_(names), classes_(classes) {}

  Tag of(const std::string& name, const std::string& key) {
    if (const auto found = known_.find(name); found != known_.end()) return found->second;
    const Selection bodies = names_.select(name, key);
    return known_[name] = {classes_.tag("rule " + name, bodies), bodies.specificity};
  }

 private:
  const Names& names_;
  Classes& classes_;
  std::unordered_map<std::string, Tag> known_;
};

/// For each material, the first that makes the same contacts: many differ only in their density.
std::map<std::string, std::string> first_alike(const std::map<std::string, Material>& materials) {
  const auto traits_of = [](const std::string& name, const Material& material) {
    const ContactProperties& keys = material.contact;
    // A crushed layer goes by its material's name.
    const bool may_crush = keys.stiffness || keys.curve || keys.unloading_curve;
    return std::tuple(may_crush ? std::optional(name) : std::nullopt, material.youngs_modulus,
                      material.poisson_ratio, keys.law, keys.damping, keys.restitution, keys.friction,
                      keys.kinetic_friction, keys.rolling_friction, keys.sampling, keys.impact_overlap,
                      keys.unloading_stiffness, keys.equilibrium);
  };
  std::map<decltype(traits_of("", {})), std::string> firsts;
  std::map<std::string, std::string> alike{{"", ""}};
  for (const auto& [name, material] : materials) {
    if (!name.empty()) alike[name] = firsts.try_emplace(traits_of(name, material), name).first->second;
  }
  return alike;
}

/// A class of bodies that have like materials, are named by the same rules, and all move or are all fixed.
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
    const std::map<std::string, std::string> alike = first_alike(scenario.materials);
    for (Index entry = 0; entry < scenario.bodies.size(); ++entry) {
      const Index first = model.first_copy[entry];
      by_material[alike.at(scenario.bodies[entry].material)].runs.push_back(
          {first, model.first_copy[entry + 1] - first});
    }
    for (const auto& [name, bodies] : by_material) classes.tag("material " + name, bodies);
    NameTags tags(model.names, classes);
    for (Index rule = 0; rule < scenario.contact_pairs.size(); ++rule) {
      const NamePair& names = scenario.contact_pairs[rule].between;
      const NameTags::Tag one = tags.of(names[0], fmt::format("contact_pairs.{}.between.0", rule));
      const NameTags::Tag other = tags.of(names[1], fmt::format("contact_pairs.{}.between.1", rule));
      rules_.emplace(std::minmax(one.number, other.number),
                     Rank{std::max(one.specificity, other.specificity),
                          std::min(one.specificity, other.specificity), rule});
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
    // A stiffness or a damping has the units of a law, so it implies one even if none is named.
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
      if (law.law == Law::crush) {
        CrushLaw crush =
            crush_law_of(written, {model_.description(a).material, model_.description(b).material});
        for (CrushLaw::Layer& layer : crush.layers) {
          if (!layer.material.empty())
            add_side_curves(model_.scenario.contact, model_.scenario.materials.at(layer.material), layer);
        }
        set_crush(law, std::move(crush));
      }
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
  NameTags tags(model.names, classes_);
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const Index one = tags.of(listed[i][0], fmt::format("excluded_pairs.{}.0", i)).number;
    const Index other = tags.of(listed[i][1], fmt::format("excluded_pairs.{}.1", i)).number;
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
    return model.inverse_inertias[b].inverse_mass > model.inverse_inertias[a].inverse_mass ? b : a;
  };
  std::vector<Row> rows;
  std::vector<Index> row_of_class(2 * std::size_t{classes.count()}, no_index);
  for (Index body = 0; body < model.body_count(); ++body) {
    if (!model.may_touch(body)) continue;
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
      for (const Row& row : {rows[i], rows[j]}) {
        const std::string& material = model.description(row.example).material;
        if (laws[law].crush && !row.moves && !material.empty())
          dents_fixed_body = dents_fixed_body || model.scenario.materials.at(material).contact.curve;
      }
      has_foundation = has_foundation || laws[law].law == Law::foundation;
    }
  }
}

}  // namespace jounce::detail
