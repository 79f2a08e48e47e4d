#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "dots/rules/board.h"
#include "text/document.h"

// Other programs' formats. Each is read by rewriting its lines as our own keys, which keep their line numbers.
namespace kibitzer::dots {

/// What a format says that our keys cannot.
struct Translation {
  bool firstPlayerBegan = false;  ///< which helps to tell from a picture whose turn it is
  std::vector<Warning> warnings = {};
};

/// Whether the document is in one of the formats that translateForeign reads or refuses by name.
bool isForeign(const text::Document& document);

/// Leaves a document in our own format as it is. Throws InputError with the line.
Translation translateForeign(text::Document& document);

bool hasGolemRecord(const text::Document& document);
/// Each record with the titles above it. Nothing if there is none.
std::vector<text::Document> golemRecordsIn(const text::Document& document);
void translateGolem(text::Document& document);
/// The line of a link to littlegolem.net, in a document that has no position; or null.
const text::Line* bareGolemLinkIn(const text::Document& document);
/// Takes the labels off a board that was printed in Little Golem's notation.
void translateGolemLabels(text::Document& document);

/// The .dbl files of KSquares and of Dabble.
bool hasDblGame(const text::Document& document);
void translateDbl(text::Document& document, Translation& translation);

bool hasOpenSpielGame(const text::Document& document);
/// Leaves the actions in `moves:` as they are, since only the board can tell whether their players are right.
void translateOpenSpiel(text::Document& document, Translation& translation);
bool startsWithOpenSpielAction(std::string_view text);
/// Reads "P1(h,0,0)" from the front of `text`, and drops it there. Throws InputError without a line number.
Line takeOpenSpielAction(const Board& board, std::string_view& text);

/// The JSON record of the Chinese computer games contest.
bool hasContestRecord(const text::Document& document);
void translateContest(text::Document& document, Translation& translation);

/// Rows such as "1. a1-b1 2. c2-d2" without a key, as they are copied from a forum.
bool hasNumberedMoves(const text::Document& document);
void translateNumberedMoves(text::Document& document, Translation& translation);

void translateWilson(text::Document& document);

// What the formats share.

inline text::Line keyLine(int number, const std::string& key, const std::string& value) {
  return {number, key, value, key + ": " + value};
}
/// Adds a key after the others of line `number`, unless the document has that key.
void addDefaultKey(text::Document& document, int number, const std::string& key, std::string_view value);
/// By their numbers and with their comments, for formats in which a # starts none.
std::map<int, std::string> wholeLines(const text::Document& document);
/// The numbers at the front of text that is `shape` with a number for each 0, and any spaces. They are dropped there.
/// None if the text has another shape.
std::vector<int> takeNumbers(std::string_view& text, std::string_view shape);
/// The open line from a dot, for the player that a record names. Throws InputError, which quotes `typed`.
Line checkedLine(const Board& board, int player, int row, int column, bool vertical, std::string_view typed);

}  // namespace kibitzer::dots
