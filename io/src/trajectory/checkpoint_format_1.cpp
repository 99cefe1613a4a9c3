// Format 1 held version 1.0's private fields. This reads the physical state out of them, so the names and the
// layouts here are that version's, and never change.
//
// It is a list of fields, each the number of the field that holds it, its name, and a column of words. A
// list's column has its length, and its items add to the columns under its `items`.
#include <fmt/format.h>

#include <bit>
#include <cstring>

#include "checkpoint_format.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using OldTable = std::vector<double>;

class OldFields {
 public:
  explicit OldFields(std::span<const std::uint64_t> words) {
    std::vector<std::string> paths{""};
    while (!words.empty()) {
      const std::uint64_t holder = split(words, 1)[0];
      const std::uint64_t letters = split(words, 1)[0];
      const std::string name(
          reinterpret_cast<const char*>(split(words, letters / 8 + (letters % 8 > 0 ? 1 : 0)).data()),
          letters);
      paths.push_back(paths.at(holder) + "/" + name);
      columns_[paths.back()] = split(words, split(words, 1)[0]);
    }
  }

  // Each takes the next of a column.
  std::uint64_t whole(const std::string& path) { return split(columns_[path], 1)[0]; }
  Words wholes(const std::string& path, std::size_t count) {
    const std::span<const std::uint64_t> words = split(columns_[path], count);
    return {words.begin(), words.end()};
  }
  OldTable reals(const std::string& path, std::size_t count) {
    OldTable numbers;
    for (const std::uint64_t word : wholes(path, count)) numbers.push_back(std::bit_cast<double>(word));
    return numbers;
  }
  OldTable list(const std::string& path) { return reals(path + "/items", whole(path)); }
  Quat turn(const std::string& path) { return Quat(reals(path, 4).data()); }

  /// Appends fields under `prefix` to a table. `name:3` is three numbers, and `#name` a whole number.
  void copy(const std::string& prefix, std::initializer_list<std::string> fields, OldTable& table) {
    for (const std::string& field : fields) {
      if (field.starts_with('#')) {
        table.push_back(static_cast<double>(whole(prefix + "/" + field.substr(1))));
        continue;
      }
      const std::size_t colon = field.find(':');
      const OldTable numbers = reals(prefix + "/" + field.substr(0, colon),
                                     colon == std::string::npos ? 1 : std::stoul(field.substr(colon + 1)));
      table.insert(table.end(), numbers.begin(), numbers.end());
    }
  }
  /// The same for a list's length, which it returns.
  std::uint64_t copy_length(const std::string& path, OldTable& table) {
    table.push_back(static_cast<double>(whole(path)));
    return static_cast<std::uint64_t>(table.back());
  }

 private:
  static std::span<const std::uint64_t> split(std::span<const std::uint64_t>& words, std::size_t count) {
    if (count > words.size()) throw std::out_of_range("a column is too short");
    return std::exchange(words, words.subspan(count)).first(count);
  }

  std::map<std::string, std::span<const std::uint64_t>> columns_;
};

class Migration {
 public:
  explicit Migration(OldFields& old)
      : old_(old), x_(old.list("/state/x")), ledger_at_(old.whole("/state/ledger_at")) {}

  detail::PhysicalState run() && {
    for (std::size_t body = 0; body < ledger_at_ / row_size; ++body) {
      for (std::size_t i = 0; i < 9; ++i) out_["bodies"].push_back(x_.at(body * row_size + i));
      add("bodies", orientation(body));
    }
    for (std::uint64_t n = old_.whole("/state/patches/blocks"); n > 0; --n) add_block();
    add_mechanism();
    add_totals();
    add_crush();
    add_dents();
    for (std::uint64_t i = 0, count = old_.whole("/state/sensors/logs"); i < count; ++i)
      add_sensor(fmt::format("sensors/{}/", i));
    return std::move(out_);
  }

 private:
  static constexpr std::size_t row_size = 14;
  static constexpr std::size_t lanes = 8;

  [[nodiscard]] Quat orientation(std::size_t body) const { return Quat(&x_.at(body * row_size + 13) - 3); }
  void add(const std::string& table, std::initializer_list<double> numbers) {
    out_[table].insert(out_[table].end(), numbers);
  }
  void add(const std::string& table, const Vec3& v) { add(table, {v.x(), v.y(), v.z()}); }
  void add(const std::string& table, const Quat& q) { add(table, {q.w(), q.x(), q.y(), q.z()}); }

  /// Eight contacts, each quantity as a column.
  void add_block() {
    const std::string block = "/state/patches/blocks/items/";
    const std::string patch = "/state/patches/patches/items/";
    const Words a = old_.wholes(block + "body_a", lanes);
    const Words b = old_.wholes(block + "body_b", lanes);
    const std::array firsts{old_.whole(block + "columns"), old_.whole(block + "anchors"),
                            old_.whole(block + "notes")};
    const bool is_ball = old_.whole(block + "layout/form") == 0;
    const bool rolls = old_.whole(block + "layout/has_extras") != 0;
    const bool twists = old_.whole(block + "layout/samples") > 1;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const auto column = [&](std::size_t i) { return columns_.at(firsts[0] + i * lanes + lane); };
      const auto anchor = [&](std::size_t i) { return x_.at(firsts[1] + i * lanes + lane); };
      const auto note = [&](std::size_t i) { return notes_.at(firsts[2] + i * lanes + lane); };
      const double stiffening = old_.reals(patch + "boost", 1)[0];
      if (old_.whole(patch + "owner") == UINT32_MAX) continue;
      const Vec3 centre = is_ball ? Vec3::Zero() : Vec3(column(9), column(10), column(11));
      add("contacts", {static_cast<double>(a[lane]), static_cast<double>(b[lane])});
      add("contacts", Vec3(orientation(b[lane]) * centre + Vec3(&x_.at(b[lane] * row_size))));
      add("contacts", {anchor(0), anchor(1), anchor(2), twists ? anchor(3) : 0});
      add("contacts", rolls ? Vec3(anchor(4), anchor(5), anchor(6)) : Vec3::Zero());
      // Version 1.0 had neither setbacks nor impacts.
      add("contacts", {column(4) != note(0) ? 1.0 : 0.0, note(9), stiffening, 0, 0, 0, 0});
    }
  }

  void add_mechanism() {
    const std::string joint = "/state/links/joints/items";
    for (std::uint64_t n = old_.whole("/state/links/joints"); n > 0; --n) {
      for (const char* field : {"position", "gripped"}) {
        old_.copy(joint, {field}, out_["joints"]);
        add("joints", {0.0, 0.0});
      }
      add("joints", old_.turn(joint + "/gripped_turn"));
      add("joints", {0.0, 0.0});
      old_.copy(joint, {"#broken", "broken_gap"}, out_["joints"]);
      add("joints", {0.0, 0.0});
    }
    for (std::uint64_t n = old_.whole("/state/links/belts"); n > 0; --n)
      old_.copy("/state/links/belts/items", {"payout", "stroke", "rest_lengths:16"}, out_["belts"]);
    for (std::uint64_t n = old_.whole("/state/summary/breaks"); n > 0; --n)
      old_.copy("/state/summary/breaks/items", {"#joint", "time"}, out_["breaks"]);
  }

  void add_totals() {
    old_.copy("/state", {"time"}, out_["time"]);
    add("ledger", {x_.at(ledger_at_), x_.at(ledger_at_ + 1)});
    old_.copy(
        "/state",
        {"ledger/taken_by_sleep", "crush/plastic_work", "ledger/start", "ledger/in_play", "ledger/error"},
        out_["ledger"]);
    old_.copy("/state",
              {"#summary/steps", "summary/shortest_step", "summary/longest_step", "starting_overlap_share"},
              out_["steps"]);
    for (const std::string peak : {"summary/deepest_overlap", "summary/deepest_overlap_share",
                                   "summary/peak_force", "summary/stiffening", "coarsest_impact"})
      old_.copy("/state/" + peak, {"value", "time", "#a/index", "#b/index"}, out_["peaks"]);
    for (const std::string peak : {"overrun", "through"})
      old_.copy("/state/crush/" + peak, {"value", "#a", "#b"}, out_["crush_peaks"]);
    for (const std::string peak : {"gap_share", "tilt", "overshoot", "coarsest"})
      old_.copy("/state/links/" + peak, {"value", "time", "#link"}, out_["mechanism_peaks"]);
  }

  void add_crush() {
    const std::string contact = "/state/crush/pairs/items/contacts/items";
    for (std::uint64_t pairs = old_.whole("/state/crush/pairs"); pairs > 0; --pairs) {
      const Words bodies = old_.wholes("/state/crush/pairs/items/bodies", 2);
      for (std::uint64_t contacts = old_.whole("/state/crush/pairs/items/contacts"); contacts > 0;
           --contacts) {
        const std::uint64_t frame = old_.whole(contact + "/frame");
        const Quat axes = frame < 2 ? orientation(bodies[frame]) : Quat::Identity();
        add("crush_zones", {static_cast<double>(bodies[0]), static_cast<double>(bodies[1])});
        for (const char* shift : {"/drawn_back/crush", "/drawn_back/passed"})
          add("crush_zones", Vec3(axes * Vec3(old_.reals(contact + shift, 3).data())));
        for (std::uint64_t n = old_.copy_length(contact + "/leaves", out_["crush_zones"]); n > 0; --n)
          old_.copy(contact, {"#leaves/items", "#leaves/items"}, out_["crush_parts"]);
        for (std::uint64_t n = old_.copy_length(contact + "/regions", out_["crush_zones"]); n > 0; --n)
          add_crush_manifold(contact + "/regions/items", bodies);
      }
    }
  }

  void add_crush_manifold(const std::string& region, const Words& bodies) {
    const Quat carrier = orientation(bodies.at(old_.whole(region + "/carrier")));
    const Vec3 normal(old_.reals(region + "/normal", 3).data());
    add("crush_manifolds", old_.whole(region + "/turns") != 0 ? Vec3(carrier * normal) : normal);
    add("crush_manifolds", {0.0, 0.0, 0.0, 0.0});  // Nothing ploughed in version 1.0.
    const std::uint64_t count = old_.copy_length(region + "/samples", out_["crush_manifolds"]);
    Vec3 centre = Vec3::Zero();
    for (std::uint64_t n = count; n > 0; --n) {
      const Vec3 position(old_.reals(region + "/samples/items/position", 3).data());
      centre += position / static_cast<double>(count);
      add("crush_points", Vec3(position - Vec3(&x_.at(bodies[1] * row_size))));
      old_.copy(region + "/samples/items", {"point/weight", "point/area", "point/crush:2"},
                out_["crush_points"]);
      for (int side = 0; side < 2; ++side)
        old_.copy(region + "/samples/items/point/memory", {"deepest", "peak", "slope", "dent"},
                  out_["crush_points"]);
      add("crush_points", {1.0, 1.0});
    }
    add("contacts", {static_cast<double>(bodies[0]), static_cast<double>(bodies[1])});
    add("contacts", centre);
    old_.copy(region + "/anchor", {"stretch:7", "#is_slipping"}, out_["contacts"]);
    add("contacts", {0.0, 1.0, 0.0, 0.0, 0.0, 0.0});
  }

  void add_dents() {
    const std::string dent = "/state/crush/dents/items/second/kept/items/dent";
    for (std::uint64_t bodies = old_.whole("/state/crush/dents"); bodies > 0; --bodies) {
      const auto body = static_cast<double>(old_.whole("/state/crush/dents/items/first"));
      for (std::uint64_t dents = old_.whole("/state/crush/dents/items/second/kept"); dents > 0; --dents) {
        add("dents", {body});
        old_.copy(dent, {"#kind/law", "#kind/partner", "outward:3"}, out_["dents"]);
        for (std::uint64_t n = old_.copy_length(dent + "/marks", out_["dents"]); n > 0; --n)
          old_.copy(dent + "/marks/items", {"position:3", "deepest"}, out_["dent_points"]);
      }
    }
    for (std::uint64_t n = old_.whole("/state/crush/depths"); n > 0; --n)
      old_.copy("/state/crush/depths/items", {"#first", "second/permanent"}, out_["permanent_crush"]);
  }

  void add_sensor(const std::string& prefix) {
    const std::string log = "/state/sensors/logs/items";
    const std::string strand = log + "/trace/strands/items";
    OldTable& totals = out_[prefix + "totals"];
    for (std::uint64_t n = old_.whole(log + "/trace/strands"); n > 0; --n) {
      totals = {static_cast<double>(old_.whole(strand + "/sampler/samples/first"))};
      old_.copy(strand,
                {"peak/value", "peak/time", "#sampler/closed", "sampler/reached", "sampler/open:6",
                 "sampler/recent:96"},
                out_[prefix + "components"]);
    }
    old_.copy(log, {"#path/first"}, totals);
    const std::uint64_t count = old_.copy_length(log + "/trace/knot_count", totals);
    old_.copy(
        log, {"#trace/steps_followed", "trace/resultant/value", "trace/resultant/time", "initial_velocity:3"},
        totals);
    std::array<OldTable, 8> ring;
    for (OldTable& knot : ring) {
      old_.copy(log + "/trace/knots", {"time", "value:6"}, knot);
      if (old_.copy_length(log + "/trace/knots/mean", knot) > 0)
        old_.copy(log + "/trace/knots/mean", {"items:6"}, knot);
      knot.resize(14);
    }
    for (std::uint64_t i = count - std::min<std::uint64_t>(count, ring.size()); i < count; ++i)
      std::ranges::copy(ring[i % ring.size()], std::back_inserter(out_[prefix + "readings"]));
    for (std::uint64_t n = old_.whole(log + "/path/held"); n > 0; --n) {
      add(prefix + "path", old_.turn(log + "/path/held/items/orientation"));
      old_.copy(log + "/path/held/items", {"position:3", "velocity:3"}, out_[prefix + "path"]);
    }
  }

  OldFields& old_;
  OldTable x_;
  std::uint64_t ledger_at_;
  OldTable columns_ = old_.list("/state/patches/columns");
  OldTable notes_ = old_.list("/state/patches/notes");
  detail::PhysicalState out_;
};

}  // namespace

std::uint64_t format_1_hash(std::span<const std::byte> bytes, std::uint64_t seed) {
  const auto mix = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9e37'79b9'7f4a'7c15, 29);
  };
  std::uint64_t sum = mix(seed, bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += sizeof sum) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
    sum = mix(sum, word);
  }
  return sum;
}

Checkpoint migrate_format_1(std::span<const std::uint64_t> words) try {
  OldFields old(words);
  return {.scenario = old.whole("/scenario"),
          .shapes = old.wholes("/shapes", old.whole("/shapes")),
          .progress = {old.wholes("/rows", old.whole("/rows")), {}},
          .hash = format_1_hash,
          .state = Migration(old).run(),
          .cache = {}};
} catch (const std::out_of_range&) {
  throw InputError("is damaged.");
}

}  // namespace jounce::io
