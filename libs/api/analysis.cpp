#include <algorithm>
#include <mutex>

#include "api/bridge.h"
#include "service/coach/coaching.h"
#include "service/coach/review_answer.h"
#include "service/engine.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "service/solve.h"
#include "service/version.h"
#include "text/words.h"

namespace kibitzer::api {
namespace {

std::vector<RatedMove> ratedMoves(const std::optional<std::vector<protocol::RatedMove>>& answer) {
  std::vector<RatedMove> moves;
  for (const protocol::RatedMove& move : answer.value_or(std::vector<protocol::RatedMove>())) {
    moves.push_back({move.move, service::rounded(move.value), move.kind, move.reason, move.score, figure(move.win),
                     figure(move.uncertainty), figure(move.loss)});
  }
  return moves;
}

/// In any game, since a Bot learns its game only from a position.
void checkBotExists(const service::BotSpec& spec) {
  if (spec.outside()) throw service::outsideBotRefused();
  std::vector<std::string_view> names;
  for (const Game* game : service::games()) {
    for (const std::string_view name : game->botNames()) {
      if (name == spec.name) return;
      if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
  }
  throw publicError(
      Message("bot.unknown", {{"bot", text::excerpt(spec.name)}, {"fix", text::likelyFix(spec.name, names)}}));
}

}  // namespace

std::string version() { return std::string(service::version()); }

std::vector<std::string> botNames(std::string_view game) {
  const std::vector<std::string_view> names = withPublicErrors([&] { return service::gameNamed(game).botNames(); });
  return {names.begin(), names.end()};
}

struct Bot::State {
  std::string name;
  service::Engine engine{};
  std::mutex turns{};
};

Bot::Bot(std::string_view name) : state_(new State{std::string(name)}) {
  withPublicErrors([&] { checkBotExists(service::BotSpec::parse(name)); });
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

const std::string& Bot::name() const { return state_->name; }

Advice Bot::advise(const Position& position, const Options& options) {
  return withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(position).playable();
    protocol::RequestOptions asked = requestOptionsOf(options);
    asked.bot = state_->name;
    service::Question question = service::Question::of(asked);
    if (options.top) question.listAtMost(service::checkedInteger("'top'", *options.top, 1, Effort::kAllMoves));
    StopFlag stop(options.stop);
    Effort effort = question.effort();
    effort.stop = &stop.flag();
    effort.explain = options.reasons;
    effort.asked = service::askedMoves(file, options.moves);

    const std::scoped_lock lock(state_->turns);
    service::TimedAdvice timed = service::advise(file, state_->engine.bot(file.position->game(), question.bot), effort);
    if (options.reasons) timed = service::explained(*file.position, std::move(timed), effort, question.language);
    const protocol::Advice answer = service::adviceAnswer(file, question, timed);
    return Advice{ratedMoves(answer.moves), answer.examined,          question.seed,
                  protocol::toLine(answer), ratedMoves(answer.asked), ratedMoves(answer.pairs)};
  });
}

Advice advise(const Position& position, const Options& options) { return Bot().advise(position, options); }

Solution solve(const Position& position, const Options& options) {
  return withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(position).playable();
    if (file.forfeit) throw publicError(Message("solve.forfeited"));
    auto question = service::SolveQuestion::of(service::Question::of(requestOptionsOf(options)), options.book);
    StopFlag stop(options.stop);
    question.effort.stop = &stop.flag();
    const protocol::Solution answer = service::solveAnswer(file, service::solve(file, question), question.language);
    return Solution{answer.finished, answer.atLeast,         answer.atMost,           ratedMoves(answer.advice.moves),
                    answer.play,     answer.advice.examined, protocol::toLine(answer)};
  });
}

Review review(const Position& game, const Options& options) {
  const protocol::Review answer = withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(game).playable();
    const service::Question question = service::Question::of(requestOptionsOf(options));
    StopFlag stop(options.stop);
    Effort effort = service::coachEffort(question.bot.thinking, question.seed);
    effort.stop = &stop.flag();
    return service::reviewAnswer(file, service::reviewGame(file, effort, nullptr), {question.language});
  });
  Review review{!options.stop.stop_requested(), {}, {}, answer.seed, protocol::toLine(answer)};
  for (const protocol::JudgedMove& move : answer.moves) {
    review.moves.push_back({move.played.player, move.played.move, move.best, service::rounded(move.loss), move.kind,
                            move.grade, move.reason.reason, move.theme});
  }
  for (const protocol::ReviewedPlayer& player : answer.players)
    review.players.push_back({player.seat, player.name, service::rounded(player.loss), figure(player.accuracy)});
  return review;
}

}  // namespace kibitzer::api
