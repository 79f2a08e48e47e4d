#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/random.h"
#include "rooms/game_room.h"
#include "rooms/requests.h"
#include "service/protocol/codec.h"

namespace kibitzer::rooms {
namespace {

using service::Json;
using testing::HasSubstr;
using testing::Not;

/// A room in which seat N has the key "N".
class Table {
 public:
  explicit Table(const std::string& keys, int seated = 99) {
    wire::CreateRoomRequest request;
    protocol::readJson(Json::parse('{' + keys + '}'), protocol::valueOf(request));
    room = Room::create(request, 0);
    for (int seat = 1; seat <= std::min<int64_t>(seated, std::ssize(request.seats)); ++seat) {
      if (request.seats[seat - 1] != "human") continue;
      room->enter(std::to_string(seat));
      EXPECT_EQ(ask(seat, "sit", {{"seat", seat}, {"name", "Name " + std::to_string(seat)}}), "");
    }
  }

  /// The code of the error, or nothing.
  std::string ask(int key, const std::string& command, Json keys) const try {
    keys["command"] = command;
    const Request request = Request::read(keys.dump());
    if (request.fault) throw InputError(*request.fault);
    request.command->answer(*room, std::to_string(key), request.keys.value);
    return "";
  } catch (const InputError& error) {
    return error.message().code();
  }

  int64_t number() const { return room->state().number; }
  std::string move(int key, const std::string& move) const {
    return ask(key, "move", {{"number", number()}, {"move", move}});
  }
  std::string propose(int key, const std::string& kind, Json seat = nullptr) const {
    return ask(key, "propose", {{"kind", kind}, {"number", number()}, {"seat", std::move(seat)}});
  }
  std::string vote(int key, bool agree) const {
    return ask(key, "vote", {{"proposal", room->state().proposal.value().id}, {"agree", agree}});
  }
  protocol::View view(int key = 0) const { return room->view(room->viewerOf(std::to_string(key)), kEnglish); }
  GameRoom& game() const { return dynamic_cast<GameRoom&>(*room); }
  int moversKey() const {
    int key = 1;
    while (room->seatsOf(std::to_string(key)) != std::vector{view().turn - 1}) ++key;
    return key;
  }
  std::vector<std::string> legalMoves() const {
    return game().legalMoves(std::to_string(moversKey()), {number()}).moves;
  }

  std::unique_ptr<Room> room;
};

constexpr const char* kTwo = R"("game": "dots", "settings": {"size": "2x2"}, "seats": ["human", "human"])";
constexpr const char* kThree = R"("game": "dots", "seats": ["human", "human", "human"])";

std::string withClock(const std::string& keys) { return keys + R"(, "clock": {"seconds": 10, "increment": 2})"; }

TEST(Room, ARepeatedOrStaleMoveChangesNothing) {
  const Table table(kTwo);
  const Json first{{"number", 1}, {"move", "a1-b1"}};
  EXPECT_EQ(table.ask(2, "move", first), "room.not_your_turn");
  EXPECT_EQ(table.ask(3, "move", first), "room.not_seated");
  EXPECT_EQ(table.ask(1, "move", first), "");
  EXPECT_NE(table.move(2, "a1-b1"), "");
  EXPECT_EQ(table.move(2, "a1-a2"), "");
  table.room->takeRecord();
  EXPECT_EQ(table.ask(1, "move", first), "");
  EXPECT_EQ(table.ask(1, "move", {{"number", 1}, {"move", "b1-c1"}}), "room.stale");
  EXPECT_FALSE(table.room->changed());
  EXPECT_EQ(table.view().history.size(), 2U);
}

TEST(Room, SeatsAreTakenOnceAndKeptOnceTheGameStarts) {
  const Table table(kThree, 1);
  EXPECT_EQ(table.move(1, "a1-b1"), "room.not_started");
  EXPECT_EQ(table.ask(2, "sit", {{"seat", 1}, {"name", "Other"}}), "room.seat_taken");
  EXPECT_EQ(table.ask(2, "sit", {{"seat", 2}, {"name", " NAME\u00a0 1\n"}}), "room.name_taken");
  for (const std::string& name : {std::string(" \u200b\u202e"), std::string(25, 'x')})
    EXPECT_EQ(table.ask(2, "sit", {{"seat", 2}, {"name", name}}), "room.wrong_name");
  EXPECT_EQ(table.ask(1, "sit", {{"seat", 3}, {"name", "Name 1"}}), "");
  EXPECT_EQ(table.room->seatsOf("1"), std::vector{2});
  EXPECT_EQ(table.ask(2, "sit", {{"seat", 2}, {"name", "<b>\u202e#é"}}), "");
  EXPECT_EQ(table.room->state().seats[1].name, "<b> #é");
  EXPECT_EQ(table.propose(1, "bot", 1), "");
  EXPECT_EQ(table.vote(2, true), "");
  EXPECT_EQ(table.room->botToMove(), 1);
  EXPECT_EQ(table.ask(2, "stand", {{"seat", 2}}), "room.already_started");
}

TEST(Room, RefusesWhatNoNewGameMayHave) {
  for (const char* keys :
       {R"("game": "dots", "seats": ["greedy", "best"])", R"("game": "dots", "seats": ["human", "exec:true"])",
        R"("game": "dots", "seats": ["human", "best:model=file"])", R"("game": "dots", "seats": ["human", "brute"])",
        R"("game": "dots", "seats": ["human"])",
        R"("game": "dots", "seats": ["human", "human"], "settings": {"players": 3})",
        R"("game": "dots", "seats": ["human", "human"], "settings": {"moves": "a1-b1"})",
        R"("game": "cascadia", "seats": ["human"], "settings": {"box": "tiles.txt"})",
        R"("game": "cascadia", "seats": ["human", "best"], "kind": "sheet")",
        R"("game": "dots", "seats": ["human", "human"], "kind": "sheet")"})
    EXPECT_THROW(Table{keys}, InputError) << keys;
}

TEST(Room, ClocksRunFromTheFirstMoveAndNotWhileTheServerIsDown) {
  Table table(withClock(kTwo));
  table.room->advanceTo(50);
  table.move(1, "a1-b1");
  table.room->advanceTo(54);
  table.move(2, "a1-a2");
  table.room = Room::load(table.room->takeRecord(), 1000);
  table.room->advanceTo(1011.5);
  EXPECT_EQ(table.room->state().seats[0].milliseconds, 500);
  EXPECT_EQ(table.room->state().seats[1].milliseconds, 8000);
  table.room->advanceTo(1012);
  EXPECT_EQ(table.move(1, "b1-c1"), "game.over");
  EXPECT_EQ(table.view().score.forfeit.value().cause, "out of time");
  EXPECT_EQ(table.view().score.sheet.winners, std::vector{2});
}

TEST(Room, WithThreeABotPlaysOnForWhoeverRunsOutOfTime) {
  const Table table(withClock(kThree));
  table.move(1, "a1-b1");
  table.room->advanceTo(10);
  EXPECT_EQ(table.move(2, "a1-a2"), "room.has_stand_in");
  table.game().playForBot(table.room->botToMove().value(), "a1-a2");
  EXPECT_EQ(table.room->state().running, 3);
}

TEST(Room, ATakebackNeedsEveryoneAndLapsesWithAMove) {
  const Table table(kThree);
  EXPECT_EQ(table.propose(1, "takeback"), "room.nothing_to_take_back");
  table.move(1, "a1-b1");
  table.propose(1, "takeback");
  table.vote(3, true);
  table.move(2, "a1-a2");
  EXPECT_FALSE(table.room->state().proposal);
  table.propose(1, "takeback");
  table.vote(2, false);
  EXPECT_FALSE(table.room->state().proposal);
  const Json request{{"kind", "takeback"}, {"number", table.number()}};
  table.ask(1, "propose", request);
  EXPECT_EQ(table.propose(2, "takeback"), "room.proposal_open");
  EXPECT_EQ(table.vote(4, true), "room.not_seated");
  table.vote(2, true);
  EXPECT_EQ(table.view().history.size(), 2U);
  table.vote(3, true);
  EXPECT_EQ(table.view().history.size(), 0U);
  EXPECT_EQ(table.ask(1, "propose", request), "room.stale");
}

TEST(Room, ABotStandsInOnlyForAnAbandonedSeatAndUntilItsPersonIsBack) {
  const Table table(kThree);
  table.room->leave("1");
  EXPECT_FALSE(table.room->advanceTo(Room::kAwaySeconds - 1));
  EXPECT_EQ(table.propose(2, "bot", 1), "room.not_abandoned");
  EXPECT_TRUE(table.room->advanceTo(Room::kAwaySeconds));
  table.propose(2, "bot", 1);
  EXPECT_FALSE(table.room->botToMove());
  table.vote(3, true);
  const int64_t number = table.room->botToMove().value();
  table.room->enter("1");
  table.ask(1, "sit", {{"seat", 1}, {"name", "Name 1"}});
  table.game().playForBot(number, "a1-b1");
  EXPECT_TRUE(table.view().history.empty());

  table.room->advanceTo(Room::kAwaySeconds + GameRoom::kIdleSeconds);
  EXPECT_EQ(table.propose(2, "bot", 1), "");
  EXPECT_EQ(table.move(1, "a1-b1"), "");
  EXPECT_FALSE(table.room->state().proposal);
}

TEST(Room, NothingIsDecidedOverTheHeadOfSomeoneWhoIsAwayOrBack) {
  const Table table(R"("game": "dots", "seats": ["human", "human", "human", "human"])");
  table.move(1, "a1-b1");
  table.room->leave("3");
  table.room->leave("4");
  table.room->advanceTo(Room::kAwaySeconds);
  table.propose(1, "bot", 4);
  EXPECT_EQ(table.room->state().proposal.value().awaiting, std::vector{2});
  table.room->enter("3");
  table.room->advanceTo(Room::kAwaySeconds);
  EXPECT_FALSE(table.room->state().proposal);

  for (const int key : {1, 2, 3}) table.propose(key, "bot", 4);
  EXPECT_EQ(table.propose(1, "takeback"), "room.someone_away");
  for (const int key : {1, 2, 3}) table.ask(key, "resign", {{"round", 1}});
  table.propose(1, "rematch");
  table.ask(4, "sit", {{"seat", 4}, {"name", "Name 4"}});
  EXPECT_FALSE(table.room->state().proposal);
}

TEST(Room, AHintIsCountedOnceAMoveAndOnlyWhereAllowed) {
  EXPECT_EQ(Table(kTwo).ask(1, "hint", {{"number", 1}}), "room.no_hints");
  const Table table(std::string(kTwo) + R"(, "hints": true)");
  for (const int key : {1, 1, 2}) table.ask(key, "hint", {{"number", 1}});
  EXPECT_TRUE(table.room->state().hinted);
  table.move(1, "a1-b1");
  EXPECT_FALSE(table.room->state().hinted);
  EXPECT_EQ(table.room->state().seats[0].hints, 1);
  EXPECT_EQ(table.room->state().seats[1].hints, 0);
}

TEST(Room, IsKeptLongUntilEveryPlayerHasTheGame) {
  EXPECT_EQ(Table(kTwo, 1).room->keepDays(), Room::kShortKeepDays);
  const Table table(kTwo);
  table.ask(1, "resign", {{"round", 1}});
  table.ask(1, "received", {{"number", table.number()}});
  EXPECT_TRUE(table.room->membershipOf("1").finished.empty());
  EXPECT_THAT(table.room->membershipOf("2").finished.at(0).position, HasSubstr("forfeit: 1 resigned"));
  EXPECT_EQ(table.room->keepDays(), Room::kLongKeepDays);
  table.ask(2, "received", {{"number", table.number()}});
  EXPECT_EQ(table.room->keepDays(), Room::kShortKeepDays);
}

TEST(Room, ARematchSwapsTheSeatsAndAnOldResignationDoesNotReachIt) {
  const Table table(kTwo);
  EXPECT_EQ(table.propose(1, "rematch"), "room.not_over");
  table.ask(1, "resign", {{"round", 1}});
  table.propose(1, "rematch");
  EXPECT_EQ(table.room->state().round, 1);
  table.propose(2, "rematch");
  EXPECT_EQ(table.ask(1, "resign", {{"round", 1}}), "room.stale");
  EXPECT_EQ(table.move(2, "a1-b1"), "");
}

TEST(Room, NobodySeesTheDealOrAnothersCardUntilTheEnd) {
  const std::string keys =
      R"("game": "cascadia", "seats": ["human", "human"], "settings": {"rules": "secret", "cards": "BBBBB"})";
  const auto unknownCards = [](const Table& table, int key) {
    const protocol::View view = table.view(key);
    EXPECT_THAT(protocol::toLine(view) + protocol::toLine(table.room->state()),
                testing::AllOf(Not(HasSubstr("deal:")), Not(HasSubstr("BBBBB"))));
    service::readGameFile(view.position, Purpose::Play);
    return std::ranges::count(view.position, '?');
  };
  EXPECT_EQ(unknownCards(Table(keys, 1), 1), 2);
  const Table table(keys);
  while (!table.view().over) {
    EXPECT_EQ(unknownCards(table, 0), 2);
    for (const int key : {1, 2}) {
      EXPECT_EQ(unknownCards(table, key), 1);
      const Json boards = protocol::toJson(table.view(key).own.value)["boards"];
      EXPECT_EQ(boards[key - 1]["secret_card"], "B");
      EXPECT_FALSE(boards[2 - key].contains("secret_card"));
    }
    ASSERT_EQ(table.move(table.moversKey(), table.legalMoves().front()), "");
  }
  EXPECT_THAT(table.view().position, testing::AllOf(HasSubstr("deal:"), HasSubstr("cards: BBBBB")));
}

TEST(Room, AfterAnyRequestsItComesBackFromItsRecordAsItWas) {
  Random random(7);
  for (const char* settings : {R"("dots", "settings": {"size": "2x3", "notation": "golem"})",
                               R"("cascadia", "settings": {"rules": "secret", "landmarks": "yes", "faster": "yes"})"}) {
    const Table table(R"("seats": ["human", "human", "human"], "hints": true, "game": )" + std::string(settings));
    for (int step = 0; step < 250; ++step) {
      const int key = 1 + random.below(3);
      const int choice = random.below(60);
      if (const std::optional<int64_t> number = table.room->botToMove()) {
        table.game().playForBot(*number, table.game().botTurn().position->legalMoves().back());
      } else if (table.room->state().proposal) {
        table.vote(key, choice > 5);
      } else if (table.view().over || choice < 4) {
        table.propose(key, table.view().over ? "rematch" : "takeback");
      } else if (choice == 4) {
        table.ask(key, "resign", {{"round", table.room->state().round}});
      } else {
        const std::vector<std::string> moves = table.legalMoves();
        ASSERT_EQ(table.move(table.moversKey(), moves[random.below(static_cast<int>(moves.size()))]), "");
      }
      const std::unique_ptr<Room> loaded = Room::load(table.room->takeRecord(), 0);
      const std::string own = std::to_string(key);
      ASSERT_EQ(protocol::toLine(loaded->view(loaded->viewerOf(own), kEnglish)), protocol::toLine(table.view(key)));
      ASSERT_EQ(loaded->takeRecord(), table.room->takeRecord());
    }
  }
}

Json quickBoard(int forest, int figure) {
  return {{"nature", 0},
          {"token_count", 1},
          {"tiles", {{{"q", 0}, {"r", 0}, {"token", "B"}, {"figure", figure}}}},
          {"corridors", {{"forest", forest}, {"mountain", 3}, {"prairie", 3}, {"river", 3}, {"wetland", 3}}}};
}

TEST(Room, ASheetNamesTheWinnerOnceEveryBoardIsIn) {
  const Table table(
      R"("game": "cascadia", "kind": "sheet", "seats": ["human", "human"], "settings": {"cards": "EAAAA"})");
  const Json first{{"seat", 1}, {"number", 0}, {"board", quickBoard(5, 1)}};
  EXPECT_EQ(table.ask(2, "board", first), "room.not_your_seat");
  EXPECT_EQ(table.ask(1, "board", first), "");
  EXPECT_EQ(table.ask(1, "board", first), "");
  EXPECT_EQ(table.ask(1, "board", {{"seat", 1}, {"number", 0}, {"board", quickBoard(6, 1)}}), "room.stale");
  EXPECT_NE(table.ask(2, "board", {{"seat", 2}, {"number", 0}, {"board", {{"nature", -5}}}}), "");
  EXPECT_EQ(table.view().score.sheet.players.size(), 1U);
  EXPECT_TRUE(table.view().score.sheet.winners.empty());
  EXPECT_EQ(table.ask(2, "board", {{"seat", 2}, {"number", 0}, {"board", quickBoard(7, 1)}}), "");
  EXPECT_EQ(table.view().score.sheet.winners, std::vector{2});
  EXPECT_EQ(table.view().score.sheet.players[1].name, "Name 2");

  // The bears' figures answered card E, and card G asks something else.
  EXPECT_EQ(table.ask(1, "settings", {{"number", table.number()}, {"settings", {{"cards", "GAAAA"}}}}), "");
  EXPECT_EQ(table.view().score.sheet.doubts.at(0).kind, "no_figure");
  EXPECT_EQ(table.move(1, "clear"), "room.wrong_kind");
}

TEST(Room, OnASheetOnlyAnUnfinishedBoardCanBeTakenOverFromSomeoneWhoHasGone) {
  const Table table(
      R"("game": "cascadia", "kind": "sheet", "seats": ["human", "human"], "settings": {"cards": "EAAAA"})");
  table.ask(1, "board", {{"seat", 1}, {"number", 0}, {"board", quickBoard(5, 1)}});
  for (const char* key : {"1", "2"}) table.room->leave(key);
  EXPECT_EQ(table.ask(3, "sit", {{"seat", 2}, {"name", "Name 2"}}), "room.seat_taken");
  EXPECT_TRUE(table.room->advanceTo(Room::kAwaySeconds));
  EXPECT_EQ(table.ask(3, "sit", {{"seat", 1}, {"name", "Name 1"}}), "room.seat_taken");
  EXPECT_EQ(table.ask(3, "sit", {{"seat", 2}, {"name", "Name 2"}}), "");
  EXPECT_EQ(table.room->seatsOf("3"), std::vector{1});
}

}  // namespace
}  // namespace kibitzer::rooms
