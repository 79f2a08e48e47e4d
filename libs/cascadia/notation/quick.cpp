#include "cascadia/notation/quick.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cascadia/rules/rim.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

TypedTile readLoneToken(std::string_view word, int line) {
  if (word.size() == 1 && animalOf(word[0])) return {.token = animalOf(word[0])};
  if (word.size() == 2 && animalOf(word[0]) && text::toInteger(word.substr(1)))
    return {.token = animalOf(word[0]), .figure = word[1] - '0'};
  throw InputError(Message("cascadia_board.not_a_token", {{"text", text::excerpt(word)}}), line);
}

void readTaken(const text::Line& line, QuickScore& quick) {
  if (text::lower(line.value) == "none") return;
  const std::vector<std::string_view> words = text::split(line.value, " \t,;=");
  for (size_t at = 0; at < words.size(); ++at) {
    TakenCard taken{readLandmarkCard(words[at], line.number), std::nullopt};
    if (at + 1 < words.size() && text::toInteger(words[at + 1]))
      taken.figure = text::readInteger({line.number, line.key, std::string(words[++at]), ""}, 0, Board::kMaxTiles);
    addTaken(quick, taken, line.number);
  }
}

}  // namespace

bool isQuick(const PlayerSection& player) {
  const auto has = [&](std::string_view key) { return player.keys.find(key) != nullptr; };
  return has(kTokensKey) || has(kTakenKey) || std::ranges::any_of(kTerrainNames, has);
}

void readQuickScore(const PlayerSection& player, int seat, Scene& scene) {
  QuickScore quick;
  for (const Terrain terrain : kTerrains) {
    if (const text::Line* line = player.keys.find(kTerrainNames[terrain]))
      quick.corridors[terrain] = text::readInteger(*line, 0, Board::kMaxTiles);
  }
  if (const text::Line* line = player.keys.find(kTokensKey); line != nullptr && !line->value.empty())
    quick.tokenCount = text::readInteger(*line, 0, Board::kMaxTiles);
  if (const text::Line* line = player.keys.find(kTakenKey)) readTaken(*line, quick);
  setQuickScore(quick, readRows(player, readLoneToken), seat, scene);
}

void addTaken(QuickScore& quick, TakenCard taken, int line) {
  if (std::exchange(quick.taken[taken.card.terrain], taken))
    throw InputError(Message("cascadia_board.landmark_twice", {{"terrain", terrainName(taken.card.terrain)}}), line);
}

const Question* questionFor(const Rules& rules, Animal animal) {
  for (const Card* card : {rules.cards[animal], rules.alternatives[animal]}) {
    if (card != nullptr && card->question) return &*card->question;
  }
  return nullptr;
}

// Every token stands on a blank tile. What a card needs to know of the real one is in the token's figure.
void setQuickScore(QuickScore quick, const TypedBoard& tokens, int seat, Scene& scene) {
  Seat& player = scene.state.seats[seat];
  player.known = false;
  player.board = {};
  for (const TypedCell& cell : tokens.cells) {
    player.board.put(player.board.lay(tokens.names.cell(cell.name), cell.laid), *cell.token);
    quick.figures.push_back(cell.figure);
    const Question* question = questionFor(scene.state.rules, *cell.token);
    if (question == nullptr || !cell.figure || (*cell.figure >= question->least && *cell.figure <= question->most))
      continue;
    throw InputError(Message("cascadia_board.bad_figure", {{"animal", oneAnimal(*cell.token)},
                                                           {"figure", *cell.figure},
                                                           {"least", question->least},
                                                           {"most", question->most}}),
                     cell.line);
  }
  scene.notes[seat].cells = tokens.names;
  scene.notes[seat].quick = std::move(quick);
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
  std::vector<std::string> cards;
  for (const std::optional<TakenCard>& taken : quick.taken) {
    if (taken) cards.push_back(spellCard(taken->card) + (taken->figure ? fmt::format(" {}", *taken->figure) : ""));
  }
  if (!cards.empty()) text += fmt::format("{}: {}\n", kTakenKey, fmt::join(cards, ", "));
  return text + fmt::format("{}:{}\n", kTokensKey, quick.tokenCount ? fmt::format(" {}", *quick.tokenCount) : "");
}

}  // namespace kibitzer::cascadia
