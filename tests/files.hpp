// For tests that use files and the program.
#pragma once

#include <hdf5.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "support.hpp"

namespace jounce::test {

inline std::string contents(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

inline std::string shipped(const std::string& name) {
  return std::string(JOUNCE_SCENARIOS) + "/" + name + ".json";
}

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A folder that lasts as long as a test.
class Folder {
 public:
  Folder()
      : path_(std::filesystem::temp_directory_path() /
              ("jounce test " + std::to_string(std::random_device()()))) {
    std::filesystem::create_directory(path_);
  }
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  [[nodiscard]] std::filesystem::path write(const std::string& name, const std::string& text) const {
    std::ofstream(path_ / name, std::ios::binary) << text;
    return path_ / name;
  }

  /// Runs the program here. `before` goes before it on the command line.
  [[nodiscard]] Outcome jounce(const std::string& arguments, const std::string& before = "") const {
    const std::string line = "cd '" + path_.string() + "' && " + before + " '" JOUNCE_PROGRAM "' " +
                             arguments + " >out.txt 2>err.txt";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(path_ / "out.txt"),
            contents(path_ / "err.txt")};
  }

 private:
  std::filesystem::path path_;
};

/// Reads a trajectory with HDF5's own calls, as any other program would.
class Trajectory {
 public:
  explicit Trajectory(const std::filesystem::path& file)
      : file_(H5Fopen(file.c_str(), H5F_ACC_RDONLY, H5P_DEFAULT)) {
    REQUIRE(file_ >= 0);
  }
  ~Trajectory() { H5Fclose(file_); }
  Trajectory(const Trajectory&) = delete;
  Trajectory& operator=(const Trajectory&) = delete;

  [[nodiscard]] hid_t id() const { return file_; }

  [[nodiscard]] std::vector<hsize_t> shape(const std::string& path) const {
    const hid_t dataset = H5Dopen2(file_, path.c_str(), H5P_DEFAULT);
    REQUIRE(dataset >= 0);
    const hid_t space = H5Dget_space(dataset);
    std::vector<hsize_t> sizes(static_cast<std::size_t>(H5Sget_simple_extent_ndims(space)));
    H5Sget_simple_extent_dims(space, sizes.data(), nullptr);
    H5Sclose(space);
    H5Dclose(dataset);
    return sizes;
  }

  [[nodiscard]] std::vector<double> numbers(const std::string& path) const {
    return read<double>(path, H5T_NATIVE_DOUBLE);
  }

  [[nodiscard]] std::vector<std::string> texts(const std::string& path) const {
    const hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, H5T_VARIABLE);
    H5Tset_cset(type, H5T_CSET_UTF8);
    std::vector<std::string> out;
    for (char* text : read<char*>(path, type)) {
      out.emplace_back(text);
      H5free_memory(text);
    }
    H5Tclose(type);
    return out;
  }

  [[nodiscard]] int attribute(const char* name) const {
    int value = -1;
    const hid_t attribute = H5Aopen(file_, name, H5P_DEFAULT);
    H5Aread(attribute, H5T_NATIVE_INT, &value);
    H5Aclose(attribute);
    return value;
  }

 private:
  template <class Item>
  [[nodiscard]] std::vector<Item> read(const std::string& path, hid_t type) const {
    std::size_t count = 1;
    for (const hsize_t size : shape(path)) count *= size;
    std::vector<Item> items(count);
    if (count == 0) return items;
    const hid_t dataset = H5Dopen2(file_, path.c_str(), H5P_DEFAULT);
    const herr_t status =
        H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, static_cast<void*>(items.data()));
    H5Dclose(dataset);
    REQUIRE(status >= 0);
    return items;
  }

  hid_t file_;
};

}  // namespace jounce::test
