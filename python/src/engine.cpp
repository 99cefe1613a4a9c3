// Models, and simulations that step without the GIL.
#include <cmath>
#include <map>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/joint_types.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"
#include "readings.hpp"

namespace jounce::python {
namespace {

/// A ForceContext that Python may keep past its life.
struct Stage {
  ForceContext* context;

  [[nodiscard]] ForceContext& get() const {
    if (context != nullptr) return *context;
    throw InputError("this ForceContext is from a call that has ended. Use the one that the force is given.");
  }
};

struct Push {
  Vec3 force;
  std::optional<Vec3> point;  ///< In the body's frame.
  Vec3 torque;
};

/// A simulation that refuses a second caller. It keeps no Python object between calls, so it can be in no
/// cycle that the garbage collector would miss.
class Engine {
 public:
  Engine(const Model& model, int threads) : simulation_(model, threads), threads_(threads) {}
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  [[nodiscard]] const Simulation& idle() const {
    if (!is_busy_) return simulation_;
    throw InputError(
        "this simulation is in the middle of a step. In a force, read its ForceContext; among threads, give "
        "each a simulation of its own.");
  }

  void step(double until, const py::object& force) {
    const Busy busy(*this, force);
    without_gil([&] { simulation_.step(until); });
  }

  void advance_to(double time, const py::object& force) {
    const Busy busy(*this, force);
    without_gil([&] {
      Interrupts interrupts;
      while (std::isfinite(time) && simulation_.time() != time) {
        simulation_.step(time);
        interrupts.poll();
      }
      // Refuses a time that is not finite.
      simulation_.advance_to(time);
    });
  }

  std::vector<std::string> record(const std::filesystem::path& output, bool resume,
                                  const py::object& progress, const py::object& warn,
                                  const py::object& force) {
    const Busy busy(*this, force);
    const auto tell = [&](double time) {
      const py::gil_scoped_acquire gil;
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      if (!progress.is_none()) progress(time);
    };
    const auto tell_warning = [&](const std::string& warning) {
      const py::gil_scoped_acquire gil;
      warn(std::vector{warning});
    };
    return with_hdf5([&] {
      if (resume) take_stored_choices(output);
      return io::record(simulation_, output, {.resume = resume, .progress = tell, .warn = tell_warning})
          .warnings;
    });
  }

  /// Until this is called, steps cost no more than those of the command line.
  void expect_force() {
    (void)idle();
    if (!std::exchange(has_force_, true)) attach_force();
  }

  void push(std::size_t index, const Array& force, const std::optional<Array>& point, const Array& torque) {
    const BodyState body = idle().body({index});
    Push push{vector_of(force), {}, vector_of(torque)};
    if (point) push.point = inverse(Pose{body.position, body.orientation}) * vector_of(*point);
    if (push.force.isZero(0) && push.torque.isZero(0)) {
      pushes_.erase(index);
      return;
    }
    if (const Body& description = simulation_.model().description({index});
        description.fixed || description.motion) {
      throw InputError(detail::in_quotes(simulation_.model().name({index})) +
                       " is fixed or driven, so no force moves it. Push a free body.");
    }
    expect_force();
    pushes_.insert_or_assign(index, push);
  }

  void set_motor(std::size_t joint, const std::string& mode, double value) {
    static const std::map<std::string, MotorMode> modes{
        {"effort", MotorMode::effort}, {"velocity", MotorMode::velocity}, {"position", MotorMode::position}};
    (void)idle();
    simulation_.set_motor({joint}, modes.at(mode), value);
  }

  void set_state(const State& state) {
    (void)idle();
    try {
      simulation_.set_state(state);
    } catch (const InputError&) {
      throw InputError("this state belongs to another simulation. Assign it to the one that it came from.");
    }
    is_torn_ = false;
  }

 private:
  /// Made and destroyed with the GIL, which guards the flag.
  class Busy {
   public:
    Busy(Engine& engine, const py::object& force) : engine_(engine) {
      (void)engine.idle();
      if (engine.is_torn_)
        throw RunError(
            "a force raised an exception in the middle of a step. Assign an earlier state to go on.");
      engine.is_busy_ = true;
      engine.force_ = force.is_none() ? nullptr : &force;
    }
    ~Busy() {
      engine_.is_busy_ = false;
      engine_.force_ = nullptr;
    }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;

   private:
    Engine& engine_;
  };

  void attach_force() {
    simulation_.add_force([this](ForceContext& now) { apply(now); });
  }

  void take_stored_choices(const std::filesystem::path& output) {
    // One that has been stepped is left for record() to refuse.
    if (simulation_.time() != 0) return;
    std::optional<Model> model = io::model_to_resume(simulation_.model(), output);
    if (!model) return;
    simulation_ = Simulation(std::move(*model), threads_);
    if (has_force_) attach_force();
  }

  void apply(ForceContext& now) {
    for (const auto& [index, push] : pushes_) {
      if (push.point) {
        const BodyState body = now.body({index});
        now.add_force({index}, push.force, Pose{body.position, body.orientation} * *push.point);
      } else {
        now.add_force({index}, push.force);
      }
      now.add_torque({index}, push.torque);
    }
    if (force_ == nullptr) return;
    const py::gil_scoped_acquire gil;
    const auto stage = std::make_shared<Stage>(Stage{&now});
    try {
      (*force_)(stage);
    } catch (...) {
      stage->context = nullptr;
      is_torn_ = true;
      throw;
    }
    stage->context = nullptr;
  }

  Simulation simulation_;
  int threads_;
  std::map<std::size_t, Push> pushes_;
  const py::object* force_ = nullptr;
  bool has_force_ = false;
  bool is_busy_ = false;
  bool is_torn_ = false;
};

template <class Read>
auto when_idle(Read read) {
  return [read](const Engine& engine) { return std::invoke(read, engine.idle()); };
}

void bind_model(py::module_& module) {
  py::class_<Model>(module, "Model", py::is_final())
      .def("body_count", &Model::body_count)
      .def("index", [](const Model& model, const std::string& name) { return model.body(name).index; })
      .def("names",
           [](const Model& model) {
             py::list names;
             for (std::size_t i = 0; i < model.body_count(); ++i) names.append(text_of(model.name({i})));
             return names;
           })
      .def("masses",
           [](const Model& model) {
             std::vector<double> masses(model.body_count());
             for (std::size_t i = 0; i < masses.size(); ++i) masses[i] = model.mass_properties({i}).mass;
             return masses;
           })
      .def("joints",
           [](const Model& model) {
             py::list names_and_units;
             for (const Joint& joint : model.scenario().joints)
               names_and_units.append(
                   py::make_tuple(text_of(joint.name), detail::travels(joint) ? "m" : "rad"));
             return names_and_units;
           })
      .def("warnings", [](const Model& model) { return texts_of(model.warnings()); });
  module.def("load_model", &io::load_model, py::call_guard<py::gil_scoped_release>());
  module.def("model_from_json", &io::model_from_json, py::call_guard<py::gil_scoped_release>());
}

void bind_stage(py::module_& module) {
  py::class_<Stage, std::shared_ptr<Stage>>(module, "Stage", py::is_final())
      .def("time", [](const Stage& stage) { return stage.get().time(); })
      .def("body", [](const Stage& stage, std::size_t body) { return body_row(stage.get().body({body})); })
      .def("add_force",
           [](const Stage& stage, std::size_t body, const Array& force, const std::optional<Array>& point) {
             point ? stage.get().add_force({body}, vector_of(force), vector_of(*point))
                   : stage.get().add_force({body}, vector_of(force));
           })
      .def("add_torque", [](const Stage& stage, std::size_t body, const Array& torque) {
        stage.get().add_torque({body}, vector_of(torque));
      });
}

}  // namespace

void bind_engine(py::module_& module) {
  bind_model(module);
  bind_stage(module);
  py::class_<State>(module, "State", py::is_final(),
                    "All that changes in a simulation. It fits only the one that it came from.")
      .def_property_readonly("time", &State::time);
  py::class_<Engine>(module, "Engine", py::is_final())
      .def(py::init([](const Model& model, int threads) {
        return without_gil([&] { return std::make_unique<Engine>(model, threads); });
      }))
      .def("step", &Engine::step)
      .def("advance_to", &Engine::advance_to)
      .def("record", &Engine::record)
      .def("expect_force", &Engine::expect_force)
      .def("push", &Engine::push)
      .def("set_motor", &Engine::set_motor)
      .def("state", when_idle(&Simulation::state))
      .def("set_state", &Engine::set_state)
      .def("time", when_idle(&Simulation::time))
      .def("body",
           [](const Engine& engine, std::size_t body) { return body_row(engine.idle().body({body})); })
      .def("bodies", when_idle(&body_rows))
      .def("joint",
           [](const Engine& engine, std::size_t joint) { return joint_row(engine.idle().joint({joint})); })
      .def("joints", when_idle(&joint_rows))
      .def("contact_force", when_idle(&contact_force_rows))
      .def("pairs", when_idle(&pair_rows))
      .def("contacts", when_idle(&contact_rows))
      .def("energy", when_idle(&energy_terms))
      .def("summary", when_idle(&summary_figures))
      .def("warnings", [](const Engine& engine) { return texts_of(engine.idle().warnings()); })
      .def("sensor", [](const Engine& engine, const std::string& name) {
        return sensor_samples(engine.idle().sensor(name));
      });
}

}  // namespace jounce::python
