#pragma once

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <optional>
#include <string_view>
#include <thread>

#include "core/clock.h"
#include "service/engine.h"

namespace kibitzer::service {

/// One client's requests. They are answered in order on another thread, so that `cancel` can overtake them.
class Conversation {
 public:
  /// Has `answerNext` called soon, on any thread but the caller's.
  using Schedule = std::function<void(bool searches)>;

  /// `send` must not throw. It is called from other threads, but from one at a time. Without `schedule`, the
  /// conversation has a thread of its own. With it, the engine keeps no tables from one request to the next.
  Conversation(Engine engine, Send send, Schedule schedule = nullptr);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  /// Waits for every answer, if it has a thread of its own.
  ~Conversation();

  /// Takes one line. Waits while a great deal is still unanswered, so that memory stays flat.
  void submit(std::string_view line);
  /// Answers the request that was scheduled, with the refusal if there is one.
  void answerNext(const std::optional<InputError>& refusal = std::nullopt);
  /// Whether `submit` would wait.
  bool full();
  /// The size of the unanswered requests that have the extra room of a photo.
  size_t photoBytes();
  /// The size of all unanswered requests.
  size_t queuedBytes();
  /// Cancels the request that is being answered, if that has taken so long.
  void cancelIfOver(double seconds);
  /// Cancels the request that is being answered and drops the rest, for a client that has gone.
  void abandon();

 private:
  struct Waiting {
    Request request;
    size_t bytes = 0;
    size_t photoBytes = 0;  ///< counted apart, so that a `cancel` still gets through behind a photo
    std::atomic<bool> stop = false;
    std::optional<Stopwatch> begun;
  };

  void answerAll();
  void scheduleNext();
  bool hasRoom() const;
  void discount(const Waiting& waiting);

  Engine engine_;
  Send send_;
  Schedule schedule_;
  std::mutex sending_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Waiting> queue_;  ///< the first is being answered
  size_t queuedBytes_ = 0;
  size_t queuedPhotoBytes_ = 0;
  bool closed_ = false;
  std::atomic<bool> abandoned_ = false;
  std::thread worker_;
};

}  // namespace kibitzer::service
