#pragma once

#include "rooms/room.h"
#include "service/game_file.h"

namespace kibitzer::rooms {

/// The referee of a game between devices. It alone has the deal.
class GameRoom final : public Room {
 public:
  static constexpr double kIdleSeconds = 300;

  /// Deals a game if the record has none.
  GameRoom(RoomRecord stored, double now);

  std::string takeRecord() override;
  bool advanceTo(double time) override;

  void sit(const std::string& key, const wire::SitRequest& request) override;
  void stand(const std::string& key, const wire::StandRequest& request) override;
  void received(const std::string& key, const wire::NumberedRequest& request) override;
  void move(const std::string& key, const wire::NumberedMove& request);
  wire::MoveList legalMoves(const std::string& key, const wire::NumberedRequest& request);
  void takeHint(const std::string& key, const wire::NumberedRequest& request);
  void resign(const std::string& key, const wire::RoundRequest& request);
  void propose(const std::string& key, const wire::ProposeRequest& request);
  void vote(const std::string& key, const wire::VoteRequest& request);

  wire::RoomState state() const override;
  std::optional<int> viewerOf(const std::string& key) const override;
  protocol::View view(std::optional<int> viewer, Language language) const override;

  bool clockRuns() const override;
  std::optional<int64_t> botToMove() const override;
  /// Only while botToMove() holds.
  BotTurn botTurn() const;
  /// Does nothing if the game has gone on, or the seat's person is back.
  void playForBot(int64_t number, std::string_view move);

 private:
  bool mayHoldOnlyCopy() const override;
  bool waiting() const { return hasFreeSeat(); }
  bool playing() const { return !waiting() && !file_.over(); }
  void requirePlaying() const;
  int mover() const { return file_.position->turn(); }
  bool hasStandIn(int seat) const { return record().seats[seat].away || file_.hasResigned(seat); }
  bool personPlays(int seat) const { return record().seats[seat].key && !hasStandIn(seat); }
  bool isAbandoned(int seat) const override;
  /// The key's seat, which must be the one to move in the state with that number.
  int movingSeat(const std::string& key, int64_t number) const;

  void deal();
  void nameSeatsInFile();
  void play(std::string_view move);
  void beginTurn();
  void retire(int seat, std::optional<std::string_view> cause);
  void noteIfOver();

  // In proposals.cpp.
  bool hasSay(int seat, const wire::Proposal& proposal) const;
  void checkProposal(int from, const wire::ProposeRequest& request) const;
  void settleProposal();
  void onReturn() override;
  void takeBackMoveOf(int seat);
  void rematch();
  void seatBot(int seat);

  service::GameFile file_;
  std::vector<protocol::Played> history_;  ///< kept, since the parts of a move are found by replaying the game
  double turnBegan_;
};

}  // namespace kibitzer::rooms
