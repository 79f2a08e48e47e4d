#include "server/hub/room_bots.h"

#include <algorithm>

#include "core/random.h"

namespace kibitzer::server {
namespace {

std::string moveOf(const rooms::BotTurn& turn, BotSearch::Limits limits, const std::atomic<bool>& stop) try {
  Effort effort = turn.bot.thinking.effort(freshSeed());
  if (effort.seconds) effort.seconds = std::min(*effort.seconds, limits.seconds);
  effort.threads = 1;
  effort.memoryMiB = std::min(effort.memoryMiB.value_or(limits.memoryMiB), limits.memoryMiB);
  effort.explain = false;
  effort.stop = &stop;
  return service::makeBot(turn.position->game(), turn.bot)->advise(*turn.position, effort).moves.at(0).move;
} catch (const std::exception&) {
  return turn.position->legalMoves().front();  // a bot that is out of memory must not hold up the table for ever
}

}  // namespace

BotSearch::BotSearch(FairPool& pool, const std::string& client, rooms::BotTurn turn, Limits limits,
                     std::function<void(std::string)> onMove)
    : number_(turn.number), seconds_(limits.seconds) {
  pool.post({client, [shared = shared_, turn = std::move(turn), limits, onMove = std::move(onMove)] {
               if (shared->unwanted) return;
               shared->begun = true;
               std::string move = moveOf(turn, limits, shared->stop);
               if (!shared->unwanted) onMove(std::move(move));
             }});
}

BotSearch::~BotSearch() { shared_->stop = shared_->unwanted = true; }

void BotSearch::enforceTimeLimit() {
  if (!shared_->begun) running_ = {};
  if (running_.seconds() > seconds_) shared_->stop = true;
}

}  // namespace kibitzer::server
