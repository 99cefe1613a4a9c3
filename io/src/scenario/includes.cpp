#include "includes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "includes_placing.hpp"
#include "includes_scaling.hpp"
#include "jounce/core/detail/text.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

constexpr std::size_t deepest_include = 16;
constexpr std::size_t most_includes = 10000;
/// Each is looked for in a list.
constexpr std::size_t most_settings = 1000;
constexpr double most_unrolled_bodies = 1e6;

const Node::Words& include_keys() {
  static const Node::Words keys{"file", "name", "prefix", "position", "orientation", "velocity",
                                "join", "set",  "height", "mass",     "floating"};
  return keys;
}

/// What all the parts of one assembly share.
struct IncludeBudget {
  std::vector<std::filesystem::path> open_files;  ///< Those that lead to the one being opened.
  std::size_t includes = 0;
  TextSize text;
  TableRows table_rows;
  std::set<std::string> table_files;
  double room_for_bodies = most_unrolled_bodies;
  struct Known {
    Scenario scenario;
    std::size_t table_rows;
  };
  /// A file that is included again unchanged is not read again, so its meshes are shared.
  std::map<std::filesystem::path, Known> known;
};

double positive_number(const Node& node) {
  if (!(node.number() > 0)) node.expected("a number above 0");
  return node.number();
}

Placement read_placement(const Node& node) {
  node.allow(include_keys());
  Placement placement;
  node.read("name", placement.prefix, [](const Node& name) { return name.text() + "_"; });
  node.read("prefix", placement.prefix, &Node::text);
  node.read("position", placement.X_HP.position, &Node::vector);
  node.read("orientation", placement.X_HP.orientation,
            [](const Node& turn) { return turn.orientation().normalized(); });
  node.read("velocity", placement.velocity, &Node::vector);
  node.read("height", placement.height, positive_number);
  node.read("mass", placement.mass, positive_number);
  if (const std::optional<Node> joins = node.find("join")) {
    if (!joins->json().is_object())
      joins->expected(R"(the part's names with the host's, as in {"world": "sled"})");
    for (const auto& item : joins->json().items())
      placement.joins[item.key()] = joins->at(item.key(), "").text();
  }
  return placement;
}

std::vector<Override> read_include_settings(const Node& node, const std::filesystem::path& host) {
  std::vector<Override> settings;
  const std::optional<Node> set = node.find("set");
  if (!set) return settings;
  if (!set->json().is_object()) set->expected(R"(keys with their values, as in {"bodies.head.mass": 5})");
  if (set->json().size() > most_settings) {
    throw InputError(set->key(), fmt::format("it has {} keys, and the limit is {}. Set a whole list at once, "
                                             "or edit a copy of the file.",
                                             set->json().size(), most_settings));
  }
  for (const auto& item : set->json().items()) {
    settings.push_back({set->blame([&] { return read_key(item.key()); }), item.value(),
                        fmt::format("{} as set by {}", detail::in_quotes(item.key()), host.string())});
  }
  return settings;
}

/// Whether a key goes through includes and ends in one's own keys, so that it must be set before they are
/// read.
bool steers_an_include(std::span<const std::string> path) {
  if (path.empty() || path[0] != "includes") return false;
  return path.size() <= 2 || std::ranges::count(include_keys(), path[2]) > 0 ||
         steers_an_include(path.subspan(2));
}

bool leads_into_a_part(const KeyPath& path) {
  return path.size() > 2 && path[0] == "includes" && std::ranges::count(include_keys(), path[2]) == 0;
}

Override past_the_include(const Override& change) {
  return {{change.path.begin() + 2, change.path.end()}, change.value, change.origin, change.replaced};
}

}  // namespace

class Assembly::Part {
 public:
  /// Applies those overrides that steer includes. The others are for apply().
  Part(const std::filesystem::path& file, const std::vector<Override>& overrides, IncludeBudget& budget,
       const std::string* text = nullptr, bool floats = false)
      : source_(file, text, budget.text, floats) {
    for (const Override& change : overrides) {
      if (steers_an_include(change.path) && !leads_into_a_part(change.path)) source_.apply(change);
    }
    const Node root(source_.document());
    const std::optional<Node> includes = root.find("includes");
    std::map<std::size_t, std::vector<Override>> steering;
    for (const Override& change : overrides) {
      if (steers_an_include(change.path) && leads_into_a_part(change.path))
        steering[include_of(change)].push_back(past_the_include(change));
    }
    if (!includes) return;
    budget.open_files.push_back(file);
    source_.placing(
        [&] { includes->for_each([&](const Node& item) { open(item, steering[parts_.size()], budget); }); });
    budget.open_files.pop_back();
  }

  ScenarioSource& source() { return source_; }

  void apply(const Override& change) {
    if (steers_an_include(change.path)) return;
    if (leads_into_a_part(change.path)) return parts_[include_of(change)]->apply(past_the_include(change));
    if (change.path.size() >= 2 && !has_own(change.path[0], change.path[1])) {
      if (Part* const part = part_that_has(change.path[0], change.path[1])) {
        Override inner = change;
        inner.path[1].erase(0, part->placement_.prefix.size());
        return part->apply(inner);
      }
    }
    const bool adds_material =
        change.path.size() > 2 && change.path[0] == "materials" && !has_own("materials", change.path[1]);
    if (adds_material) added_materials_.insert(change.path[1]);
    source_.apply(change);
  }

  Scenario read(const Json& root_contact, IncludeBudget& budget, bool is_root) {
    if (!is_root) source_.excuse("duration", 0);
    if (!is_root || !parts_.empty()) source_.excuse("bodies", Json::array());
    Scenario whole =
        source_.placing([&] { return is_root ? read_own(budget) : read_shared(root_contact, budget); });
    whole.warnings = source_.notes();
    if (!parts_.empty()) add_parts(whole, root_contact, budget);
    source_.placing([&] { require_added_materials_used(whole); });
    return whole;
  }

  [[nodiscard]] InputError placed(KeyPath path, const std::string& problem) const {
    const auto origin = path.size() >= 2 ? origins_.find({path[0], path[1]}) : origins_.end();
    if (origin == origins_.end()) return source_.placed(path, problem);
    path[1] = origin->second.item;
    if (!origin->second.part) return source_.placed(path, problem);
    return source_.placed({"includes", std::to_string(*origin->second.part)},
                          parts_[*origin->second.part]->placed(path, problem).what());
  }

 private:
  /// Where an item of a list, or a material, is in a part or among this file's own.
  struct Origin {
    std::optional<std::size_t> part;
    std::string item;
  };

  void add_parts(Scenario& whole, const Json& root_contact, IncludeBudget& budget) {
    // Among equals the later pair wins, and that should be the host's.
    const std::vector<ContactPair> own_pairs = std::exchange(whole.contact_pairs, {});
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      source_.placing([&] {
        const Node root(source_.document());
        const std::optional<Node> includes = root.find("includes");
        includes->item(index).blame(
            [&] { merge(index, parts_[index]->read(root_contact, budget, false), whole, budget); });
      });
    }
    for (std::size_t i = 0; i < own_pairs.size(); ++i) {
      origins_[{"contact_pairs", std::to_string(whole.contact_pairs.size())}] = {std::nullopt,
                                                                                 std::to_string(i)};
      whole.contact_pairs.push_back(own_pairs[i]);
    }
  }

  /// A slip in a material's name would otherwise make a new one, and change nothing.
  void require_added_materials_used(const Scenario& whole) const {
    for (const std::string& name : added_materials_) {
      if (!whole.materials.contains(name) || std::ranges::count(whole.bodies, name, &Body::material) > 0)
        continue;
      std::vector<std::string_view> known;
      for (const auto& [other, unused] : whole.materials) {
        if (!added_materials_.contains(other)) known.emplace_back(other);
      }
      throw InputError(
          "materials." + detail::escaped_key(name),
          fmt::format(
              "no body is made of {}, which this would add. {}To add it anyway, set it whole, to an object.",
              detail::in_quotes(name), known.empty() ? "" : detail::suggestion(name, known) + " "));
    }
  }

  void open(const Node& node, const std::vector<Override>& from_outside, IncludeBudget& budget) {
    Placement placement = read_placement(node);
    const Node name = node.at("file", "\"dummy.json\"");
    const std::filesystem::path file = named_path(name, source_.file().parent_path());
    name.blame([&] { require_finite_assembly(file, budget); });
    std::vector<Override> settings = read_include_settings(node, source_.file());
    const std::size_t own_count = settings.size();
    settings.insert(settings.end(), from_outside.begin(), from_outside.end());
    bool floats = false;
    node.read("floating", floats, &Node::flag);
    if (floats && !is_model_file(file))
      node.at("floating", "").expected("no such key, since it is for a URDF");
    node.blame([&] {
      parts_.push_back(std::make_unique<Part>(file, settings, budget, nullptr, floats));
      parts_.back()->placement_ = std::move(placement);
      for (std::size_t i = 0; i < own_count; ++i) parts_.back()->apply(settings[i]);
    });
  }

  static void require_finite_assembly(const std::filesystem::path& file, IncludeBudget& budget) {
    for (const std::filesystem::path& open : budget.open_files) {
      std::error_code ignored;
      if (!std::filesystem::equivalent(open, file, ignored)) continue;
      throw InputError(
          fmt::format("{} includes itself by this way. Remove one of these includes.", open.string()));
    }
    if (budget.open_files.size() > deepest_include)
      throw InputError(fmt::format("includes are nested more than {} deep. Flatten them.", deepest_include));
    if (++budget.includes > most_includes) {
      throw InputError(
          fmt::format("the includes come to more than {} files, with each use counted. Include "
                      "fewer, or make copies with 'repeat'.",
                      most_includes));
    }
  }

  [[nodiscard]] std::size_t include_of(const Override& change) const {
    const auto includes = source_.document().find("includes");
    const bool has_any = includes != source_.document().end() && includes->is_array() && !includes->empty();
    return said_of(change.origin, [&] {
      if (!has_any)
        throw InputError(fmt::format("{} has no includes. Check the key.", source_.file().string()));
      return item_index(*includes, change.path[1]);
    });
  }

  [[nodiscard]] bool has_own(const std::string& key, const std::string& name) const {
    const auto items = source_.document().find(key);
    if (items == source_.document().end()) return false;
    if (key == "materials") return items->contains(name);
    return items->is_array() && std::ranges::any_of(*items, [&](const Json& item) {
             return item.contains("name") && item["name"] == name;
           });
  }

  [[nodiscard]] Part* part_that_has(const std::string& key, const std::string& name) const {
    for (const std::unique_ptr<Part>& part : parts_) {
      if (!name.starts_with(part->placement_.prefix)) continue;
      const std::string inner = name.substr(part->placement_.prefix.size());
      if ((key == "bodies" || key == "materials") && part->placement_.joins.contains(inner)) continue;
      if (part->has_own(key, inner) || part->part_that_has(key, inner) != nullptr) return part.get();
    }
    return nullptr;
  }

  [[nodiscard]] Scenario read_own(IncludeBudget& budget) const {
    return read_scenario(Node(source_.document()),
                         {source_.file().parent_path(), budget.table_rows, budget.table_files});
  }

  Scenario read_shared(const Json& root_contact, IncludeBudget& budget) const {
    if (const auto known = budget.known.find(source_.file());
        known != budget.known.end() && !source_.is_overridden() && !source_.is_imported()) {
      budget.table_rows.add(known->second.table_rows);
      return known->second.scenario;
    }
    const std::size_t rows_before = budget.table_rows.count();
    Scenario own = read_own(budget);
    // One `contact` holds for the whole scene, and a part must not quietly behave otherwise than it was
    // written.
    const Json contact = source_.document().value("contact", Json::object());
    for (const auto& item : contact.items()) {
      // A curve's file is found from each scenario's own folder, so a like name proves nothing.
      const bool names_file = item.key().ends_with("curve") &&
                              (item.value().is_string() ||
                               (item.value().contains("stress") && item.value().at("stress").is_string()));
      if (!names_file && root_contact.contains(item.key()) && root_contact[item.key()] == item.value())
        continue;
      throw InputError(
          "contact." + item.key(),
          "only the outermost file's 'contact' holds, and it does not say the same. Move this key to "
          R"('materials' or 'contact_pairs', or give the include "set": {"contact": null}.)");
    }
    if (!source_.is_overridden())
      budget.known.emplace(source_.file(),
                           IncludeBudget::Known{own, budget.table_rows.count() - rows_before});
    return own;
  }

  void merge(std::size_t index, Scenario part, Scenario& whole, IncludeBudget& budget) {
    const Placement& placement = parts_[index]->placement_;
    if (placement.height || placement.mass) {
      const Json own = parts_[index]->source_.document().value("height", Json());
      if (placement.height && !(own.is_number() && own > 0))
        throw InputError("height",
                         "the included file does not say how high it is. Give it a 'height' in metres.");
      scale_part(part, placement.height ? *placement.height / own.get<double>() : 1, placement.mass);
    }
    const std::vector<std::size_t> old_bodies = place_part(part, placement, budget.room_for_bodies);
    for (auto& [name, material] : part.materials) {
      if (whole.materials.contains(name)) {
        throw InputError(
            fmt::format("its material {} is defined already. Give the include a 'name' of its own, or "
                        "list the material in its 'join' to use the other.",
                        detail::in_quotes(name)));
      }
      whole.materials.emplace(name, std::move(material));
      origins_[{"materials", name}] = {index, name.substr(placement.prefix.size())};
    }
    const auto append = [&]<class Item>(const char* key, std::vector<Item> Scenario::* items) {
      for (std::size_t i = 0; i < (part.*items).size(); ++i) {
        const std::size_t old = std::is_same_v<Item, Body> ? old_bodies[i] : i;
        origins_[{key, std::to_string((whole.*items).size())}] = {index, std::to_string(old)};
        (whole.*items).push_back(std::move((part.*items)[i]));
      }
    };
    append("bodies", &Scenario::bodies);
    append("contact_pairs", &Scenario::contact_pairs);
    append("excluded_pairs", &Scenario::excluded_pairs);
    append("loads", &Scenario::loads);
    append("joints", &Scenario::joints);
    append("couplings", &Scenario::couplings);
    append("springs", &Scenario::springs);
    append("belts", &Scenario::belts);
    append("airbags", &Scenario::airbags);
    append("sensors", &Scenario::sensors);
    append("limits", &Scenario::limits);
    for (std::string& warning : part.warnings) {
      if (std::ranges::count(whole.warnings, warning) == 0) whole.warnings.push_back(std::move(warning));
    }
  }

  ScenarioSource source_;
  Placement placement_;
  std::set<std::string> added_materials_;  ///< By overrides.
  std::vector<std::unique_ptr<Part>> parts_;
  std::map<std::pair<std::string, std::string>, Origin> origins_;
};

Assembly::Assembly(const std::filesystem::path& file, const std::vector<Override>& overrides,
                   bool needs_duration, const std::string* text) {
  IncludeBudget budget;
  root_ = std::make_unique<Part>(file, overrides, budget, text);
  for (const Override& change : overrides) root_->apply(change);
  if (!needs_duration) root_->source().excuse("duration", 0);
}

Assembly::~Assembly() = default;

bool Assembly::has_includes() const { return root_->source().document().contains("includes"); }

Scenario Assembly::read() {
  IncludeBudget budget;
  const Json& document = root_->source().document();
  Scenario scenario = root_->read(document.contains("contact") ? document["contact"] : Json(), budget, true);
  scenario.table_files.assign(budget.table_files.begin(), budget.table_files.end());
  return scenario;
}

InputError Assembly::placed(const InputError& error) const {
  return root_->placed(ScenarioSource::path_of(error), error.problem());
}

}  // namespace jounce::io
