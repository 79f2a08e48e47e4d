#include "service/coach/stored.h"

#include <fmt/core.h>

#include <algorithm>

#include "service/coach/format_line.h"
#include "service/games.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

using Lines = std::span<const text::Line>;

constexpr FormatLine kPuzzlesFormat{"puzzles"};

/// From its `puzzle:` line to the next one.
CheckedPuzzle readPuzzle(Lines lines) {
  const text::Line& first = lines.front();
  if (first.key != "puzzle") throw InputError(Message("puzzle_file.no_theme"), first.number);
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
    throw InputError(error.message(), first.number + (puzzle.position.empty() ? 0 : error.line()));
  }
}

std::string puzzleText(const Puzzle& puzzle) {
  std::string answers;
  for (const std::string& answer : puzzle.answers) answers += (answers.empty() ? "" : "; ") + answer;
  return fmt::format("\npuzzle: {}\ndifficulty: {}\n{}answers: {}\n", text::printable(puzzle.theme), puzzle.difficulty,
                     puzzle.position, answers);
}

}  // namespace

bool looksLikePuzzles(std::string_view bytes) {
  return kPuzzlesFormat.starts(text::parseDocument(text::decode(bytes)));
}

PuzzleSet readPuzzles(std::string_view bytes) {
  const text::Document document = text::parseDocument(text::decode(bytes));
  PuzzleSet set;
  for (Lines rest = kPuzzlesFormat.bodyOf(document); !rest.empty();) {
    const auto next = std::ranges::find(rest.subspan(1), "puzzle", &text::Line::key);
    set.push_back(readPuzzle({rest.begin(), next}));
    rest = {next, rest.end()};
  }
  return set;
}

std::string puzzlesText(std::span<const CheckedPuzzle> set) {
  std::string whole = kPuzzlesFormat.text();
  for (const Puzzle& puzzle : set) whole += puzzleText(puzzle);
  return whole;
}

size_t puzzlesThatFit(std::span<const CheckedPuzzle> set) {
  size_t bytes = kPuzzlesFormat.text().size();
  const auto overflows = [&](const Puzzle& puzzle) {
    return (bytes += puzzleText(puzzle).size()) > text::kMaxInputBytes;
  };
  return std::ranges::find_if(set, overflows) - set.begin();
}

PuzzleSet shippedPuzzles(const Game& game) {
  const std::string_view file = adapterOf(game).puzzles();
  return file.empty() ? PuzzleSet() : readPuzzles(file);
}

}  // namespace kibitzer::service
