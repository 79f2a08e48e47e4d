#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace kibitzer::service {

/// What a learner has done in the terminal. A puzzle, known by its id, is in one of the three sets at most.
struct Progress {
  std::map<std::string, std::set<int>> stepsDone;  ///< by "game/lesson", each step from 0
  std::set<std::string> solved;                    ///< at the first try
  std::set<std::string> missed;                    ///< answered wrongly or given up, and still to be solved
  std::set<std::string> corrected;                 ///< missed, and then solved when it came again

  bool finished(const std::string& puzzle) const { return solved.contains(puzzle) || corrected.contains(puzzle); }
  void miss(const std::string& puzzle);
  /// For a right answer with no wrong one before it in this attempt.
  void solve(const std::string& puzzle);

  /// Throws InputError, with the line.
  static Progress read(std::string_view bytes);
  std::string text() const;
};

}  // namespace kibitzer::service
