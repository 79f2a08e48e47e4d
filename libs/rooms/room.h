#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rooms/record.h"
#include "service/bots.h"

namespace kibitzer::rooms {

/// A move that a bot is to make. It has its own copy of the game, so that another thread can think about it.
struct BotTurn {
  int64_t number = 0;
  service::BotSpec bot;
  std::shared_ptr<const Position> position;
};

/// The seats of a room, and who is there. A room does no input or output, and knows the time only from `advanceTo`.
/// A request that is refused throws InputError, and changes nothing. Seats count from 0, except in the wire's structs.
class Room {
 public:
  static constexpr int kLongestName = 24;
  static constexpr double kAwaySeconds = 60;
  static constexpr int kShortKeepDays = 14;
  static constexpr int kLongKeepDays = 365;

  static std::unique_ptr<Room> create(const wire::CreateRoomRequest& request, double now);
  /// From what `takeRecord` gave. Clocks go on from what they showed then.
  static std::unique_ptr<Room> load(std::string_view stored, double now);
  virtual ~Room() = default;

  /// What is to be stored.
  virtual std::string takeRecord();
  /// Whether that has changed since it was last taken.
  bool changed() const { return changed_; }
  /// How long the room is kept after its last change.
  int keepDays() const { return mayHoldOnlyCopy() ? kLongKeepDays : kShortKeepDays; }

  /// Sets the time, in seconds from any fixed start. True if that changes what everyone should be told.
  virtual bool advanceTo(double time);
  /// Each is called once for each connection.
  void enter(const std::string& key) { connected_.insert(key); }
  void leave(const std::string& key);
  int connectionsOf(const std::string& key) const { return static_cast<int>(connected_.count(key)); }
  int watchers() const;
  bool hasFreeSeat() const;
  std::vector<int> seatsOf(const std::string& key) const;

  virtual void sit(const std::string& key, const wire::SitRequest& request) = 0;
  virtual void stand(const std::string& key, const wire::StandRequest& request) = 0;
  virtual void received(const std::string& key, const wire::NumberedRequest& request) = 0;

  /// Without the code, the link and the expiry, which only the server knows.
  virtual wire::RoomState state() const;
  wire::Membership membershipOf(const std::string& key) const;
  /// The seat whose secrets this key may see. All keys with the same viewer get the same view.
  virtual std::optional<int> viewerOf(const std::string& /*key*/) const { return std::nullopt; }
  virtual protocol::View view(std::optional<int> viewer, Language language) const = 0;

  virtual bool clockRuns() const { return false; }
  /// The room's number, if a bot is to move.
  virtual std::optional<int64_t> botToMove() const { return std::nullopt; }

 protected:
  Room(RoomRecord record, double now);

  RoomRecord& record() { return record_; }
  const RoomRecord& record() const { return record_; }
  void markChanged() { changed_ = true; }
  double now() const { return now_; }
  int seatCount() const { return static_cast<int>(record_.seats.size()); }
  /// The index of a seat that a request names.
  int seatNumbered(int64_t number) const;
  /// The same, for a seat that the key must hold.
  int ownSeat(const std::string& key, int64_t number) const;
  /// The same, for a seat that must be free or the key's.
  int availableSeat(const std::string& key, int64_t number) const;
  /// The first seat of a key that must have one.
  int firstSeatOf(const std::string& key) const;
  /// A typed name as it is kept. It may be the present name of the seat `replaced`, but of no other.
  std::string cleanName(const std::string& typed, std::optional<int> replaced) const;
  /// Whether the seat has a person who has not been connected for a while.
  bool isLongAway(int seat) const;
  void requireNumber(int64_t number) const;

  /// Whether some player may not yet have all that the room has.
  virtual bool mayHoldOnlyCopy() const = 0;
  virtual bool isAbandoned(int seat) const = 0;
  virtual void onReturn() {}  ///< of someone whose seat was abandoned

 private:
  RoomRecord record_;
  bool changed_ = false;
  double now_;
  std::multiset<std::string> connected_;
  std::vector<double> lastSeen_;  ///< for each seat
  std::vector<bool> wasAbandoned_;
};

InputError staleRequest();

}  // namespace kibitzer::rooms
