#include "cascadia/notation/settings.h"

#include <fmt/core.h>

#include "cascadia/rules/scenarios.h"
#include "core/random.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::array<std::string_view, 3> kRuleSets{"official", "matching", "strict"};
constexpr std::array<std::string_view, 3> kCardWords{"family", "intermediate", "random"};

std::string spellCards(const PerAnimal<Card>& cards) {
  if (scoresGroupsAlone(cards[Bear])) return std::string(kCardWords[cards[Bear] == Card::Family ? 0 : 1]);
  std::string letters;
  for (const Card card : cards) letters += static_cast<char>('A' + static_cast<int>(card));
  return letters;
}

PerAnimal<Card> readCards(const text::Line& line, std::optional<uint64_t> seed) {
  constexpr int kCardsPerAnimal = 4;
  constexpr int kCardStream = 100;
  std::string value;
  for (const std::string_view piece : text::split(line.value, " \t,-")) value += text::lower(piece);
  PerAnimal<Card> cards{};
  if (value == "family" || value == "intermediate") {
    cards.fill(value == "family" ? Card::Family : Card::Intermediate);
  } else if (value == "random") {
    if (!seed) throw InputError("'cards: random' is for a new game: name the five cards in play", line.number);
    Random random(deriveSeed(*seed, kCardStream));
    for (Card& card : cards) card = static_cast<Card>(random.below(kCardsPerAnimal));
  } else if (value.size() == cards.size() && value.find_first_not_of("abcd") == std::string::npos) {
    for (const Animal animal : kAnimals) cards[animal] = static_cast<Card>(value[animal] - 'a');
  } else {
    throw InputError(
        fmt::format("'cards' cannot be {}: {}", text::quote(line.value),
                    text::closest(value, kCardWords)
                        ? text::suggestion(value, kCardWords)
                        : "give five letters from A to D (bear, elk, salmon, hawk, fox), family or intermediate"),
        line.number);
  }
  return cards;
}

}  // namespace

Settings readSettings(const text::Document& document, std::optional<uint64_t> seed) {
  Settings settings;
  Rules& rules = settings.rules;
  const text::Line* cards = nullptr;
  for (const text::Line& line : document.lines) {
    if (line.key == "cards") cards = &line;
    if (line.key == "rules") rules.set = static_cast<RuleSet>(text::readChoice(line, kRuleSets));
    if (line.key == "players") settings.players = text::readInteger(line, 1, kMaxPlayers);
    if (line.key == "scenario") settings.scenario = text::readInteger(line, 1, kScenarioCount);
    if (line.key == "bonuses") rules.bonuses = text::readYesNo(line);
    for (const auto& [key, values, flag] : kReadingKeys) {
      if (line.key == key) rules.readings.*flag = text::readChoice(line, values) == 1;
    }
  }
  if (cards != nullptr) rules.cards = readCards(*cards, seed);
  settings.cardsGiven = cards != nullptr || settings.scenario != 0;
  if (settings.scenario == 0) return settings;
  const PerAnimal<Card> fixed = scenarioCards(settings.scenario);
  if (cards != nullptr && rules.cards != fixed) {
    throw InputError(
        fmt::format("scenario {} is played with the cards {}: leave out 'cards' or 'scenario', whichever is wrong",
                    settings.scenario, spellCards(fixed)),
        cards->number);
  }
  rules.cards = fixed;
  return settings;
}

std::string settingsText(const Rules& rules, int scenario, NamedReadings named) {
  std::string text = fmt::format("cards: {}\n", spellCards(rules.cards));
  if (scenario != 0) text += fmt::format("scenario: {}\n", scenario);
  if (rules.set != RuleSet::Official) text += fmt::format("rules: {}\n", kRuleSets[static_cast<int>(rules.set)]);
  if (!rules.bonuses) text += "bonuses: no\n";
  for (const auto& [key, values, flag] : kReadingKeys) {
    const bool unusual = rules.readings.*flag;
    if (unusual || named == NamedReadings::All) text += fmt::format("{}: {}\n", key, values[unusual ? 1 : 0]);
  }
  return text;
}

}  // namespace kibitzer::cascadia
