// The first touch is at time 0 or at a root of one of a few polynomials. Each of those times is tried
// exactly.
#include <algorithm>

#include "roots.hpp"
#include "touch.hpp"

namespace jounce::collision::detail::deforming {
namespace {

class ExactPolygon {
 public:
  ExactPolygon(const Pairing& pairing, const Points& start, const Points& end) : size_(pairing.size) {
    for (std::size_t i = 0; i < size_; ++i) {
      const auto [to, from] = pairing.corners[i];
      for (int axis = 0; axis < 3; ++axis) {
        Polynomial& line = corners_[i][axis];
        line.reserve(2);
        line.push_back(Dyadic(start[to][axis]) - Dyadic(start[from][axis]));
        line.push_back(Dyadic(end[to][axis]) - Dyadic(end[from][axis]) - line.front());
        while (!line.empty() && line.back().sign() == 0) line.pop_back();
      }
    }
  }

  std::optional<double> first_touch() {
    Polynomial volume;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (!corners_[2][axis].empty()) add_product(volume, 1, turn(0, axis), corners_[2][axis]);
    }
    const auto sign_at_start = [](const Polynomial& p) { return p.empty() ? 0 : p.front().sign(); };
    if (sign_at_start(volume) == 0 && holds_origin(sign_at_start)) return 0;
    if (!volume.empty()) return first_root_that_holds(volume);

    // The origin stays in the polygon's plane, so it can only come in over a side.
    std::optional<double> first;
    for (std::size_t side = 0; side < size_; ++side) {
      const std::optional<double> time = first_root_that_holds(zero_on_reaching(side));
      if (time && (!first || *time < *first)) first = time;
    }
    return first;
  }

 private:
  const Polynomial& turn(std::size_t side, std::size_t axis) {
    std::optional<Polynomial>& known = turns_[side][axis];
    if (!known) {
      const auto& tail = corners_[side];
      const auto& head = corners_[(side + 1) % size_];
      add_product(known.emplace(), 1, tail[(axis + 1) % 3], head[(axis + 2) % 3]);
      add_product(*known, -1, tail[(axis + 2) % 3], head[(axis + 1) % 3]);
    }
    return *known;
  }

  /// Of a side's ends. With the origin on its line, this is positive unless the origin is on the side.
  [[nodiscard]] Polynomial dot_of_ends(std::size_t side) const {
    Polynomial dot;
    for (std::size_t axis = 0; axis < 3; ++axis)
      add_product(dot, 1, corners_[side][axis], corners_[(side + 1) % size_][axis]);
    return dot;
  }

  /// A polynomial that is 0 when the origin comes onto the side. It does not vanish everywhere, or the origin
  /// would be on the side from the start.
  Polynomial zero_on_reaching(std::size_t side) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (!turn(side, axis).empty()) return turn(side, axis);
    }
    return dot_of_ends(side);
  }

  /// At a time when the volume is 0, given the sign that any polynomial has then.
  template <class SignOf>
  bool holds_origin(const SignOf& sign_of) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      int seen = 0;
      for (std::size_t side = 0; side < size_; ++side) {
        const int sign = sign_of(turn(side, axis));
        if (sign * seen < 0) return false;
        if (sign != 0) seen = sign;
      }
      if (seen != 0) return true;
    }
    // Every side is on a line through the origin.
    for (std::size_t side = 0; side < size_; ++side) {
      if (sign_of(dot_of_ends(side)) <= 0) return true;
    }
    return false;
  }

  std::optional<double> first_root_that_holds(const Polynomial& polynomial) {
    for (Roots roots(polynomial); roots.next();) {
      if (holds_origin([&](const Polynomial& p) { return roots.sign_of(p); }))
        return roots.rounded_down(time_step);
    }
    return std::nullopt;
  }

  std::size_t size_;
  std::array<std::array<Polynomial, 3>, 4> corners_;
  std::array<std::array<std::optional<Polynomial>, 3>, 4> turns_;
};

}  // namespace

std::optional<double> exact_first_touch(const Pairing& pairing, const Points& start, const Points& end) {
  return ExactPolygon(pairing, start, end).first_touch();
}

}  // namespace jounce::collision::detail::deforming
