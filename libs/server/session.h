#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace kibitzer::server {

struct Outgoing {
  std::shared_ptr<const std::string> text;
  bool isState = false;  ///< so it takes the place of an earlier state that has not yet been sent
};

/// The client of a WebSocket. Any thread may call these, also when the client has gone.
struct Peer {
  std::function<void(Outgoing)> send;
  /// Nothing more is read from the client until this is called, so its requests cannot pile up.
  std::function<void()> readNext;
  std::function<void()> close;
};

/// What is spoken on one WebSocket. Only the thread that does the input and output calls it.
class Session {
 public:
  virtual ~Session() = default;

  virtual size_t mostMessageBytes() const = 0;
  virtual void onMessage(std::string_view message) = 0;
  virtual void onClose() = 0;

  virtual void enforceTimeLimit() {}
  /// The size of the unanswered requests, and of those among them that have a photo.
  virtual size_t queuedBytes() const { return 0; }
  virtual size_t photoBytes() const { return 0; }
  /// Whether, once it is closed, it can be destroyed without waiting for a thread.
  virtual bool ended() const { return true; }
};

}  // namespace kibitzer::server
