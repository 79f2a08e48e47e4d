#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

#include "server/token_bucket.h"

namespace kibitzer::server {

/// A whole club may sit behind one address, so an address gets as much as a hall of players needs.
struct GuestLimits {
  int sockets = 8000;  ///< of all guests, with the host's in rooms
  int socketsOfAddress = 400;
  size_t heldBytes = size_t{192} << 20;  ///< requests that are arriving or unanswered, and answers that are unread
  size_t heldBytesOfAddress = size_t{32} << 20;
  Rate messagesOfSocket{20, 100};
  Rate messagesOfAddress{200, 1000};
  size_t bytesOfOneMessage = size_t{32} << 10;  ///< a larger one counts as several
  Rate hubSecondsOfAddress{0.1, 0.5};           ///< of the one thread that runs all rooms
  Rate roomsOfAddress{20.0 / (24 * 60 * 60), 100};
  int rooms = 50'000;
  int watchers = 50;
  int socketsOfKey = 4;
  Rate engineSecondsOfAddress{0.5, 1800};
  double searchSeconds = 5;
  int threads = 8;  ///< for each kind of work: rules, searches, and the bots of rooms
  int threadsOfAddress = 2;
};

/// All the clients at one address that are not the host.
struct Guest {
  Guest(std::string name, const GuestLimits& limits)
      : address(std::move(name)),
        messages(limits.messagesOfAddress),
        hubSeconds(limits.hubSecondsOfAddress),
        rooms(limits.roomsOfAddress),
        engineSeconds(limits.engineSecondsOfAddress) {}

  std::string address;
  TokenBucket messages;
  TokenBucket hubSeconds;
  TokenBucket rooms;
  TokenBucket engineSeconds;
  int sockets = 0;  ///< for the thread that does the input and output
};

/// The name under which a guest, or else the host, takes turns.
inline std::string addressOf(const Guest* guest) { return guest != nullptr ? guest->address : ""; }

/// Remembers what each address has used, for as long as that matters. It is for one thread.
class Guests {
 public:
  explicit Guests(const GuestLimits& limits) : limits_(limits) {}

  std::shared_ptr<Guest> at(const std::string& address) {
    std::shared_ptr<Guest>& guest = known_[address];
    if (!guest) guest = std::make_shared<Guest>(address, limits_);
    return guest;
  }

  void forgetIdle() {
    std::erase_if(known_, [](const auto& entry) {
      Guest& guest = *entry.second;
      return entry.second.use_count() == 1 && guest.messages.full() && guest.rooms.full() && guest.engineSeconds.full();
    });
  }

 private:
  GuestLimits limits_;
  std::map<std::string, std::shared_ptr<Guest>> known_;
};

}  // namespace kibitzer::server
