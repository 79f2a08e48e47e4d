#include "match/tally.h"

#include <algorithm>

namespace kibitzer::match {
namespace {

constexpr std::string_view kBase = "base";

Mean& meanNamed(NamedMeans& means, size_t usualPlace, const std::string& name) {
  if (usualPlace < means.size() && means[usualPlace].first == name) return means[usualPlace].second;
  for (auto& [known, mean] : means) {
    if (known == name) return mean;
  }
  return means.emplace_back(name, Mean()).second;
}

void addScores(Scores& scores, const SeatOutcome& seat) {
  scores.total.add(seat.total);
  for (size_t at = 0; at < seat.lines.size(); ++at)
    meanNamed(scores.lines, at, seat.lines[at].key).add(seat.lines[at].points);
  bool allMet = true;
  for (size_t at = 0; at < seat.goals.size(); ++at) {
    meanNamed(scores.goals, at, seat.goals[at].goal).add(seat.goals[at].met ? 1 : 0);
    allMet = allMet && seat.goals[at].met;
  }
  if (!seat.goals.empty()) scores.allGoals.add(allMet ? 1 : 0);
}

void endDeal(Scores& scores) {
  scores.total.endGroup();
  scores.allGoals.endGroup();
  for (auto& [name, mean] : scores.lines) mean.endGroup();
  for (auto& [name, mean] : scores.goals) mean.endGroup();
}

/// A bot's result in one game.
struct Showing {
  int bot = 0;
  const SeatOutcome* seat = nullptr;
  bool forfeited = false;
  bool scored = true;  ///< false if anybody forfeited the game
  bool repeat = false;

  /// First place comes before the total because it has the game's tie-break in it.
  auto rank() const { return std::tuple(seat->first, seat->total); }
  std::optional<int> base() const {
    for (const ScoreLine& line : seat->lines) {
      if (line.key == kBase) return line.points;
    }
    return std::nullopt;
  }
};

using Meeting = std::vector<Showing>;

/// The two bots of a pair in one meeting.
struct Duel {
  Showing first, second;

  bool repeat() const { return first.repeat || second.repeat; }
  bool scored() const { return first.scored && second.scored; }
  /// The first bot's points. Nothing if a third bot's forfeit ended their game.
  std::optional<double> share() const {
    if (first.forfeited || second.forfeited) return first.forfeited == second.forfeited ? 0.5 : first.forfeited ? 0 : 1;
    if (!scored()) return std::nullopt;
    return first.rank() > second.rank() ? 1 : first.rank() == second.rank() ? 0.5 : 0;
  }
};

std::vector<Duel> duelsOf(const PairTally& pair, const std::vector<Meeting>& meetings) {
  std::vector<Duel> duels;
  for (const Meeting& meeting : meetings) {
    const auto first = std::ranges::find(meeting, pair.first, &Showing::bot);
    const auto second = std::ranges::find(meeting, pair.second, &Showing::bot);
    if (first != meeting.end() && second != meeting.end()) duels.push_back({*first, *second});
  }
  return duels;
}

/// Adds a round to a pair and its two bots, and gives the first bot's share of the points in it, if there were any.
std::optional<double> addRound(PairTally& pair, std::vector<BotTally>& bots, const std::vector<Duel>& duels) {
  double points = 0;
  int met = 0;
  for (const Duel& duel : duels) {
    const std::optional<double> share = duel.share();
    if (!share) continue;
    pair.share.add(*share);
    bots[pair.first].share.add(*share);
    bots[pair.second].share.add(1 - *share);
    points += *share;
    ++met;
    if (!duel.scored()) continue;
    pair.margin.add(duel.first.seat->total - duel.second.seat->total);
    if (duel.first.base() && duel.second.base()) pair.baseMargin.add(*duel.first.base() - *duel.second.base());
  }
  for (Mean* mean : {&pair.share, &pair.margin, &pair.baseMargin}) mean->endGroup();
  return met == 0 ? std::nullopt : std::optional(points / met);
}

}  // namespace

const Mean* Scores::base() const {
  for (const auto& [name, mean] : lines) {
    if (name == kBase) return &mean;
  }
  return nullptr;
}

void Results::add(const Outcome& outcome, size_t seat) {
  const auto sharingFirst = std::ranges::count(outcome.seats, true, &SeatOutcome::first);
  ++(!outcome.seats[seat].first ? losses : sharingFirst == 1 ? wins : draws);
}

void Conduct::addGame(const Outcome& outcome, size_t seat) {
  const SeatOutcome& own = outcome.seats[seat];
  add(outcome, seat);
  bySeat.resize(outcome.seats.size());
  bySeat[seat].add(outcome, seat);
  moves += own.moves;
  seconds += static_cast<double>(own.nanoseconds) * 1e-9;
  examined += static_cast<double>(own.examined);
  lateMoves += own.lateMoves;
  latestSeconds = std::max(latestSeconds, static_cast<double>(own.latestNanoseconds) * 1e-9);
  if (!outcome.forfeit || std::cmp_not_equal(outcome.forfeit->seat, seat)) return;
  const std::string& cause = outcome.forfeit->cause;
  ++forfeits;
  ++faults.try_emplace(cause.substr(0, cause.find(':')), Faults{0, outcome.game, cause, outcome.forfeitErrors})
        .first->second.count;
}

Tally::Tally(const Plan& played) : plan(played), schedule(played), bots(played.bots.size()), seats(played.players) {
  for (int first = 0; first < std::ssize(bots); ++first) {
    for (int second = first + 1; second < std::ssize(bots); ++second) pairs.push_back({first, second, {}, {}, {}});
  }
  if (plan.sprt) sprt.emplace(*plan.sprt);
}

void Tally::add(Outcome outcome) {
  const bool repeat = fingerprints_.contains(outcome.fingerprint);
  if (sprt || fingerprints_.size() < kGamesRemembered) fingerprints_.insert(outcome.fingerprint);
  ++games;
  if (repeat) ++repeats;
  round_.push_back({std::move(outcome), repeat});
  if (std::ssize(round_) == schedule.roundSize()) countRound();
}

void Tally::finish() { countRound(); }

void Tally::countGame(const Fixture& fixture, const Outcome& outcome) {
  for (size_t at = 0; at < outcome.seats.size(); ++at) {
    const SeatOutcome& seat = outcome.seats[at];
    BotTally& bot = bots[fixture.botOfSeat[at]];
    bot.addGame(outcome, at);
    seats[at].add(outcome, at);
    if (outcome.forfeit) continue;
    addScores(bot.scores, seat);
    addScores(overall, seat);
    ++bot.scoredGames;
    ++bot.gamesByTotal[seat.total];
  }
}

void Tally::countRound() {
  const bool dealAGame = plan.selfPlay();
  std::vector<Meeting> meetings;
  for (const auto& [outcome, repeat] : round_) {
    const Fixture fixture = schedule.fixture(outcome.game);
    countGame(fixture, outcome);
    if (dealAGame || &outcome == &round_.back().outcome) {
      ++deals;
      endDeal(overall);
      for (BotTally& bot : bots) endDeal(bot.scores);
    }
    // Bots that play alone meet on the deal.
    if (meetings.empty() || plan.players > 1) meetings.emplace_back();
    for (int seat = 0; seat < plan.players; ++seat) {
      const bool forfeited = outcome.forfeit && outcome.forfeit->seat == seat;
      meetings.back().push_back({fixture.botOfSeat[seat], &outcome.seats[seat], forfeited, !outcome.forfeit, repeat});
    }
  }
  for (PairTally& pair : pairs) {
    const std::vector<Duel> duels = duelsOf(pair, meetings);
    const bool repeated = std::ranges::any_of(duels, &Duel::repeat);
    const std::optional<double> share = repeated ? std::nullopt : addRound(pair, bots, duels);
    if (!sprt || &pair != &pairs.front() || std::ssize(round_) != schedule.roundSize()) continue;
    repeatedRoundsInARow_ = repeated ? repeatedRoundsInARow_ + 1 : 0;
    if (share) sprt->add(*share);
  }
  for (BotTally& bot : bots) bot.share.endGroup();
  round_.clear();
}

}  // namespace kibitzer::match
