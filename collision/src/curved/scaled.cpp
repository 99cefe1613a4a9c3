#include "scaled.hpp"

namespace jounce::collision::detail {
namespace {

class ScaledSurface final : public Curved {
 public:
  ScaledSurface(std::shared_ptr<const Curved> original, double factor, bool is_solid)
      : original_(std::move(original)), factor_(factor), is_solid_(is_solid) {}

  [[nodiscard]] std::string_view type() const override { return original_->type(); }

  [[nodiscard]] ClosestPoint nearest(const Vec3& point) const override {
    ClosestPoint closest = original_->nearest(point / factor_);
    closest.point *= factor_;
    closest.distance *= factor_;
    closest.shape_operator /= factor_;
    return closest;
  }

  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const override {
    std::optional<RayHit> hit =
        original_->cast_ray({ray.origin / factor_, ray.direction, ray.length / factor_});
    if (hit) {
      hit->point *= factor_;
      hit->distance *= factor_;
    }
    return hit;
  }

  [[nodiscard]] Volume measure() const override {
    const Volume unit = original_->measure();
    const double growth = square(factor_) * (is_solid_ ? factor_ : 1);
    return {growth * unit.volume, factor_ * unit.centroid, growth * square(factor_) * unit.inertia};
  }

 private:
  std::shared_ptr<const Curved> original_;
  double factor_;
  bool is_solid_;
};

}  // namespace

std::shared_ptr<const Curved> scaled_surface(const Leaf& leaf, double factor) {
  return std::make_shared<const ScaledSurface>(leaf.curved, factor, !leaf.is_sheet());
}

}  // namespace jounce::collision::detail
