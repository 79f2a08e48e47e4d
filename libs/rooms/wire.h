#pragma once

#include "service/protocol/requests.h"

// The protocol for rooms. Seats count from 1.
namespace kibitzer::rooms::wire {

using protocol::Whole;

KIBITZER_WORD(RoomKind, protocol::Words{"game", "sheet"});
KIBITZER_WORD(RoomPhase, protocol::Words{"waiting", "playing", "over"});
KIBITZER_WORD(RoomReach, protocol::Words{"computer", "network", "internet"});
KIBITZER_WORD(ProposalKind, protocol::Words{"takeback", "rematch", "bot"});
KIBITZER_WORD(RoomEventName, protocol::Words{"room"});

struct RoomClock {
  Whole<1, 10'800> seconds;
  Whole<0, 600> increment;
  KIBITZER_FIELDS(RoomClock, seconds, increment)
};

struct CreateRoomRequest {
  std::string game;
  std::vector<std::string> seats;
  std::optional<RoomKind> kind{};
  std::optional<protocol::Settings> settings{};
  std::optional<RoomClock> clock{};
  std::optional<bool> hints{};
  std::optional<std::string> room{};
  std::optional<std::string> key{};
  KIBITZER_FIELDS(CreateRoomRequest, game, seats, kind, settings, clock, hints, room, key)
};

struct JoinRequest {
  std::string room;
  std::optional<std::string> key;
  KIBITZER_FIELDS(JoinRequest, room, key)
};

struct Joined {
  std::string room;
  std::string key;
  KIBITZER_FIELDS(Joined, room, key)
};

struct SitRequest {
  int64_t seat = 0;
  std::string name;
  KIBITZER_FIELDS(SitRequest, seat, name)
};

struct StandRequest {
  int64_t seat = 0;
  KIBITZER_FIELDS(StandRequest, seat)
};

struct NumberedRequest {
  int64_t number = 0;
  KIBITZER_FIELDS(NumberedRequest, number)
};

struct NumberedMove {
  int64_t number = 0;
  protocol::Move move;
  KIBITZER_FIELDS(NumberedMove, number, move)
};

struct MoveList {
  std::vector<std::string> moves;
  KIBITZER_FIELDS(MoveList, moves)
};

struct RoundRequest {
  int64_t round = 0;
  KIBITZER_FIELDS(RoundRequest, round)
};

struct ProposeRequest {
  ProposalKind kind;
  int64_t number = 0;
  std::optional<int64_t> seat{};
  KIBITZER_FIELDS(ProposeRequest, kind, number, seat)
};

struct VoteRequest {
  int64_t proposal = 0;
  bool agree = false;
  KIBITZER_FIELDS(VoteRequest, proposal, agree)
};

struct SheetBoardRequest {
  int64_t seat = 0;
  int64_t number = 0;
  protocol::Raw board;
  KIBITZER_FIELDS(SheetBoardRequest, seat, number, board)
};

struct SheetSettingsRequest {
  int64_t number = 0;
  protocol::Settings settings;
  KIBITZER_FIELDS(SheetSettingsRequest, number, settings)
};

struct RoomSeat {
  std::optional<std::string> name;
  std::optional<std::string> bot;
  bool present = false;
  bool abandoned = false;
  bool standIn = false;
  int hints = 0;
  std::optional<int64_t> milliseconds{};
  std::optional<protocol::Raw> board{};
  std::optional<int64_t> boardNumber{};
  KIBITZER_FIELDS(RoomSeat, name, bot, present, abandoned, standIn, hints, milliseconds, board, boardNumber)
};

struct Proposal {
  int64_t id = 0;
  ProposalKind kind;
  int from = 0;
  std::optional<int> seat;
  std::vector<int> awaiting;
  KIBITZER_FIELDS(Proposal, id, kind, from, seat, awaiting)
};

/// What everyone in a room is told alike.
struct RoomState {
  std::string code;
  RoomKind kind;
  std::string game;
  protocol::Settings settings;
  std::optional<RoomClock> clock;
  bool hints = false;
  std::string link;
  RoomReach reach;
  RoomPhase phase;
  int64_t round = 0;
  int64_t number = 0;
  std::vector<RoomSeat> seats;
  int watchers = 0;
  std::optional<int> running;
  bool hinted = false;
  std::optional<Proposal> proposal;
  int64_t expires = 0;
  KIBITZER_FIELDS(RoomState, code, kind, game, settings, clock, hints, link, reach, phase, round, number, seats,
                  watchers, running, hinted, proposal, expires)
};

struct FinishedGame {
  int64_t round = 0;
  int64_t number = 0;
  int seat = 0;
  std::vector<std::string> names;
  std::string position;
  KIBITZER_FIELDS(FinishedGame, round, number, seat, names, position)
};

/// What one key alone is told.
struct Membership {
  std::vector<int> seats;
  std::vector<FinishedGame> finished;
  KIBITZER_FIELDS(Membership, seats, finished)
};

struct RoomEvent {
  RoomEventName event{"room"};
  Membership you;
  RoomState room;
  protocol::View view;
  KIBITZER_FIELDS(RoomEvent, event, you, room, view)
};

}  // namespace kibitzer::rooms::wire
