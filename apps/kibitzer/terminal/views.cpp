#include "terminal/views.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "render/table.h"
#include "service/games.h"
#include "service/score.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using render::Table;

constexpr int kScreenWidth = 80;

std::string nameOf(const Position& position, int seat) { return text::printable(position.playerName(seat)); }

/// At least one line. A word that is wider than `width` has a line to itself.
std::vector<std::string> wrap(std::string_view prose, int width) {
  std::vector<std::string> lines(1);
  for (const std::string_view word : text::split(prose)) {
    if (!lines.back().empty() && text::displayWidth(lines.back()) + 1 + text::displayWidth(word) > width)
      lines.emplace_back();
    lines.back().append(lines.back().empty() ? "" : " ").append(word);
  }
  return lines;
}

std::string sheetTable(const ScoreSheet& sheet, const render::Style& style) {
  if (sheet.players.empty()) return "";
  std::vector<Table::Column> columns{{"", Table::Align::Left}};
  for (const PlayerScore& player : sheet.players) columns.push_back({player.name});
  Table table(columns);
  const auto addRow = [&](const std::string& name, bool strong, const auto& cellOf) {
    std::vector<std::string> cells{name};
    for (const PlayerScore& player : sheet.players) cells.push_back(cellOf(player));
    table.add(cells, {.bold = strong});
  };
  const PlayerScore& first = sheet.players.front();
  for (size_t at = 0; at < first.lines.size(); ++at) {
    const ScoreLine& line = first.lines[at];
    addRow((line.subtotal ? "" : "  ") + line.key, line.subtotal, [&](const PlayerScore& player) {
      return player.lines.at(at).known ? std::to_string(player.lines[at].points) : "?";
    });
  }
  addRow(sheet.doubts.empty() ? "total" : "total so far", true,
         [](const PlayerScore& player) { return std::to_string(player.total); });
  if (first.rating) addRow("rating", false, [](const PlayerScore& player) { return player.rating.value_or(""); });
  // A quick score has no goals, as they depend on the tiles.
  const std::vector<GoalCheck>& goals =
      std::ranges::max_element(sheet.players, {}, [](const PlayerScore& player) { return player.goals.size(); })->goals;
  for (size_t at = 0; at < goals.size(); ++at) {
    addRow(goals[at].goal, false, [&](const PlayerScore& player) {
      return player.goals.empty() ? "?" : player.goals.at(at).met ? "[x]" : "[ ]";
    });
  }
  return table.text(style) + '\n';
}

std::string resultText(const service::GameFile& file, const ScoreSheet& sheet) {
  const Position& position = *file.position;
  if (!sheet.over) return "The game is not over.";
  if (!sheet.isFinal()) return "The score is not final.";
  std::string end = file.forfeit ? fmt::format("{} forfeited ({}).", nameOf(position, file.forfeit->seat),
                                               text::printable(file.forfeit->cause))
                                 : "The game is over.";
  if (position.players() == 1 || sheet.winners.empty()) return end;
  std::vector<std::string> names;
  for (const int seat : sheet.winners) names.push_back(nameOf(position, seat));
  const std::string winners = text::listed(std::vector<std::string_view>(names.begin(), names.end()), "and");
  for (const service::Resignation& resignation : file.resignations)
    end += fmt::format(" {} resigned.", nameOf(position, resignation.seat));
  return fmt::format("{} {} {}.", end, winners, names.size() == 1 ? "wins" : "tie");
}

/// An entry of a list. In a pipe it keeps to one line.
std::string bullet(std::string_view prose) {
  if (!terminalWidth()) return fmt::format("  - {}\n", prose);
  return paragraph(prose, 4).replace(2, 1, "-");
}

/// Why the sheet is not final, and what other readings of the rules would change.
std::string remarks(const ScoreSheet& sheet) {
  std::string lines;
  for (const Doubt& doubt : sheet.doubts) lines += bullet(worded(doubt.message));
  for (const auto& [key, value, totals] : sheet.otherReadings) {
    std::vector<std::string> changed;
    for (size_t at = 0; at < totals.size(); ++at) {
      const PlayerScore& player = sheet.players[at];
      if (totals[at] != player.total)
        changed.push_back(fmt::format("{} would have {}", text::printable(player.name), totals[at]));
    }
    lines += fmt::format("Under the other reading, '{}: {}', {}.\n", key, value,
                         text::listed(std::vector<std::string_view>(changed.begin(), changed.end()), "and"));
  }
  return lines;
}

}  // namespace

std::string valueText(const RatedMove& move) {
  const std::string_view bound = move.kind == ValueKind::AtLeast  ? "at least "
                                 : move.kind == ValueKind::AtMost ? "at most "
                                                                  : "";
  const int places = move.value == std::round(move.value) && !move.uncertainty ? 0 : 2;
  return fmt::format("{}{:.{}f}", bound, move.value + 0.0, places) +
         (move.uncertainty ? fmt::format(" ± {:.2f}", *move.uncertainty) : "");
}

std::string_view kindText(ValueKind kind) {
  if (kind == ValueKind::AtLeast || kind == ValueKind::AtMost) return "bound";
  return kind == ValueKind::Exact ? "exact" : kind == ValueKind::Estimate ? "estimate" : "immediate";
}

std::string positionsText(uint64_t count) { return text::grouped(count) + (count == 1 ? " position" : " positions"); }

std::string paragraph(std::string_view prose, int indent) {
  std::string lines;
  for (const std::string& line : wrap(prose, std::min(kScreenWidth, terminalWidth().value_or(kScreenWidth)) - indent))
    lines += std::string(indent, ' ') + line + '\n';
  return lines;
}

std::string tableText(std::span<const std::vector<std::string>> rows, size_t wordsColumn, const render::Style& style) {
  std::vector<Table::Column> columns;
  for (const std::string& heading : rows.front()) columns.push_back({heading});
  columns[wordsColumn].align = Table::Align::Left;
  Table table(columns);
  for (const std::vector<std::string>& row : rows.subspan(1)) table.add(row);
  return table.text(style);
}

std::string dimmed(std::string_view lines, const render::Style& style) {
  std::string painted;
  for (const std::string_view line : text::split(lines, "\n")) painted += style.paint(line, {.dim = true}) + '\n';
  return painted;
}

std::string tintedPicture(const Position& position, const render::Style& style, std::string_view markedMove,
                          const Places& places) {
  const Coach* coach = position.game().coach();
  return coach == nullptr ? position.picture(style, markedMove) : coach->picture(position, style, markedMove, places);
}

std::string continuationText(const Position& position, std::string_view move, const Reason& reason,
                             const render::Style& style) {
  if (reason.continuation.empty()) return "";
  const std::unique_ptr<Position> end = position.clone();
  end->play(move, {});
  std::string moves;
  for (const std::string& next : reason.continuation) {
    moves += (moves.empty() ? "" : " ") + position.shown(next);
    end->play(next, {});
  }
  Places chains;
  for (const Area& area : reason.areas) {
    for (const std::string& box : area.places.names()) chains.add(box);
  }
  return '\n' + paragraph(worded(Message("advice.continuation", {{"move", position.shown(move)}, {"moves", moves}}))) +
         '\n' + tintedPicture(*end, style, "", chains);
}

std::string chainsText(const Position& position, const render::Style& style) {
  const auto report = service::adapterOf(position.game()).chains(position, userLanguage());
  if (!report) throw InputError(Message("game.no_chains", {{"game", position.game().title()}}));
  std::string lines = tintedPicture(position, style, "", report->places);
  for (const std::vector<std::string>& sentences : {report->chains, report->values}) {
    if (!sentences.empty()) lines += '\n';
    for (const std::string& sentence : sentences) lines += paragraph(sentence);
  }
  return lines;
}

render::Paint paintOf(Grade grade) {
  constexpr std::array<uint8_t, 7> kColours{0, 0, 35, 35, 178, 208, 196};
  if (!isJudged(grade)) return {.dim = true};
  return {.foreground = kColours[static_cast<size_t>(grade)], .bold = grade != Grade::Inaccuracy};
}

std::string levelsText(const Coach& coach, Language language, const render::Style& style) {
  Table table({{"bot", Table::Align::Left}, {"rating"}, {"", Table::Align::Left}});
  for (const Level& level : coach.levels())
    table.add({std::string(level.bot), std::to_string(level.rating), level.manner(language)});
  return table.text(style);
}

std::string scoreText(const service::GameFile& file, const render::Style& style) {
  const ScoreSheet sheet = service::shownSheet(file);
  return sheetTable(sheet, style) + resultText(file, sheet) + '\n' + remarks(sheet);
}

std::string boardAndScoreText(const service::GameFile& file, const render::Style& style) {
  return file.position->picture(style, "") + '\n' + scoreText(file, style);
}

std::string optionsText(const Menu& menu, const render::Style& style) {
  const auto count = static_cast<int>(menu.options.size());
  int width = 0;
  for (const MenuOption& option : menu.options) width = std::max(width, text::displayWidth(option.label));
  const int columns = count <= 8 ? 1 : std::max(1, kScreenWidth / (width + 7));
  const int rows = (count + columns - 1) / columns;
  std::string lines;
  for (int row = 0; row < rows; ++row) {
    for (int at = row; at < count; at += rows) {
      const std::string& label = menu.options[at].label;
      lines += fmt::format("{}  {}", style.paint(fmt::format("{:>4}", at + 1), {.bold = true}), label);
      lines += at + rows < count ? std::string(width + 1 - text::displayWidth(label), ' ') : "\n";
    }
  }
  return lines;
}

}  // namespace kibitzer::cli
