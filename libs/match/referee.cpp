#include "match/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/hash.h"
#include "match/outside/bot_process.h"
#include "service/games.h"
#include "service/seeds.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr uint64_t kOddFactor = 0x9e3779b97f4a7c15;

void fillScores(const service::GameFile& file, Outcome& outcome) {
  ScoreSheet sheet = file.score();
  for (PlayerScore& player : sheet.players) {
    SeatOutcome& seat = outcome.seats[player.seat];
    seat.total = player.total;
    seat.lines = std::move(player.lines);
    seat.goals = std::move(player.goals);
  }
  for (const int seat : sheet.winners) outcome.seats[seat].first = true;
  outcome.forfeit = file.forfeit;
}

std::string_view openingBotOf(const Game& game) { return service::adapterOf(game).matchDefaults().openingBot; }

/// Bots that would be spelled alike get their numbers in the match.
std::string seatName(std::span<const Contestant> bots, size_t bot) {
  service::BotSpec spec = bots[bot].spec;
  const auto spelled = [](const Contestant& each) { return each.spec.spelled(); };
  if (std::ranges::count(bots, spec.spelled(), spelled) > 1)
    spec.alias = fmt::format("{}-{}", spec.alias.empty() ? spec.name : spec.alias, bot + 1);
  return spec.spelled();
}

/// A busy machine alone can make a move somewhat late.
bool isLate(const Effort& effort, int64_t nanoseconds) {
  return effort.seconds && 1e-9 * static_cast<double>(nanoseconds) > 1.2 * *effort.seconds + 0.1;
}

void charge(GameClock& clock, int64_t nanoseconds) {
  clock.seconds -= 1e-9 * static_cast<double>(nanoseconds);
  if (clock.seconds <= 0) throw BotFault(BotFault::Kind::Timeout, "its clock ran out");
  clock.seconds += clock.increment;
}

}  // namespace

BotDoesNotStart::BotDoesNotStart(const std::string& label, const BotFault& fault)
    : InputError(Message("match.bot_does_not_start", {{"bot", text::printable(label)}, {"reason", fault.inFull()}})),
      fault_(fault) {}

service::Facts factsOf(const Position& game) {
  int turns = 0;
  int last = -1;
  for (const PlayedMove& played : game.history()) turns += std::exchange(last, played.player) != played.player ? 1 : 0;
  service::Facts facts = service::adapterOf(game.game()).facts(game);
  // Alone, every turn is the same player's.
  if (game.players() > 1) facts.insert(facts.begin(), {"turns", turns});
  return facts;
}

int usualOpening(const Position& start) {
  constexpr int kMostMoves = 4;
  constexpr int kLegalMovesForOne = 6;
  if (openingBotOf(start.game()).empty()) return 0;
  return std::min(kMostMoves, static_cast<int>(start.legalMoves().size()) / kLegalMovesForOne);
}

Referee::Referee(const Plan& plan, std::span<const Contestant> bots, const std::atomic<int>* suspensions)
    : plan_(plan), bots_(bots), game_(service::gameNamed(plan.game)), suspensions_(suspensions) {
  const std::unique_ptr<Position> start = service::startGame(game_, plan.settings, {});
  if (start->players() != plan.players || start->over()) throw InputError(Message("match.no_game"));
  for (size_t bot = 0; bot < bots.size(); ++bot) {
    const service::BotSpec& spec = bots[bot].spec;
    Effort effort = spec.thinking.effort(0);
    effort.explain = false;
    players_.push_back({std::move(effort), seatName(bots, bot)});
  }
  if (plan.opening == 0) return;
  if (openingBotOf(game_).empty()) throw InputError(Message("match.no_openings", {{"game", game_.title()}}));
  if (const auto lines = std::ssize(start->legalMoves()); plan.opening > lines / 2) {
    throw InputError(Message("match.opening_limit", {{"most", lines / 2}}));
  }
  opener_ = game_.makeBot({std::string(openingBotOf(game_))});
}

// It gets several tries, so that a bot which fails only now and then still plays. The deals are none of the match's.
void Referee::start(int bot, const std::atomic<bool>& stop) {
  constexpr int kTries = 3;
  Player& player = players_[bot];
  if (!player.bot) {
    player.bot = bots_[bot].makeBot(game_);
    player.outside = dynamic_cast<OutsideBot*>(player.bot.get());
  }
  for (int tried = 1; player.outside != nullptr && !player.started && !stop; ++tried) {
    const Deal deal = service::dealOf(plan_.seed, -tried);
    const std::unique_ptr<Position> position = service::startGame(game_, plan_.settings, deal);
    playOpening(*position, 0, deal);
    player.effort.seed = service::botSeedOf(plan_.seed, -tried, 0);
    player.effort.stop = &stop;
    if (plan_.clock && !player.effort.work) player.effort.seconds = plan_.clock->secondsForAMove();
    player.outside->setClock(std::nullopt);
    try {
      player.outside->advise(*position, player.effort);
      player.outside->takeErrors();
      player.started = true;
    } catch (const BotFault& fault) {
      player.started = fault.kind() == BotFault::Kind::IllegalMove;  // it runs, and plays badly
      if (!player.started && tried == kTries && !stop) throw BotDoesNotStart(bots_[bot].spec.label, fault);
    }
  }
}

void Referee::release(int bot) {
  Player& player = players_[bot];
  player.bot.reset();
  player.outside = nullptr;
  player.started = false;
}

RatedMove Referee::askForMove(Player& player, const Position& position, SeatOutcome& seat) const {
  if (player.clock && !player.effort.work) player.effort.seconds = player.clock->secondsForAMove();
  if (player.outside != nullptr) player.outside->setClock(player.clock);
  const auto suspensions = [&] { return suspensions_ == nullptr ? 0 : suspensions_->load(); };
  for (bool again = false;; again = true) {
    const int before = suspensions();
    const auto asked = std::chrono::steady_clock::now();
    Advice advice = player.bot->advise(position, player.effort);
    // A suspension cuts a timed search short and falsifies its time. Once more is all, in case they keep coming.
    if (!again && suspensions() != before) continue;
    const int64_t nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - asked).count();
    seat.nanoseconds += nanoseconds;
    seat.examined += advice.examined;
    ++seat.moves;
    if (player.clock) {
      charge(*player.clock, nanoseconds);
    } else if (isLate(player.effort, nanoseconds)) {
      ++seat.lateMoves;
      seat.latestNanoseconds = std::max(seat.latestNanoseconds, nanoseconds);
    }
    return advice.moves.empty() ? RatedMove() : std::move(advice.moves.front());
  }
}

void Referee::playOpening(Position& position, int64_t number, const Deal& deal) {
  if (const auto& listed = plan_.openings.moves; !listed.empty()) {
    for (const std::string& move : listed[number % listed.size()]) position.play(move, deal);
  }
  Effort effort;
  effort.explain = false;
  for (int move = 0; move < plan_.opening && position.legalMoves().size() > 1; ++move) {
    effort.seed = deriveSeed(deal.seed, service::Stream::Openings, move);
    position.play(opener_->advise(position, effort).moves.front().move, deal);
  }
}

template <class Tell>
void Referee::tellOutsideBots(const Fixture& fixture, Tell tell) {
  for (int seat = 0; seat < std::ssize(fixture.botOfSeat); ++seat) {
    if (OutsideBot* bot = players_[fixture.botOfSeat[seat]].outside) tell(*bot, seat);
  }
}

PlayedGame Referee::begin(const Fixture& fixture) {
  const Deal deal = service::dealOf(plan_.seed, fixture.deal);
  PlayedGame played{{}, {.position = service::startGame(game_, plan_.settings, deal), .deal = deal}};
  Position& position = *played.file.position;
  played.outcome.game = fixture.game;
  played.outcome.seats.resize(fixture.botOfSeat.size());
  for (const int bot : fixture.botOfSeat) {
    played.file.seats.push_back(players_[bot].seat);
    played.outcome.fingerprint = deriveSeed(played.outcome.fingerprint, bot);
    players_[bot].clock = plan_.clock;
  }
  tellOutsideBots(fixture, [&](OutsideBot& bot, int seat) { bot.tellStart(position, seat); });
  playOpening(position, fixture.deal, deal);
  tellOutsideBots(fixture, [&](OutsideBot& bot, int /*seat*/) {
    for (const PlayedMove& move : position.history()) bot.tellMove(move);
  });
  return played;
}

std::optional<PlayedGame> Referee::play(const Fixture& fixture, const std::atomic<bool>& stop) {
  for (const int bot : fixture.botOfSeat) start(bot, stop);
  PlayedGame played = begin(fixture);
  Position& position = *played.file.position;
  Outcome& outcome = played.outcome;
  const Deal deal = *played.file.deal;
  GameLog log(plan_.players);

  // As copies, these are mixed once a game and not once a move.
  const uint64_t seed = plan_.seed;
  const int64_t game = fixture.game;
  const auto opened = static_cast<int>(position.history().size());
  for (int move = 0; !played.file.over(); ++move) {
    const int turn = position.turn();
    Player& player = players_[fixture.botOfSeat[turn]];
    const std::string& label = bots_[fixture.botOfSeat[turn]].spec.label;
    player.effort.seed = service::botSeedOf(seed, game, move);
    player.effort.stop = &stop;
    try {
      const RatedMove chosen = askForMove(player, position, outcome.seats[turn]);
      if (stop) return std::nullopt;
      position.play(chosen.move, deal);
      outcome.fingerprint = outcome.fingerprint * kOddFactor + stableHash(chosen.move);
      if (player.outside != nullptr)
        log.addMove(opened + move + 1, turn, label, player.outside->withoutSecrets(chosen),
                    player.outside->takeErrors());
      tellOutsideBots(fixture, [&](OutsideBot& bot, int /*seat*/) { bot.tellMove({turn, chosen.move}); });
    } catch (const BotFault& fault) {
      if (stop) return std::nullopt;
      played.file.forfeit = {turn, fault.what()};
      outcome.forfeitErrors = fault.errors();
      player.started = false;
      if (player.outside != nullptr) log.addFault(label, fault.what(), fault.errors());
      // The moves of a whole game show its opening and its deal, but those of a short one may not.
      outcome.fingerprint = outcome.fingerprint * kOddFactor + stableHash(position.positionText());
    }
  }
  fillScores(played.file, outcome);
  tellOutsideBots(fixture, [&](OutsideBot& bot, int /*seat*/) { bot.tellEnd(played.file); });
  played.log = log.text();
  return played;
}

}  // namespace kibitzer::match
