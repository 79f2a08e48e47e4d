// Every sentence of a reason is checked against retrograde analysis and plain counting, on random positions.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/random.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/retrograde.h"
#include "dots/support.h"
#include "dots/view/chains.h"
#include "game/coach.h"
#include "text/words.h"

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
    std::vector<Reason> reasons = game().coach()->explain(position, advice, {}).moves;
    for (Reason& reason : reasons) reason = reason.withoutComparison();
    Checker checker(board);
    for (int index = 0; index < lines.size(); ++index) {
      const Reason& reason = reasons.at(index);
      SCOPED_TRACE(position.positionText() + advice.moves[index].move + ": " + reason.text(kEnglish));
      ideas.insert(reason.idea);
      const std::vector<Sentence> english = sentencesOf(reason.text(kEnglish));
      const std::vector<Sentence> indonesian = sentencesOf(reasons[index].text(Language{"id"}));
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

/// What a continuation comes to, by plain counting.
struct Tale {
  int chains = 0;
  int loops = 0;
  int controller = -1;
  int lastSafe = -1;
  std::array<int, 2> sacrificed{};
  std::array<int, 2> before{};
  Board end;

  Tale(const Board& start, const std::string& move, const std::vector<std::string>& continuation)
      : before{start.score(0), start.score(1)}, end(start) {
    play(readLine(end, move));
    sacrificed = {};  // the line itself has a sentence of its own
    for (const std::string& next : continuation) play(readLine(end, next));
  }

  void play(Line line) {
    const Board next = after(end, line);
    const int given = onOffer(end) > 0 ? -1 : onOffer(next);
    if (given >= 3) {
      ++(declinable(next) == 4 ? loops : chains);
      if (controller < 0) before = {end.score(0), end.score(1)};
      if (controller < 0) controller = next.turn();
    } else if (given >= 0 && controller < 0 && safeLines(end) > 0) {
      sacrificed[end.turn()] += given;
      if (given == 0) lastSafe = end.turn();
    }
    end = next;
  }

  static std::string who(int player, int mover) { return player == mover ? "this player" : "the opponent"; }
  std::string chainsInWords() const {
    const std::string first = text::counted(chains, "long chain", "long chains");
    const std::string second = text::counted(loops, "loop", "loops");
    return loops == 0 ? first : chains == 0 ? second : first + " and " + second;
  }
  std::string tally(int player) const {
    return fmt::format("{} of the last {}", end.score(player) - before[player],
                       end.score(0) + end.score(1) - before[0] - before[1]);
  }

  /// Every sentence that would be true of it.
  std::set<std::string> truths(int mover) const {
    if (controller < 0)
      return {fmt::format("No long chain or loop is opened after it, and this player gets {}.", tally(mover))};
    const std::string holder = who(controller, mover);
    const int margin = end.margin(controller);
    std::set<std::string> all{
        fmt::format("Best play then leads to {}.", chainsInWords()),
        fmt::format("{} is opened by {}, so {} has control.",
                    chains + loops == 1 ? "The chain or loop" : "The first of them", who(1 - controller, mover),
                    holder),
        fmt::format("The last safe line falls to {}, and an {} number of long chains gives {} control.",
                    who(lastSafe, mover), chains % 2 == 1 ? "odd" : "even", holder),
        fmt::format("{}: {} stands at {} to {} by then, and takes {} boxes.",
                    margin > 0    ? "That is enough"
                    : margin == 0 ? "That just levels the game"
                                  : "That is too little",
                    holder, before[controller], before[1 - controller], tally(controller))};
    if (chains == 0)
      all.insert(fmt::format("The last safe line falls to {}, and with no long chain that gives {} control.",
                             who(lastSafe, mover), holder));
    for (const int player : {0, 1})
      all.insert(fmt::format("On the way, {} sacrifices {}.", who(player, mover),
                             text::counted(sacrificed[player], "box", "boxes")));
    return all;
  }

  /// The same, as the reason of another line would tell of it.
  std::set<std::string> truthsAfter(const std::string& name, int mover) const {
    if (controller < 0) return {fmt::format("After {}, no long chain or loop is opened.", name)};
    return {fmt::format("After {}, it is {} who gets control, with {}.", name, who(controller, mover), chainsInWords()),
            fmt::format("After {} control goes the same way, but its holder stands at {} to {} by then, and takes {}.",
                        name, before[controller], before[1 - controller], tally(controller))};
  }
};

TEST(DotsReasons, TheEndgameThatTheyTellOfIsBestPlayAndSetsWinsApartFromLosses) {
  const std::unique_ptr<Bot> bot = game().makeBot({"best"});
  Effort effort;
  effort.moves = Effort::kAllMoves;
  std::set<std::string> codes;
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    Random random(deriveSeed(1, seed));
    const Board board = randomBoard(random);
    const DotsPosition position({board, {}});
    const Advice advice = bot->advise(position, effort);
    const std::vector<Reason> reasons = game().coach()->explain(position, advice, {}).moves;
    std::map<std::string, int> resultsByWords;
    for (size_t index = 0; index < reasons.size() && board.linesLeft() > 1; ++index) {
      const RatedMove& rated = advice.moves[index];
      const Reason& reason = reasons[index];
      SCOPED_TRACE(position.positionText() + rated.move + ": " + reason.text(kEnglish));
      const Tale tale(board, rated.move, reason.continuation);
      ASSERT_TRUE(tale.end.over());
      ASSERT_EQ(tale.end.margin(board.turn()), rated.value);
      ASSERT_EQ(std::ssize(reason.areas), tale.chains + tale.loops);
      std::set<std::string> truths = tale.truths(board.turn());
      const auto other = std::ranges::find(advice.moves, reason.against, &RatedMove::move);
      if (other != advice.moves.end()) {
        truths.merge(Tale(board, other->move, other->continuation).truthsAfter(other->move, board.turn()));
        ASSERT_EQ(reason.close, other->value == rated.value);
        if (reason.close) truths.insert(fmt::format("It is exactly as good as {}, so either will do.", other->move));
        ASSERT_EQ(reason.close ? 0 : reason.gap.at(0).points + reason.gap.at(1).points, rated.value - other->value);
      }
      std::string withoutValue;
      for (const auto& [words, compares] : reason.sentences) {
        if (!compares && !words.code().starts_with("dots.reason.exactly")) withoutValue += words.text(kEnglish);
        if (words.code().starts_with("dots.reason.")) continue;
        codes.insert(words.code());
        ASSERT_TRUE(truths.contains(words.text(kEnglish))) << words.text(kEnglish);
        ASSERT_NE(words.text(Language{"id"}), words.text(kEnglish));
      }
      const int result = std::clamp(static_cast<int>(rated.value), -1, 1);
      ASSERT_EQ(resultsByWords.try_emplace(withoutValue, result).first->second, result);
    }
  }
  EXPECT_EQ(codes.size(), 14U) << testing::PrintToString(codes);
}

TEST(DotsReasons, AnAskedLineHasItsExactValueAndAnEstimatedOneAFittingContinuation) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Board board = randomBoard(random);
    const int index = random.below(board.linesLeft());
    Effort effort = working(1'000'000);
    effort.asked = {lineName(board.grid(), board.openLines()[index])};
    const RatedMove asked = ask("best", DotsPosition({board, {}}), effort).asked.at(0);
    EXPECT_EQ(std::tuple(asked.move, asked.kind, asked.value),
              std::tuple(effort.asked[0], ValueKind::Exact, 1.0 * plain::retrograde(board)[index]));
  }
  int continued = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Random random(seed);
    const Board board = greedyGame({5, 5}, 20, random);
    const RatedMove best = ask("best", DotsPosition({board, {}}), working(5000)).moves.at(0);
    if (best.continuation.empty() || std::abs(best.value) < 0.5) continue;
    ++continued;
    EXPECT_GT(Tale(board, best.move, best.continuation).end.margin(board.turn()) * best.value, 0);
  }
  EXPECT_GT(continued, 2);
}

TEST(DotsReasons, SayNothingOfControlAmongThreePlayers) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const DotsPosition position({randomBoard(random, 3), {}});
    Effort effort;
    effort.moves = Effort::kAllMoves;
    for (const Reason& reason : game().coach()->explain(position, ask("greedy", position, effort), {}).moves) {
      EXPECT_EQ(reason.text(kEnglish).find("ontrol"), std::string::npos) << reason.text(kEnglish);
    }
  }
}

}  // namespace
}  // namespace kibitzer::dots
