#include "match/match.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/parallel.h"
#include "match/archive.h"
#include "match/referee.h"

namespace kibitzer::match {
namespace {

/// Takes games as the threads finish them, and counts and saves them in order.
class Scorer {
 public:
  Scorer(const Plan& plan, const RunOptions& running)
      : running_(running), result_{Tally(plan), running.shard}, due_(result_.tally.schedule.gamesIn(running.shard)) {
    if (running.keepRecords) result_.records.emplace();
    if (running.folder) {
      archive_.emplace(*running.folder, Heading{plan, running.shard});
      archive_->replay([&](Record record) {
        earlierSeconds_ = record.elapsed;
        count(std::move(record));
      });
    }
    result_.resumed = result_.tally.games;
    tell();
  }

  /// The places in the shard's order of the games that are left: from the first, up to the second.
  std::pair<int64_t, int64_t> placesLeft() const { return {result_.resumed, result_.complete() ? 0 : due_}; }

  /// False once no more games are needed.
  bool take(int64_t place, PlayedGame played) {
    Finished finished{std::move(played.outcome), archive_ ? played.file.text() : ""};
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(place, std::move(finished));
    while (!result_.tally.settled()) {
      auto next = waiting_.extract(result_.tally.games);
      if (next.empty()) break;
      Record record{std::move(next.mapped().outcome), elapsed()};
      if (archive_) archive_->add(record, next.mapped().gameText);
      count(std::move(record));
    }
    tell();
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
  };

  double elapsed() const { return earlierSeconds_ + watch_.seconds(); }

  void count(Record record) {
    if (result_.records) result_.records->append((result_.records->empty() ? "" : ",") + toLine(record));
    result_.tally.add(std::move(record.outcome));
  }

  void tell() const {
    if (running_.progress) running_.progress(result_.tally.games, due_);
  }

  const RunOptions& running_;
  Result result_;
  int64_t due_;
  std::optional<Archive> archive_;
  std::mutex mutex_;
  std::map<int64_t, Finished> waiting_;
  Stopwatch watch_;
  double earlierSeconds_ = 0;
};

}  // namespace

Result runMatch(const Plan& plan, std::span<const Contestant> bots, const RunOptions& running,
                std::atomic<bool>& stop) {
  // A wrong plan, folder or bot is refused before anything is saved.
  Referee firstReferee(plan, bots, running.suspensions);
  if (running.folder) Archive::check(*running.folder, {plan, running.shard});
  firstReferee.startBots(stop);
  const Schedule schedule(plan);
  Scorer scorer(plan, running);
  const std::pair<int64_t, int64_t> left = scorer.placesLeft();
  std::atomic<int64_t> nextPlace = left.first;

  const auto playAll = [&](Referee referee) {
    for (int64_t place = nextPlace++; place < left.second && !stop; place = nextPlace++) {
      std::optional<PlayedGame> played = referee.play(schedule.fixture(schedule.gameOf(running.shard, place)), stop);
      if (played && !scorer.take(place, std::move(*played))) stop = true;
    }
  };
  runInParallel(static_cast<int>(std::clamp<int64_t>(left.second - left.first, 1, running.threads)), [&](int thread) {
    try {
      playAll(thread == 0 ? std::move(firstReferee) : Referee(plan, bots, running.suspensions));
    } catch (...) {
      stop = true;
      throw;
    }
  });
  return scorer.finish();
}

}  // namespace kibitzer::match
