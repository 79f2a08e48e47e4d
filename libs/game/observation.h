#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace kibitzer {

/// An observation is a row of bytes, which holds some arrays one after another. This describes one of them.
struct ObservationPart {
  std::string_view name;
  std::vector<int> shape;
  int low = 0;
  int high = 1;
};

struct ObservationLayout {
  std::vector<ObservationPart> parts;
  size_t size = 0;
};

/// Hands out the parts of an observation in turn. The code that fills them thereby also declares the layout, so the two
/// cannot differ.
class ObservationWriter {
 public:
  /// Calls `write` with a writer that keeps nothing but the layout.
  template <class Write>
  static ObservationLayout layoutOf(Write write) {
    Survey survey;
    ObservationWriter writer(nullptr);
    writer.survey_ = &survey;
    write(writer);
    return survey.layout;
  }

  /// `row` has the size of the layout.
  explicit ObservationWriter(int8_t* row) : at_(row) {}

  /// The next part, of which the caller must write every byte.
  std::span<int8_t> next(std::string_view name, std::initializer_list<int> shape, int low = 0, int high = 1) {
    const size_t count = std::accumulate(shape.begin(), shape.end(), size_t{1}, std::multiplies());
    if (survey_ != nullptr) return survey_->add(name, shape, low, high, count);
    return {std::exchange(at_, at_ + count), count};
  }
  /// The next part, filled with zeros.
  std::span<int8_t> zeros(std::string_view name, std::initializer_list<int> shape, int low = 0, int high = 1) {
    const std::span<int8_t> part = next(name, shape, low, high);
    std::ranges::fill(part, int8_t{0});
    return part;
  }

 private:
  struct Survey {
    ObservationLayout layout;
    std::vector<std::vector<int8_t>> scratch;

    /// Kept out of line, so that `next` is small enough to be inlined.
    [[gnu::noinline]] std::span<int8_t> add(std::string_view name, std::initializer_list<int> shape, int low, int high,
                                            size_t count) {
      layout.parts.push_back({name, shape, low, high});
      layout.size += count;
      return scratch.emplace_back(count);
    }
  };

  int8_t* at_;
  Survey* survey_ = nullptr;
};

}  // namespace kibitzer
