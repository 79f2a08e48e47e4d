#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "dots/rules/board.h"

namespace kibitzer::dots {

/// How some play to the end of a game for two decides who has control, and what that brings.
struct Endgame {
  struct Opened {
    std::vector<int> boxes;
    bool loop = false;
    int owner = 0;  ///< of most of its boxes
  };
  using PerPlayer = std::array<int, 2>;

  std::vector<Opened> opened;     ///< the long chains and loops, in the order in which they are opened
  std::optional<int> controller;  ///< for whom the first of them is opened
  std::optional<int> lastSafe;    ///< who draws the last safe line before that
  PerPlayer sacrificed{};  ///< the boxes given away after the first line and before that, while safe lines were left
  PerPlayer before{};      ///< the score when the first is opened, or at the start if none is
  PerPlayer after{};       ///< the boxes taken from then on

  /// Of play that stops short of the end, only the counts mean anything.
  static Endgame of(Board board, std::span<const Line> play);

  int loops() const;
  int longChains() const { return static_cast<int>(opened.size()) - loops(); }
  int marginOf(int player) const { return before[player] + after[player] - before[1 - player] - after[1 - player]; }
};

}  // namespace kibitzer::dots
