#include "cascadia/coach/reasons.h"

#include <algorithm>
#include <cmath>

#include "cascadia/display/names.h"
#include "cascadia/display/wording.h"
#include "cascadia/engine/brute.h"
#include "cascadia/notation/moves.h"

namespace kibitzer::cascadia {
namespace {

using text::Phrase;

constexpr Phrase kScores{"Scores {0} now: {1}.", "Mendapat {0} poin sekarang: {1}."};
constexpr Phrase kScoresNothing{"Scores nothing now.", "Belum mendapat poin sekarang."};
constexpr Phrase kSendsBack{"The {0} goes back to the bag.", "Token {0} kembali ke kantong."};
constexpr Phrase kBonusGain{"As the boards stand, its corridor bonuses rise by {0}.",
                            "Dengan papan seperti sekarang, bonus koridornya naik {0}."};

constexpr Phrase kWaiting{"Then {0} on {1} would add {2}.", "Setelah itu {0} di {1} akan menambah {2}."};
constexpr Phrase kOnRim{"Then {0} on {1} would add {2}, on a tile that holds it ({3} of {4} unseen).",
                        "Setelah itu {0} di {1} akan menambah {2}, jika ada ubin yang cocok ({3} dari {4} yang belum "
                        "terlihat)."};
constexpr Phrase kTwoMore{"Two more {0} tokens, on {1} and {2}, would add {3}.",
                          "Dua token {0} lagi, di {1} dan {2}, akan menambah {3}."};
constexpr Phrase kCorridor{"Then a {0} tile on {1} would add {2} to that corridor ({3} of {4} unseen).",
                           "Setelah itu ubin {0} di {1} akan menambah {2} pada koridornya ({3} dari {4} yang belum "
                           "terlihat)."};
constexpr Phrase kOdds{"The bag has {0} in {1} tokens: a {2}% chance in {3} draws{4}.",
                       "Di kantong ada {0} dari {1} token: peluang {2}% dalam {3} tarikan{4}."};
constexpr Phrase kOddsOfOneDraw{"The bag has {0} in {1} tokens: a {2}% chance in {3} draw{4}.", kOdds.indonesian};
constexpr Phrase kStillOnMarket{", besides {0} left on the market", ", selain {0} yang tersisa di pasar"};

constexpr Phrase kScoresMost{"No draft scores more at once.", "Tidak ada pilihan yang langsung mendapat lebih."};
constexpr Phrase kGreedier{"'{0}' scores {1} more at once{2}.", "'{0}' langsung mendapat {1} lebih banyak{2}."};
constexpr Phrase kLessBonus{", but has {0} less in bonuses as the boards stand",
                            ", tetapi bonusnya kurang {0} dengan papan seperti sekarang"};
constexpr Phrase kLessNature{", but leaves the nature tokens at {0}, not {1}",
                             ", tetapi token alamnya tinggal {0}, bukan {1}"};
constexpr Phrase kLessWaiting{", but then {0} adds {1} at best on a free tile, not {2}",
                              ", tetapi setelahnya {0} di ubin kosong paling banyak menambah {1}, bukan {2}"};
constexpr Phrase kLessAnywhere{", but then {0} adds {1} at best, not {2}",
                               ", tetapi setelahnya {0} paling banyak menambah {1}, bukan {2}"};
constexpr Phrase kLessCorridor{", but then half a {0} tile adds {1} at best, not {2}",
                               ", tetapi setelahnya separuh ubin {0} paling banyak menambah {1}, bukan {2}"};
constexpr Phrase kEndsBehind{"The model expects that move to end {0} behind.",
                             "Menurut perkiraan model, langkah itu akhirnya tertinggal {0}."};
constexpr Phrase kEndsBehindOnBonuses{"With the bonuses, the model expects that move to end {0} behind.",
                                      "Dengan bonus, menurut perkiraan model langkah itu akhirnya tertinggal {0}."};

constexpr Phrase kClears{"Replaces the three {0} tokens, for free.", "Mengganti ketiga token {0}, gratis."};
constexpr Phrase kWipes{"Spends a nature token to replace {0} of the tokens.",
                        "Memakai satu token alam untuk mengganti {0} token."};
constexpr Phrase kAsItIs{"As the market is, a draft scores {0} at most.",
                         "Dengan pasar seperti sekarang, satu pilihan paling banyak mendapat {0}."};
constexpr Phrase kMissing{"It lacks {0}, which on {1} would add {2}.",
                          "Di pasar tidak ada {0}, yang di {1} akan menambah {2}."};
constexpr Phrase kPasses{"No draft is legal, so the turn is lost.",
                         "Tidak ada pilihan yang sah, jadi giliran ini hilang."};

/// The least gains that are worth a sentence.
constexpr int kLeastWaiting = 2;
constexpr int kLeastOnRim = 3;
constexpr int kLeastCorridor = 2;

void say(Reason& reason, const std::string& sentence) { (reason.text += reason.text.empty() ? "" : " ") += sentence; }

/// Never 0 or 100 unless it is certain.
long percent(double chance) {
  return chance <= 0 || chance >= 1 ? std::lround(100 * chance) : std::clamp(std::lround(100 * chance), 1L, 99L);
}

std::string odds(const Bag& bag, Animal animal, int draws, int onMarket, Language language) {
  return (draws == 1 ? kOddsOfOneDraw : kOdds)(language, bag[animal], bagSize(bag),
                                               percent(chanceOfDrawing(bag, animal, draws)), draws,
                                               onMarket > 0 ? kStillOnMarket(language, onMarket) : "");
}

template <class Test>
int unseenTiles(const Table& table, Test test) {
  return static_cast<int>(std::ranges::count_if(table.unseen, [&](uint8_t tile) { return test(kBoxTiles[tile]); }));
}

}  // namespace

Explainer::Explainer(const Scene& scene, Language language, Evaluator* evaluator)
    : scene_(scene),
      state_(scene.state),
      language_(language),
      score_(scoreAll(state_)[state_.turn]),
      prospects_(Prospects::of(state_.rules, state_.mover().board)) {
  const std::vector<ScoredMove> ranking = bruteRanking(state_, 0);
  Move greediest = ranking[0].move;
  if (evaluator != nullptr) greediestWorth_ = comparer_.emplace(state_, Goal::Win, *evaluator).staticValue(greediest);
  for (const auto& [move, score] : ranking) {
    if (!comparer_ || score < ranking[0].score) break;
    if (const ExpectedScore worth = comparer_->staticValue(move); worth.lead > greediestWorth_.lead) {
      greediest = move;
      greediestWorth_ = worth;
    }
  }
  greediest_ = after(greediest);
}

Explainer::Aftermath Explainer::after(const Move& draft) const {
  State state = state_;
  state.playAtSeat(draft);
  const Seat& seat = state.seats[state_.turn];
  Aftermath result{draft, seat.board, scoreAll(state)[state_.turn], {}, state.table.bag};
  if (seat.turnsLeft() > 0) result.prospects = Prospects::of(state.rules, seat.board);
  if (!draft.spot) ++result.bag[state.table.tokens[draft.tokenSlot]];
  for (int slot = 0; slot < kSlots; ++slot) {
    const bool gone = slot == draft.tokenSlot || (state.solo() && slot == Table::soloDiscard(draft.tokenSlot));
    if (!gone) ++result.onMarket[state.table.tokens[slot]];
  }
  return result;
}

std::string Explainer::mention(Hex cell, Reason& reason) const {
  std::string name = scene_.moverCells().spell(cell);
  if (!reason.places.has(name)) reason.places.add(name);
  return name;
}

void Explainer::tellScore(const Aftermath& draft, Reason& reason) const {
  const Score& score = draft.score;
  const std::string parts = listedGains(score_, score, language_);
  say(reason, parts.empty() ? kScoresNothing(language_) : kScores(language_, score.base() - score_.base(), parts));
  mention(draft.move.cell, reason);
  if (draft.move.spot) mention(*draft.move.spot, reason);
  if (!draft.move.spot)
    say(reason, kSendsBack(language_, kAnimalWords[state_.table.tokens[draft.move.tokenSlot]](language_)));
  // Until late in the game, who leads in a terrain changes with every turn.
  constexpr int kLateTurns = 4;
  if (state_.mover().turnsLeft() <= kLateTurns && score.bonus() > score_.bonus())
    say(reason, kBonusGain(language_, score.bonus() - score_.bonus()));
}

std::string Explainer::tokenOdds(const Aftermath& draft, Animal animal) const {
  const int drawsInARound = state_.solo() ? 2 : state_.players;
  return odds(draft.bag, animal, drawsInARound, draft.onMarket[animal], language_);
}

bool Explainer::tellSetUp(const Aftermath& draft, Reason& reason) const {
  enum class Kind { None, Waiting, OnRim, Corridor };
  struct SetUp {
    Kind kind = Kind::None;
    int which = 0;
    Opening opening;
    int appeal = 0;
  } best;
  const auto offer = [&](const SetUp& setUp) {
    if (setUp.appeal > best.appeal) best = setUp;
  };
  const Animal taken = state_.table.tokens[draft.move.tokenSlot];
  for (const Animal animal : kAnimals) {
    if (draft.bag[animal] + draft.onMarket[animal] == 0) continue;
    const bool placed = animal == taken && draft.move.spot;
    // A waiting tile needs only the token, so it is worth about twice an empty cell.
    const Opening waiting = draft.prospects.waiting[animal];
    if (waiting.gain >= kLeastWaiting && (placed || waiting.gain > prospects_.waiting[animal].gain))
      offer({Kind::Waiting, animal, waiting, 2 * waiting.gain});
    const Opening onRim = draft.prospects.onRim[animal];
    if (onRim.gain >= kLeastOnRim && (placed || onRim.gain > prospects_.onRim[animal].gain))
      offer({Kind::OnRim, animal, onRim, onRim.gain});
  }
  for (const Terrain terrain : kTerrains) {
    const Opening opening = draft.prospects.corridor[terrain];
    if (opening.gain >= kLeastCorridor && opening.gain > prospects_.corridor[terrain].gain)
      offer({Kind::Corridor, terrain, opening, 2 * opening.gain - 1});
  }

  const bool scoresLater = draft.move.spot && draft.score.wildlife[taken] == score_.wildlife[taken] &&
                           draft.prospects.anywhere(taken) < kLeastOnRim;
  if (scoresLater && state_.mover().turnsLeft() > 2 && draft.bag[taken] >= 2) {
    const DoubleOpening two = bestDoubleOpening(state_.rules, draft.board, taken, draft.board.find(*draft.move.spot));
    if (two.gain > best.appeal) {
      const std::string first = mention(two.first, reason);
      say(reason, kTwoMore(language_, kAnimalWords[taken](language_), first, mention(two.second, reason), two.gain));
      say(reason, tokenOdds(draft, taken));
      return true;
    }
  }
  if (best.kind == Kind::None) return false;

  const Table& table = state_.table;
  const std::string cell = mention(best.opening.cell, reason);
  if (best.kind == Kind::Corridor) {
    const int tiles = unseenTiles(table, [&](Tile tile) { return tile.shows(kTerrains[best.which]); });
    say(reason, kCorridor(language_, kTerrainWords[best.which](language_), cell, best.opening.gain, tiles,
                          table.unseen.size()));
    return true;
  }
  const Animal animal = kAnimals[best.which];
  const int tiles = unseenTiles(table, [&](Tile tile) { return tile.holds(animal); });
  say(reason, (best.kind == Kind::Waiting ? kWaiting : kOnRim)(language_, kOneAnimalWords[animal](language_), cell,
                                                               best.opening.gain, tiles, table.unseen.size()));
  say(reason, tokenOdds(draft, animal));
  return true;
}

std::string Explainer::drawback(const Aftermath& draft) const {
  std::string plainest;
  int widest = 0;
  const auto offer = [&](int gap, const Phrase& phrase, const auto&... values) {
    if (gap <= widest) return;
    widest = gap;
    plainest = phrase(language_, values...);
  };
  const int bonuses = draft.score.bonus() - greediest_.score.bonus();
  if (state_.mover().turnsLeft() == 1) return bonuses > 0 ? kLessBonus(language_, bonuses) : "";

  const Prospects& own = draft.prospects;
  const Prospects& theirs = greediest_.prospects;
  for (const Animal animal : kAnimals) {
    if (draft.bag[animal] + draft.onMarket[animal] == 0) continue;
    const std::string name = kOneAnimalWords[animal](language_);
    offer(own.anywhere(animal) - theirs.anywhere(animal), kLessAnywhere, name, theirs.anywhere(animal),
          own.anywhere(animal));
    offer(own.waiting[animal].gain - theirs.waiting[animal].gain, kLessWaiting, name, theirs.waiting[animal].gain,
          own.waiting[animal].gain);
  }
  for (const Terrain terrain : kTerrains) {
    offer(own.corridor[terrain].gain - theirs.corridor[terrain].gain, kLessCorridor, kTerrainWords[terrain](language_),
          theirs.corridor[terrain].gain, own.corridor[terrain].gain);
  }
  offer(2 * (draft.score.nature - greediest_.score.nature), kLessNature, greediest_.score.nature, draft.score.nature);
  offer(bonuses, kLessBonus, bonuses);
  return plainest;
}

bool Explainer::tellGreediest(const Aftermath& draft, bool outranked, Reason& reason) {
  const int forgone = greediest_.score.base() - draft.score.base();
  if (forgone == 0) {
    say(reason, kScoresMost(language_));
    return false;
  }
  if (!comparer_) {
    say(reason, kGreedier(language_, spellMove(greediest_.move, scene_), forgone, ""));
    return false;
  }
  constexpr double kLeastLead = 0.1;
  const ExpectedScore worth = comparer_->staticValue(draft.move);
  const double onBase = worth.base - greediestWorth_.base;
  const double withBonuses = worth.lead - greediestWorth_.lead;
  // The drawbacks of a move that is plainly better would mislead.
  const bool rival = !outranked && std::max(onBase, withBonuses) > -2 * kValueError;
  say(reason, kGreedier(language_, spellMove(greediest_.move, scene_), forgone, rival ? drawback(draft) : ""));
  if (outranked || withBonuses < kLeastLead) return false;
  say(reason, onBase >= kLeastLead ? kEndsBehind(language_, tenths(onBase, language_))
                                   : kEndsBehindOnBonuses(language_, tenths(withBonuses, language_)));
  return true;
}

Reason Explainer::replacementReason(const Move& move) const {
  const Table& table = state_.table;
  const bool clear = move.kind == Move::Kind::Clear;
  const unsigned slots = replacedSlots(move, table);
  Reason reason{clear ? "clear" : "wipe",
                clear ? kClears(language_, kAnimalWords[table.tokens[lowestBit(slots)]](language_))
                      : kWipes(language_, countBits(slots))};
  if (greediest_.move.kind == Move::Kind::Draft)
    say(reason, kAsItIs(language_, greediest_.score.base() - score_.base()));
  Opening best;
  Animal wanted = Bear;
  for (const Animal animal : kAnimals) {
    if (table.slotsWith(animal) != 0 || table.bag[animal] == 0) continue;
    bool hasTile = false;
    for (const int slot : EachBit(slots)) hasTile |= table.tiles[slot].holds(animal);
    for (const Opening& opening : {prospects_.waiting[animal], hasTile ? prospects_.onRim[animal] : Opening{}}) {
      if (opening.gain <= best.gain) continue;
      best = opening;
      wanted = animal;
    }
  }
  if (best.gain == 0) return reason;
  say(reason, kMissing(language_, kOneAnimalWords[wanted](language_), mention(best.cell, reason), best.gain));
  say(reason, odds(table.bag, wanted, countBits(slots), 0, language_));
  return reason;
}

Reason Explainer::draftReason(const Aftermath& draft) const {
  Reason reason;
  tellScore(draft, reason);
  const bool setsUp = tellSetUp(draft, reason);
  reason.idea = state_.mover().turnsLeft() == 1 ? "last-turn"
                : draft.move.split()            ? "split"
                : setsUp                        ? "set-up"
                                                : "points";
  return reason;
}

Reason Explainer::plainReason(const Move& legalMove) const {
  if (legalMove.kind == Move::Kind::Pass) return {"pass", kPasses(language_)};
  return legalMove.endsTurn() ? draftReason(after(legalMove)) : replacementReason(legalMove);
}

Reason Explainer::reason(const Move& legalMove, bool outranked) {
  if (legalMove.kind != Move::Kind::Draft) return plainReason(legalMove);
  const Aftermath draft = after(legalMove);
  Reason reason = draftReason(draft);
  if (tellGreediest(draft, outranked, reason) && state_.mover().turnsLeft() > 1) reason.idea = "patience";
  return reason;
}

}  // namespace kibitzer::cascadia
