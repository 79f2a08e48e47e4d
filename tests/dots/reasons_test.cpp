// Every sentence of a reason is checked against retrograde analysis and plain counting, on random positions.
#include <gtest/gtest.h>

#include <set>

#include "core/random.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/retrograde.h"
#include "dots/support.h"
#include "dots/view/chains.h"
#include "game/coach.h"

namespace kibitzer::dots {
namespace {

/// Mostly greedy, so that chains form, with a share of arbitrary lines.
Board randomBoard(Random& random, int players = 2) {
  constexpr std::array<Grid, 5> kGrids{{{2, 2}, {2, 3}, {3, 3}, {3, 4}, {2, 5}}};
  Board board(kGrids[random.below(kGrids.size())], players);
  const int left = std::min(board.linesLeft(), random.below(3) == 0 ? 1 + random.below(13) : 11 + random.below(4));
  while (board.linesLeft() > left) {
    const LineList open = board.openLines();
    board.play(random.below(8) == 0 ? open[random.below(open.size())] : greedyLine(board, random));
  }
  return board;
}

Board after(Board board, Line line) {
  board.play(line);
  return board;
}

Board afterTakingAll(Board board) {
  while (!board.over() && board.boxesClosedBy(board.openLines()[0]) > 0) board.play(board.openLines()[0]);
  return board;
}

int onOffer(const Board& board) { return afterTakingAll(board).score(board.turn()) - board.score(board.turn()); }

int safeLines(const Board& board) {
  return static_cast<int>(std::ranges::count_if(board.openLines(), [&](Line line) {
    return board.boxesBesideWith(line, 1) + board.boxesBesideWith(line, 2) == 0;
  }));
}

/// The most boxes on offer that the mover can hand back, so that the opponent takes them and moves first in the rest.
int declinable(const Board& board) {
  const int rest = afterTakingAll(board).linesLeft();
  int least = 0;
  for (const Line line : board.openLines()) {
    const Board next = after(board, line);
    if (afterTakingAll(next).linesLeft() != rest) continue;
    const int left = board.boxesClosedBy(line) > 0 ? declinable(next) : onOffer(next);
    if (left > 0 && (least == 0 || left < least)) least = left;
    if (least == 2) break;
  }
  return least;
}

struct Sentence {
  std::string pattern;  ///< with # for each number
  std::vector<int> numbers;
};

std::vector<Sentence> sentencesOf(const std::string& text) {
  std::vector<Sentence> sentences(1);
  for (size_t at = 0; at < text.size(); ++at) {
    Sentence& last = sentences.back();
    if (std::isdigit(text[at]) != 0) {
      size_t digits = 0;
      last.numbers.push_back(std::stoi(text.substr(at), &digits));
      last.pattern += '#';
      at += digits - 1;
    } else if (text[at] == ' ' && last.pattern.ends_with('.')) {
      sentences.emplace_back();
    } else {
      last.pattern += text[at];
    }
  }
  return sentences;
}

class Checker {
 public:
  explicit Checker(const Board& board) : board_(board) {
    const Board rest = afterTakingAll(board);
    if (!rest.over()) control_ = rest.margin(rest.turn()) - std::ranges::max(plain::retrograde(rest));
  }

  bool isTrue(const Sentence& sentence, Line line, int margin) {
    const auto starts = [&](std::string_view words) { return sentence.pattern.starts_with(words); };
    const auto has = [&](std::string_view words) { return sentence.pattern.find(words) != std::string::npos; };
    const auto says = [&](const std::vector<int>& numbers) { return sentence.numbers == numbers; };
    const Board next = after(board_, line);
    const int closed = board_.boxesClosedBy(line);
    const int given = closed > 0 ? -1 : onOffer(next);
    const int price = declinable(board_);

    if (starts("With best play it ties")) return margin == 0;
    if (starts("With best play it ")) return margin != 0 && says({has("wins") ? margin : -margin});
    if (starts("Takes # box and moves") || starts("A double-cross")) return says({closed}) && !next.over();
    if (starts("Takes # box")) return says({closed}) && next.over();
    if (starts("Of the # boxes on offer")) return says({onOffer(board_), declinable(next)});
    if (starts("Takes every box")) return closed > 0 && says({price}) && declinable(next) == 0;
    if (starts("Declines")) return says({given}) && given == price && has("last") == afterTakingAll(next).over();
    if (starts("Nothing is left to control")) return afterTakingAll(board_).over();
    if (starts("Control is worth only")) return says({control_, price}) && control_ < price;
    if (has("exactly its price")) return says({control_}) && control_ == price;
    if (starts("Control is worth")) return says({control_, price}) && control_ > price;
    if (starts("Control is not worth")) return says({price, -control_});
    if (starts("Takes nothing")) return onOffer(board_) > 0 && says({given});
    if (starts("A safe line:")) return given == 0;
    if (starts("It leaves no safe line")) return safeLines(next) == 0;
    if (starts("It leaves # safe")) return says({safeLines(next)});
    if (starts("Long chains so far")) return says({longChains(next)}) && has("odd") == wantsOdd();
    if (starts("It wins the fight")) return winsControl(line);
    if (starts("It lets the opponent win the fight")) return !winsControl(line);
    if (has("to change the parity")) return says({given}) && winsControl(line) && !aSafeLineWinsControl();
    if (starts("Sacrifices")) return says({given}) && safeLines(board_) > 0;
    if (starts("Gives away # box")) return says({given}) && safeLines(board_) == 0;
    if (starts("A hard-hearted")) return given == 2 && declinable(next) == 0;
    if (starts("A half-hearted")) return given == 2 && declinable(next) == 2;
    if (starts("Opens a")) return given > 2 && says({given, declinable(next)});
    if (starts("No line gives away less")) return smallestGift() == given;
    if (starts("Another line gives away only")) return says({smallestGift()}) && smallestGift() < given;
    if (starts("A safe line was still left")) return safeLines(board_) > 0;
    return false;
  }

 private:
  static int longChains(const Board& board) {
    const auto counts = [](const Chain& chain) { return chain.boxes.size() >= 3 && !chain.loop; };
    return static_cast<int>(std::ranges::count_if(findChains(afterTakingAll(board)), counts));
  }
  /// The mover has the last turn if the turns to come are odd: lines, less boxes, plus the long chains.
  bool wantsOdd() const {
    return (board_.linesLeft() - (board_.grid().boxes() - board_.score(0) - board_.score(1))) % 2 == 0;
  }
  bool winsControl(Line line) { return !plain::winsNimstring(after(board_, line), nimstring_); }
  bool aSafeLineWinsControl() {
    return std::ranges::any_of(board_.openLines(),
                               [&](Line line) { return onOffer(after(board_, line)) == 0 && winsControl(line); });
  }
  int smallestGift() const {
    int least = kMaxBoxes;
    for (const Line line : board_.openLines()) least = std::min(least, onOffer(after(board_, line)));
    return least;
  }

  Board board_;
  int control_ = 0;
  std::map<std::vector<int>, bool> nimstring_;
};

TEST(DotsReasons, EverySentenceIsTrue) {
  std::set<std::string> ideas;
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Board board = randomBoard(random);
    const DotsPosition position({board, {}});
    const LineList lines = board.openLines();
    const std::vector<int> margins = plain::retrograde(board);
    Advice advice;
    for (int index = 0; index < lines.size(); ++index) {
      RatedMove& rated = advice.moves.emplace_back();
      rated.move = lineName(board.grid(), lines[index]);
      // An estimate is wrong on purpose: nothing may be built on it.
      rated.kind = seed % 2 == 0 ? ValueKind::Exact : ValueKind::Estimate;
      rated.value = margins[index] + (seed % 2 == 0 ? 0 : 6);
    }
    const std::vector<Reason> reasons = game().coach()->explain(position, advice, kEnglish);
    const std::vector<Reason> translated = game().coach()->explain(position, advice, Language{"id"});
    Checker checker(board);
    for (int index = 0; index < lines.size(); ++index) {
      const Reason& reason = reasons.at(index);
      SCOPED_TRACE(position.positionText() + advice.moves[index].move + ": " + reason.text);
      ideas.insert(reason.idea);
      const std::vector<Sentence> english = sentencesOf(reason.text);
      const std::vector<Sentence> indonesian = sentencesOf(translated.at(index).text);
      ASSERT_EQ(english.size(), indonesian.size());
      for (size_t at = 0; at < english.size(); ++at) {
        ASSERT_TRUE(checker.isTrue(english[at], lines[index], margins[index])) << english[at].pattern;
        ASSERT_EQ(english[at].numbers, indonesian[at].numbers);
        ASSERT_NE(english[at].pattern, indonesian[at].pattern);
      }
      const Board end = afterTakingAll(after(board, lines[index]));
      if (reason.idea != "safe") {
        ASSERT_EQ(std::ssize(reason.places.names()), end.score(0) + end.score(1) - board.score(0) - board.score(1));
      }
    }
  }
  EXPECT_EQ(ideas.size(), 15U) << testing::PrintToString(ideas);
}

TEST(DotsReasons, SayNothingOfControlAmongThreePlayers) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const DotsPosition position({randomBoard(random, 3), {}});
    Effort effort;
    effort.moves = Effort::kAllMoves;
    for (const Reason& reason : game().coach()->explain(position, ask("greedy", position, effort), kEnglish)) {
      EXPECT_EQ(reason.text.find("ontrol"), std::string::npos) << reason.text;
    }
  }
}

}  // namespace
}  // namespace kibitzer::dots
