#pragma once

#include "rooms/wire.h"

// A room as it is stored, in JSON. Every later release must read it, so a new field must be optional.
namespace kibitzer::rooms {

struct SeatRecord {
  std::optional<std::string> bot{};
  std::optional<std::string> key{};  ///< this and `name` are a person's
  std::optional<std::string> name{};
  bool away = false;  ///< so that a bot stands in, as the others have agreed
  int hints = 0;
  int64_t milliseconds = 0;
  std::optional<wire::NumberedMove> lastMove{};  ///< as it was sent, to tell a repeat
  std::optional<protocol::Raw> board{};
  protocol::Settings boardSettings{};  ///< those under which it was entered
  int64_t boardNumber = 0;
  int64_t received = 0;  ///< the number of the last sheet that its person has saved
  KIBITZER_FIELDS(SeatRecord, bot, key, name, away, hints, milliseconds, lastMove, board, boardSettings, boardNumber,
                  received)

  bool isFree() const { return !bot && !key; }
};

/// A finished game that one of its players has not yet saved.
struct UndeliveredGame {
  std::string key;
  wire::FinishedGame game;
  KIBITZER_FIELDS(UndeliveredGame, key, game)
};

struct RoomRecord {
  wire::RoomKind kind;
  std::string game;
  protocol::Settings settings;
  std::optional<wire::RoomClock> clock;
  bool hints = false;
  std::vector<SeatRecord> seats;
  int64_t round = 1;
  int64_t number = 1;
  int64_t rewound = 0;     ///< the number that the last takeback or rematch gave
  std::string position{};  ///< of a game, with its deal
  bool hinted = false;
  int64_t proposals = 0;
  std::optional<wire::Proposal> proposal{};
  std::vector<UndeliveredGame> undelivered{};
  KIBITZER_FIELDS(RoomRecord, kind, game, settings, clock, hints, seats, round, number, rewound, position, hinted,
                  proposals, proposal, undelivered)
};

}  // namespace kibitzer::rooms
