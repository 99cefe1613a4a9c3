// Reading trajectories, and their reports.
#include "jounce/core/error.hpp"
#include "jounce/io/detail/replaceable.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/report.hpp"
#include "support.hpp"

namespace jounce::python {
namespace {

using io::TrajectoryReader;

class Reader {
 public:
  explicit Reader(const std::filesystem::path& file)
      : reader_(with_hdf5([&] { return std::make_unique<TrajectoryReader>(file); })) {}

  void close() {
    with_hdf5([&] { reader_.reset(); });
  }

  template <class Method, class... Arguments>
  [[nodiscard]] auto ask(Method method, const Arguments&... arguments) const {
    if (!reader_) throw InputError("the file has been closed.");
    return with_hdf5([&] { return std::invoke(method, *reader_, arguments...); });
  }

 private:
  std::unique_ptr<TrajectoryReader> reader_;
};

Array array_of(TrajectoryReader::Rows rows) {
  return Table(std::move(rows.values))
      .to_array({static_cast<py::ssize_t>(rows.count), static_cast<py::ssize_t>(rows.width)});
}

}  // namespace

void bind_trajectory(py::module_& module) {
  using Text = const std::string&;
  using Path = const std::filesystem::path&;
  py::class_<Reader>(module, "Reader", py::is_final())
      .def(py::init<Path>())
      .def("close", &Reader::close)
      .def("complete", [](const Reader& file) { return file.ask(&TrajectoryReader::complete); })
      .def("frame_count", [](const Reader& file) { return file.ask(&TrajectoryReader::frame_count); })
      .def("scenario", [](const Reader& file) { return text_of(file.ask(&TrajectoryReader::scenario)); })
      .def("has", [](const Reader& file, Text path) { return file.ask(&TrajectoryReader::has, path); })
      .def("members", [](const Reader& file,
                         Text group) { return texts_of(file.ask(&TrajectoryReader::members, group)); })
      .def("text_attribute",
           [](const Reader& file, Text path, Text name) {
             return text_of(file.ask(&TrajectoryReader::text_attribute, path, name.c_str()));
           })
      .def("texts",
           [](const Reader& file, Text path) { return texts_of(file.ask(&TrajectoryReader::texts, path)); })
      .def("rows",
           [](const Reader& file, Text path, std::size_t first, std::size_t count) {
             return array_of(file.ask(&TrajectoryReader::rows, path, first, count));
           })
      .def("all_rows", [](const Reader& file, Text path) {
        return array_of(file.ask(&TrajectoryReader::all_rows, path));
      });

  module.def("report_page", [](Path trajectory, std::size_t max_bytes) {
    return text_of(with_hdf5([&] { return io::report_page(trajectory, {.max_bytes = max_bytes}); }));
  });
  module.def("require_replaceable_by_trajectory",
             [](Path output) { with_hdf5([&] { io::require_replaceable_by_trajectory(output); }); });
  module.def("write_report", [](Path trajectory, Path page, const io::AnalysisRequest& request,
                                const io::ChannelFile* measured) {
    with_hdf5([&] { io::write_report(trajectory, page, {.analysis = request, .measured = measured}); });
  });
}

}  // namespace jounce::python
