#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cascadia/engine/win_model.h"
#include "core/clock.h"

namespace kibitzer::cascadia {

/// The chances of a position in which every board is known, and two or more play. All the seats play on alike for whole
/// rounds, so the mover is not flattered by being the only one whose moves were searched, and more effort only removes
/// noise.
class WinForecast {
 public:
  struct Size {
    int rounds;
    int futures;

    /// For about that much work.
    static Size forWork(const State& state, double work);
  };
  /// Where one future has come to.
  struct Sample {
    Standings standings;
    // If the game is over:
    unsigned winners = 0;  ///< a bit for each
    int margin = 0;        ///< the mover's total less the best rival's
  };

  /// The state must be every evaluator's root. After the deadline it samples no more than the fewest futures.
  WinForecast(const State& state, Size size, uint64_t seed, std::span<const std::unique_ptr<Evaluator>> evaluators,
              const Deadline& deadline);

  std::span<const Sample> samples() const { return samples_; }
  const WinChances& chances() const { return chances_; }
  /// The mover's chance after a move that is this many points worse than the best.
  double chanceAfterLosing(double points) const;

 private:
  /// The losses, in points, for which the chance is worked out. Between them it is interpolated.
  static constexpr std::array kLosses{0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 8.0, 13.0, 21.0, 34.0};

  std::vector<Sample> samples_;
  WinChances chances_{};
  std::array<double, kLosses.size()> afterLosses_{};
};

}  // namespace kibitzer::cascadia
