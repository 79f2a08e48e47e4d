#include "service/adapter.h"

#include "cascadia/adapter/move_parts.h"
#include "cascadia/adapter/requests.h"
#include "cascadia/adapter/scan.h"
#include "cascadia/adapter/view.h"
#include "cascadia/game.h"
#include "cascadia/notation/settings.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scenarios.h"
#include "cascadia/rules/scoring.h"
#include "core/embedded.h"

KIBITZER_EMBEDDED(cascadiaPuzzles)

namespace kibitzer::cascadia {
namespace {

using service::choiceSetting;

wire::CascadiaInfo boxInfo() {
  wire::CascadiaInfo info;
  for (const Tile tile : kBaseBox.tiles) info.tiles.push_back(spellLoose(tile));
  for (const Starter& starter : kBaseBox.starters) {
    auto& cells = info.starters.emplace_back();
    for (int part = 0; part < kStarterSize; ++part)
      cells.push_back({wireCell(kStarterCells[part], {}), wire::Pieces{spellLaid(starter[part]), {}}});
  }
  for (const Animal animal : kAnimals) {
    info.cards.emplace_back(wireAnimal(animal), std::vector<std::string>());
    for (const char letter : cardLetters(animal)) info.cards.back().second.emplace_back(1, letter);
  }
  for (const Card& card : allCards()) {
    if (card.question)
      info.questions.push_back(
          {wireAnimal(card.animal.value()), std::string(card.name), card.question->least, card.question->most});
  }
  LandmarkRows all{};
  all.fill((1U << LandmarkCard::kLetters) - 1);
  forEachCard(all, [&](LandmarkCard card) {
    info.landmarks.push_back(
        {spellCard(card), wire::LandmarkKind(kLandmarkKindNames[static_cast<int>(card.kind())]), {}});
    for (const int animal : EachBit(card.animals()))
      info.landmarks.back().animals.push_back(wireAnimal(kAnimals[animal]));
  });
  return info;
}

const CascadiaPosition& ours(const Position& position) { return dynamic_cast<const CascadiaPosition&>(position); }

class CascadiaAdapter final : public service::Adapter {
 public:
  using Adapter::Adapter;

  Types types() const override {
    return {protocol::makeAny(wire::CascadiaInfo{}),
            protocol::makeAny(wire::CascadiaView{}),
            protocol::makeAny(wire::CascadiaMove{}),
            {protocol::makeAny(wire::DraftParts{}), protocol::makeAny(wire::ReplacementParts{}),
             protocol::makeAny(wire::PassParts{}), protocol::makeAny(wire::OpeningParts{})}};
  }

  std::vector<service::Setting> settings() const override {
    protocol::Setting cards = choiceSetting("cards", variantNames());
    cards.choices->emplace_back(kRandomCards);
    cards.choices->emplace_back(kRandomOfAllCards);
    protocol::Setting scenario{
        .key = "scenario", .choices = std::vector<std::string>(), .least = 1, .most = kBaseScenarios};
    for (int number = kBaseScenarios + 1; number <= kScenarioCount; ++number)
      scenario.choices->push_back(scenarioName(number));
    cards.default_ = nameOf(kDefaultCards);
    std::vector<service::Setting> all{
        {{.key = "players", .default_ = std::to_string(kDefaultPlayers), .least = 1, .most = kMaxPlayers}},
        {cards, "CARDS", "AAAAA (the default), EFGAB, ..., family, intermediate, random or random-all"},
        {choiceSetting("rules", kRuleSets), "RULES",
         "official (the default), strict, or a restriction such as matching"},
        {scenario, "N", "a scenario from 1 to 15, or from L1 to L20"},
        {choiceSetting("landmarks", protocol::Words{"no", "yes"}), "yes|no", "play with landmarks (default: no)"},
        {choiceSetting("faster", protocol::Words{"no", "yes"}), "yes|no", "play the faster game (default: no)"},
        {{.key = "box", .choices = std::vector<std::string>(kBoxNames.begin(), kBoxNames.end())},
         "BOX",
         "base, landmarks (with stand-in tiles), or a file of the real ones"},
        {{.key = "alternatives"}},
        {choiceSetting("bonuses", protocol::Words{"yes", "no"})}};
    for (const ReadingKey& reading : kReadingKeys) all.push_back({choiceSetting(reading.key, reading.values)});
    return all;
  }

  protocol::Words sheetLines() const override {
    protocol::Words lines(kAnimalNames.begin(), kAnimalNames.end());
    lines.insert(lines.end(), kTerrainNames.begin(), kTerrainNames.end());
    lines.insert(lines.end(), {"landmarks", "nature", "base", "bonus"});
    return lines;
  }

  protocol::Any info() const override { return protocol::makeAny(boxInfo()); }
  protocol::Any view(const Position& position, Language language) const override {
    return protocol::makeAny(viewOf(ours(position), language));
  }
  protocol::Any moveParts(const Position& position, std::string_view move) const override {
    return partsOf(ours(position).parse(move), ours(position).scene());
  }
  std::string moveText(const Position& position, protocol::Value parts) const override {
    return textOf(parts.as<wire::CascadiaMove>(), ours(position).scene());
  }

  std::vector<service::Handler> handlers() const override {
    using service::handler;
    return {handler("places", answerPlaces),          handler("heat", answerHeat).searching(),
            handler("follow", answerFollow),          handler("note_game", answerNoteGame),
            handler("quick_score", answerQuickScore), handler("write_table", answerWriteTable),
            handler("scan", answerScan).withPhoto()};
  }
  std::unique_ptr<service::TableScan> startScan(const service::Settings& settings, size_t photos) const override {
    return startTableScan(settings, photos);
  }

  std::string tableFile(const service::Settings& settings, std::span<const service::EnteredSeat> seats) const override {
    return sharedTableText(settings, seats);
  }

  std::vector<int> gains(const Position& position) const override {
    const State& state = ours(position).state();
    const int before = scoreSeat(state.rules, state.mover()).base();
    std::vector<int> points;
    for (const Move& move : legalMoves(state)) points.push_back(scoreAfter(state, move).base() - before);
    return points;
  }

  std::string_view puzzles() const override { return cascadiaPuzzles(); }
  service::MatchDefaults matchDefaults() const override { return {.format1Settings = {{"branches", "trim"}}}; }
};

}  // namespace

const service::Adapter& adapter() {
  static const CascadiaAdapter kAdapter(game());
  return kAdapter;
}

}  // namespace kibitzer::cascadia
