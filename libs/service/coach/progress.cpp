#include "service/coach/progress.h"

#include <fmt/core.h>

#include <array>

#include "service/coach/format_line.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

constexpr FormatLine kProgressFormat{"progress", 2};

/// `steps` lists those that are done. Version 1 had `lesson`, with the number that are done from the first on.
void readSteps(const text::Line& line, Progress& progress) {
  constexpr int kMostSteps = 1000;
  const std::vector<std::string_view> words = text::split(line.value);
  if (words.size() < 2) throw InputError(Message("exercise.malformed_progress"), line.number);
  std::set<int>& done = progress.stepsDone[text::lower(words.front())];
  text::Line number = line;
  for (const std::string_view word : std::span(words).subspan(1)) {
    number.value = word;
    if (line.key == "steps") {
      done.insert(text::readInteger(number, 1, kMostSteps) - 1);
    } else {
      for (int count = text::readInteger(number, 0, kMostSteps); count > 0 && done.insert(count - 1).second;) --count;
    }
  }
}

}  // namespace

void Progress::miss(const std::string& puzzle) {
  if (!finished(puzzle)) missed.insert(puzzle);
}

void Progress::solve(const std::string& puzzle) {
  if (!finished(puzzle)) (missed.erase(puzzle) > 0 ? corrected : solved).insert(puzzle);
}

Progress Progress::read(std::string_view bytes) {
  constexpr auto kKeys = std::to_array<std::string_view>({"steps", "solved", "missed", "corrected"});
  const text::Document document = text::parseDocument(text::decode(bytes));
  Progress progress;
  for (const text::Line& line : kProgressFormat.bodyOf(document)) {
    if (line.key == "steps" || line.key == "lesson") {
      readSteps(line, progress);
    } else if (line.key == "solved") {
      progress.solved.insert(text::lower(line.value));
    } else if (line.key == "missed") {
      progress.missed.insert(text::lower(line.value));
    } else if (line.key == "corrected") {
      progress.corrected.insert(text::lower(line.value));
    } else {
      throw text::unknownKey(line, kKeys);
    }
  }
  return progress;
}

std::string Progress::text() const {
  std::string whole = kProgressFormat.text();
  for (const auto& [lesson, steps] : stepsDone) {
    std::string numbers;
    for (const int step : steps) numbers += fmt::format(" {}", step + 1);
    if (!steps.empty()) whole += fmt::format("steps: {}{}\n", lesson, numbers);
  }
  for (const std::string& id : solved) whole += fmt::format("solved: {}\n", id);
  for (const std::string& id : missed) whole += fmt::format("missed: {}\n", id);
  for (const std::string& id : corrected) whole += fmt::format("corrected: {}\n", id);
  return whole;
}

}  // namespace kibitzer::service
