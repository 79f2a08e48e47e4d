#include "cascadia/train/curve.h"

#include <algorithm>

#include "render/chart.h"

namespace kibitzer::cascadia {

std::string curveSvg(const Trainer& trainer) {
  std::array<std::vector<std::pair<double, double>>, 2> lines;
  double games = 0;
  double highest = 90;
  for (const ScoreSums& sums : trainer.curve()) {
    games += static_cast<double>(sums.games());
    if (sums.standardGames > 0)
      lines[0].emplace_back(games / 1000, sums.standard / static_cast<double>(sums.standardGames));
    if (sums.otherGames > 0) lines[1].emplace_back(games / 1000, sums.other / static_cast<double>(sums.otherGames));
  }
  for (const auto& line : lines) {
    for (const auto& [x, score] : line) highest = std::max(highest, score);
  }
  render::Chart chart(render::Axis::round("thousands of games", 0, static_cast<double>(trainer.plan().games) / 1000),
                      render::Axis::round("mean base score", highest - 10, highest));
  chart.line(lines[0], "four players, A cards", 0);
  chart.line(lines[1], "all other games", 1);
  return chart.svg("The mean base score of self-play games as training goes on") + '\n';
}

}  // namespace kibitzer::cascadia
