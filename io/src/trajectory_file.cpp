#include "trajectory_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <random>

#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

constexpr int trajectory_format = 1;
constexpr std::size_t numbers_per_copy = std::size_t{1} << 16U;

/// A name beside the target, whose file is removed unless it was renamed.
class Temporary {
 public:
  explicit Temporary(const std::filesystem::path& target)
      : path_(target.parent_path() / fmt::format(".jounce-{:08x}.partial", std::random_device()())) {}
  ~Temporary() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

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

TrajectoryFile::TrajectoryFile(std::filesystem::path path, std::size_t frame_count, Header header)
    : path_(std::move(path)), header_(std::move(header)), tables_{{frame_count, true}} {}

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
  const Temporary temporary(path_);
  hdf5::Handle file = hdf5::create_file(temporary.path());
  hdf5::set_attribute(file, "format", trajectory_format);
  hdf5::set_attribute(file, "complete", complete ? 1 : 0);
  header_(file);
  if (closing) closing(file);
  hdf5::Dataset counter(file, "frames_written", hdf5::Type::integer, {}, "1");
  write_counter(counter);

  std::vector<hdf5::Dataset> datasets;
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
  hdf5::flush(file);

  std::error_code failure;
  std::filesystem::rename(temporary.path(), path_, failure);
  if (failure) throw RunError(failure.message());
  for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i].dataset_ = std::move(datasets[i]);
  counter_ = std::move(counter);
  file_ = std::move(file);
}

void TrajectoryFile::open() { rewrite(false, {}); }

void TrajectoryFile::flush() {
  if (waiting_bytes() == 0) return;
  std::vector<std::size_t> totals;
  bool is_full = false;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    totals.push_back(rows(table));
    if (totals.back() <= tables_[table].capacity) continue;
    tables_[table].capacity = 2 * totals.back();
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

void TrajectoryFile::finish(bool complete, const Header& closing) {
  flush();
  for (Table& table : tables_) {
    if (!table.is_timed) table.capacity = table.written;
  }
  try {
    rewrite(complete, closing);
  } catch (const RunError&) {
    // With no room for the copy, the untrimmed file is just as good.
    hdf5::set_attribute(file_, "complete", complete ? 1 : 0);
    hdf5::flush(file_);
  }
}

}  // namespace jounce::io
