#include "cascadia/notation/quick.h"

#include <fmt/core.h>

#include <algorithm>

#include "cascadia/rules/rim.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

TypedTile readLoneToken(std::string_view word, int line) {
  if (word.size() == 1 && animalOf(word[0])) return {.token = animalOf(word[0])};
  throw InputError(Message("cascadia_board.not_a_token", {{"text", text::excerpt(word)}}), line);
}

}  // namespace

bool isQuick(const PlayerSection& player) {
  const auto has = [&](std::string_view key) { return player.keys.find(key) != nullptr; };
  return has(kTokensKey) || std::ranges::any_of(kTerrainNames, has);
}

void readQuickScore(const PlayerSection& player, int seat, Scene& scene) {
  QuickScore quick;
  for (const Terrain terrain : kTerrains) {
    if (const text::Line* line = player.keys.find(kTerrainNames[terrain]))
      quick.corridors[terrain] = text::readInteger(*line, 0, Board::kMaxTiles);
  }
  if (const text::Line* line = player.keys.find(kTokensKey); line != nullptr && !line->value.empty())
    quick.tokenCount = text::readInteger(*line, 0, Board::kMaxTiles);
  setQuickScore(quick, readRows(player, readLoneToken), seat, scene);
}

// Wildlife scores without regard to terrain, so every token stands on the same made-up tile.
void setQuickScore(const QuickScore& quick, const TypedBoard& tokens, int seat, Scene& scene) {
  Seat& player = scene.state.seats[seat];
  player.known = false;
  player.board = {};
  for (const TypedCell& cell : tokens.cells)
    player.board.put(player.board.lay(tokens.names.cell(cell.name), cell.laid), *cell.token);
  scene.notes[seat].cells = tokens.names;
  scene.notes[seat].quick = quick;
}

std::optional<PerTerrain<int>> corridorsAlone(const Scene& scene, int seat) {
  const QuickScore& quick = *scene.notes[seat].quick;
  if (quick.tokenCount || scene.state.seats[seat].board.size() > 0) return std::nullopt;
  PerTerrain<int> sizes{};
  for (const Terrain terrain : kTerrains) {
    if (!quick.corridors[terrain] || *quick.corridors[terrain] > kFullBoard) return std::nullopt;
    sizes[terrain] = *quick.corridors[terrain];
  }
  return sizes;
}

std::string quickKeys(const QuickScore& quick) {
  std::string text;
  for (const Terrain terrain : kTerrains) {
    if (quick.corridors[terrain]) text += fmt::format("{}: {}\n", kTerrainNames[terrain], *quick.corridors[terrain]);
  }
  return text + fmt::format("{}:{}\n", kTokensKey, quick.tokenCount ? fmt::format(" {}", *quick.tokenCount) : "");
}

}  // namespace kibitzer::cascadia
