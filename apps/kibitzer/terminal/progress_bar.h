#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/clock.h"

namespace kibitzer::cli {

/// A bar with the time left, on standard error if that is a terminal. It erases itself at the end.
class ProgressBar {
 public:
  /// `unit` is what is counted: "games".
  explicit ProgressBar(std::string unit);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Cheap enough to call at every step. What was done before the first call does not count towards the pace.
  void show(int64_t done, int64_t total);
  /// Makes way for other output, until the next call of show().
  void erase();

 private:
  std::string unit_;
  bool visible_;
  Stopwatch watch_;
  std::optional<int64_t> doneAtFirst_;
  double nextDrawing_ = 0;
};

}  // namespace kibitzer::cli
