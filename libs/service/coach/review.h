#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/coach.h"
#include "service/game_file.h"

namespace kibitzer::service {

inline constexpr std::array kGrades{Grade::Ungraded,   Grade::Forced,  Grade::Best,   Grade::Good,
                                    Grade::Inaccuracy, Grade::Mistake, Grade::Blunder};

struct PlayerSummary {
  int seat = 0;
  int total = 0;
  int judged = 0;                  ///< the moves that were neither forced nor ungraded
  std::optional<double> accuracy;  ///< the mean over those
  double loss = 0;
  std::array<int, kGrades.size()> grades{};
  std::optional<ScoreBreakdown> breakdown;

  int movesOf(Grade grade) const { return grades[static_cast<size_t>(grade)]; }
};

/// A coach's review, and what follows from it.
struct ReviewedGame : Review {
  std::vector<PlayedMove> history = {};  ///< one for each of `moves`
  std::vector<PlayerSummary> players = {};
  std::vector<int> turningPoints = {};  ///< places in `moves`, in the order played
  uint64_t seed = 0;
  double seconds = 0;

  static ReviewedGame of(const GameFile& file, Review review);
  /// The seat's standing at the start and after each move.
  std::vector<double> course(int seat) const;
  /// Whether there are two seats, each of whose standings is the other's negated, so that one course tells all.
  bool zeroSum() const;
};

/// `judged` may be null.
ReviewedGame reviewGame(const GameFile& file, const Effort& effort, const Coach::Judged& judged);

/// A whole HTML page, which loads nothing.
std::string reviewReport(const GameFile& file, const ReviewedGame& reviewed, Language language);

}  // namespace kibitzer::service
