#include "trajectory_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "jounce/core/error.hpp"
#include "seal.hpp"

namespace jounce::io {
namespace {

constexpr int trajectory_format = 1;
constexpr const char* counter_name = "frames_written";
constexpr std::size_t numbers_per_copy = std::size_t{1} << 16U;

void fill_with_nan(const hdf5::Dataset& column, std::size_t first, std::size_t end) {
  const std::vector<double> blanks(std::min(numbers_per_copy, end - first),
                                   std::numeric_limits<double>::quiet_NaN());
  for (; first < end; first += blanks.size())
    column.write_rows(first, std::min(blanks.size(), end - first), blanks.data());
}

}  // namespace

TrajectoryFile::TrajectoryFile(const OutputClaim& claim, std::size_t frame_count, Header header)
    : claim_(claim), header_(std::move(header)), tables_{{frame_count, true}} {}

std::size_t TrajectoryFile::add_table(std::size_t expected_rows) {
  tables_.push_back({expected_rows, false});
  return tables_.size() - 1;
}

std::size_t TrajectoryFile::add_timed_table(std::size_t rows) {
  tables_.push_back({rows, true});
  return tables_.size() - 1;
}

TrajectoryFile::Column& TrajectoryFile::add_column(std::size_t table, std::string path, hdf5::Type type,
                                                   hdf5::Shape row_shape, const char* units) {
  if (!tables_[table].first_column) tables_[table].first_column = columns_.size();
  Column& column = columns_.emplace_back();
  column.table_ = table;
  column.path_ = std::move(path);
  column.type_ = type;
  column.row_size_ = std::accumulate(row_shape.begin(), row_shape.end(), std::size_t{1}, std::multiplies());
  column.row_shape_ = std::move(row_shape);
  column.units_ = units;
  return column;
}

std::size_t TrajectoryFile::rows(std::size_t table) const {
  const Column& any = columns_[*tables_[table].first_column];
  return tables_[table].written + any.waiting_.size() / any.row_size_;
}

Progress TrajectoryFile::progress() const {
  Progress progress;
  for (std::size_t table = 0; table < tables_.size(); ++table) progress.rows.push_back(rows(table));
  for (const Column& column : columns_) {
    Digest digest = column.digest_;
    digest.add(std::as_bytes(std::span(column.waiting_)));
    progress.digests.push_back(digest.value());
  }
  return progress;
}

std::size_t TrajectoryFile::waiting_bytes() const {
  std::size_t numbers = 0;
  for (const Column& column : columns_) numbers += column.waiting_.size();
  return numbers * sizeof(double);
}

double TrajectoryFile::timed_bytes() const {
  std::size_t numbers = 0;
  for (const Column& column : columns_) {
    const Table& table = tables_[column.table_];
    if (table.is_timed) numbers += table.capacity * column.row_size_;
  }
  return static_cast<double>(numbers * sizeof(double));
}

TrajectoryFile::Tally TrajectoryFile::create_tally(const hdf5::Handle& file) const {
  std::vector<std::string> paths;
  paths.reserve(columns_.size());
  for (const Column& column : columns_) paths.push_back(column.path_);
  hdf5::write_texts(file, digest_paths, paths);
  return {hdf5::Dataset(file, digest_values, hdf5::Type::integer, {columns_.size(), 2}, "1"),
          hdf5::Dataset(file, counter_name, hdf5::Type::integer, {}, "1")};
}

void TrajectoryFile::write_tally(const hdf5::Handle& file, const Tally& tally) const {
  std::vector<std::uint64_t> digests;
  for (const Column& column : columns_)
    digests.insert(digests.end(), {tables_[column.table_].written, column.digest_.value()});
  // The digests go first, so that every frame that is counted has one.
  tally.digests.write(digests.data());
  tally.frames.write(&tables_[frames].written);
  hdf5::flush(file);
}

void TrajectoryFile::rewrite(bool complete, const Header& closing, bool keeps_old) {
  hdf5::Handle file;
  Tally tally;
  std::vector<hdf5::Dataset> datasets;
  // A checkpoint promises that the rows before it are on the disk.
  const bool is_durable = tables_[frames].written > 0 && claim_.has_checkpoint();
  claim_.replace(claim_.trajectory(), is_durable, [&](const std::filesystem::path& path) {
    file = hdf5::create_file(path);
    hdf5::set_attribute(file, "format", trajectory_format);
    hdf5::set_attribute(file, "complete", complete ? 1 : 0);
    header_(file);
    if (closing) closing(file);
    tally = create_tally(file);
    std::vector<hdf5::Extent> unsealed;
    for (const Column& column : columns_) {
      const Table& table = tables_[column.table_];
      hdf5::Shape shape = column.row_shape_;
      shape.insert(shape.begin(), table.capacity);
      const hdf5::Dataset& copy =
          datasets.emplace_back(file, column.path_, column.type_, shape, column.units_);
      column.dataset_.read_in_batches(
          table.written, [&](std::size_t first, std::size_t count, std::span<const double> values) {
            copy.write_rows(first, count, values.data());
          });
      unsealed.push_back(copy.storage());
    }
    for (const Table& table : tables_) {
      if (table.is_timed) fill_with_nan(datasets[*table.first_column], table.written, table.capacity);
    }
    // What its user has added to it.
    if (file_.id() >= 0) hdf5::copy_missing(file_, file, {"summary", "checkpoint"});
    write_tally(file, tally);
    if (closing) {
      // Once it has its name, a finished file needs no further write.
      datasets = std::vector<hdf5::Dataset>(columns_.size());
      tally = {};
      file = {};
    } else {
      unsealed.insert(unsealed.end(), {tally.digests.storage(), tally.frames.storage()});
    }
    add_seal(path, std::move(unsealed));
    if (keeps_old) claim_.keep_earlier();
  });
  for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i].dataset_ = std::move(datasets[i]);
  tally_ = std::move(tally);
  file_ = std::move(file);
}

void TrajectoryFile::mark_in_place(bool complete) {
  remove_seal(claim_.trajectory());
  hdf5::set_attribute(file_, "complete", complete ? 1 : 0);
  hdf5::flush(file_);
  std::vector<hdf5::Extent> unsealed{tally_.digests.storage(), tally_.frames.storage()};
  for (const Column& column : columns_) unsealed.push_back(column.dataset_.storage());
  add_seal(claim_.trajectory(), std::move(unsealed));
}

void TrajectoryFile::open() { rewrite(false, {}, true); }

void TrajectoryFile::reopen(const Progress& progress, bool in_place) {
  const auto require = [](bool holds) {
    if (!holds) throw InputError("its tables are not those that its checkpoint was saved with");
  };
  require(progress.rows.size() == tables_.size() &&
          (progress.digests.empty() || progress.digests.size() == columns_.size()));
  file_ = hdf5::open_file(claim_.trajectory());
  const bool keeps_old = !in_place;
  in_place = in_place && H5Lexists(file_.id(), "digests", H5P_DEFAULT) > 0;
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    Column& column = columns_[i];
    Table& table = tables_[column.table_];
    column.dataset_ = hdf5::Dataset(file_, column.path_, column.type_);
    const hdf5::Shape& shape = column.dataset_.shape();
    table.written = progress.rows[column.table_];
    require(!shape.empty() && shape.front() >= table.written &&
            std::ranges::equal(std::span(shape).subspan(1), column.row_shape_));
    if (!table.is_timed) table.capacity = in_place ? shape.front() : std::max(table.capacity, table.written);
    require(table.written <= table.capacity && (!in_place || shape.front() == table.capacity));
    column.digest_.add_rows(column.dataset_, table.written);
    if (!progress.digests.empty() && column.digest_.value() != progress.digests[i])
      throw InputError(fmt::format("'{}' has changed since it was written", column.path_));
  }
  if (in_place) return reopen_in_place();
  rewrite(false, {}, keeps_old);
}

void TrajectoryFile::reopen_in_place() {
  // HDF5 opens no file for writing that it has open for reading.
  for (Column& column : columns_) column.dataset_ = {};
  file_ = {};
  remove_seal(claim_.trajectory());
  file_ = hdf5::open_to_write(claim_.trajectory());
  for (Column& column : columns_) column.dataset_ = hdf5::Dataset(file_, column.path_, column.type_);
  tally_ = {hdf5::Dataset(file_, digest_values, hdf5::Type::integer),
            hdf5::Dataset(file_, counter_name, hdf5::Type::integer)};
  if (tally_.digests.shape() != hdf5::Shape{columns_.size(), 2}) throw InputError("its digests are damaged");
  mark_in_place(false);
  // The rows after the checkpoint are about to be written again.
  write_tally(file_, tally_);
  for (const Table& table : tables_) {
    if (table.is_timed) fill_with_nan(columns_[*table.first_column].dataset_, table.written, table.capacity);
  }
  hdf5::flush(file_);
}

void TrajectoryFile::flush() {
  if (waiting_bytes() == 0) return;
  std::vector<std::size_t> totals(tables_.size());
  bool is_full = false;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    totals[table] = rows(table);
    if (totals[table] <= tables_[table].capacity) continue;
    tables_[table].capacity = 2 * totals[table];
    is_full = true;
  }
  if (is_full) rewrite(false, {});
  // The time goes last, so that a frame or a sample with a time is whole.
  for (auto column = columns_.rbegin(); column != columns_.rend(); ++column) {
    const std::size_t first = tables_[column->table_].written;
    column->dataset_.write_rows(first, totals[column->table_] - first, column->waiting_.data());
    column->digest_.add(std::as_bytes(std::span(column->waiting_)));
    column->waiting_.clear();
  }
  hdf5::flush(file_);
  for (std::size_t table = 0; table < tables_.size(); ++table) tables_[table].written = totals[table];
  write_tally(file_, tally_);
}

bool TrajectoryFile::finish(bool complete, const Header& closing) {
  flush();
  for (Table& table : tables_) {
    if (!table.is_timed) table.capacity = table.written;
  }
  try {
    rewrite(complete, closing);
    return true;
  } catch (const RunError&) {
    // With no room for the copy, the untrimmed file is just as good.
    mark_in_place(complete);
    return false;
  }
}

}  // namespace jounce::io
