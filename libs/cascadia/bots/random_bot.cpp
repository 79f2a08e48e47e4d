#include "cascadia/bots/random_bot.h"

#include <algorithm>

#include "cascadia/bots/advice_builder.h"
#include "cascadia/position.h"
#include "cascadia/rules/legal.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

class RandomBot final : public Bot {
 public:
  Advice advise(const Position& any, const Effort& effort) override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    const State& state = position.state();
    Advice advice;
    if (state.over()) return advice;
    const AdviceBuilder builder(position, effort);
    std::vector<Move> moves = legalMoves(state);
    const int count = static_cast<int>(moves.size());
    Random random(effort.seed);
    for (int next = 0; next < std::clamp(effort.moves, 1, count); ++next) {
      std::swap(moves[next], moves[next + random.below(count - next)]);
      RatedMove& rated = advice.moves.emplace_back(builder.rated(moves[next]));
      if (effort.explain) rated.reason.insert(0, "picked at random: ");
    }
    advice.examined = advice.moves.size();
    return advice;
  }
};

}  // namespace

std::unique_ptr<Bot> makeRandomBot() { return std::make_unique<RandomBot>(); }

}  // namespace kibitzer::cascadia
