#include "match/plan.h"

#include <algorithm>

#include <cassert>
#include "service/seeds.h"
#include "text/words.h"

namespace kibitzer::match {

bool Plan::selfPlay() const {
  return std::all_of(bots.begin(), bots.end(), [&](const Entrant& bot) { return bot.identity == bots[0].identity; });
}

Shard Shard::parse(std::string_view text) {
  const size_t slash = std::min(text.find('/'), text.size());
  const int64_t index = text::toInteger(text.substr(0, slash)).value_or(0);
  const int64_t count = text::toInteger(text.substr(std::min(slash + 1, text.size()))).value_or(0);
  if (index >= 1 && index <= count && count <= kMaxCount) return {static_cast<int>(index), static_cast<int>(count)};
  throw InputError(Message("match.bad_shard", {{"most", kMaxCount}, {"text", text::excerpt(text)}}));
}

Schedule::Schedule(const Plan& plan)
    : players_(plan.players), games_(plan.games), seed_(plan.seed), selfPlay_(plan.selfPlay()) {
  assert(players_ >= 1 && players_ <= std::ssize(plan.bots));
  std::vector<char> seated(plan.bots.size(), 0);
  std::fill_n(seated.begin(), players_, 1);
  do {
    std::vector<int>& table = tables_.emplace_back();
    for (int bot = 0; bot < std::ssize(seated); ++bot) {
      if (seated[bot] != 0) table.push_back(bot);
    }
  } while (std::prev_permutation(seated.begin(), seated.end()));
}

Fixture Schedule::fixture(int64_t game) const {
  const int64_t round = game / roundSize();
  std::vector<int> seats = tables_[game % roundSize() / players_];
  // Rotation alone would have the same bot always follow the same bot, and profit from what that one leaves.
  if (players_ > 2) Random(deriveSeed(seed_, service::Stream::Seating, round)).shuffle(seats);
  std::rotate(seats.begin(), seats.begin() + game % players_, seats.end());
  return {game, selfPlay_ ? game : round, std::move(seats)};
}

int64_t Schedule::gamesIn(const Shard& shard) const {
  const int64_t cycle = roundSize() * shard.count;
  const int64_t inLastCycle = std::clamp<int64_t>(games_ % cycle - (shard.index - 1) * roundSize(), 0, roundSize());
  return games_ / cycle * roundSize() + inLastCycle;
}

int64_t Schedule::gameOf(const Shard& shard, int64_t played) const {
  return (played / roundSize() * shard.count + shard.index - 1) * roundSize() + played % roundSize();
}

}  // namespace kibitzer::match
