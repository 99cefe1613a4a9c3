#include "poly_file.hpp"

#include <fmt/format.h>

#include <bit>

namespace jounce::io {

void PolyFile::append(const std::string& section, const std::string& attributes,
                      std::span<const std::byte> bytes) {
  sections_[section] +=
      fmt::format("<{} format=\"appended\" offset=\"{}\"/>\n", attributes, appended_.size());
  const std::uint64_t size = bytes.size();
  appended_.append(reinterpret_cast<const char*>(&size), sizeof size);
  if (size > 0) appended_.append(reinterpret_cast<const char*>(bytes.data()), size);
}

void PolyFile::add(const std::string& section, const char* name, int components,
                   std::span<const double> values) {
  counts_[section] = values.size() / static_cast<std::size_t>(components);
  append(section,
         fmt::format(R"(DataArray type="Float64" Name="{}" NumberOfComponents="{}")", name, components),
         std::as_bytes(values));
}

void PolyFile::add(const std::string& section, const char* name, int components,
                   std::span<const std::int64_t> values) {
  append(section,
         fmt::format(R"(DataArray type="Int64" Name="{}" NumberOfComponents="{}")", name, components),
         std::as_bytes(values));
}

void PolyFile::add_names(const char* name, const std::vector<std::string>& texts) {
  std::string joined;
  for (const std::string& text : texts) joined.append(text).push_back('\0');
  append("FieldData", fmt::format(R"(Array type="String" Name="{}" NumberOfTuples="{}")", name, texts.size()),
         std::as_bytes(std::span(joined)));
}

void PolyFile::add_cells(const std::string& section, std::span<const std::int64_t> corners,
                         std::int64_t corners_of_each) {
  std::vector<std::int64_t> ends;
  for (std::int64_t end = corners_of_each; end <= std::ssize(corners); end += corners_of_each)
    ends.push_back(end);
  counts_[section] = ends.size();
  add(section, "connectivity", 1, corners);
  add(section, "offsets", 1, ends);
}

void PolyFile::write(StagedFiles& out) const {
  const auto element = [&](const char* name) {
    const auto section = sections_.find(name);
    return section == sections_.end() ? "" : fmt::format("<{0}>\n{1}</{0}>\n", name, section->second);
  };
  const auto count = [&](const char* name) { return counts_.contains(name) ? counts_.at(name) : 0; };
  out.write(
      fmt::format("<?xml version=\"1.0\"?>\n<VTKFile type=\"PolyData\" version=\"1.0\" byte_order=\"{}\" "
                  "header_type=\"UInt64\">\n"
                  "<PolyData>\n{}<Piece NumberOfPoints=\"{}\" NumberOfVerts=\"{}\" NumberOfPolys=\"{}\">\n",
                  std::endian::native == std::endian::little ? "LittleEndian" : "BigEndian",
                  element("FieldData"), count("Points"), count("Verts"), count("Polys")));
  for (const char* name : {"PointData", "CellData", "Points", "Verts", "Polys"}) out.write(element(name));
  out.write("</Piece>\n</PolyData>\n<AppendedData encoding=\"raw\">\n_");
  out.write(appended_);
  out.write("\n</AppendedData>\n</VTKFile>\n");
}

}  // namespace jounce::io
