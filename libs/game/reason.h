#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/places.h"
#include "messages/message.h"

namespace kibitzer {

/// Boxes that belong together, such as a chain.
struct Area {
  Places places;
  int owner = 0;  ///< the seat that gets most of them
};

/// What one source of points adds to the gap between two moves.
struct GapPart {
  std::string source;  ///< the same in every language: "bear", "corridors"
  double points = 0;
};

/// Words that are true of one move in one position, not yet in any language.
struct Reason {
  struct Sentence {
    Message words;
    bool compares = false;  ///< whether it speaks of another move
  };

  std::string idea;  ///< for programs, the same in every language: "safe", "decline-two"
  std::vector<Sentence> sentences = {};
  Places places = {};  ///< what it is about: boxes by their top left dot, or the mover's cells

  std::optional<std::string> against = {};  ///< the move that it is compared with
  bool close = false;                       ///< whether either of the two will do
  std::vector<GapPart> gap = {};            ///< adds up to this move's lead over that one

  std::vector<std::string> continuation = {};  ///< the play that the words tell of
  std::vector<Area> areas = {};                ///< the long chains and loops that it leads to

  void add(Message sentence) { sentences.push_back({std::move(sentence)}); }
  void addComparison(Message sentence) { sentences.push_back({std::move(sentence), true}); }
  /// For whoever is still looking for the better move.
  Reason withoutComparison() const;
  std::string text(Language language) const;
};

}  // namespace kibitzer
