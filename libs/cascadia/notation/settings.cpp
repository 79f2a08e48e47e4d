#include "cascadia/notation/settings.h"

#include <fmt/core.h>

#include <algorithm>

#include "cascadia/rules/scenarios.h"
#include "core/random.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

/// The ways to name cards, for one who has named none.
Message cardChoices() {
  const std::string letters = cardLetters(Bear);
  const bool oneRange = letters.back() - letters.front() + 1 == std::ssize(letters) &&
                        std::ranges::all_of(kAnimals, [&](Animal animal) { return cardLetters(animal) == letters; });
  std::optional<Message> animals;
  for (const Animal animal : kAnimals) {
    Message item(fmt::format("animal.{}", kAnimalNames[animal]));
    if (!oneRange) item = Message("cards.letters_of_animal", {{"letters", cardLetters(animal)}, {"animal", item}});
    animals = animals ? Message("list.comma", {{"first", *animals}, {"last", item}}) : item;
  }
  std::vector choices{
      oneRange ? Message("cards.letters_in_range",
                         {{"first", letters.front()}, {"last", letters.back()}, {"animals", animals.value()}})
               : Message("cards.letters_by_animal", {{"animals", animals.value()}})};
  for (const std::string_view variant : variantNames()) choices.push_back(Message::verbatim(variant));
  return Message("cards.give", {{"choices", anyOf(choices)}});
}

Cards readCards(const text::Line& line, std::optional<uint64_t> seed) {
  constexpr int kCardStream = 100;
  std::string value;
  for (const std::string_view piece : text::split(line.value, " \t,-")) value += text::lower(piece);
  if (const std::optional<Cards> cards = cardsNamed(value)) return *cards;
  if (value == kRandomCards) {
    if (!seed) throw InputError(Message("cards.random_needs_new_game"), line.number);
    Random random(deriveSeed(*seed, kCardStream));
    return drawCards(CardPool::DrawnAtRandom, random);
  }
  std::vector<std::string_view> words = variantNames();
  words.push_back(kRandomCards);
  const Message fix = text::closest(value, words) ? text::likelyFix(value, words) : cardChoices();
  throw InputError(Message("cards.unknown", {{"value", text::excerpt(line.value)}, {"fix", fix}}), line.number);
}

}  // namespace

Settings readSettings(const text::Document& document, std::optional<uint64_t> seed) {
  Settings settings;
  Rules& rules = settings.rules;
  const text::Line* cards = nullptr;
  for (const text::Line& line : document.lines) {
    if (line.key == "cards") cards = &line;
    if (line.key == "rules") rules.set = static_cast<RuleSet>(text::readChoice(line, kRuleSets));
    if (line.key == "players") settings.players = text::readInteger(line, 1, rules.box->mostPlayers);
    if (line.key == "scenario") settings.scenario = text::readInteger(line, 1, kScenarioCount);
    if (line.key == "bonuses") rules.bonuses = text::readYesNo(line);
    for (const auto& [key, values, flag] : kReadingKeys) {
      if (line.key == key) rules.readings.*flag = text::readChoice(line, values) == 1;
    }
  }
  if (cards != nullptr) rules.cards = readCards(*cards, seed);
  settings.cardsGiven = cards != nullptr || settings.scenario != 0;
  if (settings.scenario == 0) return settings;
  const Cards fixed = scenarioCards(settings.scenario);
  if (cards != nullptr && rules.cards != fixed) {
    throw InputError(Message("cards.not_the_scenarios", {{"scenario", settings.scenario}, {"cards", nameOf(fixed)}}),
                     cards->number);
  }
  rules.cards = fixed;
  return settings;
}

std::string settingsText(const Rules& rules, int scenario, NamedReadings named) {
  std::string text = fmt::format("cards: {}\n", nameOf(rules.cards));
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
