#include "cascadia/bots/best_bot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cascadia/bots/advice_builder.h"
#include "cascadia/engine/search.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {
namespace {

std::string replacementReason(const RootMove& rootMove, const RootMove& bestDraft) {
  const double gain = rootMove.base - bestDraft.base;
  return fmt::format("new tokens {} {:.1f} on average{}", gain < 0 ? "lose" : "gain", std::abs(gain),
                     rootMove.move.kind == Move::Kind::Wipe ? ", price paid" : "");
}

Advice adviceOf(const SearchResult& result, const CascadiaPosition& position, const Effort& effort) {
  const AdviceBuilder builder(position, effort);
  Advice advice{{}, result.examined};
  for (const RootMove& rootMove : std::span(result.moves).first(std::min<size_t>(result.moves.size(), effort.moves))) {
    RatedMove& rated = builder.add(advice, rootMove.move);
    rated.value = rootMove.base;
    rated.kind = rootMove.exact ? ValueKind::Exact : ValueKind::Estimate;
    rated.win = rootMove.win;
    if (!rootMove.exact) rated.uncertainty = rootMove.uncertainty;
    if (effort.explain && !rootMove.move.endsTurn()) rated.reason = replacementReason(rootMove, result.bestDraft());
  }
  return advice;
}

class BestBot final : public Bot {
 public:
  explicit BestBot(std::shared_ptr<const Model> model) : engine_(std::move(model)) {}

  Advice advise(const Position& any, const Effort& effort) override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    if (position.over()) return {};
    std::function<void(const SearchResult&)> interim;
    if (effort.interim)
      interim = [&](const SearchResult& result) { effort.interim(adviceOf(result, position, effort)); };
    return adviceOf(engine_.think(position.state(), effort, interim), position, effort);
  }

 private:
  Engine engine_;
};

}  // namespace

std::unique_ptr<Bot> makeBestBot(const std::optional<std::string>& modelPath) {
  return std::make_unique<BestBot>(Model::chosen(modelPath));
}

}  // namespace kibitzer::cascadia
