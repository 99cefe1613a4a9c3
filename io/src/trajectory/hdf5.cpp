#include "hdf5.hpp"

#include <algorithm>
#include <cerrno>
#include <numeric>
#include <system_error>

#include "jounce/core/error.hpp"

namespace jounce::io::hdf5 {
namespace {

void check(hid_t status) {
  if (status >= 0) return;
  throw RunError(errno != 0 ? std::generic_category().message(errno) : "HDF5 reports a failure");
}

Handle type_of(Type type) {
  if (type != Type::text) return Handle(H5Tcopy(type == Type::real ? H5T_NATIVE_DOUBLE : H5T_NATIVE_INT64));
  Handle text(H5Tcopy(H5T_C_S1));
  check(H5Tset_size(text.id(), H5T_VARIABLE));
  check(H5Tset_cset(text.id(), H5T_CSET_UTF8));
  return text;
}

Handle space_of(const Shape& shape) {
  return Handle(shape.empty() ? H5Screate(H5S_SCALAR)
                              : H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr));
}

/// Without time stamps, two runs of a scenario give the same bytes.
Handle timeless(hid_t list_class) {
  Handle list(H5Pcreate(list_class));
  check(H5Pset_obj_track_times(list.id(), false));
  return list;
}

void write_attribute(const Handle& object, const char* name, Type type, const void* value) {
  const Handle stored = type_of(type);
  const Handle attribute(
      H5Aexists(object.id(), name) > 0
          ? H5Aopen(object.id(), name, H5P_DEFAULT)
          : H5Acreate2(object.id(), name, stored.id(), space_of({}).id(), H5P_DEFAULT, H5P_DEFAULT));
  check(H5Awrite(attribute.id(), stored.id(), value));
}

void make_groups(const Handle& file, const std::string& path) {
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    const std::string group = path.substr(0, slash);
    if (H5Lexists(file.id(), group.c_str(), H5P_DEFAULT) > 0) continue;
    const Handle made(
        H5Gcreate2(file.id(), group.c_str(), H5P_DEFAULT, timeless(H5P_GROUP_CREATE).id(), H5P_DEFAULT));
  }
}

Handle unlocked_access() {
  // After a failed flush, HDF5's own exit handler crashes.
  H5dont_atexit();
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  Handle access(H5Pcreate(H5P_FILE_ACCESS));
  check(H5Pset_file_locking(access.id(), false, true));
  return access;
}

Handle writing_access() {
  Handle access = unlocked_access();
  // Rows go straight to the file, in the order in which they are written.
  check(H5Pset_sieve_buf_size(access.id(), 0));
  // Later formats can leave a killed run unreadable, and HDF5 2 would choose one.
  check(H5Pset_libver_bounds(access.id(), H5F_LIBVER_EARLIEST, H5F_LIBVER_LATEST));
  errno = 0;
  return access;
}

void copy_attribute(const Handle& from, const char* name, const Handle& to) {
  const Handle old(H5Aopen(from.id(), name, H5P_DEFAULT));
  const Handle type(H5Aget_type(old.id()));
  const Handle space(H5Aget_space(old.id()));
  std::vector<std::byte> value(
      H5Tget_size(type.id()) * static_cast<std::size_t>(H5Sget_simple_extent_npoints(space.id())) + 1);
  check(H5Aread(old.id(), type.id(), value.data()));
  const Handle copy(
      H5Acreate2(to.id(), name, Handle(H5Tcopy(type.id())).id(), space.id(), H5P_DEFAULT, H5P_DEFAULT));
  const herr_t status = H5Awrite(copy.id(), type.id(), value.data());
  H5Dvlen_reclaim(type.id(), space.id(), H5P_DEFAULT, value.data());
  check(status);
}

template <class Info>
herr_t list_name(hid_t /*owner*/, const char* name, const Info* /*info*/, void* names) {
  static_cast<std::vector<std::string>*>(names)->emplace_back(name);
  return 0;
}

}  // namespace

Handle::Handle(hid_t id) : id_(id) { check(id); }

Handle::~Handle() {
  if (id_ >= 0) H5Idec_ref(id_);
}

Dataset::Dataset(const Handle& file, const std::string& path, Type type, Shape shape, const char* units)
    : type_(type_of(type)), shape_(std::move(shape)) {
  make_groups(file, path);
  const Handle creation = timeless(H5P_DATASET_CREATE);
  if (type != Type::text) {
    check(H5Pset_alloc_time(creation.id(), H5D_ALLOC_TIME_EARLY));
    check(H5Pset_fill_time(creation.id(), H5D_FILL_TIME_NEVER));
  }
  dataset_ = Handle(H5Dcreate2(file.id(), path.c_str(), type_.id(), space_of(shape_).id(), H5P_DEFAULT,
                               creation.id(), H5P_DEFAULT));
  set_attribute(dataset_, "units", std::string(units));
}

Shape extent_of(const Handle& space) {
  Shape shape(static_cast<std::size_t>(std::max(H5Sget_simple_extent_ndims(space.id()), 0)));
  H5Sget_simple_extent_dims(space.id(), shape.data(), nullptr);
  return shape;
}

Dataset::Dataset(const Handle& file, const std::string& path, Type type) : type_(type_of(type)) {
  errno = 0;
  dataset_ = Handle(H5Dopen2(file.id(), path.c_str(), H5P_DEFAULT));
  shape_ = extent_of(Handle(H5Dget_space(dataset_.id())));
}

void Dataset::write(const void* values) const {
  if (!shape_.empty() && shape_.front() == 0) return;
  check(H5Dwrite(dataset_.id(), type_.id(), H5S_ALL, H5S_ALL, H5P_DEFAULT, values));
}

std::pair<Handle, Handle> Dataset::select(hsize_t first, hsize_t count) const {
  Shape start(shape_.size(), 0);
  Shape part = shape_;
  start.at(0) = first;
  part.at(0) = count;
  Handle in_file(H5Dget_space(dataset_.id()));
  check(H5Sselect_hyperslab(in_file.id(), H5S_SELECT_SET, start.data(), nullptr, part.data(), nullptr));
  return {space_of(part), std::move(in_file)};
}

void Dataset::write_rows(hsize_t first, hsize_t count, const void* values) const {
  if (count == 0) return;
  const auto [in_memory, in_file] = select(first, count);
  check(H5Dwrite(dataset_.id(), type_.id(), in_memory.id(), in_file.id(), H5P_DEFAULT, values));
}

void Dataset::read_rows(hsize_t first, hsize_t count, void* values) const {
  const auto [in_memory, in_file] = select(first, count);
  check(H5Dread(dataset_.id(), type_.id(), in_memory.id(), in_file.id(), H5P_DEFAULT, values));
}

void Dataset::read_in_batches(
    std::size_t count,
    const std::function<void(std::size_t, std::size_t, std::span<const double>)>& take) const {
  constexpr std::size_t numbers_per_batch = std::size_t{1} << 16U;
  if (count == 0) return;
  const std::size_t row_size =
      std::accumulate(shape_.begin() + 1, shape_.end(), std::size_t{1}, std::multiplies());
  const std::size_t batch = std::max<std::size_t>(numbers_per_batch / std::max<std::size_t>(row_size, 1), 1);
  std::vector<double> buffer;
  for (std::size_t first = 0; first < count; first += batch) {
    const std::size_t rows = std::min(batch, count - first);
    buffer.resize(rows * row_size);
    read_rows(first, rows, buffer.data());
    take(first, rows, buffer);
  }
}

Extent Dataset::storage() const {
  const haddr_t offset = H5Dget_offset(dataset_.id());
  return offset == HADDR_UNDEF ? Extent() : Extent{offset, H5Dget_storage_size(dataset_.id())};
}

void write_texts(const Handle& file, const std::string& path, const std::vector<std::string>& texts,
                 bool as_list) {
  std::vector<const char*> pointers;
  pointers.reserve(texts.size());
  for (const std::string& text : texts) pointers.push_back(text.c_str());
  Dataset(file, path, Type::text, as_list ? Shape{texts.size()} : Shape{}, "")
      .write(static_cast<const void*>(pointers.data()));
}

Handle open_file(const std::filesystem::path& path) {
  const Handle access = unlocked_access();
  const hid_t file = H5Fopen(path.c_str(), H5F_ACC_RDONLY, access.id());
  return file < 0 ? Handle() : Handle(file);
}

Handle create_file(const std::filesystem::path& path) {
  const Handle access = writing_access();
  return Handle(H5Fcreate(path.c_str(), H5F_ACC_EXCL, timeless(H5P_FILE_CREATE).id(), access.id()));
}

Handle open_to_write(const std::filesystem::path& path) {
  const Handle access = writing_access();
  return Handle(H5Fopen(path.c_str(), H5F_ACC_RDWR, access.id()));
}

void copy_missing(const Handle& from, const Handle& to, std::initializer_list<std::string_view> except) {
  std::vector<std::string> names;
  check(H5Literate(from.id(), H5_INDEX_NAME, H5_ITER_INC, nullptr, list_name<H5L_info_t>, &names));
  for (const std::string& name : names) {
    if (std::ranges::count(except, name) == 0 && H5Lexists(to.id(), name.c_str(), H5P_DEFAULT) == 0)
      check(H5Ocopy(from.id(), name.c_str(), to.id(), name.c_str(), H5P_DEFAULT, H5P_DEFAULT));
  }
  names.clear();
  check(H5Aiterate2(from.id(), H5_INDEX_NAME, H5_ITER_INC, nullptr, list_name<H5A_info_t>, &names));
  for (const std::string& name : names) {
    if (H5Aexists(to.id(), name.c_str()) == 0) copy_attribute(from, name.c_str(), to);
  }
}

void flush(const Handle& file) { check(H5Fflush(file.id(), H5F_SCOPE_LOCAL)); }

void set_attribute(const Handle& file, const char* name, std::int64_t value) {
  write_attribute(file, name, Type::integer, &value);
}

void set_attribute(const Handle& object, const char* name, const std::string& value) {
  const char* letters = value.c_str();
  write_attribute(object, name, Type::text, static_cast<const void*>(&letters));
}

}  // namespace jounce::io::hdf5
