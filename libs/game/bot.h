#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/clock.h"
#include "game/position.h"

namespace kibitzer {

/// What a value promises. Exact and the two bounds are proved; Immediate looks no further than the move.
enum class ValueKind { Exact, AtLeast, AtMost, Estimate, Immediate };

enum class Goal { Win, Base };

struct RatedMove {
  std::string move;
  double value = 0;
  ValueKind kind = ValueKind::Immediate;
  std::string reason;
  std::optional<int> score;           ///< the score right after the move, in a game that values by it
  std::optional<double> win;          ///< the probability of winning
  std::optional<double> uncertainty;  ///< the standard error of an estimate
};

struct Advice {
  std::vector<RatedMove> moves;  ///< best first; empty only when the game is over
  uint64_t examined = 0;         ///< positions looked at
  bool opinion = true;           ///< false where the bot cannot tell the best moves apart, nor who is ahead
};

/// One step of a method, told to a student.
struct TraceStep {
  std::string stage;  ///< the part of the method, in a textbook's words: "candidate set", "selection", "choice"
  std::string move;   ///< the candidate that the step is about, if it is about one
  std::string note;   ///< what was found, or why the candidate was kept or dropped
};

/// How hard to think, and about what.
struct Effort {
  static constexpr int kAllMoves = 1 << 30;

  std::optional<double> seconds;  ///< unset when `work` is given, and for a search without a limit
  std::optional<uint64_t> work;   ///< positions to examine; with the same seed, the answer repeats exactly
  int threads = 1;
  std::optional<size_t> memoryMiB;
  uint64_t seed = 0;
  Goal goal = Goal::Win;
  int moves = 1;        ///< how many of the best moves are wanted
  bool explain = true;  ///< false when nobody will read the reasons, as in a match
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Advice&)> interim;             ///< if set, called now and then with the answer so far
  std::function<void(const TraceStep&)> trace = nullptr;  ///< if set, the simple bots tell it their steps

  /// For a search whose threads share a table, and so would not repeat a fixed work.
  int sharingThreads() const { return work ? 1 : threads; }
  Deadline deadline() const { return {seconds, stop}; }
};

/// A player. It may keep tables between calls to be quicker, but with `work` its answer depends on the position and
/// the effort alone. One thread at a time may call it.
class Bot {
 public:
  virtual ~Bot() = default;
  virtual Advice advise(const Position& position, const Effort& effort) = 0;
};

}  // namespace kibitzer
