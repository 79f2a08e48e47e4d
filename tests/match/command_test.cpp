#include <gtest/gtest.h>

#include "match/outside/redactor.h"
#include "service/bots.h"
#include "service/game_file.h"

namespace kibitzer::match {
namespace {

TEST(OutsideCommand, ItsLabelNamesOnlyTheProgram) {
  for (const auto& [typed, label] : std::vector<std::pair<std::string, std::string>>{
           {"exec:./bot", "exec:bot"},
           {"exec:time=0.1:bin/bot hunter2", "exec:time=0.1:bot"},
           {"exec:KEY='a b' python3 -u bots/ana.py --token c", "exec:ana.py"},
           {"exec:KEY=$(cat 'my key') env B=\"c d\" ./bot", "exec:bot"},
           {"exec:export KEY=a; cd there && exec ./bot 2>&1 >out.sh", "exec:bot"},
           {"exec:sh -c 'KEY=a python3 bot.py'", "exec:sh"},
           {"exec:name=ana:KEY=a ./bot", "ana"},
           {"exec:KEY=a", "exec:"},
       }) {
    EXPECT_EQ(service::BotSpec::parse(typed).label, label);
  }
}

TEST(OutsideCommand, ItsArgumentsAreHiddenEvenInPart) {
  const Redactor redact("KEY=sk-0123456789 python3 bot.py --token=abc --pin 4711 -pswordfish");
  EXPECT_EQ(redact("bot.py: bad --pin 4711, abc or sk-0123456789"), "bot.py: bad --pin ***, *** or ***");
  EXPECT_EQ(redact("3456789 is cut, and so is 'sk-01234...'"), "*** is cut, and so is '***...'");
  EXPECT_EQ(redact("swordfish, but abcd and 47110"), "***, but abcd and 47110");
  EXPECT_EQ(Redactor("sh -c 'PIN=4711 ./bot'")("pin 4711"), "pin ***");
}

TEST(OutsideCommand, AnyNameSurvivesASavedGame) {
  for (const std::string name : {"ana", "ana #2", "a\u00a0b\u2028c", "a\nmoves", "\xff", "<html>", "zoë=1"}) {
    service::GameFile file = service::readGameFile("size: 1x1", Purpose::Play);
    file.seats = {service::BotSpec::parse("exec:name=" + name + ":./bot").spelled(), "human"};
    EXPECT_EQ(service::readGameFile(file.text(), Purpose::Play).seats, file.seats);
  }
}

}  // namespace
}  // namespace kibitzer::match
