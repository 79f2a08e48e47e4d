#include "service/compare.h"

#include <algorithm>

namespace kibitzer::service {

std::vector<BotSpec> usualMethods(const Game& game) {
  std::vector<BotSpec> methods;
  for (const std::string_view name : game.botNames()) {
    const BotSpec spec = BotSpec::parse(name);
    if (spec.simple() && name != "random" && name != "mirror" && name != "mcts") methods.push_back(spec);
  }
  methods.push_back(BotSpec::parse(kBestBot));
  return methods;
}

Comparison compare(const GameFile& file, std::vector<BotSpec> methods, const Thinking& shared, uint64_t seed,
                   bool trace, const MakeBot& make) {
  if (file.over()) throw InputError(Message("game.nothing_to_compare"));
  const Game& game = file.position->game();
  Comparison comparison;
  comparison.seed = seed;
  for (BotSpec& method : methods) {
    method.inherit(shared);
    std::vector<TraceStep> steps;
    Effort effort = method.thinking.effort(seed);
    if (trace && method.simple()) effort.trace = [&](const TraceStep& step) { steps.push_back(step); };
    if (trace) effort.mostTreeNodes = kMostTreeNodes;
    const TimedAdvice timed = advise(file, *make(game, method), effort);
    comparison.methods.push_back({method.label, timed.advice.moves.front(), timed.advice.examined, timed.seconds,
                                  std::nullopt, std::move(steps), timed.advice.tree});
  }

  BotSpec judge = BotSpec::parse(kBestBot);
  judge.inherit(shared);
  Effort effort = judge.thinking.effort(seed);
  effort.moves = Effort::kAllMoves;
  const std::vector<RatedMove> judged = advise(file, *make(game, judge), effort).advice.moves;
  comparison.judgesChoice = judged.front();
  for (MethodView& view : comparison.methods) {
    const auto found = std::ranges::find(judged, view.choice.move, &RatedMove::move);
    if (found != judged.end()) view.worth = *found;
  }
  return comparison;
}

protocol::Comparison comparisonAnswer(const GameFile& file, const Comparison& comparison, Language language) {
  protocol::Comparison answer{.game = std::string(file.position->game().name()),
                              .turn = file.position->turn() + 1,
                              .seed = comparison.seed,
                              .best = ratedMoveAnswer(comparison.judgesChoice),
                              .methods = {},
                              .warnings = warningTexts(file.warnings(), language)};
  for (const MethodView& view : comparison.methods) {
    protocol::Method method{view.label, ratedMoveAnswer(view.choice), view.examined, view.seconds};
    if (view.worth) {
      method.worth = view.worth->value;
      method.worthKind = kindName(view.worth->kind);
      method.loss = comparison.judgesChoice.value - view.worth->value;
    }
    if (!view.trace.empty()) method.trace.emplace();
    for (const TraceStep& step : view.trace) {
      method.trace->push_back({step.stage.text(language), {}, step.note.text(language)});
      if (!step.move.empty()) method.trace->back().move = step.move;
    }
    answer.methods.push_back(std::move(method));
  }
  return answer;
}

}  // namespace kibitzer::service
