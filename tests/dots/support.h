#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.h"
#include "dots/game.h"
#include "dots/position.h"

namespace kibitzer::dots {

std::unique_ptr<Position> positionFrom(std::string_view text);
Advice ask(const std::string& bot, const Position& position, const Effort& effort);
Effort working(uint64_t work, int moves = 1);
/// A board of two players, after greedy lines until `linesLeft` remain.
Board greedyGame(Grid grid, int linesLeft, Random& random);

struct SolvedCase {
  std::string position;
  int value = 0;
  std::map<std::string, int> values;
};

/// Reads a file of solved positions, such as tests/dots/cases/endings.jsonl.
std::vector<SolvedCase> solvedCases(const std::string& path);

}  // namespace kibitzer::dots
