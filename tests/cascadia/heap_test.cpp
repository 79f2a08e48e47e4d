#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "cascadia/engine/brute.h"

namespace {
std::atomic<size_t> allocations{0};
}  // namespace

[[gnu::noinline]] void* operator new(size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace kibitzer::cascadia {
namespace {

TEST(CascadiaHeap, AWholeBruteGameAllocatesNothing) {
  constexpr std::array kSets{"AAAAA", "BBBBB", "CCCCC", "DDDDD", "family", "intermediate"};
  for (int card = 0; card < std::ssize(kSets); ++card) {
    Rules rules{.set = static_cast<RuleSet>(card % 3), .readings = {}};
    rules.cards = cardsNamed(kSets[card]).value();
    State state = State::dealt(rules, 4, card);
    const size_t before = allocations;
    EXPECT_FALSE(bruteRanking(state, 0).empty());
    const size_t counted = allocations;
    ASSERT_GT(counted, before) << "the counter must see a list being made";
    for (int turn = 0; !state.over(); ++turn) {
      DealtChance chance(card, turn, 0);
      state.play(bruteChoice(state, turn).best.move, chance);
    }
    EXPECT_EQ(allocations, counted);
  }
}

}  // namespace
}  // namespace kibitzer::cascadia
