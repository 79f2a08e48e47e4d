#pragma once

#include <string>

#include "service/coach/review.h"

namespace kibitzer::cli {

struct ReviewView {
  std::string path;  ///< of the game, for the commands that are suggested
  Language language = kEnglish;
  render::Style style;
  bool everyReason = false;     ///< and not only those of the turning points
  std::string recordFlag = {};  ///< " --record 2", if the file has several games and one was chosen
};

std::string reviewText(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view);

}  // namespace kibitzer::cli
