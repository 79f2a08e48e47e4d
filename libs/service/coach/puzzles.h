#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/coach.h"
#include "service/game_file.h"
#include "service/options.h"
#include "service/protocol/requests.h"

namespace kibitzer::service {

constexpr int kHardest = protocol::kHardestPuzzle;

/// A puzzle that can be set: its position is one to play on, and its answers are legal there.
struct CheckedPuzzle : Puzzle {
  const Game* game = nullptr;
  std::string id;  ///< depends on the position alone

  /// Spells the position and the answers as the game does. Throws InputError, with a line of the position.
  static CheckedPuzzle of(const Puzzle& puzzle);
  bool solvedBy(std::string_view spelledMove) const;
  /// The theme's key if the game knows no such theme.
  std::string themeTitle(Language language) const;
};

using PuzzleSet = std::vector<CheckedPuzzle>;

/// Which puzzles are wanted.
struct PuzzleFilter {
  std::optional<std::string> theme;
  std::optional<int> difficulty;

  /// The theme must be one of these games'.
  static PuzzleFilter of(const protocol::PuzzleChoice& choice, std::span<const Game* const> games);
  /// From `theme` and `difficulty`.
  static PuzzleFilter read(const Options& options, std::span<const Game* const> games);
  bool operator()(const Puzzle& puzzle) const;
};

/// Adds those that the set does not have yet.
void addPuzzles(PuzzleSet& set, const PuzzleSet& more);
/// Otherwise in the order that they had.
void sortEasiestFirst(PuzzleSet& set);
/// At most `count`, easiest first, shared as evenly as they allow among the themes, then among the ideas
/// of their answers, so that a theme does not give those away, and then among the difficulties.
PuzzleSet pickEvenly(const PuzzleSet& set, size_t count);

struct CheckedAnswer {
  bool correct = false;
  std::string move;  ///< as the game spells it
  Judgement judgement;
};

/// The puzzle's answers say whether the move is correct; the search is for the words, which for a wrong move tell
/// of no other. Throws InputError if it is
/// illegal.
CheckedAnswer checkAnswer(const CheckedPuzzle& puzzle, std::string_view typed, const Effort& effort);

/// Whether a new search still chooses one of its answers, as it may not after a change of the rules or the engine.
bool holds(const CheckedPuzzle& puzzle, Effort effort);

/// Nothing if the position makes no puzzle, or if the search was stopped. A move that was `played` must be a mistake.
std::optional<CheckedPuzzle> puzzleAt(const Position& position, const Effort& effort,
                                      const std::optional<std::string>& played = std::nullopt);

struct Mining {
  Effort effort;  ///< for each position; the threads take a position each
  PuzzleFilter filter = {};
  int every = 1;                               ///< one position in so many is looked at
  int perTheme = 1;                            ///< the most from one game, whose positions are much alike
  std::vector<int> mistakesOf = {};            ///< if any seats are named: only their mistakes
  std::vector<Resignation> resignations = {};  ///< after which a seat's moves are a stand-in's
};

/// The puzzles of one game, in the order played.
PuzzleSet minePuzzles(const Position& game, const Mining& mining, const Coach::Progress& progress);

}  // namespace kibitzer::service
