#pragma once

#include <memory>
#include <mutex>

namespace jounce::collision::detail {

/// A value built on first use, thread-safely. A copy starts empty.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  ~Lazy() = default;
  Lazy(const Lazy& /*other*/) {}
  Lazy& operator=(const Lazy&) = delete;

  /// `make` returns a shared pointer.
  template <class Make>
  const T& get(const Make& make) const {
    std::call_once(made_, [&] { value_ = make(); });
    return *value_;
  }

 private:
  mutable std::once_flag made_;
  mutable std::shared_ptr<const T> value_;
};

}  // namespace jounce::collision::detail
