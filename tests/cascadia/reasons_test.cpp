// Reads the coach's reasons as a player would, and checks every sentence by laying the pieces and scoring the board.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "cascadia/coach/reasons.h"
#include "cascadia/rules/legal.h"
#include "cascadia/support.h"
#include "game/coach.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

int wildlifeOf(const Score& score) {
  int points = 0;
  for (const int card : score.wildlife) points += card;
  return points;
}

/// The index of the name that ends the words, as "bear" ends "a bear".
int named(const std::string& words, std::span<const std::string_view> names) {
  const auto name = std::ranges::find(names, text::split(words).back());
  return name == names.end() ? -1 : static_cast<int>(name - names.begin());
}

std::string digitsOf(std::string text) {
  std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
  return text;
}

/// The mover's side of the table after a move, and what further pieces would score there.
struct After {
  State state;
  int seat;

  After(const State& before, const Move& move) : state(before), seat(before.turn) { state.playAtSeat(move); }

  const Board& board() const { return state.seats[seat].board; }
  Score score() const { return scoreAll(state)[seat]; }

  /// Puts a token on a free tile that holds it, or on a new tile; nothing if neither can be.
  std::optional<int> put(Animal animal, Hex cell) {
    Board& own = state.seats[seat].board;
    const int before = wildlifeOf(score());
    if (own.find(cell) == Board::kNone && own.around(cell) != 0) own.lay(cell, {{Forest, Forest, 31}, 0});
    const int tile = own.find(cell);
    if (tile == Board::kNone || (own.freeFor(animal) >> tile & 1) == 0) return std::nullopt;
    own.put(tile, animal);
    return wildlifeOf(score()) - before;
  }
  int mostFor(Animal animal, bool onNewTiles) const {
    int most = 0;
    for (int tile = 0; tile < board().size(); ++tile)
      most = std::max(most, After(*this).put(animal, board().place(tile)).value_or(0));
    for (const Site& site : onNewTiles ? rimOf(board()) : Rim())
      most = std::max(most, *After(*this).put(animal, site.cell));
    return most;
  }
  int growth(Terrain terrain, Hex cell) const {
    const Terrain other = terrain == Forest ? River : Forest;
    int most = 0;
    for (uint8_t rotation = 0; rotation < kDirections; ++rotation) {
      Board next = board();
      next.lay(cell, {{std::min(terrain, other), std::max(terrain, other), 1}, rotation});
      most = std::max(most, next.largestCorridors()[terrain] - board().largestCorridors()[terrain]);
    }
    return most;
  }
  int mostGrowth(Terrain terrain) const {
    int most = 0;
    for (const Site& site : rimOf(board())) most = std::max(most, growth(terrain, site.cell));
    return most;
  }
};

/// Takes a reason apart from its start, and fails on any word that it does not know how to check.
class Checker {
 public:
  Checker(const CascadiaPosition& position, const Move& move, const Move& greediest, const Reason& reason,
          std::map<std::string, int>& seen)
      : position_(position),
        state_(position.state()),
        move_(move),
        greediest_(greediest),
        mostAtOnce_(scoreAfter(state_, greediest).base()),
        reason_(reason),
        text_(reason.text(kEnglish)),
        rest_(text_),
        seen_(seen),
        before_(scoreAll(state_)[state_.turn]),
        after_(state_, move) {}

  void check() {
    says("Its chance of * is *%, against *%.");
    if (reason_.against) checkGap();
    if (move_.kind == Move::Kind::Draft) {
      checkScore();
      if (!checkPlan()) checkSetUp();
      if (!reason_.against || rest_.starts_with("There is")) checkGreediest();
    } else if (!move_.endsTurn()) {
      checkReplacement();
    } else {
      EXPECT_TRUE(says("No draft is legal, so the turn is lost.") && !canDraft(state_));
    }
    EXPECT_EQ(rest_, "");
  }

 private:
  /// Takes the words off the text if it starts with them. Each * stands for a value, which ends where the next words
  /// first appear, within the sentence.
  bool says(std::string_view pattern) {
    std::string_view rest = rest_;
    std::vector<std::string> values;
    const std::vector<std::string_view> pieces = text::split(pattern, "*");
    for (size_t index = 0; index < pieces.size(); ++index) {
      const size_t at = rest.find(pieces[index]);
      if (at == std::string_view::npos || (index == 0 && at > 0) || at > rest.find(". ")) return false;
      if (index > 0) values.emplace_back(rest.substr(0, at));
      rest.remove_prefix(at + pieces[index].size());
    }
    rest_ = text::trim(rest);
    values_ = values;
    ++seen_[std::string(pattern)];
    return true;
  }
  int64_t number(int index) const { return text::toInteger(values_.at(index)).value_or(-999); }
  Animal animal(int index) const { return kAnimals.at(named(values_.at(index), kAnimalNames)); }
  Terrain terrain(int index) const { return kTerrains.at(named(values_.at(index), kTerrainNames)); }
  Hex cell(int index) const {
    EXPECT_EQ(std::ranges::count(reason_.places.names(), values_.at(index)), 1);
    const std::vector<std::string_view> parts = text::split(values_.at(index), ",");
    return position_.scene().moverCells().cell(
        {static_cast<int>(*text::toInteger(parts.at(0))), static_cast<int>(*text::toInteger(parts.at(1)))});
  }

  /// The words that stand for another move.
  void checkName(const std::string& name, const Move& other) const {
    const std::string_view animal = kAnimalNames[state_.table.tokens[other.tokenSlot]];
    const auto spelled = [&](Hex at) { return position_.scene().moverCells().spell(at); };
    const bool draft = other.kind == Move::Kind::Draft;
    const bool samePair = draft && other.tileSlot == move_.tileSlot && other.tokenSlot == move_.tokenSlot;
    const std::map<std::string, bool> names{
        {"replacing the three of a kind", other.kind == Move::Kind::Clear},
        {fmt::format("paying to replace {} of the tokens", countBits(other.wiped)), other.kind == Move::Kind::Wipe},
        {fmt::format("taking pair {} ({})", other.tileSlot + 1, animal), other.endsTurn() && !other.split()},
        {fmt::format("paying to take tile {} with the {}", other.tileSlot + 1, animal), other.split()},
        {"laying the tile on " + spelled(other.cell), samePair && other.cell != move_.cell},
        {"turning the tile another way", samePair && other.rotation != move_.rotation},
        {"putting the token on " + spelled(other.spot.value_or(Hex())), samePair && other.spot != move_.spot},
        {"sending the token back", samePair && !other.spot}};
    EXPECT_TRUE(name == "the best move" || name == "the move that you asked about" ||
                (names.contains(name) && names.at(name)))
        << name;
  }

  void checkGap() {
    double gap = 0;
    for (const GapPart& part : reason_.gap) gap += part.points;
    const Move other = position_.parse(*reason_.against);
    const bool ahead = says("It is * ahead of *.");
    if (ahead || says("It is * behind *.")) {
      EXPECT_NEAR(std::stod(values_[0]), ahead ? gap : -gap, 0.0501);
    } else {
      ASSERT_TRUE(says("It cannot be told from *, so either will do.") == reason_.close);
      ASSERT_TRUE(reason_.close || (says("It is no further ahead in points than *.") && std::abs(gap) < 0.05));
    }
    checkName(values_.back(), other);
    if (!rest_.starts_with("By the end of the game that is ")) return;
    const size_t end = rest_.find(". ");
    double told = 0;
    for (const std::string_view word : text::split(rest_.substr(0, end)))
      told += word[0] == '+' || word[0] == '-' ? std::stod(std::string(word)) : 0;
    EXPECT_NEAR(told, gap, 0.0501);
    rest_.remove_prefix(end + 2);
    ++seen_["split"];
    if (state_.mover().turnsLeft() > 1 || !other.endsTurn() || !move_.endsTurn()) return;
    for (const Animal kind : kAnimals)
      EXPECT_EQ(reason_.gap[kind].points, after_.score().wildlife[kind] - After(state_, other).score().wildlife[kind]);
  }

  bool checkPlan() {
    const bool waiting = says("It keeps * free for *, which would add *, and that comes off in * futures of 10.");
    if (!waiting && !says("It keeps * open for *, which would add *: * of the unseen tiles fit, and that comes off in "
                          "* futures of 10."))
      return false;
    EXPECT_EQ(after_.board().find(cell(0)) != Board::kNone, waiting);
    EXPECT_EQ(number(2), After(after_).put(animal(1), cell(0)));
    const auto fits = [&](int tile) { return kBaseBox.tiles[tile].holds(animal(1)); };
    EXPECT_TRUE(waiting || number(3) == std::ranges::count_if(state_.table.unseen, fits));
    const int64_t futures = number(waiting ? 3 : 4);
    EXPECT_TRUE(!says("After the other move it does in *.") || number(0) < futures);
    return true;
  }

  void checkScore() {
    const Score score = after_.score();
    std::map<std::string, int> changes{{"nature", score.nature - before_.nature}};
    for (int kind = 0; kind < kAnimalCount; ++kind) {
      changes[std::string(kAnimalNames[kind])] = score.wildlife[kind] - before_.wildlife[kind];
      changes[std::string(kTerrainNames[kind])] = score.corridors[kind] - before_.corridors[kind];
    }
    if (!says("Scores nothing now.")) {
      ASSERT_TRUE(says("Scores * now: *."));
      EXPECT_EQ(number(0), score.base() - before_.base());
      for (const std::string_view part : text::split(values_[1], ","))
        changes.at(std::string(text::split(part).at(1))) -= std::stoi(std::string(part));
    }
    for (const auto& [line, unexplained] : changes) EXPECT_EQ(unexplained, 0) << line;
    const bool returned = says("The * goes back to the bag.");
    EXPECT_EQ(returned, !move_.spot);
    EXPECT_TRUE(!returned || animal(0) == state_.table.tokens[move_.tokenSlot]);
    if (says("As the boards stand, its corridor bonuses rise by *.")) {
      EXPECT_EQ(number(0), score.bonus() - before_.bonus());
    }
  }

  template <class Test>
  void checkUnseen(Test test) const {
    const UnseenTiles& unseen = state_.table.unseen;
    EXPECT_EQ(number(3), std::ranges::count_if(unseen, [&](int tile) { return test(kBaseBox.tiles[tile]); }));
    EXPECT_EQ(number(4), unseen.size());
  }

  void checkSetUp() {
    if (says("Then a * tile on * would add * to that corridor (* of * unseen).")) {
      ASSERT_EQ(after_.board().find(cell(1)), Board::kNone);
      EXPECT_EQ(number(2), after_.growth(terrain(0), cell(1)));
      return checkUnseen([&](Tile tile) { return tile.shows(terrain(0)); });
    }
    After later = after_;
    if (says("Two more * tokens, on * and *, would add *.")) {
      const int first = later.put(animal(0), cell(1)).value();
      EXPECT_EQ(number(3), first + later.put(animal(0), cell(2)).value());
    } else if (says("Then * on * would add *, on a tile that holds it (* of * unseen).")) {
      EXPECT_EQ(later.board().find(cell(1)), Board::kNone);
      EXPECT_EQ(number(2), later.put(animal(0), cell(1)));
      checkUnseen([&](Tile tile) { return tile.holds(animal(0)); });
    } else if (says("Then * on * would add *.")) {
      EXPECT_NE(later.board().find(cell(1)), Board::kNone);
      EXPECT_EQ(number(2), later.put(animal(0), cell(1)));
    } else {
      return;
    }
    EXPECT_GT(after_.state.seats[after_.seat].turnsLeft(), 0);
    const Animal wanted = animal(0);
    Bag bag = state_.table.bag;
    if (!move_.spot) ++bag[state_.table.tokens[move_.tokenSlot]];
    checkOdds(bag, wanted, state_.solo() ? 2 : state_.players);
    unsigned left = state_.table.slotsWith(wanted) & ~(1U << move_.tokenSlot);
    if (state_.solo()) left &= ~(1U << Table::soloDiscard(move_.tokenSlot));
    EXPECT_EQ(says(", besides * left on the market") ? number(0) : 0, countBits(left));
    EXPECT_TRUE(says("."));
  }

  void checkOdds(const Bag& bag, Animal wanted, int draws) {
    ASSERT_TRUE(says(draws == 1 ? "The bag has * in * tokens: a *% chance in * draw"
                                : "The bag has * in * tokens: a *% chance in * draws"));
    EXPECT_EQ(number(0), bag[wanted]);
    EXPECT_EQ(number(1), bagSize(bag));
    EXPECT_EQ(number(3), draws);
    // The first of the animal comes at one of the draws.
    double chance = 0;
    for (int draw = 0; draw < draws; ++draw) chance += (1 - chance) * bag[wanted] / (bagSize(bag) - draw);
    EXPECT_NEAR(static_cast<double>(number(2)), 100 * chance, chance > 0.99 ? 1 : 0.501);
  }

  void checkGreediest() {
    const Score score = after_.score();
    if (says("No draft scores more at once.")) {
      EXPECT_EQ(score.base(), mostAtOnce_);
      return;
    }
    ASSERT_TRUE(says("There is * more to be had at once by "));
    EXPECT_EQ(number(0), mostAtOnce_ - score.base());
    const size_t nameEnd = std::min(rest_.find(", but"), rest_.find('.'));
    checkName(std::string(rest_.substr(0, nameEnd)), greediest_);
    rest_.remove_prefix(nameEnd);
    const After greedy(state_, greediest_);
    const auto compare = [&](int theirs, int own) {
      EXPECT_EQ(number(static_cast<int>(values_.size()) - 2), theirs);
      EXPECT_EQ(number(static_cast<int>(values_.size()) - 1), own);
      EXPECT_LT(theirs, own);
    };
    if (says(", but that has * less in bonuses as the boards stand.")) {
      EXPECT_EQ(number(0), score.bonus() - greedy.score().bonus());
    } else if (says(", but that leaves the nature tokens at *, not *.")) {
      compare(greedy.score().nature, score.nature);
    } else if (says(", but then half a * tile adds * at best, not *.")) {
      compare(greedy.mostGrowth(terrain(0)), after_.mostGrowth(terrain(0)));
    } else if (says(", but then * adds * at best on a free tile, not *.")) {
      compare(greedy.mostFor(animal(0), false), after_.mostFor(animal(0), false));
    } else if (says(", but then * adds * at best, not *.")) {
      compare(greedy.mostFor(animal(0), true), after_.mostFor(animal(0), true));
    } else {
      EXPECT_TRUE(says("."));
    }
    if (says("The model expects that move to end * behind.") ||
        says("With the bonuses, the model expects that move to end * behind.")) {
      EXPECT_GT(std::stod(values_[0]), 0);
    }
  }

  void checkReplacement() {
    const Table& table = state_.table;
    const unsigned slots = move_.kind == Move::Kind::Clear ? table.threeOfAKind() : move_.wiped;
    if (move_.kind == Move::Kind::Clear) {
      ASSERT_TRUE(says("Replaces the three * tokens, for free."));
      EXPECT_EQ(table.slotsWith(animal(0)), slots);
    } else {
      ASSERT_TRUE(says("Spends a nature token to replace * of the tokens."));
      EXPECT_EQ(number(0), countBits(slots));
    }
    if (says("As the market is, a draft scores * at most.")) {
      EXPECT_EQ(number(0), mostAtOnce_ - before_.base());
    }
    if (!says("It lacks *, which on * would add *.")) return;
    EXPECT_EQ(table.slotsWith(animal(0)), 0U);
    EXPECT_EQ(number(2), After(after_).put(animal(0), cell(1)));
    checkOdds(table.bag, animal(0), countBits(slots));
    EXPECT_TRUE(says("."));
  }

  const CascadiaPosition& position_;
  const State& state_;
  Move move_;
  Move greediest_;
  int mostAtOnce_;
  const Reason& reason_;
  std::string text_;
  std::string_view rest_;
  std::map<std::string, int>& seen_;
  std::vector<std::string> values_;
  Score before_;
  After after_;
};

/// The engine's best moves and one that it is asked about, and some others without a value.
Advice someMoves(const CascadiaPosition& position, Bot& bot, Random& random) {
  const std::vector<Move> moves = legalMoves(position.state());
  Effort effort;
  effort.work = 1;
  effort.moves = 2;
  effort.asked = {position.spell(moves[random.below(static_cast<int>(moves.size()))])};
  Advice advice = bot.advise(position, effort);
  advice.pairs.clear();
  for (const std::string& move : {advice.moves[0].move, effort.asked[0], position.spell(moves.back())})
    advice.moves.emplace_back().move = move;
  // Now and then it is taken for a search that was long enough to pay for playouts.
  if (random.below(16) == 0) advice.examined = 3000 * static_cast<uint64_t>(position.state().mover().turnsLeft());
  return advice;
}

TEST(CascadiaReasons, EverySentenceIsTrueOfTheScorer) {
  const std::array<std::string_view, 8> tables{
      "players: 4",
      "players: 1\ncards: BBCBB",
      "cards: DDDDD\nrings: gaps",
      "cards: random\nrules: strict",
      "cards: CCBCC\nrules: matching",
      "cards: family",
      "players: 3\ncards: intermediate",
      "cards: random\nbranches: trim",
  };
  std::map<std::string, int> seen;
  const std::unique_ptr<Bot> bot = game().makeBot({"best"});
  const std::unique_ptr<Evaluator> evaluator = Model::shipped()->newEvaluator();
  int positions = 0;
  for (uint64_t seed = 0; positions < 1000 && !HasFailure(); ++seed) {
    Random random(seed);
    CascadiaPosition position = start(tables[seed % tables.size()], seed);
    for (; !position.over() && !HasFailure(); ++positions) {
      const Advice advice = someMoves(position, *bot, random);
      const Reasons reasons = coach().explain(position, advice, {});
      const Move greediest = Explainer(position.scene(), Goal::Win, evaluator.get()).greediest();
      ASSERT_EQ(scoreAfter(position.state(), greediest).base(),
                game().makeBot({"brute"})->advise(position, {}).moves[0].value);
      const auto check = [&](const RatedMove& rated, const Reason& reason) {
        SCOPED_TRACE(position.positionText() + rated.move + '\n' + reason.text(kEnglish));
        Checker(position, position.parse(rated.move), greediest, reason, seen).check();
        EXPECT_NE(reason.text(Language{"id"}), reason.text(kEnglish));
        EXPECT_EQ(digitsOf(reason.text(Language{"id"})), digitsOf(reason.text(kEnglish)));
      };
      for (size_t index = 0; index < advice.moves.size(); ++index) check(advice.moves[index], reasons.moves.at(index));
      check(advice.asked.at(0), reasons.asked.at(0));
      double gap = 0;
      for (const GapPart& part : reasons.asked[0].gap) gap += part.points;
      EXPECT_TRUE(advice.asked[0].move == advice.moves[0].move ||
                  std::abs(gap + advice.lossOf(advice.asked[0])) < 1e-4);
      position.play(random.below(8) == 0 ? advice.asked[0].move : advice.moves[0].move, {seed});
    }
  }
  // Every kind of sentence came up, but those of a pass and of a last turn that is level in points.
  seen.erase("No draft is legal, so the turn is lost.");
  seen.erase("It is no further ahead in points than *.");
  EXPECT_EQ(seen.size(), 33U) << testing::PrintToString(seen);
}

TEST(CascadiaReasons, AnAskedMoveIsSearchedAsFarAsTheBestAndEachPairHasItsBestMove) {
  const CascadiaPosition position = read("players: 2\n" + kMarket + kStarter);
  Effort effort;
  effort.work = 20'000;
  effort.asked = {position.legalMoves().front()};
  const Advice advice = game().makeBot({"best"})->advise(position, effort);
  EXPECT_EQ(advice.asked.at(0).move, effort.asked[0]);
  EXPECT_NEAR(*advice.asked[0].uncertainty, *advice.moves[0].uncertainty, 0.05);
  EXPECT_GT(advice.lossOf(advice.asked[0]), 0);
  effort.moves = Effort::kAllMoves;
  const Advice all = game().makeBot({"best"})->advise(position, effort);
  ASSERT_EQ(advice.pairs.size(), 4U);
  for (const RatedMove& ofPair : advice.pairs) {
    const auto first = std::ranges::find_if(
        all.moves, [&](const RatedMove& rated) { return rated.move.starts_with(ofPair.move.substr(0, 2)); });
    EXPECT_EQ(first->move, ofPair.move);
  }
}

TEST(CascadiaReasons, PlacesAreTintedOnlyWithColour) {
  const CascadiaPosition position = read(kMarket + kStarter);
  const Places places{"1,1", "3,1", "nowhere"};
  EXPECT_EQ(coach().picture(position, {}, "", places), position.picture({}, ""));
  EXPECT_NE(coach().picture(position, {true}, "", places), position.picture({true}, ""));
  EXPECT_EQ(coach().picture(position, {true}, "", {}), position.picture({true}, ""));
}

}  // namespace
}  // namespace kibitzer::cascadia
