#include "trajectory_file.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

constexpr int trajectory_format = 1;
constexpr const char* counter_name = "frames_written";
constexpr std::size_t numbers_per_copy = std::size_t{1} << 16U;

void copy_rows(const hdf5::Dataset& from, const hdf5::Dataset& to, std::size_t rows, std::size_t row_size,
               std::vector<double>& buffer) {
  const std::size_t batch = std::max<std::size_t>(numbers_per_copy / row_size, 1);
  for (std::size_t first = 0; first < rows; first += batch) {
    const std::size_t count = std::min(batch, rows - first);
    buffer.resize(std::max(buffer.size(), count * row_size));
    from.read_rows(first, count, buffer.data());
    to.write_rows(first, count, buffer.data());
  }
}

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

std::vector<std::uint64_t> TrajectoryFile::rows() const {
  std::vector<std::uint64_t> counts(tables_.size());
  for (std::size_t table = 0; table < tables_.size(); ++table) counts[table] = rows(table);
  return counts;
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

void TrajectoryFile::write_counter(const hdf5::Dataset& counter) const {
  const auto count = static_cast<std::int64_t>(tables_[frames].written);
  counter.write(&count);
}

void TrajectoryFile::rewrite(bool complete, const Header& closing) {
  hdf5::Handle file;
  hdf5::Dataset counter;
  std::vector<hdf5::Dataset> datasets;
  // A checkpoint promises that the rows before it are on the disk.
  const bool is_durable = tables_[frames].written > 0 && claim_.has_checkpoint();
  claim_.replace(claim_.trajectory(), is_durable, [&](const std::filesystem::path& path) {
    file = hdf5::create_file(path);
    hdf5::set_attribute(file, "format", trajectory_format);
    hdf5::set_attribute(file, "complete", complete ? 1 : 0);
    header_(file);
    if (closing) closing(file);
    counter = hdf5::Dataset(file, counter_name, hdf5::Type::integer, {}, "1");
    write_counter(counter);
    std::vector<double> buffer;
    for (const Column& column : columns_) {
      const Table& table = tables_[column.table_];
      hdf5::Shape shape = column.row_shape_;
      shape.insert(shape.begin(), table.capacity);
      datasets.emplace_back(file, column.path_, column.type_, shape, column.units_);
      copy_rows(column.dataset_, datasets.back(), table.written, column.row_size_, buffer);
    }
    for (const Table& table : tables_) {
      if (table.is_timed) fill_with_nan(datasets[*table.first_column], table.written, table.capacity);
    }
    // What its user has added to it.
    if (file_.id() >= 0) hdf5::copy_missing(file_, file, {"summary", "checkpoint"});
    hdf5::flush(file);
    if (!closing) return;
    // Once it has its name, a finished file needs no further write.
    datasets = std::vector<hdf5::Dataset>(columns_.size());
    counter = {};
    file = {};
  });
  for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i].dataset_ = std::move(datasets[i]);
  counter_ = std::move(counter);
  file_ = std::move(file);
}

void TrajectoryFile::open() { rewrite(false, {}); }

void TrajectoryFile::reopen(const std::vector<std::uint64_t>& rows, bool in_place) {
  const auto require = [](bool holds) {
    if (!holds) throw RunError("its tables are not those that its checkpoint was saved with");
  };
  require(rows.size() == tables_.size());
  file_ = in_place ? hdf5::open_to_write(claim_.trajectory()) : hdf5::open_file(claim_.trajectory());
  for (Column& column : columns_) {
    Table& table = tables_[column.table_];
    column.dataset_ = hdf5::Dataset(file_, column.path_, column.type_);
    const hdf5::Shape& shape = column.dataset_.shape();
    table.written = rows[column.table_];
    require(!shape.empty() && shape.front() >= table.written &&
            std::ranges::equal(std::span(shape).subspan(1), column.row_shape_));
    if (!table.is_timed) table.capacity = in_place ? shape.front() : std::max(table.capacity, table.written);
    require(table.written <= table.capacity && (!in_place || shape.front() == table.capacity));
  }
  if (!in_place) {
    rewrite(false, {});
    return;
  }
  // The rows after the checkpoint are about to be written again.
  hdf5::set_attribute(file_, "complete", 0);
  hdf5::flush(file_);
  counter_ = hdf5::Dataset(file_, counter_name, hdf5::Type::integer);
  write_counter(counter_);
  hdf5::flush(file_);
  for (const Table& table : tables_) {
    if (table.is_timed) fill_with_nan(columns_[*table.first_column].dataset_, table.written, table.capacity);
  }
  hdf5::flush(file_);
}

void TrajectoryFile::flush() {
  if (waiting_bytes() == 0) return;
  const std::vector<std::uint64_t> totals = rows();
  bool is_full = false;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    if (totals[table] <= tables_[table].capacity) continue;
    tables_[table].capacity = 2 * totals[table];
    is_full = true;
  }
  if (is_full) rewrite(false, {});
  // The time goes last, so that a frame or a sample with a time is whole.
  for (auto column = columns_.rbegin(); column != columns_.rend(); ++column) {
    const std::size_t first = tables_[column->table_].written;
    column->dataset_.write_rows(first, totals[column->table_] - first, column->waiting_.data());
    column->waiting_.clear();
  }
  hdf5::flush(file_);
  for (std::size_t table = 0; table < tables_.size(); ++table) tables_[table].written = totals[table];
  write_counter(counter_);
  hdf5::flush(file_);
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
    hdf5::set_attribute(file_, "complete", complete ? 1 : 0);
    hdf5::flush(file_);
    return false;
  }
}

}  // namespace jounce::io
