#include "cases.hpp"

#include "jounce/core/error.hpp"

namespace jounce::python {

Pose pose_of(const Array& array) {
  if (row_count(array, pose_width) != 1) throw InputError("found an array of poses. Give one.");
  return pose_at(array.data());
}

std::span<const Vec3> points_of(const Array& array) {
  static_assert(sizeof(Vec3) == 3 * sizeof(double) && alignof(Vec3) == alignof(double));
  return {reinterpret_cast<const Vec3*>(array.data()), row_count(array, 3)};
}

Array answer_each(const Array& cases, py::ssize_t case_width, py::ssize_t answer_width,
                  const std::function<void(const double*, Table&)>& answer) {
  const std::size_t count = row_count(cases, case_width);
  Table answers;
  without_gil([&] {
    Interrupts interrupts;
    for (std::size_t i = 0; i < count; ++i) {
      answer(cases.data() + case_width * i, answers);
      interrupts.poll();
    }
  });
  Dimensions shape(cases.shape(), cases.shape() + cases.ndim());
  shape.back() = answer_width;
  return std::move(answers).to_array(shape);
}

}  // namespace jounce::python
