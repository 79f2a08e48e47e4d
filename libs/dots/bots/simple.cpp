#include "dots/bots/simple.h"

#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

class SimpleBot final : public Bot {
 public:
  explicit SimpleBot(Method method) : method_(std::move(method)) {}
  Advice advise(const Position& position, const Effort& effort) override {
    return position.over() ? Advice() : method_(position, effort);
  }

 private:
  Method method_;
};

}  // namespace

std::unique_ptr<Bot> makeSimpleBot(Method method) { return std::make_unique<SimpleBot>(std::move(method)); }

Advice adviseAtRandom(const Position& position, const Effort& effort) {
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

}  // namespace kibitzer::dots
