#pragma once

#include <span>
#include <vector>

#include "cascadia/notation/scene.h"

namespace kibitzer::cascadia {

/// A game so far: its start, every move and every draw, and the position that they lead to.
class Record {
 public:
  struct Draw {
    bool isTile;
    uint8_t what;  ///< an index into the box's tiles, or an Animal
    Tile face;     ///< of a tile, which differs from the box's where that is a stand-in
  };
  struct Market {
    std::array<Tile, kSlots> tiles;
    MarketTokens tokens;
  };
  struct Step {
    Move move;
    int seat;
    Offer taken;  ///< so that a draft can be spelled later
    int firstDraw;
    int drawCount;
    std::optional<Market> seenNext = std::nullopt;  ///< in place of the draws
  };

  explicit Record(const Scene& start) : start_(start), now_(start) {}

  const Scene& start() const { return start_; }
  const Scene& now() const { return now_; }
  const std::vector<Step>& steps() const { return steps_; }
  std::span<const Draw> draws(const Step& step) const {
    return std::span(draws_).subspan(step.firstDraw, step.drawCount);
  }
  /// The clears and wipes so far in this turn.
  int replacements() const;

  /// Plays a legal move.
  void play(const Move& move, Chance& chance);
  /// Plays a legal move of which the draws are not known, but only the market at the next move that is noted. Throws
  /// InputError if that has a piece which cannot have come, and then changes nothing.
  void play(const Move& move, const Market& seenNext);
  bool undo();
  void hideSecretsFrom(std::optional<int> viewer);
  void rename(int seat, const std::string& name) { start_.notes[seat].name = now_.notes[seat].name = name; }

 private:
  Step stepOf(const Move& move) const;
  void scaleCorridors();

  Scene start_;
  Scene now_;
  std::vector<Step> steps_;
  std::vector<Draw> draws_;
  int turnsOfCorridors_ = 0;  ///< the turns taken when the game was first rewound
};

}  // namespace kibitzer::cascadia
