#include "cascadia/bots/best_bot.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cascadia/bots/rater.h"
#include "cascadia/engine/search.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {
namespace {

std::string replacementReason(const Verdict& verdict, const Verdict& bestDraft) {
  const double gain = verdict.base - bestDraft.base;
  return fmt::format("new tokens {} {:.1f} on average{}", gain < 0 ? "lose" : "gain", std::abs(gain),
                     verdict.move.kind == Move::Kind::Wipe ? ", price paid" : "");
}

Advice adviceOf(const Verdicts& verdicts, const CascadiaPosition& position, const Effort& effort) {
  const Rater rater(position, effort);
  Advice advice{{}, verdicts.examined};
  for (const Verdict& verdict :
       std::span(verdicts.moves).first(std::min<size_t>(verdicts.moves.size(), effort.moves))) {
    RatedMove& rated = rater.add(advice, verdict.move);
    rated.value = verdict.base;
    rated.kind = verdict.exact ? ValueKind::Exact : ValueKind::Estimate;
    rated.win = verdict.win;
    if (!verdict.exact) rated.uncertainty = verdict.uncertainty;
    if (effort.explain && !verdict.move.endsTurn()) rated.reason = replacementReason(verdict, verdicts.bestDraft());
  }
  return advice;
}

class BestBot final : public Bot {
 public:
  explicit BestBot(std::shared_ptr<const Model> model) : engine_(std::move(model)) {}

  Advice advise(const Position& any, const Effort& effort) override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    if (position.over()) return {};
    std::function<void(const Verdicts&)> interim;
    if (effort.interim)
      interim = [&](const Verdicts& verdicts) { effort.interim(adviceOf(verdicts, position, effort)); };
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
