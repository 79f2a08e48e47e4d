#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "game/game.h"
#include "text/document.h"

namespace kibitzer::cascadia {

/// A key's line and the lines without a key that belong to it.
using Lines = std::vector<const text::Line*>;

/// Keys that may each be given once.
class Keys {
 public:
  /// Throws InputError if the key is already there.
  void add(const text::Line& line);
  const text::Line* find(std::string_view key) const;
  /// The number of the key's line, or 0.
  int lineOf(std::string_view key) const;

 private:
  std::map<std::string_view, const text::Line*> lines_;
};

struct PlayerSection {
  int line = 0;
  Keys keys;
  Lines rows;
};

/// A file's lines sorted by what they belong to. It points into the document.
struct Sections {
  Keys keys;
  Lines market;
  Lines moves;
  std::vector<PlayerSection> players;
  Lines doubtfulTitles;  ///< those that may be a row, or say something of the position
};

/// Throws InputError for a key that is unknown, repeated or out of place.
Sections splitSections(const text::Document& document);

std::vector<std::string_view> allKeys();
Evidence evidenceOfCascadia(const text::Document& document);

}  // namespace kibitzer::cascadia
