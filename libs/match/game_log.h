#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/bot.h"

namespace kibitzer::match {

/// What the outside bots of one game said beside their moves, for their authors to read.
class GameLog {
 public:
  static constexpr size_t kMostBytesOfASeat = size_t{32} << 10;

  explicit GameLog(int seats) : bytes_(seats) {}

  /// `number` counts the game's moves from 1.
  void addMove(int number, int seat, std::string_view bot, const RatedMove& move, std::string_view errors);
  /// It is kept even if the seat has used up its room.
  void addFault(std::string_view bot, std::string_view cause, std::string_view errors);
  const std::string& text() const { return text_; }

 private:
  std::vector<size_t> bytes_;  ///< by the seat
  std::string text_;
};

}  // namespace kibitzer::match
