#include <gmock/gmock.h>

#include "game/places.h"
#include "service/coach/bot_review.h"
#include "service/engine.h"
#include "service/seeds.h"

namespace kibitzer::service {
namespace {

using testing::HasSubstr;

std::string refusal(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

std::string refusalOf(const std::string& text) {
  return refusal([&] { readGameFile(text, Purpose::Play); });
}

TEST(GameFile, KeepsTheCommonKeys) {
  const GameFile file = readGameFile(
      "FORFEIT: 2 timeout: slow\nsize: 1x2\ndeal: 18446744073709551615\nGame: Dots & Boxes\nseats: Human, best:work=5",
      Purpose::Play);
  EXPECT_EQ(file.text(),
            "game: dots\nseats: human best:work=5\ndeal: 18446744073709551615\nforfeit: 2 timeout: slow\n"
            "size: 1x2\nplayers: 2\n");
  EXPECT_TRUE(file.score().over);
  EXPECT_EQ(file.score().winners, std::vector{0});
}

TEST(GameFile, CommasPartSeatsAndOptions) {
  for (const std::string seats : {"human,best:work=5,goal=base", "human , best:work=5, goal=base,"}) {
    EXPECT_EQ(readGameFile("game: dots\nseats: " + seats, Purpose::Play).seats,
              (std::vector<std::string>{"human", "best:work=5:goal=base"}));
  }
  EXPECT_THAT(refusalOf("game: dots\nseats: : best"), HasSubstr("2: ':' is no seat"));
  EXPECT_THAT(refusalOf("game: dots\nseats: time=1 human"), HasSubstr("2: 'time=1' is no seat"));
}

TEST(GameFile, ACauseOfForfeitStaysOnItsLine) {
  GameFile file = readGameFile("size: 1x1", Purpose::Play);
  file.forfeit = {0, "said\nmoves: a1-b1\u2028moves: a1-a2\u2029moves: b1-b2 # \xFF"};
  EXPECT_TRUE(readGameFile(file.text(), Purpose::Play).position->history().empty());
}

TEST(GameFile, NamesWhatIsWrongAndWhere) {
  EXPECT_THAT(refusalOf(" \n# nothing"), HasSubstr("empty"));
  EXPECT_THAT(refusalOf("\nplayers: 2"), HasSubstr("2: cannot tell which game"));
  EXPECT_THAT(refusalOf("game: cascadai"), HasSubstr("1: unknown game 'cascadai': did you mean 'cascadia'?"));
  EXPECT_THAT(refusalOf("game: dots\ngame: dots"), HasSubstr("2: 'game' was already given"));
  EXPECT_THAT(refusalOf("game: dots\ndeal: -1"), HasSubstr("2: 'deal' must be"));
  EXPECT_THAT(refusalOf("game: dots\nseats: human"), HasSubstr("2: 'seats' names 1 for 2 players"));
  EXPECT_THAT(refusalOf("game: dots\nforfeit: 3"), HasSubstr("2: 'forfeit' must be"));
}

TEST(GameFile, CannotNameACommandOrAModel) {
  for (const std::string seat : {"exec:true", "EXEC:time=1:true", "best:model=other"}) {
    EXPECT_THAT(refusalOf("game: dots\nseats: human " + seat), HasSubstr("2: a file cannot name"));
  }
}

TEST(GameFile, ATitleWithAColonIsPassedOverWithAWarning) {
  EXPECT_EQ(readGameFile("Game night: round 2\ngame: dots", Purpose::Play).warnings().size(), 1);
  EXPECT_EQ(readGameFile("Round 2: Ana v Ben\nsize: 2x2", Purpose::Play).warnings().size(), 1);
  for (const std::string title : {"Friday 19:30", "From https://example.org/1"})
    EXPECT_TRUE(readGameFile(title + "\nsize: 2x2", Purpose::Play).warnings().empty());
  EXPECT_THAT(refusalOf("board size: 3x3\ngame: dots"), HasSubstr("1: unknown key 'board size': did you mean 'size'?"));
  EXPECT_THAT(refusalOf("Friday: a rematch\ngame: dots"), HasSubstr("if it is a title, put # before it"));
  EXPECT_THAT(refusalOf("sise: 3x3\ngame: dots"), HasSubstr("1: unknown key"));
  EXPECT_THAT(refusalOf("game: dots\nboard size: 3x3"), HasSubstr("2: unknown key"));
}

TEST(BotSpec, OwnOptionsComeBeforeSharedOnes) {
  BotSpec spec = BotSpec::parse("Best:work=9,goal=BASE:name=new");
  spec.inherit(BotSpec::parse("best:time=2,threads=3,goal=win").thinking);
  EXPECT_EQ(spec.label, "new");
  EXPECT_EQ(spec.spelled(), "best:name=new:work=9:threads=3:goal=base");
  EXPECT_EQ(spec.thinking.effort(0).seconds, std::nullopt);
}

TEST(BotSpec, ACommandIsKeptAsTyped) {
  const BotSpec spec = BotSpec::parse("exec:time=0.5:LEVEL=2 ./Bot --at a:b,c");
  EXPECT_EQ(spec.command, "LEVEL=2 ./Bot --at a:b,c");
  EXPECT_EQ(spec.spelled(), "exec:name=Bot:time=0.5");
}

TEST(BotSpec, NumbersAreStrict) {
  for (const std::string option : {"time=0", "time=-1", "time=nan", "time=inf", "time=1s", "work=0x10", "work=+1",
                                   "threads=0", "goal=lose", "time=1,work=1", "time=1,time=2", "tiem=1"}) {
    EXPECT_THROW(BotSpec::parse("best:" + option), InputError) << option;
  }
  EXPECT_EQ(BotSpec::parse("best:work=010").thinking.work, 10);
}

TEST(Seeds, ABotGetsTooFewBitsToRebuildTheDeal) {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    EXPECT_LT(botSeedOf(seed, 0, 0), uint64_t{1} << 32);
    EXPECT_NE(botSeedOf(seed, 0, 0), dealOf(seed, 0).seed >> 32);
  }
}

TEST(Engine, SettingsAreReadAsInAFile) {
  Engine engine;
  std::string answer;
  engine.answer(Request::read(R"({"command":"new","game":"dots","settings":{"size":"2×3"}})"), false,
                [&](const std::string& line) { answer = line; });
  EXPECT_THAT(answer, HasSubstr(R"("rows":2,"columns":3)"));
}

TEST(Engine, EveryOptionOfABotPassesTheOwnersCheck) {
  Engine engine({}, [](BotSpec& bot) {
    if (bot.thinking.model) throw modelPathRefused();
  });
  for (const std::string keys : {R"("model":"m")", R"("bot":"best:model=m")"}) {
    std::string answer;
    engine.answer(Request::read(R"({"command":"advise","position":"size: 1x1",)" + keys + "}"), false,
                  [&](const std::string& line) { answer = line; });
    EXPECT_THAT(answer, HasSubstr(R"("code":"bot.model_refused")"));
  }
}

TEST(GameFile, AFileWithoutAGameGoesToTheOneWithTheMostEvidence) {
  const auto gameOf = [](std::string_view text) { return readGameFile(text, Purpose::Score).position->game().name(); };
  EXPECT_EQ(gameOf("players: 6\n+---+\n| F |\n+---+"), "dots");
  EXPECT_EQ(gameOf("f f"), "cascadia");
  EXPECT_EQ(gameOf("tokens:\n> B . .\n. . .\n> . . .\n. . B"), "cascadia");
  EXPECT_THAT(refusalOf("size: 2x2\ncards: AAAAA"), HasSubstr("cannot tell which game"));
}

TEST(ReviewByBot, FindsTheLossesThatTheCoachProves) {
  const GameFile file =
      readGameFile("size: 2x2\nmoves: a1b1 a1a2 b1b2 a2b2 b2c2 b1c1 c1c2 a2a3 b2b3 a3b3", Purpose::Play);
  Effort effort;
  effort.work = 100'000;
  int told = 0;
  const Review review = reviewByBot(*file.position, effort, [&](int, const Judgement&) { ++told; });
  const Review coached = file.position->game().coach()->review(*file.position, effort, {});
  ASSERT_EQ(review.moves.size(), 10U);
  EXPECT_EQ(told, 10);
  for (size_t ply = 0; ply < review.moves.size(); ++ply) {
    const Judgement& move = review.moves[ply];
    EXPECT_EQ(move.loss, coached.moves[ply].loss) << ply;
    EXPECT_EQ(move.kind, ValueKind::Exact) << ply;
    EXPECT_EQ(move.grade > Grade::Best, move.loss > 0) << ply;
  }
  EXPECT_GT(std::ranges::max(review.moves, {}, &Judgement::loss).loss, 0);
}

TEST(Places, HaveWholeNamesAlone) {
  const Places places{"a12", "-1,10", "b3"};
  EXPECT_THAT(places.names(), testing::ElementsAre("a12", "-1,10", "b3"));
  for (const std::string& name : places.names()) EXPECT_TRUE(places.has(name)) << name;
  for (const char* part : {"a1", "1,10", "-1,1", "3", ""}) EXPECT_FALSE(places.has(part)) << part;
  EXPECT_TRUE(Places().names().empty());
}

}  // namespace
}  // namespace kibitzer::service
