#include "match/tournament/director.h"

#include <algorithm>
#include <deque>
#include <mutex>
#include <tuple>

#include "core/hash.h"
#include "core/parallel.h"
#include "match/tournament/journal.h"
#include "match/tournament/standings.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using Key = Tournament::Key;

/// A referee that ends the bots which it has not needed for longest, so that few run at a time.
class TournamentReferee {
 public:
  TournamentReferee(const Plan& plan, const TournamentSetup& setup)
      : referee_(plan, setup.bots, setup.running.suspensions), bots_(setup.bots) {}

  /// Throws BotDoesNotStart.
  void start(int entrant, const std::atomic<bool>& stop) {
    std::erase(loaded_, entrant);
    loaded_.push_back(entrant);
    while (load() > 2 * kEntrantsInABlock) {
      referee_.release(loaded_.front());
      loaded_.pop_front();
    }
    referee_.start(entrant, stop);
  }

  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& stop) {
    return referee_.play(fixture, stop);
  }

 private:
  /// An engine's tables weigh as much as several programs.
  int load() const {
    int sum = 0;
    for (const int entrant : loaded_) sum += bots_[entrant].spec.outside() || bots_[entrant].spec.simple() ? 1 : 4;
    return sum;
  }

  Referee referee_;
  std::span<const Contestant> bots_;
  std::deque<int> loaded_;
};

uint64_t fingerprintOf(const Position& game) { return xxHash(game.gameText()); }

/// By the versions, so that a late entrant moves no game to another shard.
bool isInShard(const Tournament& tournament, const Pairing& pairing) {
  const auto [low, high] =
      std::minmax(tournament.roster.versions[pairing.first], tournament.roster.versions[pairing.second]);
  return std::cmp_equal(xxHash(low + high) % tournament.shard.count + 1, tournament.shard.index);
}

std::vector<Key> missingGames(const Tournament& tournament, std::span<const Pairing> pairings,
                              const Standings& standings) {
  std::vector<Key> missing;
  for (const Pairing& pairing : pairings) {
    for (int deal = 0; deal < tournament.roster.deals && isInShard(tournament, pairing); ++deal) {
      const Key out{pairing.first, pairing.second, deal};
      for (const Key& key : {out, out.swapped()}) {
        if (standings.counts(key) && !tournament.games.contains(key)) missing.push_back(key);
      }
    }
  }
  // Deal by deal within a block, so that an entrant's first games are against several others.
  std::ranges::stable_sort(missing, {}, [](const Key& key) {
    const auto [low, high] = std::minmax(key.first, key.second);
    return std::tuple(low / kEntrantsInABlock, high / kEntrantsInABlock, key.deal);
  });
  return missing;
}

/// A Swiss tournament first finishes the pairings that it has begun.
std::vector<Key> nextGames(const Tournament& tournament, const Standings& standings) {
  const Roster& roster = tournament.roster;
  if (!roster.swissRounds) return missingGames(tournament, roundRobin(roster.size()), standings);
  std::set<Pairing> met;
  for (const auto& [key, played] : tournament.games) met.insert(std::minmax(key.first, key.second));
  if (auto begun = missingGames(tournament, std::vector(met.begin(), met.end()), standings); !begun.empty())
    return begun;
  std::vector<int> ranking = standings.ranking;
  std::erase_if(ranking, [&](int entrant) { return standings.entrants[entrant].withdrawal.has_value(); });
  return missingGames(tournament, swissRound(ranking, met, *roster.swissRounds), standings);
}

class Director {
 public:
  Director(TournamentSetup& setup, std::atomic<bool>& stop)
      : setup_(setup),
        tournament_(setup.tournament),
        stop_(stop),
        plan_(tournament_.plan),
        conducts_(setup.bots.size()) {
    for (const Contestant& bot : setup.bots) plan_.bots.push_back(bot.entrant());
    // A wrong plan is refused before anything is saved.
    for (int thread = 0; thread < setup.running.threads; ++thread) referees_.emplace_back(plan_, setup);
    if (setup.running.folder) journal_.emplace(*setup.running.folder, tournament_);
    for (const auto& [key, played] : tournament_.games) noteConduct(key, played.outcome);
  }

  void run() {
    while (!stop_) {
      const std::vector<Key> due = nextGames(tournament_, Standings::of(tournament_));
      if (due.empty()) break;
      const int64_t total = std::max(done_ + std::ssize(due), gamesOfSwissRounds());
      forEachInParallel(static_cast<int>(due.size()), setup_.running.threads, [&](int game, int thread) {
        try {
          if (!stop_) play(due[game], referees_[thread], total);
        } catch (...) {
          stop_ = true;
          throw;
        }
      });
    }
    tournament_.complete = !stop_;
  }

 private:
  /// A guess at what this run will play, for the progress bar.
  int64_t gamesOfSwissRounds() const {
    const Roster& roster = tournament_.roster;
    return done_ + int64_t{roster.size()} * std::min(roster.swissRounds.value_or(0), roster.size() - 1) * roster.deals -
           std::ssize(tournament_.games);
  }

  bool isOut(int entrant) {
    const std::scoped_lock lock(mutex_);
    return tournament_.unstarted.contains(entrant) || stallsTooOften(conducts_[entrant]);
  }

  bool start(int entrant, TournamentReferee& referee) try {
    referee.start(entrant, stop_);
    return true;
  } catch (const BotDoesNotStart& error) {
    const std::scoped_lock lock(mutex_);
    const auto [stored, isNew] =
        tournament_.unstarted.try_emplace(entrant, Withdrawal{error.fault().what(), error.fault().errors()});
    if (journal_ && isNew) journal_->addUnstarted(entrant, stored->second);
    return false;
  }

  void play(const Key& key, TournamentReferee& referee, int64_t total) {
    std::optional<PlayedGame> game;
    // With the same seeds for every pair, one pair's luck would repeat in all the others.
    const std::vector<std::string>& versions = tournament_.roster.versions;
    const auto number =
        static_cast<int64_t>(xxHash(versions[key.first] + versions[key.second] + std::to_string(key.deal)) >> 16);
    if (!isOut(key.first) && !isOut(key.second) && start(key.first, referee) && start(key.second, referee))
      game = referee.play({number, key.deal, {key.first, key.second}}, stop_);
    if (game) record(key, std::move(*game));
    const std::scoped_lock lock(mutex_);
    if (++done_; setup_.running.progress) setup_.running.progress(done_, total);
  }

  void record(const Key& key, PlayedGame game) {
    constexpr size_t kMostBytesOfText = size_t{64} << 20;
    Tournament::Played played{std::move(game.outcome)};
    played.outcome.game = key.deal;
    played.outcome.fingerprint = fingerprintOf(*game.file.position);
    if (journal_ || setup_.running.listGames) played.outcome.facts = factsOf(*game.file.position);
    for (SeatOutcome& seat : played.outcome.seats) seat.lines = std::vector<ScoreLine>();
    if (journal_) played.file = journal_->saveFile(key, game);
    const std::scoped_lock lock(mutex_);
    if (!journal_ && setup_.running.keepRecords && bytesOfText_ < kMostBytesOfText) played.text = game.file.text();
    bytesOfText_ += played.text.size();
    if (journal_) journal_->add(key, played);
    noteConduct(key, played.outcome);
    tournament_.games.emplace(key, std::move(played));
  }

  void noteConduct(const Key& key, const Outcome& outcome) {
    conducts_[key.first].addGame(outcome, 0);
    conducts_[key.second].addGame(outcome, 1);
  }

  const TournamentSetup& setup_;
  Tournament& tournament_;
  std::atomic<bool>& stop_;
  Plan plan_;  ///< with the bots, for the referees
  std::deque<TournamentReferee> referees_;
  std::optional<TournamentJournal> journal_;
  std::mutex mutex_;
  std::vector<Conduct> conducts_;
  int64_t done_ = 0;
  size_t bytesOfText_ = 0;
};

}  // namespace

void playTournament(TournamentSetup& setup, std::atomic<bool>& stop) { Director(setup, stop).run(); }

Tournament mergeTournament(std::span<const std::string> journals) {
  Tournament whole = TournamentJournal::headingOf(journals.front());
  for (const std::string& journal : journals) {
    Tournament part = TournamentJournal::headingOf(journal);
    if (part.roster != whole.roster)
      throw InputError(Message("tournament.other_roster",
                               {{"one", text::printable(journals.front())}, {"other", text::printable(journal)}}));
    whole.unstarted.merge(part.unstarted);
    TournamentJournal::addGames(journal, whole);
  }
  if (const size_t missing = nextGames(whole, Standings::of(whole)).size(); missing > 0)
    throw InputError(Message("tournament.games_missing", {{"count", missing}}));
  whole.complete = true;
  return whole;
}

}  // namespace kibitzer::match
