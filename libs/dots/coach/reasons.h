#pragma once

#include <memory>
#include <optional>

#include "dots/coach/endgame_words.h"
#include "dots/graph/capturable.h"
#include "dots/rules/board.h"
#include "game/coach.h"

namespace kibitzer::dots {

class Nimstring;

/// What a line does, in a player's terms.
enum class Idea {
  Take,
  DoubleCross,
  TakeAll,        ///< it gives up the choice of declining, and is not known to be wrong
  GiveUpControl,  ///< the same, where declining is proved to be better
  DeclineTwo,
  DeclineFour,
  LeaveBoxes,
  Safe,
  Sacrifice,
  ParitySacrifice,  ///< it wins the fight for control, and no safe line does
  ShortChain,
  HardHearted,
  HalfHearted,
  OpenChain,
  OpenLoop,
};

/// The idea as far as it shows without a search: never GiveUpControl or ParitySacrifice.
Idea plainIdea(const Board& board, Line line);

/// For the side of a bound of which nothing is known.
constexpr int kUnbounded = kMaxBoxes + 1;

/// Gives the reasons for the lines of one position. Its few searches are small and of fixed size.
class Explainer {
 public:
  explicit Explainer(const Board& board);
  ~Explainer();

  Reason reason(const KnownLine& known);

 private:
  struct Draft;
  enum class Fight { Unknown, Won, Lost };

  void tellCapture(Draft& draft);
  void tellRefusal(Draft& draft);
  void tellSafe(Draft& draft);
  void tellGift(Draft& draft);
  void tellControl(Draft& draft);
  void tellFight(Draft& draft, Fight fight) const;
  void tellLongChains(Draft& draft) const;
  std::optional<int> controlsWorth(const Draft& draft);
  Fight fightForControl(const Board& rest);
  bool noSafeLineWinsControl();
  int smallestGift();

  Board board_;
  Board afterCaptures_;  ///< once everything on offer is taken
  Capturable capturable_;
  int safeLines_;

  // Each is found when it is first wanted.
  std::optional<Bounds> restValue_;
  std::unique_ptr<Nimstring> nimstring_;
  bool controlKnown_ = false;
  std::optional<bool> noSafeLineWinsControl_;
  std::optional<int> smallestGift_;
};

}  // namespace kibitzer::dots
