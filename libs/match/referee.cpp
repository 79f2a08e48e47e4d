#include "match/referee.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "core/container.h"
#include "match/outside/program.h"
#include "service/games.h"
#include "service/seeds.h"

namespace kibitzer::match {
namespace {

/// It draws safe lines at random, so that an opening hands nobody a box.
constexpr std::string_view kOpener = "greedy";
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

}  // namespace

Referee::Referee(const Plan& plan, std::span<const Contestant> bots)
    : plan_(plan), game_(service::gameNamed(plan.game)) {
  const std::unique_ptr<Position> start = service::startGame(game_, plan.settings, {});
  if (start->players() != plan.players || start->over()) throw InputError("these settings give no game for these bots");
  for (const Contestant& bot : bots) {
    Effort effort = bot.spec.thinking.effort(0);
    effort.explain = false;
    players_.push_back({bot.makeBot(game_), std::move(effort), bot.spec.spelled()});
  }
  if (plan.opening == 0) return;
  const std::vector<std::string_view> names = game_.botNames();
  if (std::find(names.begin(), names.end(), kOpener) == names.end()) {
    throw InputError(fmt::format("{} needs no random openings: its deals differ already", game_.title()));
  }
  if (const auto lines = std::ssize(start->legalMoves()); plan.opening > lines / 2) {
    throw InputError(fmt::format("an opening on this board may have at most {} lines", lines / 2));
  }
  opener_ = game_.makeBot({std::string(kOpener)});
}

void Referee::playOpening(Position& position, const Deal& deal) {
  Effort effort;
  effort.explain = false;
  for (int move = 0; move < plan_.opening; ++move) {
    effort.seed = deriveSeed(deal.seed, service::Stream::Openings, move);
    position.play(opener_->advise(position, effort).moves.front().move, deal);
  }
}

std::optional<PlayedGame> Referee::play(const Fixture& fixture, const std::atomic<bool>& stop) {
  const Deal deal = service::dealOf(plan_.seed, fixture.deal);
  PlayedGame played{{}, {.position = service::startGame(game_, plan_.settings, deal), .deal = deal}};
  Position& position = *played.file.position;
  Outcome& outcome = played.outcome;
  outcome.game = fixture.game;
  outcome.seats.resize(fixture.botOfSeat.size());
  for (const int bot : fixture.botOfSeat) {
    played.file.seats.push_back(players_[bot].spelled);
    outcome.fingerprint = deriveSeed(outcome.fingerprint, bot);
  }
  playOpening(position, deal);

  // As copies, these are mixed once a game and not once a move.
  const uint64_t seed = plan_.seed;
  const int64_t game = fixture.game;
  for (int move = 0; !played.file.over(); ++move) {
    const int turn = position.turn();
    Player& player = players_[fixture.botOfSeat[turn]];
    player.effort.seed = service::botSeedOf(seed, game, move);
    player.effort.stop = &stop;
    try {
      const auto asked = std::chrono::steady_clock::now();
      const Advice advice = player.bot->advise(position, player.effort);
      if (stop) return std::nullopt;
      SeatOutcome& seat = outcome.seats[turn];
      seat.nanoseconds += std::chrono::nanoseconds(std::chrono::steady_clock::now() - asked).count();
      seat.examined += advice.examined;
      ++seat.moves;
      position.play(advice.moves.at(0).move, deal);
      outcome.fingerprint = outcome.fingerprint * kOddFactor + checksum(advice.moves.front().move);
    } catch (const BotFault& fault) {
      if (stop) return std::nullopt;
      played.file.forfeit = {turn, fault.what()};
    }
  }
  fillScores(played.file, outcome);
  return played;
}

}  // namespace kibitzer::match
