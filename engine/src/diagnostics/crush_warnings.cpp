// Warnings about the crush law.
#include <fmt/format.h>

#include <algorithm>

#include "guards.hpp"

namespace jounce::detail {

void add_crush_warnings(const ModelData& model, const CrushState& crush, std::vector<std::string>& warnings) {
  const auto outruns = [](const ContactLaw& law) {
    return law.crush && std::ranges::any_of(law.crush->layers, [](const CrushLaw::Layer& layer) {
             return layer.curve.outruns_unloading() ||
                    std::ranges::any_of(layer.faces, &CrushCurve::outruns_unloading);
           });
  };
  if (std::ranges::any_of(model.laws.laws, outruns)) {
    warnings.emplace_back(
        "a crush curve is in places steeper than its 'unloading_stiffness', which would make energy, so the "
        "way back from there is steeper than stated. Raise 'unloading_stiffness', or smooth the curve.");
  }
  if (const PairMaximum& overrun = crush.overrun; overrun.value > 0) {
    warnings.push_back(
        fmt::format("the crush between {} went {:.3g} m past the end of its curve, which was carried on in a "
                    "straight line. Extend the curve.",
                    model.both(overrun.a, overrun.b), overrun.value));
  }
  if (const PairMaximum& through = crush.through; through.value > 0) {
    warnings.push_back(
        fmt::format("{} were crushed by more than there is to crush. Make the curve rise steeply where "
                    "the material runs out.",
                    model.both(through.a, through.b)));
  }
}

}  // namespace jounce::detail
