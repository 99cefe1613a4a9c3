#include "digest.hpp"

namespace jounce::io {

void Digest::add_rows(const hdf5::Dataset& dataset, std::size_t count) {
  dataset.read_in_batches(count, [&](std::size_t /*first*/, std::size_t /*rows*/,
                                     std::span<const double> values) { add(std::as_bytes(values)); });
}

}  // namespace jounce::io
