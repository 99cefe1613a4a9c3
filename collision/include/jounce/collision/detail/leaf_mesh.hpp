#pragma once

#include <functional>
#include <memory>

#include "jounce/collision/detail/lazy.hpp"
#include "jounce/collision/detail/mesh.hpp"

namespace jounce::collision::detail {

/// A pointer to a leaf's triangles, if it has any. A curved surface may leave them to be made on first use,
/// since that can take seconds and some queries need none.
class LeafMesh {
 public:
  struct Made {
    std::shared_ptr<const Mesh> mesh;
    double thickness = infinity;  ///< Of its walls.
    double deviation = 0;         ///< The Hausdorff distance to the curved surface that it follows.
  };

  LeafMesh() = default;
  LeafMesh(std::shared_ptr<const Mesh> mesh, double thickness, double deviation = 0)
      : made_{std::move(mesh), thickness, deviation} {}
  explicit LeafMesh(std::function<Made()> make)
      : deferred_(std::make_shared<const Deferred>(std::move(make))) {}

  explicit operator bool() const { return made_.mesh || deferred_; }
  [[nodiscard]] const std::shared_ptr<const Mesh>& shared() const { return made().mesh; }
  [[nodiscard]] const Mesh* get() const { return shared().get(); }
  const Mesh* operator->() const { return get(); }
  const Mesh& operator*() const { return *get(); }
  [[nodiscard]] double thickness() const { return made().thickness; }
  [[nodiscard]] double deviation() const { return made().deviation; }

 private:
  struct Deferred {
    explicit Deferred(std::function<Made()> function) : make(std::move(function)) {}
    std::function<Made()> make;
    Lazy<Made> made;
  };

  [[nodiscard]] const Made& made() const {
    return deferred_ ? deferred_->made.get([&] { return std::make_shared<const Made>(deferred_->make()); })
                     : made_;
  }

  Made made_;
  std::shared_ptr<const Deferred> deferred_;
};

}  // namespace jounce::collision::detail
