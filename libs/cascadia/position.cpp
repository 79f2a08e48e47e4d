#include "cascadia/position.h"

#include "cascadia/display/menu.h"
#include "cascadia/display/picture.h"
#include "cascadia/display/wording.h"
#include "cascadia/game.h"
#include "cascadia/notation/moves.h"
#include "cascadia/notation/writer.h"
#include "cascadia/rules/legal.h"
#include "cascadia/view/sheet.h"

namespace kibitzer::cascadia {

const CascadiaPosition& CascadiaPosition::playable(const Position& position) {
  const auto& ours = dynamic_cast<const CascadiaPosition&>(position);
  ours.findings_.requirePlayable();
  return ours;
}

std::string CascadiaPosition::spell(const Move& move) const { return spellMove(move, scene()); }

Move CascadiaPosition::parse(std::string_view move) const {
  findings_.requirePlayable();
  return readMove(move, scene());
}

const Game& CascadiaPosition::game() const { return cascadia::game(); }

ScoreSheet CascadiaPosition::score() const {
  // A start that was played on has been accepted as it is, so that game has its winner.
  ScoreSheet sheet = sheetOf(scene(), record_.steps().empty() ? std::span(findings_.flaws()) : std::span<const Flaw>());
  sheet.warnings = warnings();
  return sheet;
}

bool CascadiaPosition::hasSecrets() const {
  return std::ranges::any_of(kAnimals, [&](Animal animal) { return scene().isSecret(animal); });
}

std::vector<std::string> CascadiaPosition::legalMoves() const {
  std::vector<std::string> moves;
  if (over() || !findings_.playable()) return moves;
  for (const Move& move : cascadia::legalMoves(state())) moves.push_back(spell(move));
  return moves;
}

void CascadiaPosition::play(std::string_view move, const Deal& deal) {
  DealtChance chance(deal.seed, state().turnOfDraws(), record_.replacements());
  record_.play(parse(move), chance);
}

std::vector<PlayedMove> CascadiaPosition::history() const {
  std::vector<PlayedMove> moves;
  for (const Record::Step& step : record_.steps()) moves.push_back({step.seat, spellStep(record_, step)});
  return moves;
}

std::string CascadiaPosition::gameText() const { return cascadia::gameText(record_); }

std::string CascadiaPosition::positionText() const { return cascadia::positionText(scene()); }

std::string CascadiaPosition::picture(const render::Style& style, std::string_view markedMove) const {
  return drawTable(scene(), markedMove.empty() ? std::nullopt : std::optional(parse(markedMove)), style);
}

std::string CascadiaPosition::describe(std::string_view move) const { return moveInWords(parse(move), scene()); }

Menu CascadiaPosition::menu(const render::Style& style, std::string_view moveSoFar) const {
  findings_.requirePlayable();
  return over() ? Menu{} : nextMenu(scene(), moveSoFar, style);
}

}  // namespace kibitzer::cascadia
