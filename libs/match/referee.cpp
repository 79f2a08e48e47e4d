#include "match/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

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

}  // namespace

int usualOpening(const Position& start) {
  constexpr int kMostMoves = 4;
  constexpr int kLegalMovesForOne = 6;
  if (openingBotOf(start.game()).empty()) return 0;
  return std::min(kMostMoves, static_cast<int>(start.legalMoves().size()) / kLegalMovesForOne);
}

Referee::Referee(const Plan& plan, std::span<const Contestant> bots, const std::atomic<int>* suspensions)
    : plan_(plan), game_(service::gameNamed(plan.game)), suspensions_(suspensions) {
  const std::unique_ptr<Position> start = service::startGame(game_, plan.settings, {});
  if (start->players() != plan.players || start->over()) throw InputError(Message("match.no_game"));
  for (size_t bot = 0; bot < bots.size(); ++bot) {
    const service::BotSpec& spec = bots[bot].spec;
    Effort effort = spec.thinking.effort(0);
    effort.explain = false;
    players_.push_back(
        {bots[bot].makeBot(game_), std::move(effort), spec.label, seatName(bots, bot), spec.outside(), spec.outside()});
  }
  if (plan.opening == 0) return;
  if (openingBotOf(game_).empty()) throw InputError(Message("match.no_openings", {{"game", game_.title()}}));
  if (const auto lines = std::ssize(start->legalMoves()); plan.opening > lines / 2) {
    throw InputError(Message("match.opening_limit", {{"most", lines / 2}}));
  }
  opener_ = game_.makeBot({std::string(openingBotOf(game_))});
}

void Referee::startBots(const std::atomic<bool>& stop) {
  for (Player& player : players_) {
    if (player.needsStart) start(player, stop);
  }
}

// It gets several tries, so that a bot which fails only now and then still plays. The deals are none of the match's.
void Referee::start(Player& player, const std::atomic<bool>& stop) {
  constexpr int kTries = 3;
  for (int tried = 1; !stop; ++tried) {
    const Deal deal = service::dealOf(plan_.seed, -tried);
    const std::unique_ptr<Position> position = service::startGame(game_, plan_.settings, deal);
    playOpening(*position, 0, deal);
    player.effort.seed = service::botSeedOf(plan_.seed, -tried, 0);
    player.effort.stop = &stop;
    try {
      player.bot->advise(*position, player.effort);
      break;
    } catch (const BotFault& fault) {
      if (fault.kind() == BotFault::Kind::IllegalMove) break;  // it runs, and plays badly
      if (tried < kTries || stop) continue;
      throw InputError(
          Message("match.bot_does_not_start", {{"bot", text::printable(player.label)}, {"reason", fault.what()}}));
    }
  }
  player.needsStart = false;
}

std::string Referee::askForMove(Player& player, const Position& position, SeatOutcome& seat) const {
  const auto suspensions = [&] { return suspensions_ == nullptr ? 0 : suspensions_->load(); };
  for (bool again = false;; again = true) {
    const int before = suspensions();
    const auto asked = std::chrono::steady_clock::now();
    Advice advice = player.bot->advise(position, player.effort);
    // A suspension cuts a timed search short and falsifies its time. Once more is all, in case they keep coming.
    if (!again && suspensions() != before) continue;
    seat.nanoseconds += std::chrono::nanoseconds(std::chrono::steady_clock::now() - asked).count();
    seat.examined += advice.examined;
    ++seat.moves;
    return advice.moves.empty() ? "" : std::move(advice.moves.front().move);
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

std::optional<PlayedGame> Referee::play(const Fixture& fixture, const std::atomic<bool>& stop) {
  startBots(stop);
  const Deal deal = service::dealOf(plan_.seed, fixture.deal);
  PlayedGame played{{}, {.position = service::startGame(game_, plan_.settings, deal), .deal = deal}};
  Position& position = *played.file.position;
  Outcome& outcome = played.outcome;
  outcome.game = fixture.game;
  outcome.seats.resize(fixture.botOfSeat.size());
  for (const int bot : fixture.botOfSeat) {
    played.file.seats.push_back(players_[bot].seat);
    outcome.fingerprint = deriveSeed(outcome.fingerprint, bot);
  }
  playOpening(position, fixture.deal, deal);

  // As copies, these are mixed once a game and not once a move.
  const uint64_t seed = plan_.seed;
  const int64_t game = fixture.game;
  for (int move = 0; !played.file.over(); ++move) {
    const int turn = position.turn();
    Player& player = players_[fixture.botOfSeat[turn]];
    player.effort.seed = service::botSeedOf(seed, game, move);
    player.effort.stop = &stop;
    try {
      const std::string chosen = askForMove(player, position, outcome.seats[turn]);
      if (stop) return std::nullopt;
      position.play(chosen, deal);
      outcome.fingerprint = outcome.fingerprint * kOddFactor + stableHash(chosen);
    } catch (const BotFault& fault) {
      if (stop) return std::nullopt;
      played.file.forfeit = {turn, fault.what()};
      player.needsStart = player.outside;
      // The moves of a whole game show its opening and its deal, but those of a short one may not.
      outcome.fingerprint = outcome.fingerprint * kOddFactor + stableHash(position.positionText());
    }
  }
  fillScores(played.file, outcome);
  return played;
}

}  // namespace kibitzer::match
