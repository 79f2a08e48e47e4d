#include "dots/notation/stray_text.h"

#include <algorithm>

#include <optional>
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "text/utf8.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kWidestBox = 8;

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
bool hasDigit(std::string_view text) { return text.find_first_of("0123456789") != std::string_view::npos; }

/// Two letters in a row, or one of another script. The letters o and x may be dots.
bool hasWord(std::string_view lowered) {
  for (char32_t before = ' '; !lowered.empty();) {
    const char32_t character = text::takeCharacter(lowered);
    const auto isLetter = [](char32_t c) { return c >= 'a' && c <= 'z'; };
    const auto mayBeDot = [](char32_t c) { return c == 'o' || c == 'x'; };
    const bool symbol = character < 0xC0 || (character >= 0x2000 && character < 0x2E80);
    if (!symbol || (isLetter(before) && isLetter(character) && !(mayBeDot(before) && mayBeDot(character)))) return true;
    before = character;
  }
  return false;
}

/// Such as "2026-01-31", "31/1" and "19:30".
bool isDateOrTime(std::string_view text) {
  const auto isYear = [](std::string_view number) { return number.size() == 4 && number >= "1900" && number < "2100"; };
  return text.find_first_not_of("0123456789 ./:-") == std::string_view::npos &&
         (text.find_first_of("/:") != std::string_view::npos || std::ranges::any_of(text::split(text, " .-"), isYear));
}

bool isUnderline(std::string_view text) {
  return text.find_first_of("-=*_~") == 0 && text.find_first_not_of(text.front()) == std::string_view::npos;
}

/// Whether a line is for people, and so cannot be a row of a picture or a record in some other notation.
bool isProse(const text::Line& line) {
  constexpr int kMostBrackets = 7;
  const std::string lowered = text::lower(text::trim(line.text));
  if (isDateOrTime(lowered) || isUnderline(lowered)) return true;
  if (contains(lowered, "+-") || contains(lowered, "-+") || contains(lowered, "+—") || lowered.starts_with('|'))
    return false;
  return hasWord(lowered) &&
         std::ranges::count_if(lowered, [](char c) { return contains("()[]{}", {&c, 1}); }) <= kMostBrackets;
}

bool namesLine(std::string_view text) { return std::ranges::any_of(text::split(text, " \t,;.:()"), startsWithLine); }

/// An example of the key that a title seems to stand for, if the file lacks that key.
std::optional<Message> keyMeantBy(const text::Line& title, const Given& given) {
  const std::string lowered = text::lower(title.text);
  const std::vector<std::string_view> words = text::split(lowered, " \t,;.:()!?-");
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const std::string_view before = at > 0 ? words[at - 1] : "";
    const size_t cross = word.find('x');
    const bool isSize = word == "x" ? text::toInteger(before) && at + 1 < words.size() && text::toInteger(words[at + 1])
                                    : cross != std::string_view::npos && text::toInteger(word.substr(0, cross)) &&
                                          text::toInteger(word.substr(cross + 1));
    const bool isDefault = word == "5x5" && (at + 1 == words.size() || words[at + 1] != "dots");
    if (isSize && !isDefault && !given.size && !given.picture) return Message("dots_file.size_example");
    const bool isCount = before == "three" || before == "four" || (before.size() == 1 && contains("3456", before));
    if (word.starts_with("player") && isCount && !given.players) return Message::verbatim("'players: 3'");
    const bool isTurn = word == "turn" || (before == "to" && (word == "move" || word == "play"));
    const bool isStarter = before == "b" && (word.starts_with("start") || word.starts_with("beg") || word == "first");
    if (((isTurn && given.picture) || isStarter) && !given.turn) return Message::verbatim("'turn: 2'");
  }
  if (namesLine(title.text) && !given.moves && !given.picture) return Message::verbatim("'moves: a1-b1 a1-a2'");
  return std::nullopt;
}

InputError notUnderstood(const text::Line& line) {
  return InputError(Message("dots_file.not_understood", {{"text", text::excerpt(text::trim(line.text))}}), line.number);
}

/// A line with a comment, as it would be if every # were a dot, but for a last one that words follow.
text::Line withHashesAsDots(const text::Document& document, const text::Comment& comment) {
  std::string row = document.lineWith(comment);
  if (const size_t last = row.rfind('#'); last != row.find('#') && hasWord(text::lower(row.substr(last))))
    row.resize(last);
  std::ranges::replace(row, '#', '+');
  return {.number = comment.number, .key = {}, .value = {}, .text = row};
}

InputError hashInPicture(const text::Document& document, const text::Comment& comment) {
  return InputError(
      Message("dots_file.hash_in_picture", {{"text", text::excerpt(text::trim(document.lineWith(comment)))}}),
      comment.number);
}

/// Whether a comment in or between the rows of a picture has no words, and starts where a dot or a line could be.
bool cutsPicture(const text::Document& document, const text::Comment& comment, std::span<const size_t> dots) {
  const std::string row = plainRow(document.lineWith(comment));
  const size_t width = dots.size() > 1 ? dots[1] - dots[0] : kWidestBox;
  const size_t nextDot = dots.empty() ? row.size() : dots.back() + width;
  const bool rowCommentedOut = text::trim(row).starts_with("#+") || text::trim(row).starts_with("# +-");
  return row.find('#') <= nextDot && !hasWord(text::lower(row)) && !rowCommentedOut;
}

/// Such as "#2 b1-c1", but not the "#2,b1a2" of a link to Little Golem.
bool numbersMove(const text::Comment& comment) {
  const std::string_view rest = text::trim(comment.text).substr(1);
  const size_t digits = std::min(rest.size(), rest.find_first_not_of("0123456789"));
  return digits > 0 && !rest.substr(digits).starts_with(',') &&
         (startsWithLine(rest) || startsWithLine(rest.substr(digits)));
}

}  // namespace

InputError strayLine(const text::Line& line) {
  if (!isProse(line) || namesLine(line.text)) return notUnderstood(line);
  return InputError(Message("dots_file.stray_line", {{"text", text::excerpt(text::trim(line.text))}}), line.number);
}

std::vector<Warning> checkTitles(std::span<const text::Line* const> titles, const Given& given) {
  constexpr int kMostWithNumbers = 2;
  const bool hasLines = given.picture || given.moves;
  const text::Line* doubtful = nullptr;
  int withNumbers = 0;
  for (const text::Line* title : titles) {
    if (!isProse(*title)) throw notUnderstood(*title);
    if (const std::optional<Message> key = keyMeantBy(*title, given)) {
      throw InputError(
          Message("dots_file.setting_in_title", {{"text", text::excerpt(text::trim(title->text))}, {"example", *key}}),
          title->number);
    }
    // Row upon row of numbers may be moves in a notation that is not known.
    const bool listed = hasDigit(title->text) && ++withNumbers > kMostWithNumbers;
    if (listed && !hasLines) throw notUnderstood(*title);
    if (doubtful == nullptr && (listed || namesLine(title->text) || title->text.ends_with("dnb/board")))
      doubtful = title;
  }
  // A file of nothing but titles may be a position in words, and not the empty board.
  if (!titles.empty() && !hasLines && !given.size) {
    if (titles.size() > 1) throw notUnderstood(*titles.front());
    doubtful = titles.front();
  }
  if (doubtful == nullptr) return {};
  return {
      {Message("dots_file.title_not_read", {{"text", text::excerpt(text::trim(doubtful->text))}}), doubtful->number}};
}

void checkComments(const text::Document& document, std::span<const text::Line* const> picture, int columns) {
  const auto top = std::ranges::find_if(picture, [](const text::Line* row) { return isRowOfDots(*row); });
  const std::vector<size_t> dots = top == picture.end() ? std::vector<size_t>{} : dotColumns(**top);
  const size_t expected = !dots.empty() ? dots.size() : columns > 0 ? static_cast<size_t>(columns) + 1 : 0;
  for (const text::Comment& comment : document.comments) {
    if (numbersMove(comment)) {
      throw InputError(Message("dots_file.hash_before_move", {{"text", text::excerpt(text::trim(comment.text))}}),
                       comment.number);
    }
    const auto isWithin = [&](int lines) {
      return !picture.empty() && comment.number >= picture.front()->number - lines &&
             comment.number <= picture.back()->number + lines;
    };
    if (isWithin(0) && cutsPicture(document, comment, dots)) throw hashInPicture(document, comment);
    const text::Line row = withHashesAsDots(document, comment);
    if (!isRowOfDots(row)) continue;
    // A whole row after a # has one dot too many, and a rule such as "#--------#" is far wider than a box.
    const std::vector<size_t> own = dotColumns(row);
    if (dots.empty() && comment.text.find_first_of("#+", comment.text.find('#') + 1) == std::string::npos) continue;
    const bool anyLength = (expected == 0 || isWithin(2)) && !contains(comment.text, "# +");
    if ((anyLength || own.size() == expected) && (own[1] - own[0] <= kWidestBox || own == dots))
      throw hashInPicture(document, comment);
  }
}

}  // namespace kibitzer::dots
