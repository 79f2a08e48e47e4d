#pragma once

#include "rooms/room.h"
#include "service/game_file.h"

namespace kibitzer::rooms {

/// The score of a real table, for which each player enters a board.
class SheetRoom final : public Room {
 public:
  static constexpr size_t kMostBoardBytes = size_t{8} << 10;

  SheetRoom(RoomRecord stored, double now);

  void sit(const std::string& key, const wire::SitRequest& request) override;
  void stand(const std::string& key, const wire::StandRequest& request) override;
  void received(const std::string& key, const wire::NumberedRequest& request) override;
  void enterBoard(const std::string& key, const wire::SheetBoardRequest& request);
  void changeSettings(const std::string& key, const wire::SheetSettingsRequest& request);

  wire::RoomState state() const override;
  protocol::View view(std::optional<int> viewer, Language language) const override;

 private:
  bool mayHoldOnlyCopy() const override;
  /// Anyone may take such a seat, or one flat battery would leave the sheet without a winner.
  bool isAbandoned(int seat) const override;
  void read(const RoomRecord& entered);
  /// Takes the record only if its table can be read, so that one player's slip cannot spoil the sheet for all.
  void replaceRecord(RoomRecord next);

  service::GameFile table_;
  std::vector<bool> unfinished_;  ///< for each seat, whether the sheet has a doubt about its board
};

}  // namespace kibitzer::rooms
