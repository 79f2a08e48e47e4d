#include "service/handler.h"

#include "service/board.h"
#include "service/coach/requests.h"
#include "service/engine.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "service/score.h"
#include "service/solve.h"

namespace kibitzer::service {
namespace {

GameFile positionBefore(std::string_view text, std::optional<int64_t> move) {
  GameFile file = readGameFile(text, Purpose::Play);
  if (move) file.rewindToBefore({"'before'", std::to_string(*move)});
  return file;
}

protocol::Advice answerAdvise(const protocol::AdviseRequest& request, const RequestContext& context) {
  Question question = context.question();
  question.listAtMost(request.top);
  const GameFile file = positionBefore(request.position, request.before);
  std::vector<std::string> typed;
  for (const protocol::Move& move : request.moves.value_or(std::vector<protocol::Move>()))
    typed.push_back(moveText(*file.position, move));
  Effort effort = question.effort();
  effort.asked = askedMoves(file, typed);
  return context.search(file, question, effort, [&](TimedAdvice timed, const Effort& forReasons) {
    return adviceAnswer(file, question, explained(*file.position, std::move(timed), forReasons, question.language));
  });
}

protocol::Solution answerSolve(const protocol::SolveRequest& request, const RequestContext& context) {
  SolveQuestion question = SolveQuestion::of(context.question(), !request.noBook.value_or(false));
  const GameFile file = positionBefore(request.position, request.before);
  question.effort.stop = &context.stop;
  const Stopwatch watch;
  if (context.sendInterim) {
    question.progress = [&](Range value, int /*solved*/, uint64_t examined) {
      const protocol::Solution soFar =
          solveAnswer(file, {false, value, {{{}, examined}, watch.seconds()}, {}, {}}, context.language);
      context.sendInterim(protocol::valueOf(soFar));
    };
  }
  return solveAnswer(file, solve(file, question), context.language);
}

protocol::Score answerScore(const protocol::PositionRequest& request, const RequestContext& context) {
  return scoreAnswer(readGameFile(request.position, Purpose::Score), context.language);
}

/// The work is done as the request arrives, by whoever holds the queue.
protocol::Empty answerCancel(const protocol::CancelRequest& /*request*/, const RequestContext& /*context*/) {
  return {};
}

}  // namespace

const std::vector<Handler>& handlers() {
  static const std::vector<Handler> kHandlers = [] {
    std::vector<Handler> all{handler("advise", answerAdvise).searching(), handler("score", answerScore),
                             handler("solve", answerSolve).withOwnTables(), handler("cancel", answerCancel)};
    const auto add = [&](const std::vector<Handler>& more) { all.insert(all.end(), more.begin(), more.end()); };
    add(boardHandlers());
    add(coachHandlers());
    for (const Adapter* adapter : adapters()) add(adapter->handlers());
    return all;
  }();
  return kHandlers;
}

Question RequestContext::question() const { return engine.question(options); }

protocol::Advice RequestContext::search(const GameFile& file, const Question& question, Effort effort,
                                        const Present& present) const {
  const auto answerOf = [&](TimedAdvice timed, const Effort& forReasons) {
    protocol::Advice answer = present(std::move(timed), forReasons);
    const auto addParts = [&](std::vector<protocol::RatedMove>& moves) {
      for (protocol::RatedMove& rated : moves) rated.parts = partsOf(*file.position, rated.move);
    };
    addParts(answer.moves);
    if (answer.pairs) addParts(*answer.pairs);
    if (answer.asked) addParts(*answer.asked);
    return answer;
  };
  const Stopwatch watch;
  effort.stop = &stop;
  if (sendInterim) {
    effort.interim = [&](const Advice& advice) {
      Effort atOnce;
      atOnce.work = 1;
      atOnce.goal = effort.goal;
      const protocol::Advice soFar = answerOf({advice, watch.seconds()}, atOnce);
      sendInterim(protocol::valueOf(soFar));
    };
  }
  return answerOf(advise(file, engine.bot(file.position->game(), question.bot), effort), effort);
}

std::string moveText(const Position& position, const protocol::Move& move) {
  const Adapter& adapter = adapterOf(position.game());
  if (const protocol::Any parts = adapter.types().givenMove; parts && move.json.starts_with('{')) {
    protocol::readRaw(move, "move", parts.value);
    return adapter.moveText(position, parts.value);
  }
  std::string typed;
  protocol::readRaw(move, "move", protocol::valueOf(typed));
  return text::decode(typed);
}

protocol::MoveParts RequestContext::partsOf(const Position& position, std::string_view move) const {
  if (!options.parts.value_or(false)) return {};
  return {adapterOf(position.game()).moveParts(position, move)};
}

}  // namespace kibitzer::service
