// The crash criteria: of whole channels, and one by one.
#include "jounce/core/error.hpp"
#include "jounce/io/analyze.hpp"
#include "jounce/io/fit.hpp"
#include "jounce/io/import.hpp"
#include "jounce/io/scenario_file.hpp"
#include "support.hpp"

namespace jounce::python {
namespace {

using analysis::Reading;
using analysis::Signal;
using io::AnalysisRequest;
using MaybeNumber = std::optional<double>;
using Two = std::array<double, 2>;

template <class Criterion>
py::object reading_of(const Criterion& criterion) {
  const std::optional<Reading> found = without_gil(criterion);
  if (!found) return py::none();
  return py::make_tuple(found->value, found->window.from, found->window.to);
}

/// From up to three rows of samples.
std::vector<Signal> signals_of(const Array& axes, double step) {
  if (axes.ndim() != 2 || axes.shape(0) > 3)
    throw InputError("give a row of samples for each of x, y and z.");
  const auto length = static_cast<std::size_t>(axes.shape(1));
  std::vector<Signal> signals(static_cast<std::size_t>(axes.shape(0)));
  for (std::size_t i = 0; i < signals.size(); ++i)
    signals[i] = {numbers_of(axes).subspan(i * length, length), step};
  return signals;
}

std::array<Signal, 3> three_signals_of(const Array& axes, double step) {
  const std::vector<Signal> signals = signals_of(axes, step);
  return {signals.at(0), signals.at(1), signals.at(2)};
}

io::ChannelFile acceleration_channel(const Array& axes, double step, double start) {
  analysis::Channel channel{.name = "acceleration", .start = start, .step = step, .components = {}};
  for (const Signal& axis : signals_of(axes, step)) {
    channel.components.push_back(
        {std::string(1, "xyz"[channel.components.size()]), "m/s2", {axis.values.begin(), axis.values.end()}});
  }
  return {.channels = {std::move(channel)}};
}

template <class Value>
Value option_of(const py::dict& options, const char* name, Value fallback) {
  if (!options.contains(name) || options[name].is_none()) return fallback;
  try {
    return options[name].cast<Value>();
  } catch (const py::cast_error&) {
    throw InputError(name, "found " + std::string(py::repr(options[name])) +
                               ", which is of another type than this option takes.");
  }
}

analysis::Requirement requirement_of(const py::dict& limit) {
  analysis::Requirement requirement{.channel = option_of(limit, "sensor", std::string()),
                                    .criterion = option_of(limit, "criterion", std::string()),
                                    .min = option_of(limit, "min", MaybeNumber()),
                                    .max = option_of(limit, "max", MaybeNumber()),
                                    .cfc = option_of(limit, "cfc", MaybeNumber())};
  analysis::validate(requirement);
  return requirement;
}

AnalysisRequest request_of(const py::dict& options) {
  AnalysisRequest request;
  const auto read = [&](const char* name, auto& value) { value = option_of(options, name, value); };
  analysis::Options& method = request.options;
  read("cfc", method.cfc);
  read("refilter", method.refilter);
  read("contact", method.contact);
  read("until", method.until);
  read("speed", method.speed);
  read("srs_q", method.srs_q);
  read("only", method.only);
  read("channel", request.channels);
  read("yaw_rate", request.yaw_rate);
  read("against", request.against);
  read("shift", request.alignment.shift);
  read("flip", request.alignment.flip);
  read("protocol", request.protocol);
  read("mount", request.mounts);
  read("dummy", request.dummies);
  if (const auto zero = option_of(options, "zero", std::optional<Two>()))
    method.zero = {(*zero)[0], (*zero)[1]};
  const Two flail = option_of(options, "flail", Two{method.flail.along, method.flail.across});
  method.flail = {flail[0], flail[1], option_of(options, "head_offset", Two{})};
  method.no_yaw = request.yaw_rate == "none";
  if (method.no_yaw) request.yaw_rate.clear();
  for (const py::dict& limit : option_of(options, "limits", std::vector<py::dict>()))
    request.limits.push_back(requirement_of(limit));
  return request;
}

/// The answer, and the fitted scenario.
py::tuple fit_scenario(const std::filesystem::path& file, const py::dict& given,
                       const AnalysisRequest& matching, const io::ChannelFile* test) {
  io::FitRequest request{.matching = matching};
  const auto read = [&](const char* name, auto& value) { value = option_of(given, name, value); };
  read("component", request.components);
  read("overrides", request.overrides);
  read("threads", request.threads);
  read("text", request.text);
  for (const auto& [key, bounds] : option_of(given, "vary", std::vector<std::pair<std::string, Two>>()))
    request.varied.push_back({key, bounds[0], bounds[1]});
  for (const analysis::Requirement& figure : matching.limits)
    request.targets.push_back({figure.channel, figure.criterion, figure.max.value_or(0), figure.cfc});
  Interrupts interrupts;
  request.progress = [&](int, double) { interrupts.poll(); };
  const io::Fit result = without_gil([&] { return io::fit(file, request, test); });
  return py::make_tuple(text_of(io::to_json(result, request)), text_of(result.scenario));
}

void bind_criteria(py::module_& module) {
  module.def("cfc_filter", [](const Array& values, double step, double cfc) {
    return Table(without_gil([&] { return analysis::cfc_filter({numbers_of(values), step}, cfc); }))
        .to_list();
  });
  module.def("hic", [](const Array& values, double step, double longest) {
    return reading_of([&] { return analysis::hic({numbers_of(values), step}, longest); });
  });
  module.def("clip", [](const Array& values, double step, double duration, bool continuous) {
    const auto clip = continuous ? &analysis::continuous_clip : &analysis::cumulative_clip;
    return reading_of([&] { return clip({numbers_of(values), step}, duration); });
  });
  module.def("olc", [](const Array& values, double step) {
    return reading_of([&] { return analysis::olc({numbers_of(values), step}); });
  });
  module.def("asi", [](const Array& axes, double step, bool of_2010) {
    const auto edition = of_2010 ? analysis::AsiEdition::of_2010 : analysis::AsiEdition::of_1998;
    return reading_of([&] { return analysis::asi(three_signals_of(axes, step), edition); });
  });
  module.def("bric", [](const Array& axes, double step) {
    return reading_of([&] { return analysis::bric(three_signals_of(axes, step)); });
  });
  module.def("shock_response", [](const Array& values, double step, const Array& hertz, double q) {
    const Signal base{numbers_of(values), step};
    return Table(without_gil([&] { return analysis::shock_response(base, numbers_of(hertz), q); })).to_list();
  });
  module.def("rate", [](const Array& simulated, const Array& measured, double step) -> py::object {
    const std::optional<analysis::Rating> found = without_gil(
        [&] { return analysis::rate({numbers_of(simulated), step}, {numbers_of(measured), step}); });
    if (!found) return py::none();
    return py::make_tuple(found->overall, found->corridor, found->phase, found->magnitude, found->slope,
                          found->lag, found->grade());
  });
}

}  // namespace

void bind_analysis(py::module_& module) {
  const py::class_<io::ChannelFile> channels(module, "Channels", py::is_final());
  py::class_<AnalysisRequest>(module, "Request", py::is_final()).def(py::init(&request_of));
  module.def("read_channels", [](const std::filesystem::path& file, const std::vector<std::string>& units) {
    return with_hdf5([&] { return io::read_channels(file, units); });
  });
  module.def("acceleration_channel", &acceleration_channel);
  module.def("analyze", [](const io::ChannelFile& file, const AnalysisRequest& request,
                           const io::ChannelFile* measured) {
    return text_of(without_gil([&] { return io::to_json(io::analyze(file, request, measured)); }));
  });
  module.def("fit", &fit_scenario);
  module.def("import_model",
             [](const std::filesystem::path& file, bool floating, const std::filesystem::path& folder,
                const std::vector<std::filesystem::path>& packages) {
               const io::Imported imported =
                   without_gil([&] { return io::import_model(file, {floating, folder, packages}); });
               py::list notes;
               for (const std::string& note : imported.notes) notes.append(text_of(note));
               return py::make_tuple(text_of(imported.scenario), notes);
             });
  module.def("write_scenario", &io::write_scenario);
  bind_criteria(module);
}

}  // namespace jounce::python
