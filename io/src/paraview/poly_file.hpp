// One file of VTK's XML PolyData, with its arrays appended as raw bytes.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "../channels/staged_files.hpp"

namespace jounce::io {

class PolyFile {
 public:
  /// `section` is the element that the array stands in, such as `PointData`.
  void add(const std::string& section, const char* name, int components, std::span<const double> values);
  void add(const std::string& section, const char* name, int components,
           std::span<const std::int64_t> values);
  void add_names(const char* name, const std::vector<std::string>& texts);
  /// `section` is `Polys` or `Verts`.
  void add_cells(const std::string& section, std::span<const std::int64_t> corners,
                 std::int64_t corners_of_each);

  void write(StagedFiles& out) const;

 private:
  void append(const std::string& section, const std::string& attributes, std::span<const std::byte> bytes);

  std::map<std::string, std::string> sections_;
  std::map<std::string, std::size_t> counts_;
  std::string appended_;
};

}  // namespace jounce::io
