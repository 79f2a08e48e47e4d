#include "value_lists.h"

#include <algorithm>

#include "flags.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr size_t kMostCombinations = 200;

InputError tooManyCombinations() { return InputError(Message("sweep.too_large", {{"most", kMostCombinations}})); }

std::vector<std::string> valuesOf(std::string_view list) {
  std::vector<std::string> values;
  for (const std::string_view piece : text::split(list, ",")) {
    const size_t dots = piece.find("..");
    const auto first = text::toInteger(text::trim(piece.substr(0, dots)));
    const auto last =
        dots == std::string_view::npos ? std::nullopt : text::toInteger(text::trim(piece.substr(dots + 2)));
    if (!first || !last || *first < 0 || *first > *last) {
      values.emplace_back(text::trim(piece));
      continue;
    }
    if (std::cmp_greater(*last - *first, kMostCombinations)) throw tooManyCombinations();
    for (int64_t step = 0; step <= *last - *first; ++step) values.push_back(std::to_string(*first + step));
  }
  return values;
}

bool isSoundSetting(const Game& game, const std::string& key, std::string_view value) try {
  service::startGame(game, {{key, std::string(value)}}, {});
  return true;
} catch (const InputError&) {
  return false;
}

/// "1,000" is one number with a slip in it, and not a list.
bool hasLeadingZeros(const std::string& value) { return value.size() > 1 && value[0] == '0' && text::toInteger(value); }

}  // namespace

ValueLists::ValueLists(const Game& game, Arguments arguments) : arguments_(std::move(arguments)) {
  const std::vector<std::string> bots = arguments_.list("bots");
  for (size_t word = 0; word < bots.size(); ++word) findInBot(word);
  if (!places_.empty())
    sweep_.plotted =
        flags::readBots({bots.begin(), bots.begin() + static_cast<ptrdiff_t>(places_.front().word)}).size();
  findInFlags(game);
}

void ValueLists::add(std::string name, std::string_view list, Place place) {
  std::vector<std::string> values = valuesOf(list);
  if (values.empty() || (values.size() == 1 && list.find("..") == std::string_view::npos) || values[0] == list ||
      std::ranges::any_of(values, hasLeadingZeros))
    return;
  while (std::ranges::count(sweep_.axes, name, &match::Sweep::Axis::name) > 0) name += '\'';
  sweep_.axes.push_back({std::move(name), std::move(values)});
  places_.push_back(std::move(place));
  if (sweep_.size() > kMostCombinations) throw tooManyCombinations();
}

void ValueLists::findInFlags(const Game& game) {
  for (const Flag& flag : flags::settings()) {
    const std::string key = flag.name.substr(2);
    if (const auto value = arguments_.options.text(key); value && !isSoundSetting(game, key, *value))
      add(key, *value, {key});
  }
  for (const std::string key : {"time", "work", "memory", "goal", "opening", "clock"}) {
    if (const auto value = arguments_.options.text(key)) add(key, *value, {key});
  }
  const std::vector<std::string> settings = arguments_.list("set");
  for (size_t word = 0; word < settings.size(); ++word) {
    const size_t equals = settings[word].find('=');
    if (equals == std::string::npos) continue;
    const std::string key = settings[word].substr(0, equals);
    const std::string value = settings[word].substr(equals + 1);
    if (!isSoundSetting(game, key, value)) add(key, value, {"set", word, equals + 1, value.size()});
  }
}

// A value runs up to the comma before the next key. The command of an outside bot may hold anything, so it has no
// lists.
void ValueLists::findInBot(size_t word) {
  const std::string bot = arguments_.list("bots")[word];
  if (text::lower(bot).starts_with("exec:") || bot.find(':') == std::string::npos) return;
  for (size_t equals = bot.find('='); equals != std::string::npos; equals = bot.find('=', equals + 1)) {
    const size_t keyBegin = bot.find_last_of(",:", equals) + 1;
    const size_t next = bot.find('=', equals + 1);
    const size_t end = next == std::string::npos ? bot.size() : bot.find_last_of(",:", next);
    if (end == std::string::npos || end <= equals) continue;
    add(bot.substr(keyBegin, equals - keyBegin), bot.substr(equals + 1, end - equals - 1),
        {"bots", word, equals + 1, end - equals - 1});
  }
}

Arguments ValueLists::at(size_t combination) const {
  Arguments chosen = arguments_;
  const std::vector<std::string> values = sweep_.valuesAt(combination);
  // From the last, so that the places before it stay where they are.
  for (auto axis = std::ssize(places_) - 1; axis >= 0; --axis) {
    const Place& place = places_[axis];
    if (place.length == 0) {
      chosen.options.replace(place.flag, values[axis]);
    } else {
      chosen.lists[place.flag][place.word].replace(place.begin, place.length, values[axis]);
    }
  }
  return chosen;
}

std::vector<std::string> withListsSpelledOut(const Game& game, const std::vector<std::string>& bots) {
  std::vector<std::string> all;
  for (const std::string& bot : bots) {
    const ValueLists lists(game, {.lists = {{"bots", {bot}}}});
    for (size_t combination = 0; combination < lists.sweep().size(); ++combination)
      all.push_back(lists.at(combination).list("bots").front());
  }
  return all;
}

}  // namespace kibitzer::cli
