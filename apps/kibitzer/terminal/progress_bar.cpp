#include "terminal/progress_bar.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "platform/terminal.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr int kWidth = 24;
constexpr double kSecondsBetweenDrawings = 0.1;

void redraw(const std::string& line) { std::fputs(("\r" + line + "\x1b[K").c_str(), stderr); }

}  // namespace

ProgressBar::ProgressBar(std::string unit) : unit_(std::move(unit)), visible_(isTerminal(platform::Stream::Errors)) {}

ProgressBar::~ProgressBar() { erase(); }

void ProgressBar::erase() {
  if (doneAtFirst_) redraw("");
  nextDrawing_ = 0;
}

void ProgressBar::show(int64_t done, int64_t total) {
  if (!visible_ || total == 0 || watch_.seconds() < nextDrawing_) return;
  if (!doneAtFirst_) {
    doneAtFirst_ = done;
    watch_ = {};
  }
  const double seconds = watch_.seconds();
  nextDrawing_ = seconds + kSecondsBetweenDrawings;
  std::string line =
      fmt::format("[{:.<{}}] {}/{} {}", std::string(kWidth * done / total, '#'), kWidth, done, total, unit_);
  if (done > *doneAtFirst_) {
    const double left = seconds * static_cast<double>(total - done) / static_cast<double>(done - *doneAtFirst_);
    line += fmt::format(", {} left", text::duration(std::ceil(left)));
  }
  redraw(line);
}

}  // namespace kibitzer::cli
