#include "trajectory_editor.hpp"

#include <hdf5.h>

#include <algorithm>

#include "../../io/src/trajectory/hdf5.hpp"

namespace jounce::fuzz {
namespace {

using io::hdf5::Handle;
using StoredType = StoredTable::Type;

constexpr double most_items_written = 1e5;
constexpr std::size_t fixed_text_size = 8;

Handle type_in_file(StoredType type) {
  if (type == StoredType::real) return Handle(H5Tcopy(H5T_NATIVE_DOUBLE));
  if (type == StoredType::integer) return Handle(H5Tcopy(H5T_NATIVE_INT64));
  if (type == StoredType::byte) return Handle(H5Tcopy(H5T_NATIVE_UINT8));
  if (type == StoredType::record) {
    Handle record(H5Tcreate(H5T_COMPOUND, sizeof(double)));
    H5Tinsert(record.id(), "field", 0, H5T_NATIVE_DOUBLE);
    return record;
  }
  Handle text(H5Tcopy(H5T_C_S1));
  H5Tset_size(text.id(), type == StoredType::text ? H5T_VARIABLE : fixed_text_size);
  H5Tset_cset(text.id(), H5T_CSET_UTF8);
  return text;
}

Handle space_in_file(const StoredTable& table) {
  const std::vector<hsize_t> shape(table.shape.begin(), table.shape.end());
  const hid_t space = H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr);
  return Handle(space >= 0 ? space : H5Screate(H5S_NULL));
}

/// 0 for a vast table.
std::size_t items_written(const StoredTable& table) {
  double count = 1;
  for (const std::uint64_t size : table.shape) count *= static_cast<double>(size);
  return count <= most_items_written ? static_cast<std::size_t>(count) : 0;
}

/// `transfer` gets a type and a buffer of it.
using Transfer = std::function<herr_t(hid_t, void*)>;

void write_items(StoredTable table, const Transfer& write) {
  const std::size_t count = items_written(table);
  if (count == 0) return;
  table.numbers.resize(count);
  table.texts.resize(count);
  if (table.type == StoredType::text) {
    std::vector<char*> pointers(count);
    std::ranges::transform(table.texts, pointers.begin(), [](std::string& text) { return text.data(); });
    write(type_in_file(table.type).id(), static_cast<void*>(pointers.data()));
  } else if (table.type == StoredType::fixed_text) {
    std::string letters(count * fixed_text_size, '\0');
    for (std::size_t i = 0; i < count; ++i)
      table.texts[i].copy(&letters[i * fixed_text_size], fixed_text_size);
    write(type_in_file(table.type).id(), letters.data());
  } else {
    write(H5T_NATIVE_DOUBLE, table.numbers.data());
  }
}

StoredTable read_items(const Handle& type, const Handle& space, const Transfer& read) {
  std::vector<hsize_t> shape(static_cast<std::size_t>(H5Sget_simple_extent_ndims(space.id())));
  H5Sget_simple_extent_dims(space.id(), shape.data(), nullptr);
  StoredTable table{.shape = {shape.begin(), shape.end()}};
  if (H5Tget_class(type.id()) == H5T_INTEGER) table.type = StoredType::integer;
  if (H5Tis_variable_str(type.id()) > 0) table.type = StoredType::text;
  const std::size_t count = items_written(table);
  if (count > 0 && table.type == StoredType::text) {
    std::vector<char*> pointers(count);
    read(type.id(), static_cast<void*>(pointers.data()));
    for (char* text : pointers) {
      table.texts.emplace_back(text != nullptr ? text : "");
      H5free_memory(text);
    }
  } else if (count > 0) {
    table.numbers.resize(count);
    read(H5T_NATIVE_DOUBLE, table.numbers.data());
  }
  return table;
}

}  // namespace

TrajectoryEditor::TrajectoryEditor(const std::filesystem::path& file)
    : file_(H5Fopen(file.c_str(), H5F_ACC_RDWR, H5P_DEFAULT)) {
  if (file_ < 0) throw std::runtime_error("cannot edit " + file.string());
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  // They would catch an edit before any other check does.
  H5Ldelete(file_, "digests", H5P_DEFAULT);
}

TrajectoryEditor::~TrajectoryEditor() { H5Fclose(file_); }

std::vector<std::string> TrajectoryEditor::paths() const {
  std::vector<std::string> names;
  const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) {
    static_cast<std::vector<std::string>*>(list)->emplace_back(name);
    return 0;
  };
  H5Lvisit(file_, H5_INDEX_NAME, H5_ITER_INC, add, &names);
  return names;
}

void TrajectoryEditor::change(const std::string& path, const std::function<void(StoredTable&)>& edit) const {
  const hid_t found = H5Dopen2(file_, path.c_str(), H5P_DEFAULT);
  if (found < 0) return;
  const Handle old(found);
  StoredTable table = read_items(
      Handle(H5Dget_type(found)), Handle(H5Dget_space(found)),
      [&](hid_t type, void* items) { return H5Dread(found, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, items); });
  edit(table);
  remove(path);
  const hid_t made = H5Dcreate2(file_, path.c_str(), type_in_file(table.type).id(), space_in_file(table).id(),
                                H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
  if (made < 0) return;
  const Handle fresh(made);
  write_items(table, [&](hid_t type, void* items) {
    return H5Dwrite(made, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, items);
  });
  if (H5Aexists(found, "units") <= 0) return;
  const Handle units(H5Aopen(found, "units", H5P_DEFAULT));
  set_attribute(path, "units",
                read_items(Handle(H5Aget_type(units.id())), Handle(H5Aget_space(units.id())),
                           [&](hid_t type, void* items) { return H5Aread(units.id(), type, items); }));
}

void TrajectoryEditor::set_attribute(const std::string& path, const char* name,
                                     const StoredTable& value) const {
  remove_attribute(path, name);
  const hid_t made = H5Acreate_by_name(file_, path.c_str(), name, type_in_file(value.type).id(),
                                       space_in_file(value).id(), H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
  if (made < 0) return;
  const Handle attribute(made);
  write_items(value, [&](hid_t type, void* items) { return H5Awrite(made, type, items); });
}

void TrajectoryEditor::remove_attribute(const std::string& path, const char* name) const {
  H5Adelete_by_name(file_, path.c_str(), name, H5P_DEFAULT);
}

void TrajectoryEditor::remove(const std::string& path) const { H5Ldelete(file_, path.c_str(), H5P_DEFAULT); }

void TrajectoryEditor::rename(const std::string& path, const std::string& new_path) const {
  H5Lmove(file_, path.c_str(), file_, new_path.c_str(), H5P_DEFAULT, H5P_DEFAULT);
}

}  // namespace jounce::fuzz
