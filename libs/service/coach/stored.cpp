#include "service/coach/stored.h"

#include <algorithm>
#include <array>

#include "core/embedded.h"
#include "text/values.h"
#include "text/words.h"

KIBITZER_EMBEDDED(dotsPuzzles)
KIBITZER_EMBEDDED(cascadiaPuzzles)

namespace kibitzer::service {
namespace {

using Lines = std::span<const text::Line>;

constexpr int kVersion = 1;

std::string formatLine(std::string_view kind) { return fmt::format("format: {} {}\n", kind, kVersion); }

bool isOfKind(const text::Document& document, std::string_view kind) {
  return !document.lines.empty() && document.lines.front().key == "format" &&
         text::lower(document.lines.front().value).starts_with(kind);
}

/// The lines below the one that names the format.
Lines bodyOf(const text::Document& document, std::string_view kind) {
  if (!isOfKind(document, kind)) {
    throw InputError(fmt::format("this is no file of {}: one starts with '{}'", kind, text::trim(formatLine(kind))), 1);
  }
  const text::Line& first = document.lines.front();
  const std::optional<int64_t> version = text::toInteger(text::trim(first.value.substr(kind.size())));
  if (version > kVersion) throw InputError("this file is from a newer release of Kibitzer", first.number);
  if (version != kVersion) {
    throw InputError(fmt::format("the format has no known version: write '{}'", text::trim(formatLine(kind))),
                     first.number);
  }
  return Lines(document.lines).subspan(1);
}

/// From its `puzzle:` line to the next one.
CheckedPuzzle readPuzzle(Lines lines) {
  const text::Line& first = lines.front();
  if (first.key != "puzzle") throw InputError("each puzzle starts with 'puzzle:' and its theme", first.number);
  Puzzle puzzle{"", text::lower(first.value), 1, {}};
  int number = first.number + 1;
  for (const text::Line& line : lines.subspan(1)) {
    if (line.key == "difficulty") {
      puzzle.difficulty = text::readInteger(line, 1, kHardest);
    } else if (line.key == "answers") {
      for (const std::string_view answer : text::split(line.value, ";"))
        puzzle.answers.emplace_back(text::trim(answer));
    } else {
      puzzle.position.append(line.number - number, '\n').append(line.text);  // so that a fault's line can be told
      number = line.number;
    }
  }
  try {
    return CheckedPuzzle::of(puzzle);
  } catch (const InputError& error) {
    throw InputError(error.what(), first.number + (puzzle.position.empty() ? 0 : error.line()));
  }
}

std::string puzzleText(const Puzzle& puzzle) {
  std::string answers;
  for (const std::string& answer : puzzle.answers) answers += (answers.empty() ? "" : "; ") + answer;
  return fmt::format("\npuzzle: {}\ndifficulty: {}\n{}answers: {}\n", text::printable(puzzle.theme), puzzle.difficulty,
                     puzzle.position, answers);
}

}  // namespace

bool looksLikePuzzles(std::string_view bytes) { return isOfKind(text::parseDocument(text::decode(bytes)), "puzzles"); }

PuzzleSet readPuzzles(std::string_view bytes) {
  const text::Document document = text::parseDocument(text::decode(bytes));
  PuzzleSet set;
  for (Lines rest = bodyOf(document, "puzzles"); !rest.empty();) {
    const auto next = std::ranges::find(rest.subspan(1), "puzzle", &text::Line::key);
    set.push_back(readPuzzle({rest.begin(), next}));
    rest = {next, rest.end()};
  }
  return set;
}

std::string puzzlesText(std::span<const CheckedPuzzle> set) {
  std::string whole = formatLine("puzzles");
  for (const Puzzle& puzzle : set) whole += puzzleText(puzzle);
  return whole;
}

size_t puzzlesThatFit(std::span<const CheckedPuzzle> set) {
  size_t bytes = formatLine("puzzles").size();
  const auto overflows = [&](const Puzzle& puzzle) {
    return (bytes += puzzleText(puzzle).size()) > text::kMaxInputBytes;
  };
  return std::ranges::find_if(set, overflows) - set.begin();
}

PuzzleSet shippedPuzzles(const Game& game) {
  return readPuzzles(game.name() == "dots" ? dotsPuzzles() : cascadiaPuzzles());
}

LearnerProgress LearnerProgress::read(std::string_view bytes) {
  constexpr auto kKeys = std::to_array<std::string_view>({"lesson", "solved"});
  constexpr int kMostSteps = 1000;
  const text::Document document = text::parseDocument(text::decode(bytes));
  LearnerProgress progress;
  for (text::Line line : bodyOf(document, "progress")) {
    if (line.key == "solved") {
      progress.solved.insert(text::lower(line.value));
    } else if (line.key == "lesson") {
      const std::vector<std::string_view> words = text::split(line.value);
      if (words.size() != 2) throw InputError("write a lesson and its steps done: 'dots/rules 3'", line.number);
      const std::string lesson = text::lower(words[0]);
      line.value = std::string(words[1]);
      progress.stepsDone[lesson] = text::readInteger(line, 0, kMostSteps);
    } else {
      throw text::unknownKey(line, kKeys);
    }
  }
  return progress;
}

std::string LearnerProgress::text() const {
  std::string whole = formatLine("progress");
  for (const auto& [lesson, steps] : stepsDone) whole += fmt::format("lesson: {} {}\n", lesson, steps);
  for (const std::string& id : solved) whole += fmt::format("solved: {}\n", id);
  return whole;
}

}  // namespace kibitzer::service
