#pragma once

#include <array>
#include <compare>
#include <map>
#include <vector>

#include "cascadia/rules/rim.h"
#include "cascadia/rules/state.h"

namespace kibitzer::cascadia {

/// All of a finished board that decides who wins.
struct Ending {
  int base = 0;
  int nature = 0;
  PerTerrain<int> corridors{};

  static Ending of(const Rules& rules, const Seat& seat);
  Ending afterSpending(int tokens) const { return {base - tokens, nature - tokens, corridors}; }
  friend auto operator<=>(const Ending& a, const Ending& b) = default;
};

/// The ways in which one more draft can end a seat's game. The rules and the seat must outlive it.
class Endings {
 public:
  Endings(const Rules& rules, const Seat& seat);

  const Ending& now() const { return now_; }
  const Rim& rim() const { return rim_; }
  /// With the token on a tile, on the new tile (board.size()) or nowhere (Board::kNone), and no nature token spent.
  Ending after(LaidTile laid, int site, Animal animal, int spot) const;
  /// The endings with this tile and animal that no other is better than in every way. None if they cannot be drafted.
  const std::vector<Ending>& best(Tile tile, Animal animal);

 private:
  const Rules& rules_;
  const Board& board_;
  Rim rim_;
  Ending now_;
  PerAnimal<std::array<int, Board::kMaxTiles>> onTile_{};
  PerAnimal<std::array<int, kMaxSites>> onSite_{};
  std::map<std::array<int, 4>, std::vector<Ending>> best_;
};

}  // namespace kibitzer::cascadia
