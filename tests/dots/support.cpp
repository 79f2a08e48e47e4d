#include "dots/support.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "dots/graph/choices.h"

namespace kibitzer::dots {

std::unique_ptr<Position> positionFrom(std::string_view text) {
  text::Document document = text::parseDocument(text::decode(text));
  std::erase_if(document.lines, [](const text::Line& line) { return line.key == "game"; });
  return game().read(document, Purpose::Play);
}

Advice ask(const std::string& bot, const Position& position, const Effort& effort) {
  return game().makeBot({bot})->advise(position, effort);
}

Effort working(uint64_t work, int moves) {
  Effort effort;
  effort.work = work;
  effort.moves = moves;
  return effort;
}

Board greedyGame(Grid grid, int linesLeft, Random& random) {
  Board board(grid, 2);
  while (board.linesLeft() > linesLeft) board.play(greedyLine(board, random));
  return board;
}

std::vector<SolvedCase> solvedCases(const std::string& path) {
  std::vector<SolvedCase> cases;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const auto json = nlohmann::json::parse(line);
    cases.push_back({json["position"], json["value"], json.value("values", std::map<std::string, int>())});
  }
  return cases;
}

}  // namespace kibitzer::dots
