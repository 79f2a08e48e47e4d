#include <gtest/gtest.h>

#include <chrono>
#include <future>
#include <nlohmann/json.hpp>

#include "server/quotas.h"
#include "service/conversation.h"

namespace kibitzer::server {
namespace {

using service::BotSpec;
using service::Engine;

service::Thinking admitted(const Engine::Admit& admit, std::string_view bot) {
  BotSpec spec = BotSpec::parse(bot);
  admit(spec);
  return spec.thinking;
}

TEST(Quotas, LowerWhatIsTooMuchAndKeepTheRest) {
  Quotas quotas({});
  const Engine::Admit client = quotas.admitClient();
  const service::Thinking greedy = admitted(client, "best:time=9999,memory=99999,threads=1024");
  EXPECT_EQ(greedy.seconds, 30);
  EXPECT_EQ(greedy.memoryMiB, 256U);
  EXPECT_LT(greedy.threads, 1024);
  const service::Thinking modest = admitted(client, "best:time=0.5,memory=8");
  EXPECT_EQ(modest.seconds, 0.5);
  EXPECT_EQ(modest.memoryMiB, 8U);
}

TEST(Quotas, TimeIsNotLoweredWhileALeaseIsHeld) {
  Quotas quotas({});
  const auto lease = std::make_shared<Lease>();
  const Engine::Admit client = quotas.admitClient(lease);
  EXPECT_EQ(admitted(client, "best:time=9999").seconds, 30);
  lease->renew(3600);
  EXPECT_EQ(admitted(client, "best:time=9999").seconds, 9999);
  EXPECT_EQ(admitted(client, "best:memory=99999").memoryMiB, 256U);
  EXPECT_EQ(admitted(quotas.admitClient(), "best:time=9999").seconds, 30);
  lease->renew(0);
  EXPECT_EQ(admitted(client, "best:time=9999").seconds, 30);
}

TEST(Quotas, LargeTablesPassOnWhenAClientLeaves) {
  Quotas quotas({.favouredClients = 1});
  Engine::Admit first = quotas.admitClient();
  const Engine::Admit second = quotas.admitClient();
  EXPECT_EQ(admitted(first, "best").memoryMiB, 256U);
  EXPECT_EQ(admitted(second, "best").memoryMiB, 16U);
  EXPECT_EQ(admitted(second, "best").threads, 1);
  first = nullptr;
  EXPECT_EQ(admitted(second, "best").memoryMiB, 256U);
}

TEST(Conversation, ARequestThatRunsTooLongIsCancelled) {
  std::promise<std::string> sent;
  std::future<std::string> answer = sent.get_future();
  service::Conversation conversation(Engine(), [&](const std::string& line) { sent.set_value(line); });
  conversation.submit(R"({"command": "advise", "position": "size: 9x9", "bot": "minimax", "work": 1e15})");
  while (answer.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) conversation.cancelIfOver(0.01);
  EXPECT_NE(answer.get().find(R"("cancelled":true)"), std::string::npos);
}

TEST(Conversation, AReviewEndsWhenItsClientGoes) {
  const service::GameFile file = service::readGameFile("size: 25x25", Purpose::Play);
  while (!file.over()) file.position->play(file.position->legalMoves().front(), {});
  std::vector<std::string> sent;
  service::Conversation* client = nullptr;
  {
    service::Conversation conversation(Engine(), [&](const std::string& line) {
      sent.push_back(line);
      client->abandon();
    });
    client = &conversation;
    conversation.submit(R"({"command": "review", "interim": true, "position": )" + nlohmann::json(file.text()).dump() +
                        "}");
  }
  ASSERT_EQ(sent.size(), 2U);  // the progress of one move in 1,300, and the end
  EXPECT_NE(sent.back().find("the client has gone"), std::string::npos);
}

}  // namespace
}  // namespace kibitzer::server
