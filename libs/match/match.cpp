#include "match/match.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/parallel.h"
#include "match/archive.h"
#include "match/referee.h"
#include "match/report/summary.h"
#include "service/games.h"

namespace kibitzer::match {
namespace {

/// Takes games as the threads finish them, and counts and saves them in order.
class GameRecorder {
 public:
  GameRecorder(const Plan& plan, const RunOptions& options)
      : options_(options), result_{Tally(plan), options.shard}, due_(result_.tally.schedule.gamesIn(options.shard)) {
    if (options.keepRecords) result_.records.emplace();
    if (options.listGames) result_.gameRows.emplace();
    if (options.folder) {
      archive_.emplace(*options.folder, Heading{plan, options.shard});
      archive_->replay([&](Record record) {
        earlierSeconds_ = record.elapsed;
        count(std::move(record));
      });
    }
    result_.resumed = result_.tally.games;
    reportProgress();
  }

  /// The places in the shard's order of the games that are left: from the first, up to the second.
  std::pair<int64_t, int64_t> placesLeft() const { return {result_.resumed, result_.complete() ? 0 : due_}; }

  /// False once no more games are needed.
  bool take(int64_t place, PlayedGame played) {
    if (archive_ || options_.keepRecords || options_.listGames) played.outcome.facts = factsOf(*played.file.position);
    Finished finished{std::move(played.outcome), archive_ ? played.file.text() : "", std::move(played.log)};
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(place, std::move(finished));
    while (!result_.tally.settled()) {
      auto next = waiting_.extract(result_.tally.games);
      if (next.empty()) break;
      Record record{std::move(next.mapped().outcome), elapsed()};
      if (archive_) archive_->add(record, next.mapped().gameText, next.mapped().log);
      count(std::move(record));
    }
    reportProgress();
    return !result_.tally.settled();
  }

  Result finish() {
    result_.tally.finish();
    result_.seconds = elapsed();
    return std::move(result_);
  }

 private:
  struct Finished {
    Outcome outcome;
    std::string gameText;
    std::string log;
  };

  double elapsed() const { return earlierSeconds_ + watch_.seconds(); }

  void count(Record record) {
    if (result_.records) result_.records->append((result_.records->empty() ? "" : ",") + toLine(record));
    result_.count(std::move(record.outcome));
  }

  void reportProgress() const {
    if (options_.progress) options_.progress(result_.tally.games, due_);
  }

  const RunOptions& options_;
  Result result_;
  int64_t due_;
  std::optional<Archive> archive_;
  std::mutex mutex_;
  std::map<int64_t, Finished> waiting_;
  Stopwatch watch_;
  double earlierSeconds_ = 0;
};

}  // namespace

void Result::count(Outcome outcome) {
  if (gameRows) {
    const Fixture fixture = tally.schedule.fixture(outcome.game);
    std::vector<std::string> names;
    for (const int bot : fixture.botOfSeat) names.push_back(botName(tally.plan, bot));
    gameRows->add(outcome, fixture.deal, names);
  }
  tally.add(std::move(outcome));
}

Result runMatch(const Plan& plan, std::span<const Contestant> bots, const RunOptions& options,
                std::atomic<bool>& stop) {
  // A wrong plan, folder or bot is refused before anything is saved.
  Referee firstReferee(plan, bots, options.suspensions);
  for (const Contestant& bot : bots) bot.makeBot(service::gameNamed(plan.game));
  if (options.folder) Archive::check(*options.folder, {plan, options.shard});
  for (int bot = 0; bot < std::ssize(bots); ++bot) firstReferee.start(bot, stop);
  const Schedule schedule(plan);
  GameRecorder recorder(plan, options);
  const std::pair<int64_t, int64_t> left = recorder.placesLeft();
  std::atomic<int64_t> nextPlace = left.first;

  const auto playAll = [&](Referee referee) {
    for (int64_t place = nextPlace++; place < left.second && !stop; place = nextPlace++) {
      std::optional<PlayedGame> played = referee.play(schedule.fixture(schedule.gameOf(options.shard, place)), stop);
      if (played && !recorder.take(place, std::move(*played))) stop = true;
    }
  };
  runInParallel(static_cast<int>(std::clamp<int64_t>(left.second - left.first, 1, options.threads)), [&](int thread) {
    try {
      playAll(thread == 0 ? std::move(firstReferee) : Referee(plan, bots, options.suspensions));
    } catch (...) {
      stop = true;
      throw;
    }
  });
  return recorder.finish();
}

}  // namespace kibitzer::match
