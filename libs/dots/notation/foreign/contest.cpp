// The contest's record is a JSON object whose "game" lists moves such as {"piece": "r(a6,h)"}: the player, red or blue,
// the left or lower dot with rows counted from the bottom, and whether the line is across or down. The board is 5x5.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/notation/writer.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

using nlohmann::json;

constexpr Grid kContestGrid{5, 5};
/// A whole game takes a few KiB, and parsed JSON takes many times its bytes.
constexpr size_t kMostContestKibibytes = 64;

bool opensObject(const text::Line& line) { return text::trim(line.text).starts_with('{'); }

/// Lines `first` to `last`, in which a team's name may have a #.
json parseLines(const text::Document& document, int first, int last) {
  std::string whole;
  int reached = first;
  for (const auto& [number, line] : wholeLines(document)) {
    if (number < first || number > last) continue;
    whole.append(number - std::exchange(reached, number), '\n') += line;
  }
  if (whole.size() > kMostContestKibibytes << 10)
    throw InputError(Message("dots_foreign.contest_too_large", {{"kibibytes", kMostContestKibibytes}}), first);
  try {
    return json::parse(whole);
  } catch (const json::parse_error& error) {
    const auto linesBefore = std::ranges::count(std::string_view(whole).substr(0, error.byte - 1), '\n');
    throw InputError(Message("dots_foreign.contest_not_json"), first + static_cast<int>(linesBefore));
  } catch (const json::out_of_range&) {
    throw InputError(Message("dots_foreign.contest_not_json"), first);
  }
}

Line readPiece(const json& entry, Board& board) {
  const auto piece = entry.find("piece");
  if (piece == entry.end() || !piece->is_string()) throw InputError(Message("dots_foreign.contest_no_piece"));
  const auto& typed = piece->get_ref<const std::string&>();
  std::string move = text::lower(typed);
  std::erase(move, ' ');
  constexpr std::string_view kExample = "r(a6,h)";
  const auto has = [&](size_t at, std::string_view choices) { return choices.find(move[at]) != std::string::npos; };
  if (move.size() != kExample.size() || !has(0, "rb") || !has(1, "(") || !has(4, ",") || !has(5, "hv") || !has(6, ")"))
    throw InputError(Message("dots_foreign.contest_unreadable", {{"text", text::excerpt(typed)}}));
  const int player = move[0] == 'r' ? 0 : 1;
  if (board.linesLeft() == kContestGrid.lines()) board.setTurn(player);
  const bool vertical = move[5] == 'v';
  const int row = kContestGrid.rows + 1 - (move[3] - '0') - (vertical ? 1 : 0);
  return checkedLine(board, player, row, move[2] - 'a', vertical, typed);
}

bool scoresDiffer(const json& record, const Board& board) {
  const auto differs = [&](const char* key, int player) {
    const auto stated = record.find(key);
    return stated != record.end() && stated->is_number() && *stated != board.score(player);
  };
  return differs("RScore", 0) || differs("BScore", 1);
}

}  // namespace

bool hasContestRecord(const text::Document& document) {
  if (std::ranges::none_of(document.lines, opensObject)) return false;
  return std::ranges::any_of(wholeLines(document), [](const auto& numbered) {
    return numbered.second.find(R"("piece")") != std::string::npos ||
           numbered.second.find(R"("RScore")") != std::string::npos;
  });
}

void translateContest(text::Document& document, Translation& translation) {
  if (!hasContestRecord(document)) return;
  std::vector<text::Line>& lines = document.lines;
  const auto begin = std::ranges::find_if(lines, opensObject);
  const auto end = std::find_if(begin, lines.end(), [](const text::Line& line) { return !line.key.empty(); });
  const int first = begin->number;
  const int last = (end - 1)->number;
  const json record = parseLines(document, first, last);
  const auto entries = record.find("game");
  if (entries == record.end() || !entries->is_array()) throw InputError(Message("dots_foreign.contest_no_game"), first);

  Board board(kContestGrid, 2);
  int firstPlayer = 0;
  std::string moves;
  for (size_t index = 0; index < entries->size(); ++index) {
    try {
      const Line line = readPiece((*entries)[index], board);
      if (index == 0) firstPlayer = board.turn();
      board.play(line);
      moves += lineName(kContestGrid, line) + ' ';
    } catch (const InputError& error) {
      throw InputError(Message("dots_file.bad_move", {{"move", index + 1}, {"cause", error.message()}}), first);
    }
  }
  if (scoresDiffer(record, board)) {
    translation.warnings.push_back(
        {Message("dots_foreign.contest_scores_differ", {{"red", board.score(0)}, {"blue", board.score(1)}}), first});
  }
  lines.insert(lines.erase(begin, end),
               {keyLine(first, "size", sizeName(kContestGrid)), keyLine(first, "turn", std::to_string(firstPlayer + 1)),
                keyLine(first, "moves", moves)});
  if (const json red = record.value("R", json()), blue = record.value("B", json()); red.is_string() && blue.is_string())
    addDefaultKey(document, first, "names", namesValue(std::array<std::string, 2>{red, blue}));
  std::erase_if(document.comments,
                [&](const text::Comment& comment) { return comment.number >= first && comment.number <= last; });
}

}  // namespace kibitzer::dots
