#include "trajectory.hpp"

#include <hdf5.h>

#include <stdexcept>

namespace run_jolt {
namespace {

template <typename Status>
Status checked(Status status) {
  if (status < 0) throw std::runtime_error("cannot write the trajectory");
  return status;
}

/// Owns an HDF5 identifier of any kind.
class Handle {
 public:
  explicit Handle(hid_t id) : id_(checked(id)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { H5Idec_ref(id_); }
  operator hid_t() const { return id_; }

 private:
  hid_t id_;
};

}  // namespace

void write_file(const std::string& path, const Trajectory& out, const Json& scenario, const Json& settings) {
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);  // Failures are thrown instead of printed.
  const Handle file(H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT));
  const Handle group(H5Gcreate2(file, "bodies", H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
  const Handle scalar(H5Screate(H5S_SCALAR));
  const Handle text(H5Tcopy(H5T_C_S1));
  checked(H5Tset_size(text, H5T_VARIABLE));
  const hid_t real = H5T_NATIVE_DOUBLE;

  const auto attribute = [&](hid_t owner, const char* name, hid_t type, auto value) {
    checked(H5Awrite(Handle(H5Acreate2(owner, name, type, scalar, H5P_DEFAULT, H5P_DEFAULT)), type,
                     static_cast<const void*>(&value)));
  };
  const auto dataset = [&](const char* name, hid_t type, const auto& values,
                           const std::vector<hsize_t>& shape, const char* units) {
    const Handle space(H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr));
    const Handle data(H5Dcreate2(file, name, type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
    checked(H5Dwrite(data, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, static_cast<const void*>(values.data())));
    attribute(data, "units", text, units);
  };

  const hsize_t frames = out.time.size(), bodies = out.name.size();
  std::vector<const char*> names;
  names.reserve(bodies);
  for (const std::string& name : out.name) names.push_back(name.c_str());
  dataset("scenario", text, std::vector{scenario.dump().c_str()}, {}, "");
  dataset("time", real, out.time, {frames}, "s");
  dataset("bodies/name", text, names, {bodies}, "");
  dataset("bodies/mass", real, out.mass, {bodies}, "kg");
  dataset("bodies/center_of_mass", real, out.center_of_mass, {bodies, 3}, "m");
  dataset("bodies/inertia", real, out.inertia, {bodies, 3, 3}, "kg m2");
  dataset("bodies/position", real, out.position, {frames, bodies, 3}, "m");
  dataset("bodies/orientation", real, out.orientation, {frames, bodies, 4}, "1");
  dataset("bodies/velocity", real, out.velocity, {frames, bodies, 3}, "m/s");
  dataset("bodies/angular_velocity", real, out.angular_velocity, {frames, bodies, 3}, "rad/s");
  dataset("bodies/contact_force", real, out.contact_force, {frames, bodies, 3}, "N");

  attribute(file, "settings", text, settings.dump().c_str());
  attribute(file, "step_seconds", real, out.step_seconds);
  attribute(file, "step_cpu_seconds", real, out.step_cpu_seconds);
  attribute(file, "format", H5T_NATIVE_INT, 1);
  attribute(file, "complete", H5T_NATIVE_INT, 1);
}

}  // namespace run_jolt
