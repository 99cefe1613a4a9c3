// A file of tables that is whole at every moment, even if its writer is killed.
//
// Datasets are laid out in advance, so that adding rows changes no metadata, and a counter that is written
// after the rows says how many frames are data. To grow a table, or trim it at the end, everything is copied
// to a new file, which then takes the old one's name. Each column has a digest of its rows, and a seal covers
// the rest.
#pragma once

#include <bit>
#include <deque>
#include <functional>
#include <optional>

#include "digest.hpp"
#include "hdf5.hpp"
#include "output_claim.hpp"

namespace jounce::io {

/// How far a trajectory had been written.
struct Progress {
  std::vector<std::uint64_t> rows;     ///< Of each table.
  std::vector<std::uint64_t> digests;  ///< Of each column. Version 1.0 kept none.
};

class TrajectoryFile {
 public:
  using Header = std::function<void(const hdf5::Handle&)>;

  /// One dataset, and the rows that wait to be written to it.
  class Column {
   public:
    void add(double value) { waiting_.push_back(value); }
    /// Integers are as wide as doubles, so they wait in the same buffer.
    void add_integer(std::size_t value) {
      waiting_.push_back(std::bit_cast<double>(static_cast<std::int64_t>(value)));
    }
    template <class Vector>
    void add_all(const Vector& values) {
      for (const double value : values) add(value);
    }

   private:
    friend class TrajectoryFile;
    Digest digest_;  ///< Of the rows that are written.
    std::size_t table_ = 0;
    std::string path_;
    hdf5::Type type_ = hdf5::Type::real;
    hdf5::Shape row_shape_;
    const char* units_ = "";
    std::size_t row_size_ = 1;
    std::vector<double> waiting_;
    hdf5::Dataset dataset_;
  };

  /// The table with a row for each frame. Its first column is the time, which is NaN until written.
  static constexpr std::size_t frames = 0;

  /// `header` writes what does not change; it is called again for each copy.
  TrajectoryFile(const OutputClaim& claim, std::size_t frame_count, Header header);

  /// A table that grows as it needs to.
  std::size_t add_table(std::size_t expected_rows);
  /// A table whose length is known. Like that of the frames, its first column is NaN until written.
  std::size_t add_timed_table(std::size_t rows);
  Column& add_column(std::size_t table, std::string path, hdf5::Type type, hdf5::Shape row_shape,
                     const char* units);

  /// Puts the file in place of any that has its name, which is kept beside it.
  void open();
  /// Goes on with the file that is there, from `progress`. If not `in_place`, it is copied to tables of the
  /// present length, and the old one is kept beside it. Throws InputError if those rows are damaged.
  void reopen(const Progress& progress, bool in_place);
  /// Writes the waiting rows, which must be those of whole frames.
  void flush();
  /// Trims the tables, adds what `closing` writes, and marks the file as complete or not. Returns false if
  /// there was room only for the mark.
  bool finish(bool complete, const Header& closing);

  /// Written and waiting.
  [[nodiscard]] std::size_t rows(std::size_t table) const;
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] std::size_t waiting_bytes() const;
  /// Of the tables whose length is known.
  [[nodiscard]] double timed_bytes() const;

 private:
  struct Table {
    std::size_t capacity;
    bool is_timed;
    std::size_t written = 0;
    std::optional<std::size_t> first_column = {};
  };

  /// What is rewritten as rows are added.
  struct Tally {
    hdf5::Dataset digests;
    hdf5::Dataset frames;
  };

  void rewrite(bool complete, const Header& closing, bool keeps_old = false);
  [[nodiscard]] Tally create_tally(const hdf5::Handle& file) const;
  void write_tally(const hdf5::Handle& file, const Tally& tally) const;
  void reopen_in_place();
  void mark_in_place(bool complete);

  const OutputClaim& claim_;
  Header header_;
  hdf5::Handle file_;
  std::vector<Table> tables_;
  std::deque<Column> columns_;
  Tally tally_;
};

}  // namespace jounce::io
