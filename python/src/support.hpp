// What the parts of the Python module share.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::python {

namespace py = pybind11;

using Array = py::array_t<double, py::array::c_style | py::array::forcecast>;
using Dimensions = std::vector<py::ssize_t>;

void bind_analysis(py::module_& module);
void bind_collision(py::module_& module);
void bind_deforming(py::module_& module);
void bind_engine(py::module_& module);
void bind_shapes(py::module_& module);
void bind_trajectory(py::module_& module);

/// Numbers gathered row by row, and then handed to NumPy without a copy.
class Table {
 public:
  Table() = default;
  explicit Table(std::vector<double> numbers) : numbers_(std::move(numbers)) {}

  template <class... Values>
  void add(const Values&... values) {
    (append(values), ...);
  }
  Array to_array(const Dimensions& shape) &&;
  Array to_rows(std::size_t width) &&;
  Array to_list() &&;

 private:
  void append(double number) { numbers_.push_back(number); }
  void append(bool flag) { append(flag ? 1.0 : 0.0); }
  void append(const Vec3& v) { add(v.x(), v.y(), v.z()); }
  void append(const Quat& q) { add(q.w(), q.x(), q.y(), q.z()); }
  /// The largest index means none, and becomes -1.
  void append(std::uint32_t index) { append(index == UINT32_MAX ? -1.0 : static_cast<double>(index)); }
  template <class Value, std::size_t Count>
  void append(const std::array<Value, Count>& values) {
    for (const Value& value : values) append(value);
  }

  std::vector<double> numbers_;
};

std::span<const double> numbers_of(const Array& array);
/// The number of rows along all axes but the last, which must have this length.
std::size_t row_count(const py::array& array, py::ssize_t width);
Vec3 vector_of(const Array& array);

/// Text from a file or a path may be in any encoding, so bytes that are not UTF-8 are replaced.
py::str text_of(const std::string& bytes);
py::list texts_of(const std::vector<std::string>& list);

template <class Action>
std::invoke_result_t<Action> without_gil(const Action& action) {
  const py::gil_scoped_release released;
  return action();
}

/// Locks nothing if HDF5 was built to be thread-safe.
std::unique_lock<std::recursive_mutex> hdf5_turn();

/// For whatever may call HDF5. The GIL goes first, since the thread whose turn it is may need it.
template <class Action>
std::invoke_result_t<Action> with_hdf5(const Action& action) {
  const py::gil_scoped_release released;
  const auto turn = hdf5_turn();
  return action();
}

/// Lets Ctrl-C end a long loop that runs without the GIL.
class Interrupts {
 public:
  /// Runs Python's signal handlers now and then, and throws what they raise.
  void poll();

 private:
  static constexpr std::chrono::milliseconds interval{100};
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + interval;
};

}  // namespace jounce::python
