#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "cascadia/engine/brute.h"
#include "cascadia/notation/legality.h"
#include "cascadia/plain_scoring.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"
#include "core/cpu.h"
#include "core/error.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

using plain::Cell;

/// A draft's tile slot, token slot, cell, rotation and token's cell.
using Draft = std::array<int, 7>;
constexpr Cell kBag{-99, -99};

Draft draftOf(const Move& move) {
  const Hex spot = move.spot.value_or(Hex{kBag.first, kBag.second});
  return {move.tileSlot, move.tokenSlot, move.cell.q, move.cell.r, move.rotation, spot.q, spot.r};
}

/// Brute force with no cleverness: it lays every draft on a copy of the board and scores that.
class PlainBrute {
 public:
  explicit PlainBrute(const State& state)
      : state_(state), tiles_(plain::tilesOf(state.mover().board)), tokens_(plain::tokensOf(state.mover().board)) {
    for (int slot = 0; slot < kSlots; ++slot) {
      for (const auto& [cell, laid] : placements(state.table.tiles[slot])) addDrafts(slot, cell, laid);
    }
  }

  std::map<Draft, int> scores;

 private:
  std::vector<std::pair<Cell, LaidTile>> placements(Tile tile) const {
    std::set<Cell> empty;
    for (const auto& entry : tiles_) {
      for (int direction = 0; direction < 6; ++direction) empty.insert(plain::step(entry.first, direction));
    }
    std::vector<std::pair<Cell, LaidTile>> all;
    std::vector<std::pair<Cell, LaidTile>> matching;
    for (const Cell& cell : empty) {
      for (uint8_t rotation = 0; !tiles_.contains(cell) && rotation < (tile.first == tile.second ? 1 : 6); ++rotation) {
        all.push_back({cell, {tile, rotation}});
        if (matches(cell, {tile, rotation})) matching.push_back(all.back());
      }
    }
    const RuleSet set = state_.rules.set;
    return set == RuleSet::Strict || (set == RuleSet::Matching && !matching.empty()) ? matching : all;
  }

  bool matches(Cell cell, LaidTile laid) const {
    for (int direction = 0; direction < 6; ++direction) {
      const auto other = tiles_.find(plain::step(cell, direction));
      if (other != tiles_.end() &&
          plain::terrainOnEdge(other->second, (direction + 3) % 6) == plain::terrainOnEdge(laid, direction))
        return true;
    }
    return false;
  }

  int wildlifeWith(Cell spot, Animal token) {
    const auto [entry, isNew] = wildlife_.try_emplace({spot, token}, 0);
    if (!isNew) return entry->second;
    plain::Tokens tokens = tokens_;
    if (spot != kBag) tokens[spot] = token;
    for (const Animal animal : kAnimals) entry->second += plain::wildlife(state_.rules, tokens, animal);
    return entry->second;
  }

  void addDrafts(int tileSlot, Cell cell, LaidTile laid) {
    plain::Tiles tiles = tiles_;
    tiles[cell] = laid;
    int corridors = 0;
    for (const Terrain terrain : kTerrains) corridors += plain::largestCorridor(tiles, terrain);
    for (int tokenSlot = 0; tokenSlot < kSlots; ++tokenSlot) {
      const int nature = state_.mover().nature - (tokenSlot == tileSlot ? 0 : 1);
      if (nature < 0) continue;
      const Animal token = state_.table.tokens[tokenSlot];
      const auto add = [&](Cell spot, int earned) {
        scores[{tileSlot, tokenSlot, cell.first, cell.second, laid.rotation, spot.first, spot.second}] =
            corridors + nature + earned + wildlifeWith(spot, token);
      };
      if (state_.rules.set != RuleSet::Strict) add(kBag, 0);
      for (const auto& [spot, under] : tiles) {
        if (under.tile.holds(token) && !tokens_.contains(spot))
          add(spot, under.tile.first == under.tile.second ? 1 : 0);
      }
    }
  }

  const State& state_;
  plain::Tiles tiles_;
  plain::Tokens tokens_;
  std::map<std::pair<Cell, Animal>, int> wildlife_;
};

std::vector<const Card*> cardsOf(Animal animal) {
  std::vector<const Card*> cards;
  for (const Card& card : allCards()) {
    if (findCard(animal, card.name) == &card) cards.push_back(&card);
  }
  return cards;
}

const int kGamesInARound = [] {
  size_t most = 0;
  for (const Animal animal : kAnimals) most = std::max(most, cardsOf(animal).size());
  return static_cast<int>(most);
}();

/// Each round of games goes through the letters and the variants. The ninth and later rounds mix the letters.
Rules rulesFor(int game, Random& random) {
  const int round = game / kGamesInARound;
  const size_t place = game % kGamesInARound;
  Rules rules;
  for (const Animal animal : kAnimals) {
    const std::vector<const Card*> cards = cardsOf(animal);
    rules.cards[animal] = cards[place % cards.size()];
    const std::string letters = cardLetters(animal);
    if (round >= 8)
      rules.cards[animal] = findCard(animal, letters.substr(random.below(static_cast<int>(letters.size())), 1));
  }
  rules.set = static_cast<RuleSet>(round % 3);
  rules.readings = {(round & 1) != 0, (round & 2) != 0, (round & 4) != 0};
  return rules;
}

void expectBruteAgrees(const State& state, uint64_t seed) {
  const std::map<Draft, int> expected = PlainBrute(state).scores;
  std::map<Draft, int> found;
  for (const auto& [move, score] : bruteRanking(state, seed)) {
    if (move.kind == Move::Kind::Draft) found[draftOf(move)] = score;
  }
  ASSERT_EQ(found, expected);
  const auto utility = [&](const Draft& draft) {
    return std::tuple(expected.at(draft), draft[0] == draft[1], draft[5] != kBag.first);
  };
  std::vector<Move> chosen;
  for (const bool fast : {false, true}) {
    allowAvx2(fast);
    const BruteChoice choice = bruteChoice(state, seed);
    chosen.push_back(choice.best.move);
    ASSERT_EQ(choice.drafts, std::ssize(expected));
    ASSERT_EQ(choice.best.move.kind == Move::Kind::Pass, expected.empty());
    if (expected.empty()) return;
    const auto top = utility(draftOf(choice.best.move));
    EXPECT_EQ(choice.best.score, std::get<0>(top));
    for (const auto& entry : expected) ASSERT_LE(utility(entry.first), top);
  }
  EXPECT_EQ(chosen[0], chosen[1]);
}

TEST(CascadiaTwin, BruteAgreesOnEveryDraftOfRandomGames) {
  for (int game = 0; game < 12 * kGamesInARound; ++game) {
    SCOPED_TRACE(game);
    Random random(game);
    State state = State::dealt(rulesFor(game, random), 1 + random.below(4), game);
    for (int step = 0; !state.over(); ++step) {
      if (random.below(3 * state.players) == 0) expectBruteAgrees(state, random.next());
      const std::vector<Move> moves = legalMoves(state);
      DealtChance chance(game, step, 0);
      state.play(random.below(3) == 0 ? moves[random.below(static_cast<int>(moves.size()))]
                                      : bruteChoice(state, step).best.move,
                 chance);
    }
  }
}

// Games seldom crowd one animal enough for its division to matter, so these boards do.
TEST(CascadiaTwin, ScoringAgreesOnCrowdedBoards) {
  for (int trial = 0; trial < 4800; ++trial) {
    Random random(trial);
    const Rules rules = rulesFor(trial / 5 % (8 * kGamesInARound), random);
    const Animal common = kAnimals[trial % 5];
    const int side = 4 + random.below(3);
    Seat seat;
    for (int attempt = 0; attempt < 40; ++attempt) {
      const Hex cell{random.below(side), random.below(side)};
      if (seat.board.find(cell) != Board::kNone) continue;
      const Tile tile = kBaseBox.tiles[random.below(kBaseBox.tileCount())];
      const int number = seat.board.lay(cell, {tile, static_cast<uint8_t>(random.below(tile.rotations()))});
      const Animal token = random.below(2) == 0 ? common : kAnimals[random.below(kAnimalCount)];
      if (countBits(seat.board.tokens()[token]) < 11 && random.below(8) != 0) seat.board.put(number, token);
    }
    const Score score = scoreSeat(rules, seat);
    for (const Animal animal : kAnimals)
      ASSERT_EQ(score.wildlife[animal], plain::wildlife(rules, plain::tokensOf(seat.board), animal))
          << trial << kAnimalNames[animal];
    for (const Terrain terrain : kTerrains)
      ASSERT_EQ(score.corridors[terrain], plain::largestCorridor(plain::tilesOf(seat.board), terrain)) << trial;
  }
}

TEST(CascadiaTwin, ATypedMoveIsAcceptedExactlyWhenItIsListed) {
  int accepted = 0;
  for (int game = 0; game < 6; ++game) {
    Random random(game);
    State state = State::dealt(rulesFor(game * kGamesInARound, random), 1, game);
    for (int step = 0; !state.over(); ++step) {
      const std::vector<Move> moves = legalMoves(state);
      const auto any = [&] { return moves[random.below(static_cast<int>(moves.size()))]; };
      std::vector<Move> tried{Move::clear(), Move::wipe(5), Move::pass(1)};
      for (int trial = 0; trial < 30; ++trial) {
        const int slot = random.below(kSlots);
        const Hex nudge = trial % 3 == 0 ? kSteps[random.below(kDirections)] : Hex{};
        tried.push_back(Move::draft(slot, trial % 2 == 0 ? slot : random.below(kSlots), any().cell + nudge,
                                    random.below(state.table.tiles[slot].rotations()), any().spot));
      }
      for (const Move& move : tried) {
        if (std::ranges::count(moves, move) == 0) {
          ASSERT_THROW(requireLegal(move, state, {}), InputError);
        } else {
          ASSERT_NO_THROW(requireLegal(move, state, {}));
          ++accepted;
        }
      }
      DealtChance chance(game, step, 0);
      state.play(any(), chance);
    }
  }
  EXPECT_GT(accepted, 200);
}

}  // namespace
}  // namespace kibitzer::cascadia
