#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <future>

#include "core/error.h"
#include "server/access.h"
#include "server/engine_sessions.h"
#include "server/fair_queue.h"
#include "server/lan.h"
#include "server/quotas.h"

namespace kibitzer::server {
namespace {

using testing::HasSubstr;

TEST(FairQueue, ClientsTakeTurnsAndNoneHasMoreThanItsShare) {
  FairQueue queue(2);
  std::string order;
  for (const char job : std::string("aaaaabc")) queue.add({{job}, [&order, job] { order += job; }});
  const auto runReady = [&] {
    while (queue.ready()) queue.take().run();
  };
  runReady();
  EXPECT_EQ(order, "abca");
  queue.finish("b");
  EXPECT_FALSE(queue.ready());
  queue.finish("a");
  runReady();
  EXPECT_EQ(order, "abcaa");
}

TEST(TokenBucket, AllowsABurstAndThenTheRate) {
  TokenBucket bucket({.perSecond = 0.001, .burst = 3});
  EXPECT_TRUE(bucket.full());
  EXPECT_EQ(bucket.take(3), 0);
  EXPECT_NEAR(bucket.take(2), 2000, 100);
  EXPECT_NEAR(bucket.secondsUntil(1), 3000, 100);
}

TEST(Guests, AnAddressIsRememberedUntilItOwesNothing) {
  Guests guests({});
  guests.at("heavy")->rooms.take(5);
  const std::weak_ptr<Guest> light = guests.at("light");
  guests.forgetIdle();
  EXPECT_FALSE(guests.at("heavy")->rooms.full());
  EXPECT_TRUE(light.expired());
}

TEST(Guests, SearchShortlyOnOneThread) {
  service::BotSpec bot = service::BotSpec::parse("best:time=9999,memory=99999,threads=1024");
  admitGuest({})(bot);
  EXPECT_EQ(bot.spelled(), "best:time=5:threads=1:memory=16");
}

TEST(Guests, AnAddressThatHasUsedItsEngineTimeStillGetsTheRules) {
  Limits limits;
  limits.guests.engineSecondsOfAddress = {.perSecond = 1e-6, .burst = 0.01};
  Guests guests(limits.guests);
  EngineSessions engines(limits, {});
  const auto ask = [&](const std::string& address, const std::string& command) {
    const auto answer = std::make_shared<std::promise<std::string>>();
    const Peer peer{[answer](const Outgoing& sent) { answer->set_value(*sent.text); }, [] {}, [] {}};
    const std::unique_ptr<Session> session = engines.start(peer, guests.at(address));
    session->onMessage(R"({"position": "size: 9x9", "bot": "minimax", "time": 0.02, "command": ")" + command + "\"}");
    return answer->get_future().get();
  };
  EXPECT_THAT(ask("heavy", "advise"), HasSubstr("moves"));
  while (guests.at("heavy")->engineSeconds.secondsUntil(0) == 0) std::this_thread::yield();  // charged after the answer
  EXPECT_THAT(ask("heavy", "advise"), HasSubstr("serve.engine_time"));
  EXPECT_THAT(ask("heavy", "view"), HasSubstr("legal"));
  EXPECT_THAT(ask("other", "advise"), HasSubstr("moves"));
}

TEST(Lan, OffersTheAddressThatAPhoneCanReach) {
  using Addresses = std::vector<std::string>;
  std::vector<platform::NetworkInterface> interfaces{{"docker0", "172.17.0.1"},    {"br-3f1a", "172.18.0.1"},
                                                     {"virbr0", "192.168.122.1"},  {"office", "10.8.0.2", true},
                                                     {"tailscale0", "100.70.1.2"}, {"vEthernet (WSL)", "172.29.0.1"},
                                                     {"enp3s0", "169.254.7.7"}};
  EXPECT_EQ(addressesForPhones(interfaces).size(), interfaces.size());
  interfaces.push_back({"br0", "10.0.0.5"});
  EXPECT_EQ(addressesForPhones(interfaces), Addresses{"10.0.0.5"});
  interfaces.push_back({"wlp2s0", "192.168.1.20"});
  EXPECT_EQ(addressesForPhones(interfaces), (Addresses{"192.168.1.20", "10.0.0.5"}));
}

TEST(PublicUrl, IsSpelledAsABrowserSendsIt) {
  EXPECT_EQ(PublicUrl::parse("HTTPS://Club.Example:443").text(), "https://club.example/");
  EXPECT_EQ(PublicUrl::parse("https://club.example:8443/Play").text(), "https://club.example:8443/Play/");
  for (const char* url : {"", "club.example", "http://club.example", "https://", "https://a@b/", "https://a/?b"})
    EXPECT_THROW(PublicUrl::parse(url), InputError) << url;
}

}  // namespace
}  // namespace kibitzer::server
