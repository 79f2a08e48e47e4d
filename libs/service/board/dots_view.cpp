#include <nlohmann/json.hpp>

#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/chains.h"
#include "service/board/views.h"

namespace kibitzer::service {
namespace {

Json chainJson(const dots::Grid& grid, const dots::Chain& chain) {
  Json json;
  json["kind"] = chain.loop ? "loop" : chain.isLong() ? "long" : "short";
  json["opened"] = chain.openEnds > 0;
  for (const int box : chain.boxes) json["boxes"].push_back(dots::dotName(grid, box));
  return json;
}

}  // namespace

Json dotsView(const Position& position) {
  const dots::Board& board = dots::boardOf(position);
  const dots::Grid& grid = board.grid();
  Json json;
  json["settings"] = {{"size", dots::sizeName(grid)}, {"players", std::to_string(board.players())}};
  json["rows"] = grid.rows;
  json["columns"] = grid.columns;
  json["legal"] = position.legalMoves();
  json["boxes"] = Json::array();
  for (int box = 0; box < grid.dots(); ++box) {
    if (!grid.isBox(box) || board.owner(box) == dots::Board::kNobody) continue;
    json["boxes"].push_back({{"box", dots::dotName(grid, box)}, {"player", board.owner(box) + 1}});
  }
  const std::vector<dots::Chain> chains = dots::findChains(board);
  json["chains"] = Json::array();
  for (const dots::Chain& chain : chains) json["chains"].push_back(chainJson(grid, chain));
  if (const auto control = dots::findControl(board, chains)) {
    json["control"] = {{"player", control->player + 1}, {"settled", control->settled}};
  }
  return json;
}

}  // namespace kibitzer::service
