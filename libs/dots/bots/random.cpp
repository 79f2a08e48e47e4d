#include "dots/bots/random.h"

#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

class RandomBot final : public Bot {
 public:
  Advice advise(const Position& position, const Effort& effort) override {
    const Board& board = boardOf(position);
    Random random = randomFor(board, effort);
    Advice advice;
    for (LineList lines = board.openLines(); !lines.empty() && std::ssize(advice.moves) < effort.moves;) {
      const int pick = random.below(lines.size());
      RatedMove& rated = advice.moves.emplace_back(rateAtOnce(board, lines[pick], effort));
      if (effort.explain) rated.reason = "Picked at random. " + rated.reason;
      lines.swapRemove(pick);
    }
    advice.examined = advice.moves.size();
    return advice;
  }
};

}  // namespace

std::unique_ptr<Bot> makeRandomBot() { return std::make_unique<RandomBot>(); }

}  // namespace kibitzer::dots
