#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <numeric>
#include <span>
#include <string_view>
#include <vector>

namespace kibitzer {

/// An observation is a row of bytes, which holds some arrays one after another. This describes one of them.
struct ObservationPart {
  std::string_view name;
  std::vector<int> shape;
  int low = 0;
  int high = 1;
};

/// Hands out the parts of an observation in turn. The code that fills them thereby also declares the layout, so the two
/// cannot differ.
class ObservationWriter {
 public:
  /// Writes nothing that is kept, and learns the layout.
  ObservationWriter() = default;
  /// `row` has the size that a writer without one has found.
  explicit ObservationWriter(int8_t* row) : row_(row) {}

  /// The next part, of which the caller must write every byte.
  std::span<int8_t> next(std::string_view name, std::initializer_list<int> shape, int low = 0, int high = 1) {
    const size_t count = std::accumulate(shape.begin(), shape.end(), size_t{1}, std::multiplies());
    size_ += count;
    if (row_ != nullptr) return {row_ + size_ - count, count};
    layout_.push_back({name, shape, low, high});
    return scratch_.emplace_back(count);
  }
  /// The next part, filled with zeros.
  std::span<int8_t> zeros(std::string_view name, std::initializer_list<int> shape, int low = 0, int high = 1) {
    const std::span<int8_t> part = next(name, shape, low, high);
    std::ranges::fill(part, int8_t{0});
    return part;
  }

  size_t size() const { return size_; }
  const std::vector<ObservationPart>& layout() const { return layout_; }

 private:
  int8_t* row_ = nullptr;
  size_t size_ = 0;
  std::vector<ObservationPart> layout_;
  std::vector<std::vector<int8_t>> scratch_;
};

}  // namespace kibitzer
