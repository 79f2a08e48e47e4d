#pragma once

#include <algorithm>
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

/// How far a move is behind the best one, in the measure that the bot ranks by.
struct Shortfall {
  double loss = 0;
  double noise = 0;  ///< a loss up to this may be the bot's own error
};

struct RatedMove {
  std::string move;
  double value = 0;
  ValueKind kind = ValueKind::Immediate;
  std::string reason;
  std::optional<int> score;               ///< the score right after the move, in a game that values by it
  std::optional<double> win;              ///< the probability of winning
  std::optional<double> uncertainty;      ///< the standard error of an estimate
  std::optional<Shortfall> shortfall;     ///< if that is not simply the gap between the values
  std::vector<std::string> continuation;  ///< the play that the bot expects after it, to the end of the game
};

/// A position of a game tree. Each follows its parent in a list, and the root is first.
struct TreeNode {
  int depth = 0;
  std::string move;         ///< that leads to it
  bool maximising = false;  ///< whether the player of the root is to move
  bool cutOff = false;      ///< if so, it was not examined and has no value
  int value = 0;
  ValueKind kind = ValueKind::Exact;  ///< a bound, where the search needed no more
};

struct Advice {
  std::vector<RatedMove> moves;  ///< best first; empty only when the game is over
  uint64_t examined = 0;         ///< positions looked at
  bool opinion = true;           ///< false where the bot cannot tell the best moves apart, nor who is ahead
  /// One for each of Effort::asked. A bot whose effort is the same for every move may leave it empty.
  std::vector<RatedMove> asked = {};
  std::vector<RatedMove> pairs = {};  ///< in a game with a market, the best move with each of its pairs, best first
  std::vector<TreeNode> tree = {};    ///< as Effort::mostTreeNodes asks

  double lossOf(const RatedMove& move) const {
    return std::max(0.0, move.shortfall ? move.shortfall->loss : moves.front().value - move.value);
  }
};

/// One step of a method, told to a student.
struct TraceStep {
  Message stage;     ///< the part of the method, in a textbook's words: "candidate set", "selection", "choice"
  std::string move;  ///< the candidate that the step is about, if it is about one
  Message note;      ///< what was found, or why the candidate was kept or dropped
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
  int moves = 1;                   ///< how many of the best moves are wanted
  std::vector<std::string> asked;  ///< legal moves, as the game spells them, to be valued beside the best
  bool explain = true;             ///< false when nobody will read the reasons, as in a match
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Advice&)> interim;             ///< if set, called now and then with the answer so far
  std::function<void(const TraceStep&)> trace = nullptr;  ///< if set, the simple bots tell it their steps
  size_t mostTreeNodes = 0;  ///< a bot that searches a plain tree gives the deepest that has no more nodes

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
