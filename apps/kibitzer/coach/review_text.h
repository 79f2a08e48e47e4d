#pragma once

#include <map>
#include <string>
#include <vector>

#include "service/coach/review.h"

namespace kibitzer::cli {

struct ReviewView {
  std::string path;  ///< of the game, for the commands that are suggested
  Language language = kEnglish;
  render::Style style;
  bool everyReason = false;     ///< and not only those of the turning points
  std::string recordFlag = {};  ///< " --record 2", if the file has several games and one was chosen
};

/// The table of a review's moves, which is printed while they are judged.
class MoveTable {
 public:
  MoveTable(const Position& game, const ReviewView& view);

  std::string head() const;
  /// Takes the moves in any order, and gives the rows that can now follow those given before.
  std::string add(int ply, const Judgement& move);

 private:
  std::string row(const std::vector<std::string>& cells, const render::Paint& paint) const;

  const Position& game_;
  const ReviewView& view_;
  std::vector<PlayedMove> history_;
  std::vector<std::string> headings_;
  std::vector<int> widths_;
  std::map<int, std::string> waiting_;  ///< by the ply
  int given_ = 0;
};

/// All that follows the table of moves.
std::string reviewText(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view);

}  // namespace kibitzer::cli
