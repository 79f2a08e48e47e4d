#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>
#include <unordered_map>

#include "rooms/requests.h"
#include "server/hub/open_room.h"
#include "server/quotas.h"

namespace kibitzer::server {

/// Takes one line for the operator, from any thread. No line has a code, a key, a name or an address.
using Log = std::function<void(const std::string&)>;

/// Runs all rooms on one thread, in rounds. A round takes a few requests from each address, applies them, stores the
/// rooms that changed in one transaction, and only then tells anyone. If storing fails, those rooms go back to what the
/// disk has.
class RoomHub {
 public:
  RoomHub(const std::filesystem::path& database, Invitation invitation, const Limits& limits, Log log);
  RoomHub(const RoomHub&) = delete;
  RoomHub& operator=(const RoomHub&) = delete;
  ~RoomHub();

  /// The session must not outlive this.
  std::unique_ptr<Session> start(RoomClient client);
  /// Whether rounds go on, and can be stored.
  bool healthy() const;
  int openRooms() const { return openCount_; }

 private:
  class RoomSession;
  using Client = std::shared_ptr<RoomClient>;

  /// It waits for the end of the round.
  struct Answer {
    Client client;
    std::string id;
    std::string code;  ///< of the room that it rests on
    std::string text;
  };

  /// The job's time, with that of publishing what it changes, counts against the guest, if there is one.
  void post(const std::shared_ptr<Guest>& guest, std::function<void()> job);
  void run();
  void runRound(std::vector<FairQueue::Job>& jobs, bool tick);

  // In room_requests.cpp.
  static InputError notStored();
  void handle(const Client& client, const std::string& message);
  protocol::Any answer(const Client& client, const rooms::Request& request);
  rooms::wire::Joined create(const Client& client, const rooms::wire::CreateRoomRequest& request);
  rooms::wire::Joined join(const Client& client, const rooms::wire::JoinRequest& request);
  void leave(const Client& client);

  /// The room, brought up to the present time, or null. It is looked at again at the end of the round.
  OpenRoom* find(const std::string& code);
  void noteNews(const std::string& code);
  void reloadChangedElsewhere();
  void tickRooms();
  void maintainStore();
  void storeChanges();
  void noteStoreWorks();
  void noteStoreFails(const std::exception& failure);
  void finishRound();
  void directBot(OpenRoom& open);
  /// Does some work on a room that no request is waiting for. If that fails, the room is dropped, and the others go on.
  void guarded(const std::string& code, const std::function<void(OpenRoom&)>& work);
  void withdrawAnswers(const std::string& code);
  void drop(const std::string& code);

  Invitation invitation_;
  Limits limits_;
  Log log_;
  RoomStore store_;
  Stopwatch clock_;
  std::unordered_map<std::string, OpenRoom> rooms_;
  std::set<std::string> touched_;                       ///< the rooms of this round
  std::map<std::string, std::shared_ptr<Guest>> news_;  ///< those of them that must be published, and for whom
  std::shared_ptr<Guest> asking_;                       ///< whose job is running
  std::vector<std::shared_ptr<Guest>> unfinished_;      ///< one for each job that has run, until its time is paid for
  std::vector<Answer> answers_;
  bool mustReload_ = false;
  double nextExpiry_ = 0;
  double nextProbe_ = 0;

  std::atomic<bool> storeFails_ = false;
  std::atomic<double> lastRound_ = 0;
  std::atomic<int> openCount_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  FairQueue inbox_;
  bool stopped_ = false;
  FairPool bots_;
  std::thread thread_;
};

}  // namespace kibitzer::server
