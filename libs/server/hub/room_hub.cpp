#include "server/hub/room_hub.h"

#include <fmt/core.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "rooms/game_room.h"
#include "service/envelope.h"

namespace kibitzer::server {
namespace {

/// So few that the costliest requests of one address delay a round by some milliseconds.
constexpr int kJobsOfAddressInRound = 2;
constexpr double kTickSeconds = 0.1;
constexpr double kProbeSeconds = 1;
constexpr double kStalledSeconds = 10;
constexpr double kExpirySeconds = 60 * 60;

int64_t secondsSince1970(int daysFromNow = 0) {
  const auto time = std::chrono::system_clock::now() + std::chrono::days(daysFromNow);
  return std::chrono::duration_cast<std::chrono::seconds>(time.time_since_epoch()).count();
}

}  // namespace

class RoomHub::RoomSession final : public Session {
 public:
  RoomSession(RoomHub& hub, Client client) : hub_(hub), client_(std::move(client)) {}

  size_t mostMessageBytes() const override { return rooms::kMaxRequestBytes; }
  void onMessage(std::string_view message) override {
    hub_.post(client_->guest,
              [&hub = hub_, client = client_, text = std::string(message)] { hub.handle(client, text); });
  }
  void onClose() override {
    hub_.post(client_->guest, [&hub = hub_, client = client_] { hub.leave(client); });
  }

 private:
  RoomHub& hub_;
  Client client_;
};

RoomHub::RoomHub(const std::filesystem::path& database, Invitation invitation, const Limits& limits, Log log)
    : invitation_(std::move(invitation)),
      limits_(limits),
      log_(std::move(log)),
      store_(database),
      inbox_(kJobsOfAddressInRound),
      bots_(limits.guests.threads, limits.guests.threadsOfAddress),
      thread_([this] { run(); }) {}

RoomHub::~RoomHub() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  changed_.notify_one();
  thread_.join();
  rooms_.clear();  // which calls off the bots
  bots_.stop();
}

std::unique_ptr<Session> RoomHub::start(RoomClient client) {
  return std::make_unique<RoomSession>(*this, std::make_shared<RoomClient>(std::move(client)));
}

bool RoomHub::healthy() const { return !storeFails_ && clock_.seconds() - lastRound_ < kStalledSeconds; }

void RoomHub::post(const std::shared_ptr<Guest>& guest, std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  inbox_.add({addressOf(guest.get()), [this, guest, job = std::move(job)] {
                const Stopwatch watch;
                unfinished_.push_back(asking_ = guest);
                job();
                asking_ = nullptr;
                if (guest) guest->hubSeconds.take(watch.seconds());
              }});
  changed_.notify_one();
}

void RoomHub::run() {
  std::unique_lock lock(mutex_);
  for (double nextTick = 0; !stopped_;) {
    changed_.wait_for(lock, std::chrono::duration<double>(nextTick - clock_.seconds()),
                      [&] { return stopped_ || inbox_.ready(); });
    std::vector<FairQueue::Job> jobs;
    while (inbox_.ready()) jobs.push_back(inbox_.take());
    const bool tick = clock_.seconds() >= nextTick;
    if (tick) nextTick = clock_.seconds() + kTickSeconds;
    lock.unlock();
    runRound(jobs, tick);
    lock.lock();
    std::erase_if(unfinished_, [&](const std::shared_ptr<Guest>& guest) {
      if (guest && guest->hubSeconds.secondsUntil(0) > 0) return false;
      inbox_.finish(addressOf(guest.get()));
      return true;
    });
  }
}

void RoomHub::runRound(std::vector<FairQueue::Job>& jobs, bool tick) {
  if (tick) maintainStore();
  reloadChangedElsewhere();
  for (const FairQueue::Job& job : jobs) job.run();
  if (tick) tickRooms();
  storeChanges();
  finishRound();
  lastRound_ = clock_.seconds();
  openCount_ = static_cast<int>(rooms_.size());
}

OpenRoom* RoomHub::find(const std::string& code) {
  auto found = rooms_.find(code);
  if (found == rooms_.end()) {
    std::optional<StoredRoom> stored = store_.find(code);
    if (!stored) return nullptr;
    OpenRoom open{std::move(*stored), nullptr};
    open.reload(clock_.seconds());
    found = rooms_.emplace(code, std::move(open)).first;
  }
  touched_.insert(code);
  if (found->second.room->advanceTo(clock_.seconds())) noteNews(code);
  return &found->second;
}

void RoomHub::noteNews(const std::string& code) {
  touched_.insert(code);
  news_.emplace(code, asking_);
}

// A user may run a second server on the same data folder, such as one with --lan beside one without.
void RoomHub::reloadChangedElsewhere() try {
  if (rooms_.empty()) return;
  mustReload_ |= store_.changedElsewhere();
  if (!mustReload_) return;
  std::vector<std::string> gone;
  for (auto& [code, open] : rooms_) {
    std::optional<StoredRoom> stored = store_.find(code);
    if (!stored) gone.push_back(code);
    if (!stored || stored->revision == open.stored.revision) continue;
    open.stored = std::move(*stored);
    open.reload(clock_.seconds());
    noteNews(code);
  }
  for (const std::string& code : gone) drop(code);
  mustReload_ = false;
} catch (const std::exception& failure) {
  noteStoreFails(failure);
}

void RoomHub::tickRooms() {
  const double now = clock_.seconds();
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    guarded(next++->first, [&](OpenRoom& open) {
      if (open.search) open.search->enforceTimeLimit();
      if (open.room->advanceTo(now) || open.room->changed()) noteNews(open.stored.code);
    });
  }
}

void RoomHub::maintainStore() try {
  if (storeFails_) {
    if (clock_.seconds() < nextProbe_) return;
    store_.probe();
    noteStoreWorks();
  }
  if (clock_.seconds() < nextExpiry_) return;
  nextExpiry_ = clock_.seconds() + kExpirySeconds;
  if (const int deleted = store_.deleteExpired(secondsSince1970()); deleted > 0) {
    log_(fmt::format("expired rooms deleted: {}", deleted));
    mustReload_ = true;
  }
} catch (const std::exception& failure) {
  noteStoreFails(failure);
}

void RoomHub::storeChanges() {
  std::vector<StoredRoom> changed;
  for (const std::string& code : std::set(touched_)) {
    guarded(code, [&](const OpenRoom& open) {
      if (!open.room->changed()) return;
      StoredRoom next{code, open.stored.id, open.stored.revision, secondsSince1970(open.room->keepDays())};
      next.record = open.room->takeRecord();
      changed.push_back(std::move(next));
      noteNews(code);
    });
  }
  if (changed.empty()) return;
  try {
    store_.write(changed);
  } catch (const std::exception& failure) {
    noteStoreFails(failure);
    mustReload_ = true;  // the write may have got through, or another server's may have
    for (const StoredRoom& lost : changed) {
      if (rooms_.at(lost.code).stored.revision == 0) {
        drop(lost.code);
        continue;
      }
      withdrawAnswers(lost.code);
      guarded(lost.code, [&](OpenRoom& open) { open.reload(clock_.seconds()); });
    }
    return;
  }
  noteStoreWorks();
  for (StoredRoom& written : changed) {
    OpenRoom& open = rooms_.at(written.code);
    if (open.stored.revision == 0) {
      const rooms::wire::RoomState state = open.room->state();
      log_(fmt::format("room {} opened: {} {} for {}", written.id, state.game, std::string(state.kind),
                       state.seats.size()));
    }
    open.stored = std::move(written);
  }
}

void RoomHub::noteStoreWorks() {
  if (!storeFails_.exchange(false)) return;
  log_("rooms can be stored again");
  for (const auto& [code, open] : rooms_) touched_.insert(code);  // so that their bots go on
}

void RoomHub::noteStoreFails(const std::exception& failure) {
  nextProbe_ = clock_.seconds() + kProbeSeconds;
  if (!storeFails_.exchange(true)) log_(fmt::format("rooms cannot be stored: {}", failure.what()));
}

void RoomHub::finishRound() {
  for (const auto& [code, guest] : std::exchange(news_, {})) {
    const Stopwatch watch;
    guarded(code, [&](const OpenRoom& open) { open.publish(invitation_); });
    if (guest) guest->hubSeconds.take(watch.seconds());
  }
  for (Answer& answer : std::exchange(answers_, {})) {
    answer.client->peer.send({std::make_shared<std::string>(std::move(answer.text))});
    answer.client->peer.readNext();
  }
  for (const std::string& code : std::exchange(touched_, {})) {
    guarded(code, [&](OpenRoom& open) {
      directBot(open);
      if (open.clients.empty() && !open.room->clockRuns()) rooms_.erase(code);
    });
  }
}

// Bots think only while someone is there, so every search is part of some address's share.
void RoomHub::directBot(OpenRoom& open) {
  const std::optional<int64_t> number = open.clients.empty() || storeFails_ ? std::nullopt : open.room->botToMove();
  if (open.search && open.search->number() != number) open.search.reset();
  if (!number || open.search) return;
  const RoomClient& client = *open.clients.front();
  const auto onMove = [this, guest = client.guest, code = open.stored.code, number](std::string move) {
    post(guest, [this, code, number, move = std::move(move)] {
      guarded(code, [&](const OpenRoom& played) {
        noteNews(code);
        played.room->advanceTo(clock_.seconds());
        dynamic_cast<rooms::GameRoom&>(*played.room).playForBot(*number, move);
      });
    });
  };
  const BotSearch::Limits limits{client.guest ? limits_.guests.searchSeconds : limits_.searchSeconds, limits_.otherMiB};
  open.search = std::make_unique<BotSearch>(bots_, addressOf(client.guest.get()),
                                            dynamic_cast<rooms::GameRoom&>(*open.room).botTurn(), limits, onMove);
}

void RoomHub::guarded(const std::string& code, const std::function<void(OpenRoom&)>& work) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return;
  try {
    work(found->second);
  } catch (const std::exception& failure) {
    // The words of an InputError may quote a name or a move.
    const auto* input = dynamic_cast<const InputError*>(&failure);
    log_(fmt::format("room {} failed: {}", found->second.stored.id,
                     input != nullptr ? std::string(input->message().code()) : failure.what()));
    drop(std::string(code));
  }
}

void RoomHub::withdrawAnswers(const std::string& code) {
  for (Answer& answer : answers_) {
    if (answer.code == code)
      answer.text = service::withId(answer.id, service::errorJson(notStored(), answer.client->language));
  }
}

void RoomHub::drop(const std::string& code) {
  withdrawAnswers(code);
  const OpenRoom& open = rooms_.at(code);
  for (const Client& client : open.clients) {
    client->code.clear();
    // Joining again tells a client that its room has gone. One that never was stored is told by its answer.
    if (open.stored.revision > 0) client->peer.close();
  }
  touched_.erase(code);
  news_.erase(code);
  rooms_.erase(code);
}

}  // namespace kibitzer::server
