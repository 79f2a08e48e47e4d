#include "cascadia/notation/sections.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "cascadia/notation/rows.h"
#include "cascadia/notation/settings.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::array<std::string_view, 5> kTableKeys{"turn", "cleared", "market", "discarded", "moves"};
constexpr std::array<std::string_view, 5> kPlayerKeys{"player", "nature", "seat", "passes", "origin"};
constexpr std::array<std::string_view, 3> kKeysOfOtherGames{"players", "turn", "moves"};

bool among(std::span<const std::string_view> keys, std::string_view key) { return std::ranges::count(keys, key) > 0; }

std::vector<std::string_view> allKeys() {
  std::vector<std::string_view> keys(kSettingKeys.begin(), kSettingKeys.end());
  for (const std::string_view key : kTableKeys) keys.push_back(key);
  for (const std::string_view key : kPlayerKeys) keys.push_back(key);
  return keys;
}

bool startsLikeKey(std::string_view text) {
  return among(allKeys(), text::lower(text.substr(0, text.find_first_of(" \t="))));
}

bool looksLikeMove(std::string_view text) {
  // By its word first, since the foxes of "clear draw F F F" look like forests.
  const std::string words = text::lower(text::trim(text));
  return words.starts_with("clear") || words.starts_with("wipe") || words.starts_with("pass") ||
         text.find('@') != std::string_view::npos || std::isdigit(static_cast<unsigned char>(words[0])) != 0 ||
         !looksLikeRow(text);
}

/// A title such as "Me" or "Feb 3" looks like tiles. It is told from a row by standing alone above the first key,
/// without a mark that only tiles have, in a file whose board comes further down.
bool hasTitleLikeRow(const text::Document& document) {
  const std::vector<text::Line>& lines = document.lines;
  if (lines.size() < 2 || !lines[0].key.empty() || lines[1].key.empty()) return false;
  if (!looksLikeRow(lines[0].text) || lines[0].text.find_first_of(">(|/\\") != std::string::npos) return false;
  bool inMarket = false;
  for (const text::Line& line : std::span(lines).subspan(1)) {
    if (!line.key.empty()) inMarket = line.key == "market" && line.value.empty();
    if (line.key.empty() && !inMarket && !looksLikeMove(line.text)) return true;
  }
  return false;
}

class Splitter {
 public:
  Sections split(const text::Document& document) {
    const bool titleLikeRow = hasTitleLikeRow(document);
    if (titleLikeRow) sections_.doubtfulTitle = &document.lines.front();
    bool belowKey = false;
    for (const text::Line& line : std::span(document.lines).subspan(titleLikeRow ? 1 : 0)) {
      belowKey |= !line.key.empty();
      if (list_ == &sections_.moves && line.key.empty() && !looksLikeMove(line.text)) list_ = nullptr;
      if (!line.key.empty()) {
        addKey(line);
      } else if (list_ != nullptr) {
        addToList(line);
      } else if (belowKey || !sections_.players.empty() || looksLikeRow(line.text)) {
        player(line).rows.push_back(&line);
      } else if (startsLikeKey(text::trim(line.text))) {  // what is left is a title
        sections_.doubtfulTitle = &line;
      }
    }
    return std::move(sections_);
  }

 private:
  /// The board that the line belongs to. A lone board needs no `player:` line.
  PlayerSection& player(const text::Line& line) {
    if (sections_.players.empty()) sections_.players.push_back({line.number, {}, {}});
    return sections_.players.back();
  }

  void startPlayer(const text::Line& line) {
    std::vector<PlayerSection>& players = sections_.players;
    if (!players.empty() && players.back().keys.find("player") == nullptr && players.back().rows.empty())
      throw InputError("this key belongs to a player: move it below their 'player:' line", players.back().line);
    if (players.size() == kMaxPlayers)
      throw InputError(fmt::format("this player is over the limit of {} players", kMaxPlayers), line.number);
    players.push_back({line.number, {}, {}});
  }

  void addKey(const text::Line& line) {
    list_ = nullptr;
    if (line.key == "player") startPlayer(line);
    if (among(kPlayerKeys, line.key)) {
      player(line).keys.add(line);
      return;
    }
    if (!among(kSettingKeys, line.key) && !among(kTableKeys, line.key)) throw text::unknownKey(line, allKeys());
    sections_.keys.add(line);
    if (line.key == "market") sections_.market.push_back(&line);
    if (line.key == "moves") sections_.moves.push_back(&line);
    if (line.key == "market" && line.value.empty()) list_ = &sections_.market;
    if (line.key == "moves") list_ = &sections_.moves;
  }

  void addToList(const text::Line& line) {
    constexpr size_t kKeyAndFourSlots = 5;
    list_->push_back(&line);
    if (list_ == &sections_.market && list_->size() == kKeyAndFourSlots) list_ = nullptr;
  }

  Sections sections_;
  Lines* list_ = nullptr;  ///< the key whose value goes on in the lines below it
};

}  // namespace

void Keys::add(const text::Line& line) {
  const auto [entry, isNew] = lines_.emplace(line.key, &line);
  if (!isNew) throw text::repeatedKey(line, entry->second->number);
}

const text::Line* Keys::find(std::string_view key) const {
  const auto entry = lines_.find(key);
  return entry == lines_.end() ? nullptr : entry->second;
}

int Keys::lineOf(std::string_view key) const {
  const text::Line* line = find(key);
  return line == nullptr ? 0 : line->number;
}

Sections splitSections(const text::Document& document) { return Splitter().split(document); }

bool looksLikeCascadia(const text::Document& document) {
  const std::vector<std::string_view> keys = allKeys();
  return std::ranges::any_of(document.lines, [&](const text::Line& line) {
    return line.key.empty() ? hasTiles(line.text) : among(keys, line.key) && !among(kKeysOfOtherGames, line.key);
  });
}

}  // namespace kibitzer::cascadia
