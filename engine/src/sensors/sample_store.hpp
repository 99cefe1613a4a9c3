#pragma once

#include <algorithm>
#include <memory>
#include <vector>

namespace jounce::detail {

/// A growing series that is cheap to copy: full pages never change, so copies share them.
template <class Sample>
class SampleStore {
 public:
  SampleStore() = default;
  /// As if the samples before number `first` had been taken.
  explicit SampleStore(std::size_t first) : first_(first), end_(first) {}

  void push_back(const Sample& sample) {
    open_.push_back(sample);
    ++end_;
    if (open_.size() < page_size) return;
    pages_.push_back(std::make_shared<const Page>(open_));
    open_.clear();
  }

  /// Samples are numbered from the first that was ever stored.
  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t end() const { return end_; }

  /// Removes and returns the samples before number `until`.
  std::vector<Sample> take(std::size_t until) {
    std::vector<Sample> taken;
    taken.reserve(end_ - first_);
    for (const auto& page : pages_) taken.insert(taken.end(), page->begin(), page->end());
    taken.insert(taken.end(), open_.begin(), open_.end());
    pages_.clear();
    open_.clear();
    const std::size_t count = std::min(until, end_) - first_;
    end_ = first_ += count;
    for (std::size_t i = count; i < taken.size(); ++i) push_back(taken[i]);
    taken.resize(count);
    return taken;
  }

 private:
  using Page = std::vector<Sample>;
  static constexpr std::size_t page_size = 512;

  std::vector<std::shared_ptr<const Page>> pages_;
  Page open_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace jounce::detail
