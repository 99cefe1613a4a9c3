// jounce._core. The package's Python modules check users' arrays before they come here.
#include <hdf5.h>

#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/core/version.hpp"
#include "support.hpp"

namespace jounce::python {
namespace {

void raise_as(const char* module, const char* name, const std::exception& error) {
  py::set_error(py::module_::import(module).attr(name), text_of(error.what()));
}

void translate_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const InputError& error) {
    raise_as("jounce._errors", "InputError", error);
  } catch (const RunError& error) {
    raise_as("jounce._run_error", "RunError", error);
  } catch (const std::filesystem::filesystem_error& error) {
    raise_as("jounce._run_error", "RunError", error);
  }
}

}  // namespace

Array Table::to_array(const Dimensions& shape) && {
  auto numbers = std::make_unique<std::vector<double>>(std::move(numbers_));
  const py::capsule owner(numbers.get(),
                          [](void* owned) { delete static_cast<std::vector<double>*>(owned); });
  return Array(shape, numbers.release()->data(), owner);
}

Array Table::to_rows(std::size_t width) && {
  const std::size_t rows = width == 0 ? 0 : numbers_.size() / width;
  return std::move(*this).to_array({static_cast<py::ssize_t>(rows), static_cast<py::ssize_t>(width)});
}

Array Table::to_list() && {
  const auto count = static_cast<py::ssize_t>(numbers_.size());
  return std::move(*this).to_array({count});
}

std::span<const double> numbers_of(const Array& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}

std::size_t row_count(const py::array& array, py::ssize_t width) {
  if (array.ndim() == 0 || array.shape(array.ndim() - 1) != width)
    throw InputError("an array needs " + std::to_string(width) + " numbers along its last axis.");
  return static_cast<std::size_t>(array.size() / width);
}

Vec3 vector_of(const Array& array) {
  if (row_count(array, 3) != 1) throw InputError("found an array of vectors. Give one.");
  return Vec3(array.data());
}

py::str text_of(const std::string& bytes) {
  PyObject* text = PyUnicode_DecodeUTF8(bytes.data(), static_cast<py::ssize_t>(bytes.size()), "replace");
  if (text == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(text);
}

py::list texts_of(const std::vector<std::string>& list) {
  py::list texts;
  for (const std::string& bytes : list) texts.append(text_of(bytes));
  return texts;
}

std::unique_lock<std::recursive_mutex> hdf5_turn() {
#ifdef H5_HAVE_THREADSAFE
  return {};
#else
  static std::recursive_mutex mutex;
  return std::unique_lock(mutex);
#endif
}

void Interrupts::poll() {
  if (std::chrono::steady_clock::now() < next_) return;
  const py::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  next_ = std::chrono::steady_clock::now() + interval;
}

}  // namespace jounce::python

PYBIND11_MODULE(_core, module) {
  using namespace jounce::python;
  py::register_local_exception_translator(&translate_error);
  module.attr("__version__") = jounce::version();
  module.def("suggestion", [](const std::string& word, const std::vector<std::string>& known) {
    return text_of(jounce::detail::suggestion(word, {known.begin(), known.end()}));
  });
  module.def("decoded",
             [](const py::bytes& bytes) { return jounce::detail::as_utf8(std::string_view(bytes)); });
  bind_engine(module);
  bind_analysis(module);
  bind_trajectory(module);
  bind_shapes(module);
  bind_collision(module);
  bind_deforming(module);
}
