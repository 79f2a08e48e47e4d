#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/observation.h"
#include "game/position.h"

namespace kibitzer {

/// What the rewards are made from. Every seat may know all of it.
struct Standing {
  static constexpr int kMostSeats = 6;

  int turn = 0;
  bool over = false;
  unsigned winners = 0;  ///< a bit for each seat, once the game is over
  std::array<int, kMostSeats> scores{};
};

/// A game as a learning agent meets it: numbered actions, of which one or more make a move, and observations that are
/// arrays. A game defines `episodeOf(const Position&)` in its own namespace, in its folder `episode`.
/// Agents are trained on these numbers and layouts, so a release must not change them.
class Episode {
 public:
  virtual ~Episode() = default;

  virtual std::unique_ptr<Episode> clone() const = 0;
  /// Goes back to the position that it was made from, or in a game with chance to `dealt`, which has the same settings.
  virtual void restart(const Position* dealt) = 0;
  /// The game so far, without the move that is being put together.
  virtual std::unique_ptr<Position> position() const = 0;

  /// False if every deal gives the same game.
  virtual bool hasChance() const { return false; }
  /// False for a solo game that is only played for its score.
  virtual bool canBeWon() const { return true; }

  /// This and the mask stay in their places, and follow the game.
  virtual const Standing& standing() const = 0;
  /// For each action, 1 if it is legal and else 0. A legal action always leads to a legal move.
  virtual std::span<const int8_t> mask() const = 0;
  /// Writes only what the seat may know.
  virtual void observe(int seat, ObservationWriter& writer) const = 0;
  ObservationLayout layout() const {
    return ObservationWriter::layoutOf([&](ObservationWriter& writer) { observe(0, writer); });
  }
  /// The actions so far of the move that is being put together.
  virtual std::span<const int> chosen() const { return {}; }
  /// Takes a legal action.
  virtual void step(int action, const Deal& deal) = 0;

  virtual std::string nameOf(int action) const = 0;
  /// The text of the move that a legal action would complete, if it would.
  virtual std::optional<std::string> moveEndedBy(int action) const = 0;
  /// All the actions of a move. Throws InputError unless that is legal in position().
  virtual std::vector<int> actionsOf(std::string_view move) const = 0;
};

}  // namespace kibitzer
