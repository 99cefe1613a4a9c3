#include "jounce/io/paraview.hpp"

#include <fmt/format.h>

#include <numeric>

#include "jounce/core/error.hpp"
#include "poly_file.hpp"
#include "surfaces.hpp"

namespace jounce::io {
namespace {

std::string xml_attribute(const std::string& text) {
  std::string out;
  for (const char letter : text) {
    const bool is_plain = static_cast<unsigned char>(letter) >= ' ' &&
                          std::string_view("<>&\"").find(letter) == std::string_view::npos;
    out += is_plain ? std::string(1, letter) : fmt::format("&#{};", static_cast<int>(letter));
  }
  return out;
}

class ParaViewFrames {
 public:
  explicit ParaViewFrames(const TrajectoryReader& trajectory)
      : trajectory_(trajectory),
        names_(trajectory.body_names()),
        centres_(trajectory.numbers("bodies/center_of_mass", 0, names_.size(), 3)),
        pair_ranges_(trajectory.pair_ranges()) {
    if (trajectory.frame_count() > 0) surfaces_ = read_surfaces(trajectory, names_.size());
    for (std::size_t body = 0; body < surfaces_.size(); ++body) {
      for (const auto& triangle : surfaces_[body].triangles) {
        for (const std::int64_t corner : triangle) corners_.push_back(std::ssize(owners_) + corner);
      }
      owners_.insert(owners_.end(), surfaces_[body].points.size(), static_cast<std::int64_t>(body));
    }
  }

  /// Of the bodies alone.
  [[nodiscard]] double bytes_per_frame() const {
    return 8 * (13 * static_cast<double>(owners_.size()) + static_cast<double>(corners_.size()) * 4 / 3);
  }

  [[nodiscard]] PolyFile bodies(std::size_t frame) const {
    const std::vector<Pose> poses = read_poses(trajectory_, frame, names_.size());
    const auto vectors = [&](const char* path) {
      return trajectory_.numbers(path, frame, 1, 3 * names_.size());
    };
    const std::vector<double> velocities = vectors("bodies/velocity");
    const std::vector<double> spins = vectors("bodies/angular_velocity");
    const std::vector<double> forces = vectors("bodies/contact_force");
    std::array<std::vector<double>, 4> columns;
    for (std::size_t body = 0; body < names_.size(); ++body) {
      const Pose& X_WB = poses[body];
      const Vec3 spin(&spins[3 * body]);
      for (const Vec3& point : surfaces_[body].points) {
        const Vec3 arm = X_WB.orientation * (point - Vec3(&centres_[3 * body]));
        const std::array<Vec3, 4> values{X_WB.position + X_WB.orientation * point,
                                         Vec3(&velocities[3 * body]) + spin.cross(arm), spin,
                                         Vec3(&forces[3 * body])};
        for (std::size_t i = 0; i < values.size(); ++i)
          columns[i].insert(columns[i].end(), values[i].begin(), values[i].end());
      }
    }
    PolyFile file;
    file.add_names("body_name", names_);
    file.add("Points", "position", 3, columns[0]);
    file.add("PointData", "velocity", 3, columns[1]);
    file.add("PointData", "angular_velocity", 3, columns[2]);
    file.add("PointData", "contact_force", 3, columns[3]);
    file.add("PointData", "body", 1, owners_);
    file.add_cells("Polys", corners_, 3);
    return file;
  }

  [[nodiscard]] PolyFile contacts(std::size_t frame) const {
    const TrajectoryReader::Range rows = pair_ranges_[frame];
    const auto column = [&](const std::string& name, std::size_t width) {
      return trajectory_.numbers("pairs/" + name, rows.first, rows.size(), width);
    };
    PolyFile file;
    file.add("Points", "point", 3, column("point", 3));
    file.add("PointData", "force", 3, column("force", 3));
    file.add("PointData", "torque", 3, column("torque", 3));
    file.add("PointData", "bodies", 2, column("bodies", 2));
    std::vector<std::int64_t> vertices(rows.size());
    std::iota(vertices.begin(), vertices.end(), 0);
    file.add_cells("Verts", vertices, 1);
    return file;
  }

 private:
  const TrajectoryReader& trajectory_;
  std::vector<std::string> names_;
  std::vector<double> centres_;
  std::vector<TrajectoryReader::Range> pair_ranges_;
  std::vector<BodySurface> surfaces_;
  std::vector<std::int64_t> corners_;
  std::vector<std::int64_t> owners_;
};

void require_room_for_frames(const std::filesystem::path& index, double bytes) {
  std::error_code unknown;
  const auto free = static_cast<double>(
      std::filesystem::space(std::filesystem::absolute(index).parent_path(), unknown).available);
  if (unknown || bytes <= free) return;
  throw InputError(
      fmt::format("its frames need {:.3g} GB, and the disk has {:.3g} GB free. Export fewer with "
                  "--every, or write elsewhere.",
                  bytes / 1e9, free / 1e9));
}

ParaViewExport write_paraview(const std::filesystem::path& source, const std::filesystem::path& index,
                              std::size_t every) {
  const TrajectoryReader trajectory(source);
  const ParaViewFrames frames(trajectory);
  const std::vector<double> times = trajectory.times();
  const std::size_t count = times.empty() ? 0 : (times.size() - 1) / every + 1;
  require_room_for_frames(index, static_cast<double>(count) * frames.bytes_per_frame());

  StagedFiles out({source});
  const std::string folder = index.stem().string() + "_frames";
  out.make_folder(index.parent_path() / folder);
  std::string entries;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t frame = i * every;
    for (const int part : {0, 1}) {
      const char* name = part == 0 ? "bodies" : "contacts";
      const std::string file = fmt::format("{}/{}_{:06}.vtp", folder, name, frame);
      out.begin(index.parent_path() / file);
      (part == 0 ? frames.bodies(frame) : frames.contacts(frame)).write(out);
      entries += fmt::format("<DataSet timestep=\"{}\" part=\"{}\" name=\"{}\" file=\"{}\"/>\n", times[frame],
                             part, name, xml_attribute(file));
    }
  }
  out.begin(index);
  out.write("<?xml version=\"1.0\"?>\n<VTKFile type=\"Collection\" version=\"1.0\">\n<Collection>\n" +
            entries + "</Collection>\n</VTKFile>\n");
  out.commit();
  return {count, trajectory.complete()};
}

}  // namespace

ParaViewExport export_paraview(const std::filesystem::path& trajectory, const std::filesystem::path& index,
                               std::size_t every) {
  if (every == 0) throw InputError("cannot export every 0th frame. Give 1 for all of them.");
  try {
    return write_paraview(trajectory, index, every);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", trajectory.string(), error.what()));
  }
}

}  // namespace jounce::io
