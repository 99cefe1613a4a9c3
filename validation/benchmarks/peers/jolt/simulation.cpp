#include "simulation.hpp"

#include <Jolt/Jolt.h>  // Must precede Jolt's other headers.

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "bodies.hpp"
#include "settings.hpp"

namespace run_jolt {
namespace {

using JPH::Vec3;

struct LayerTrees final : JPH::BroadPhaseLayerInterface {
  JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
  JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer(layer);
  }
};

void append(std::vector<double>& column, Vec3 v) {
  column.insert(column.end(), {v.GetX(), v.GetY(), v.GetZ()});
}

std::unique_ptr<JPH::JobSystem> make_jobs(int threads) {
  if (threads == 1) return std::make_unique<JPH::JobSystemSingleThreaded>(JPH::cMaxPhysicsJobs);
  // The calling thread works too.
  return std::make_unique<JPH::JobSystemThreadPool>(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers,
                                                    threads - 1);
}

class Simulation {
 public:
  Simulation(const Json& scenario, const Json& settings)
      : physics_(physics_settings(settings)), jobs_(make_jobs(settings["threads"])) {
    allow_only(scenario,
               {"format", "name", "duration", "gravity", "integrator", "output", "contact", "bodies"}, "");
    const Json contact = scenario.value("contact", Json::object());
    allow_only(contact, {"friction", "restitution"}, "contact ");

    const auto count = static_cast<JPH::uint>(scenario.at("bodies").size());
    const JPH::uint pairs = 1024 + 24 * count;
    scratch_ = std::make_unique<JPH::TempAllocatorImpl>((std::size_t{16} << 20) + std::size_t{1024} * pairs);
    system_.Init(count, 0, pairs, pairs, trees_, every_tree_, every_layer_);
    JPH::PhysicsSettings first = physics_;
    if (settings["first_velocity_steps"] > 0) first.mNumVelocitySteps = settings["first_velocity_steps"];
    system_.SetPhysicsSettings(first);
    system_.SetGravity(vector_or(scenario, "gravity", Vec3(0, 0, -9.81f)));
    for (const Json& body : scenario["bodies"]) add(body.at("name"), describe_body(body, contact, settings));
    system_.OptimizeBroadPhase();
  }

  Trajectory run(double duration, double rate, double longest_step) && {
    const int frames = static_cast<int>(std::floor(duration * rate + 1e-9));
    const int steps = std::max(1, static_cast<int>(std::ceil(1 / (rate * longest_step) - 1e-3)));
    const auto dt = static_cast<float>(1 / (rate * steps));
    record(0, std::vector<Vec3>(bodies_.size(), Vec3::sZero()));
    for (int frame = 1; frame <= frames; ++frame) {
      advance(steps - 1, dt);
      const std::vector<Vec3> before = velocities();
      advance(1, dt);
      record(frame / rate, contact_forces(before, dt));
    }
    return std::move(out_);
  }

 private:
  void add(const std::string& name, const JPH::BodyCreationSettings& description) {
    JPH::BodyInterface& interface = system_.GetBodyInterfaceNoLock();
    const JPH::Body* body = interface.CreateBody(description);
    interface.AddBody(body->GetID(), JPH::EActivation::Activate);
    bodies_.push_back(body);

    const JPH::MassProperties mass =
        body->IsStatic() ? JPH::MassProperties() : description.GetMassProperties();
    out_.name.push_back(name);
    out_.mass.push_back(mass.mMass);
    append(out_.center_of_mass, body->GetShape()->GetCenterOfMass());
    for (JPH::uint axis = 0; axis < 3; ++axis) append(out_.inertia, mass.mInertia.GetColumn3(axis));
  }

  void advance(int steps, float dt) {
    const std::clock_t cpu_start = std::clock();
    const auto start = std::chrono::steady_clock::now();
    for (int step = 0; step < steps; ++step) {
      if (system_.Update(dt, 1, scratch_.get(), jobs_.get()) != JPH::EPhysicsUpdateError::None) {
        throw std::runtime_error("Jolt ran out of room and dropped contacts");
      }
      system_.SetPhysicsSettings(physics_);  // Takes over from the first step's.
    }
    out_.step_seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    out_.step_cpu_seconds += static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
  }

  std::vector<Vec3> velocities() const {
    std::vector<Vec3> all;
    all.reserve(bodies_.size());
    for (const JPH::Body* body : bodies_) all.push_back(body->GetLinearVelocity());
    return all;
  }

  /// Jolt does not hand out its solved impulses. A moving body's contact force is therefore its change
  /// of momentum over the frame's last step, less its weight. The whole reaction goes on the first
  /// fixed body, so only the sum over the fixed bodies has a meaning. Frame 0 has no step and reads 0.
  std::vector<Vec3> contact_forces(const std::vector<Vec3>& velocity_before, float dt) const {
    std::vector<Vec3> forces(bodies_.size(), Vec3::sZero());
    Vec3 total = Vec3::sZero();
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      if (bodies_[i]->IsStatic()) continue;
      const Vec3 acceleration = (bodies_[i]->GetLinearVelocity() - velocity_before[i]) / dt;
      forces[i] = static_cast<float>(out_.mass[i]) * (acceleration - system_.GetGravity());
      total += forces[i];
    }
    const auto first_fixed = std::ranges::find_if(bodies_, &JPH::Body::IsStatic);
    if (first_fixed != bodies_.end()) forces[first_fixed - bodies_.begin()] = -total;
    return forces;
  }

  void record(double time, const std::vector<Vec3>& forces) {
    out_.time.push_back(time);
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
      const JPH::Body& body = *bodies_[i];
      append(out_.position, body.GetPosition());
      out_.orientation.push_back(body.GetRotation().GetW());
      append(out_.orientation, body.GetRotation().GetXYZ());
      append(out_.velocity, body.GetLinearVelocity());
      append(out_.angular_velocity, body.GetAngularVelocity());
      append(out_.contact_force, forces[i]);
    }
  }

  JPH::PhysicsSettings physics_;
  LayerTrees trees_;
  JPH::ObjectVsBroadPhaseLayerFilter every_tree_;
  JPH::ObjectLayerPairFilter every_layer_;
  std::unique_ptr<JPH::JobSystem> jobs_;
  std::unique_ptr<JPH::TempAllocator> scratch_;
  JPH::PhysicsSystem system_;
  std::vector<const JPH::Body*> bodies_;
  Trajectory out_;
};

}  // namespace

Trajectory simulate(const Json& scenario, const Json& settings) {
  const double duration = scenario.at("duration");
  const double rate = scenario.value("output", Json::object()).value("rate", 100.0);

  JPH::RegisterDefaultAllocator();
  static JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();

  return Simulation(scenario, settings).run(duration, rate, settings["dt"]);
}

}  // namespace run_jolt
