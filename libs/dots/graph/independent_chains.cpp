#include "dots/graph/independent_chains.h"

#include <algorithm>

namespace kibitzer::dots {

int IndependentChains::value() const {
  // Only the shortest of a kind is ever opened, so what is left is always some of the longest chains and loops.
  // values[loop][shorts] is the value of the `chain` longest chains, the `loop` longest loops and those short chains.
  // Until it is overwritten, it holds the value with one chain fewer.
  std::array<std::array<int, 4>, kCapacity + 1> values;
  for (int chain = 0; chain <= counts_.chains; ++chain) {
    for (int loop = 0; loop <= counts_.loops; ++loop) {
      for (int shorts = 0; shorts <= shortChains(); ++shorts) {
        int best = chain + loop + shorts == 0 ? 0 : -kMaxBoxes;
        if (chain > 0) best = -openedChain(chains()[chain - 1]).worth(values[loop][shorts]);
        if (loop > 0) best = std::max(best, -openedLoop(loops()[loop - 1]).worth(values[loop - 1][shorts]));
        if (const int shortest = shorts & -shorts; shortest > 0) {
          best = std::max(best, -shortest - values[loop][shorts ^ shortest]);
        }
        values[loop][shorts] = best;
      }
    }
  }
  return values[counts_.loops][shortChains()];
}

}  // namespace kibitzer::dots
