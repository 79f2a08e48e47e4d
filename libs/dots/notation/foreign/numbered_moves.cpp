#include <algorithm>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/midpoints.h"
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// What follows the number, if the line starts with a number and a move and has no words; else empty.
std::string_view afterMoveNumber(const text::Line& line) {
  std::string_view rest = text::trim(line.text);
  if (!takeMoveNumber(rest) || !(startsWithLine(rest) || startsWithMidpoint(rest))) return {};
  const auto bothLetters = [](char one, char other) { return std::min(one, other) >= 'A'; };
  return std::ranges::adjacent_find(rest, bothLetters) == rest.end() ? rest : std::string_view();
}

bool isNumberedRow(const text::Line& line) { return !afterMoveNumber(line).empty(); }

/// The first turn has one line, so a second letter and number in it can only be the line's other dot.
bool startsInGolemNotation(const text::Line& firstRow) { return !startsWithLine(afterMoveNumber(firstRow)); }

}  // namespace

bool hasNumberedMoves(const text::Document& document) {
  return document.find("moves") == nullptr && std::ranges::any_of(document.lines, isNumberedRow);
}

void translateNumberedMoves(text::Document& document, Translation& translation) {
  if (!hasNumberedMoves(document)) return;
  text::Line& firstRow = *std::ranges::find_if(document.lines, isNumberedRow);
  const int number = firstRow.number;
  const bool golem = startsInGolemNotation(firstRow);
  firstRow = keyLine(number, "moves", firstRow.text);
  if (golem) addDefaultKey(document, number, "notation", nameOf(Notation::Golem));
  if (document.find("size") == nullptr && std::ranges::none_of(document.lines, isRowOfDots))
    translation.warnings.push_back({Message("dots_foreign.size_assumed", {{"size", sizeName(Grid{})}}), number});
}

}  // namespace kibitzer::dots
