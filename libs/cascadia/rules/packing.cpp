#include "cascadia/rules/packing.h"

#include <algorithm>

#include "core/bits.h"

namespace kibitzer::cascadia {
namespace {

class Packer {
 public:
  Packer(const Formations& formations, uint32_t tokens) : formations_(formations), memo_(countBits(tokens)) {
    start_.fill(static_cast<int16_t>(formations.size()));
    for (int index = formations.size() - 1; index >= 0; --index) {
      start_[lowestBit(formations[index].tokens)] = static_cast<int16_t>(index);
    }
  }

  /// The lowest token left is in one of the formations that start with it, or in none.
  int best(uint32_t left) {
    if (left == 0) return 0;
    if (const int known = memo_.find(left); known >= 0) return known;
    const int lowest = lowestBit(left);
    int top = -1;
    bool mayStayOut = true;
    for (int index = start_[lowest]; index < formations_.size(); ++index) {
      const auto [tokens, points] = formations_[index];
      if ((tokens >> lowest & 1) == 0) break;
      if ((tokens & ~left) != 0) continue;
      top = std::max(top, points + best(left ^ tokens));
      if (tokens == 1U << lowest) mayStayOut = false;  // scoring alone is at least as good
    }
    if (mayStayOut) top = std::max(top, best(left & (left - 1)));
    return memo_.keep(left, top);
  }

 private:
  const Formations& formations_;
  PackingMemo memo_;
  std::array<int16_t, kMaxPacked> start_;
};

}  // namespace

int bestPacking(const Formations& formations) {
  assert(std::ranges::is_sorted(formations, {}, [](const Formation& each) { return lowestBit(each.tokens); }));
  uint32_t tokens = 0;
  uint32_t shared = 0;
  int sum = 0;
  for (const Formation& formation : formations) {
    shared |= tokens & formation.tokens;
    tokens |= formation.tokens;
    sum += formation.points;
  }
  return shared == 0 ? sum : Packer(formations, tokens).best(tokens);
}

}  // namespace kibitzer::cascadia
