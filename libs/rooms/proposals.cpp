// What a game's room does only by consent.
#include <algorithm>

#include "platform/system.h"
#include "rooms/game_room.h"
#include "service/games.h"

namespace kibitzer::rooms {

void GameRoom::propose(const std::string& key, const wire::ProposeRequest& request) {
  const int from = firstSeatOf(key);
  checkProposal(from, request);
  wire::Proposal proposal{record().proposals + 1, request.kind, from + 1, std::nullopt, {}};
  if (request.kind == "bot") proposal.seat = request.seat;
  if (const std::optional<wire::Proposal> open = record().proposal) {
    // Asking for a rematch or a bot that is already proposed is to agree to it. A takeback is each seat's own.
    const bool same = open->kind == proposal.kind && open->seat == proposal.seat;
    if (!same || (open->kind == "takeback" && open->from != proposal.from))
      throw InputError(Message("room.proposal_open"));
    return vote(key, {open->id, true});
  }
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (hasSay(seat, proposal)) proposal.awaiting.push_back(seat + 1);
  }
  record().proposals = proposal.id;
  record().proposal = proposal;
  vote(key, {proposal.id, true});
}

void GameRoom::vote(const std::string& key, const wire::VoteRequest& request) {
  const int seat = firstSeatOf(key);
  std::optional<wire::Proposal>& proposal = record().proposal;
  if (!proposal || proposal->id != request.proposal) throw staleRequest();
  const bool concerned = hasSay(seat, *proposal) || seat + 1 == proposal->from || seat + 1 == proposal->seat;
  if (!concerned) throw InputError(Message("room.has_stand_in"));
  markChanged();
  if (!request.agree) return proposal.reset();
  if (proposal->kind == "rematch") received(key, {record().number});
  std::erase(proposal->awaiting, seat + 1);
  settleProposal();
}

bool GameRoom::hasSay(int seat, const wire::Proposal& proposal) const {
  if (proposal.kind == "rematch") return record().seats[seat].key && !record().seats[seat].away;
  return personPlays(seat) && !(proposal.kind == "bot" && isAbandoned(seat));
}

void GameRoom::checkProposal(int from, const wire::ProposeRequest& request) const {
  if (request.number < record().rewound || request.number > record().number) throw staleRequest();
  if (request.kind == "rematch") {
    if (!file_.over()) throw InputError(Message("room.not_over"));
    if (record().seats[from].away) throw InputError(Message("room.has_stand_in"));
    return;
  }
  if (hasStandIn(from)) throw InputError(Message("room.has_stand_in"));
  if (request.kind == "bot") {
    const int seat = seatNumbered(request.seat.value_or(0));
    if (seat == from || !(record().seats[seat].isFree() || isAbandoned(seat)))
      throw InputError(Message("room.not_abandoned", {{"seat", seat + 1}}));
    return;
  }
  requirePlaying();
  if (std::ranges::any_of(record().seats, &SeatRecord::away)) throw InputError(Message("room.someone_away"));
  // The others' moves do not make it stale, or a quick bot would always be ahead of the request.
  const std::optional<wire::NumberedMove>& last = record().seats[from].lastMove;
  if (last && request.number <= last->number) throw staleRequest();
  if (std::ranges::count(history_, from + 1, &protocol::Played::player) == 0)
    throw InputError(Message("room.nothing_to_take_back"));
}

void GameRoom::settleProposal() {
  std::optional<wire::Proposal>& open = record().proposal;
  if (!open) return;
  if (open->seat && record().seats[*open->seat - 1].key && !isAbandoned(*open->seat - 1)) {
    markChanged();
    return open.reset();
  }
  if (std::erase_if(open->awaiting, [&](int seat) { return !hasSay(seat - 1, *open); }) > 0) markChanged();
  if (!open->awaiting.empty()) return;
  const wire::Proposal agreed = *std::exchange(open, std::nullopt);
  markChanged();
  if (agreed.seat) return seatBot(*agreed.seat - 1);
  agreed.kind == "rematch" ? rematch() : takeBackMoveOf(agreed.from - 1);
  beginTurn();
  record().rewound = record().number;
}

void GameRoom::onReturn() {
  if (!record().proposal || record().proposal->kind != "bot") return;
  record().proposal.reset();  // this person had no say in it
  markChanged();
}

void GameRoom::takeBackMoveOf(int seat) {
  for (bool done = false; !done; history_.pop_back()) {
    done = history_.back().player == seat + 1;
    file_.position->undo();
  }
  for (service::Resignation& left : file_.resignations)
    left.ply = std::min(left.ply, static_cast<int>(history_.size()));
  file_.deal = Deal{platform::secureRandom()};  // everyone has seen what the old one draws next
}

void GameRoom::rematch() {
  std::vector<SeatRecord>& seats = record().seats;
  for (SeatRecord& seat : seats) {
    if (seat.away) seat = {.bot = std::string(service::GameFile::kStandIn)};
  }
  std::rotate(seats.begin(), seats.begin() + 1, seats.end());
  ++record().round;
  deal();
}

void GameRoom::seatBot(int seat) {
  SeatRecord& taken = record().seats[seat];
  if (taken.key) {
    taken.away = true;
    return;
  }
  taken.bot = service::GameFile::kStandIn;
  nameSeatsInFile();
  turnBegan_ = now();
}

}  // namespace kibitzer::rooms
