#include "cascadia/eval/pattern.h"

#include <algorithm>

#include "cascadia/rules/wildlife.h"
#include "core/cpu.h"

namespace kibitzer::cascadia {
namespace {

/// The pieces that an animal has finished and those that can still grow.
struct Progress {
  int finished = 0;
  int longest = 0;  ///< of the unfinished pieces
  int lesser = 0;   ///< the smallest of the other unfinished ones
  Area mainPiece = 0;

  void addUnfinished(Area piece) {
    int size = countBits(piece);
    if (size > longest) {
      std::swap(size, longest);
      mainPiece = piece;
    }
    if (size > 0 && (lesser == 0 || size < lesser)) lesser = size;
  }

  /// `enough` is the number of finished pieces after which a player rarely starts another.
  void describe(int enough, Pattern& pattern) const {
    pattern.stage = static_cast<uint8_t>(std::min(longest, Pattern::kStages - 1));
    pattern.code =
        static_cast<uint8_t>((std::min(finished, 4) * Pattern::kStages + pattern.stage) * 4 + std::min(lesser, 3));
    pattern.urge = static_cast<uint8_t>(longest > 0 ? std::min(1 + longest, 3) : finished < enough ? 1 : 0);
  }
};

/// Cards that score whole groups. Past `fullSize` a group gains nothing, or is spoiled.
void describeGroups(Area tokens, int fullSize, int enough, Pattern& pattern) {
  Progress progress;
  std::array<uint8_t, Window::kSize> joinedSize{};
  Tally<2> growing;
  Area wasted = 0;
  forEachGroup(kWindow, tokens, [&](Area group) {
    const int size = countBits(group);
    const Area beside = Window::near(group) & ~tokens;
    if (size >= fullSize) {
      ++progress.finished;
      wasted |= beside;
      return;
    }
    progress.addUnfinished(group);
    growing.add(beside);
    for (const int cell : EachBit(beside)) {
      joinedSize[cell] = static_cast<uint8_t>(joinedSize[cell] + size);
      if (joinedSize[cell] >= fullSize) wasted |= Window::bit(cell);
    }
  });
  pattern.jump = growing.atLeast(2) & ~wasted;
  pattern.main = Window::near(progress.mainPiece) & growing.atLeast(1) & ~wasted;
  pattern.other = growing.atLeast(1) & ~wasted & ~pattern.main;
  pattern.beyond = progress.longest + 1 < fullSize ? ~Window::near(tokens ^ progress.mainPiece) : 0;
  progress.describe(enough, pattern);
}

void describeRuns(const Rules& rules, Area salmon, Pattern& pattern) {
  const Card card = rules.cards[Salmon];
  const int fullLength = card == Card::A ? 7 : card == Card::D ? kTurns : 5;
  const Area loose = salmon & ~pattern.neighbours.atLeast(2);
  Progress progress;
  Area ends = 0;
  Area triangles = 0;
  Area longRuns = 0;
  forEachRun(kWindow, rules.readings, salmon, [&](Area run) {
    const int length = countBits(run);
    if (length >= 2) longRuns |= run;
    if (length >= fullLength || (run & loose) == 0) {
      ++progress.finished;
      return;
    }
    progress.addUnfinished(run);
    ends |= run & loose;
    if (length == 2) triangles |= Window::ring(lowestBit(run)) & Window::ring(lowestBit(run & (run - 1)));
  });
  const Area besideMain = Window::near(ends & progress.mainPiece);
  const Area besideOther = Window::near(ends & ~progress.mainPiece);
  pattern.jump = besideMain & besideOther & pattern.neighbours.exactly(2);
  pattern.main = besideMain & pattern.neighbours.exactly(1);
  pattern.other = (besideOther & pattern.neighbours.exactly(1)) | (triangles & pattern.neighbours.exactly(2));
  pattern.beyond = pattern.fresh;
  if (card == Card::D) pattern.around = Window::near(longRuns);
  progress.describe(1, pattern);
}

/// Visits every place of the card's largest elk formation that covers one of `elk`, perhaps more than once.
template <class Visit>
void forEachFullFormation(Card card, Area elk, Visit visit) {
  for (int direction = 0; direction < (card == Card::D ? 1 : 3); ++direction) {
    const Hex a = kSteps[direction];
    const Hex b = kSteps[direction + 1];
    Area shape = Window::ring(0);
    if (card != Card::D) {
      shape = 0;
      for (const Hex hex : card == Card::A ? std::array{Hex{}, a, a * 2, a * 3} : std::array{Hex{}, a, b, a + b}) {
        shape |= Window::bit(Window::cellAt(hex));
      }
    }
    Area anchors = 0;
    for (const int offset : EachBit(shape)) anchors |= Window::moved(elk, -offset);
    for (const int anchor : EachBit(anchors)) visit(Window::moved(shape, anchor));
  }
}

/// Elk A, B and D.
void describeFormations(const Rules& rules, Area elk, Pattern& pattern) {
  const Card card = rules.cards[Elk];
  const int fullPoints = card == Card::D ? kElkRings(kDirections) : kElkShapes(4);
  Progress progress;
  Area loose = elk;
  forEachFullFormation(card, elk, [&](Area shape) {
    if ((shape & ~loose) != 0) return;
    if (scoreElk(kWindow, rules, loose ^ shape) + (progress.finished + 1) * fullPoints < pattern.points) return;
    loose ^= shape;
    ++progress.finished;
  });

  Area planned = 0;
  forEachFullFormation(card, loose, [&](Area shape) {
    const int size = countBits(shape & loose);
    if ((shape & (elk ^ loose)) != 0 || size < progress.longest || (shape & ~elk) == 0) return;
    if (size > progress.longest) {
      progress.longest = size;
      pattern.planCount = 0;
      planned = 0;
    }
    planned |= shape & ~elk;
    if (size > 1 && pattern.planCount < Pattern::kMostPlans) pattern.plans[pattern.planCount++] = shape & ~elk;
  });
  progress.lesser = countBits(loose) - progress.longest;

  const int single = kElkShapes(1);
  for (const int cell : EachBit(pattern.neighbours.atLeast(1) & ~elk & kWindowCells)) {
    const Area bit = Window::bit(cell);
    const int gain = scoreElk(kWindow, rules, elk | bit) - pattern.points;
    if (gain <= single) continue;
    (gain > (card == Card::D ? 5 : 4) ? pattern.jump : (planned & bit) != 0 ? pattern.main : pattern.other) |= bit;
  }
  pattern.fresh = ~(pattern.jump | pattern.main | pattern.other);
  pattern.beyond = progress.longest > 0 ? planned : ~Area{0};
  progress.describe(1, pattern);
}

/// The cells that a hawk sees in one direction, up to the next hawk.
Area sightFrom(int hawk, int direction, Area hawks) {
  Area seen = Window::ray(hawk, direction);
  for (const int blocker : EachBit(seen & hawks)) seen &= ~Window::ray(blocker, direction);
  return seen;
}

/// Hawk A, B and C.
void describeHawks(Card card, Area hawks, Pattern& pattern) {
  const Area apart = pattern.fresh;
  Area counted = hawks & apart;
  int waiting = 0;
  if (card == Card::A) {
    pattern.main = countBits(counted) < 8 ? apart : 0;
    pattern.fresh = 0;
  } else {
    Tally<3> newLines;
    for (int axis = 0; axis < 3; ++axis) {
      Area seen = 0;
      for (const int hawk : EachBit(hawks))
        seen |= sightFrom(hawk, axis, hawks) | sightFrom(hawk, opposite(axis), hawks);
      const int step = Window::cellAt(kSteps[axis]);
      newLines.add(seen & ~Window::moved(hawks, step) & ~Window::moved(hawks, -step));
    }
    const Area unseen = hawks & ~newLines.atLeast(1);
    waiting = std::min(countBits(unseen), 3);
    if (card == Card::B) {
      for (const int hawk : EachBit(unseen & apart)) {
        for (int direction = 0; direction < kDirections; ++direction)
          pattern.jump |= sightFrom(hawk, direction, hawks) & apart;
      }
      pattern.main = newLines.atLeast(1) & apart;
      counted &= ~unseen;
    } else {
      pattern.jump = newLines.atLeast(3);
      pattern.main = newLines.atLeast(2);
      pattern.other = newLines.exactly(1);
      counted = hawks;
    }
    pattern.fresh &= ~newLines.atLeast(1);
  }
  const int count = std::min(countBits(counted), 12);
  pattern.beyond = apart;
  pattern.code = static_cast<uint8_t>(count * 4 + waiting);
  pattern.stage = static_cast<uint8_t>(std::min(count, Pattern::kStages - 1));
  pattern.urge = static_cast<uint8_t>(count >= 8 ? 0 : std::min(1 + count / 2, 3));
}

Pattern describe(const Rules& rules, Animal animal, Area tokens) {
  const Card card = rules.cards[animal];
  Pattern pattern;
  pattern.neighbours = Tally<4>::ofNeighbours(tokens);
  pattern.around = pattern.neighbours.atLeast(1);
  pattern.fresh = ~pattern.around;
  if (!looksAtOthers(animal, card)) {
    Tokens<Window> alone{};
    alone[animal] = tokens;
    pattern.points = static_cast<int16_t>(scoreAnimal(kWindow, rules, alone, animal));
  }
  if (animal == Bear || scoresGroupsAlone(card)) {
    constexpr std::array kFullSizes{2, 3, 3, 4, 3, 4};
    describeGroups(tokens, kFullSizes[static_cast<int>(card)], 4, pattern);
  } else if (animal == Elk && card == Card::C) {
    describeGroups(tokens, kLargestHerd, 1, pattern);
  } else if (animal == Elk) {
    describeFormations(rules, tokens, pattern);
  } else if (animal == Salmon) {
    describeRuns(rules, tokens, pattern);
  } else if (animal == Hawk && card != Card::D) {
    describeHawks(card, tokens, pattern);
  }
  return pattern;
}

}  // namespace

Pattern findPattern(const Rules& rules, Animal animal, Area tokens) {
  return withBestCpu([&] { return describe(rules, animal, tokens); });
}

}  // namespace kibitzer::cascadia
