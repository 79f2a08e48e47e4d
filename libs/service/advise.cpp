#include "service/advise.h"

#include "core/random.h"
#include "service/coach/coaching.h"
#include "service/protocol/codec.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// For a bot that has no special way to value the moves that it is asked about.
Advice adviseOnEveryMove(const Position& position, Bot& bot, Effort effort) {
  effort.moves = Effort::kAllMoves;
  effort.interim = nullptr;
  Advice advice = bot.advise(position, effort);
  for (const std::string& move : effort.asked) {
    const auto rated = std::ranges::find(advice.moves, move, &RatedMove::move);
    if (rated == advice.moves.end()) throw InputError(Message("bot.move_not_rated", {{"move", text::excerpt(move)}}));
    advice.asked.push_back(*rated);
  }
  return advice;
}

std::vector<protocol::RatedMove> movesAnswer(std::span<const RatedMove> moves, std::span<const Reason> reasons) {
  std::vector<protocol::RatedMove> answers;
  for (const RatedMove& move : moves) answers.push_back(ratedMoveAnswer(move));
  for (size_t at = 0; at < reasons.size(); ++at) {
    answers[at].idea = reasons[at].idea;
    answers[at].places = reasons[at].places.names();
    answers[at].grounds = groundsAnswer(reasons[at]);
  }
  return answers;
}

}  // namespace

protocol::RequestOptions readRequestOptions(const Options& flags) {
  // These two check what the types cannot, while the message can still spell the flag.
  Thinking::read(flags);
  readLanguage(flags);
  return protocol::fromOptions<protocol::RequestOptions>(flags);
}

Question Question::of(const protocol::RequestOptions& options, const protocol::RequestOptions& defaults) {
  Question question;
  question.bot = BotSpec::parse(options.bot.value_or(defaults.bot.value_or(std::string(kBestBot))));
  question.bot.thinking = question.bot.thinking.over(Thinking::of(options.thinking));
  question.bot.inherit(Thinking::of(defaults.thinking));
  question.seed = options.seed ? *options.seed : defaults.seed ? *defaults.seed : freshSeed();
  if (options.all.value_or(false)) question.moves = Effort::kAllMoves;
  question.language = languageOf(options.language ? options.language : defaults.language);
  return question;
}

Question Question::read(const Options& flags) {
  Question question = of(readRequestOptions(flags));
  question.listAtMost(flags.integer("top", 1, Effort::kAllMoves));
  return question;
}

void Question::listAtMost(std::optional<protocol::MoveCount> top) {
  if (top && moves != Effort::kAllMoves) moves = static_cast<int>(*top);
}

Effort Question::effort() const {
  Effort effort = bot.thinking.effort(seed);
  effort.moves = moves;
  return effort;
}

std::vector<std::string> askedMoves(const GameFile& file, const std::vector<std::string>& typed) {
  if (typed.size() > kMostAskedMoves) throw InputError(Message("advice.too_many_asked", {{"most", kMostAskedMoves}}));
  if (!typed.empty() && file.over()) throw gameIsOver();
  std::vector<std::string> moves;
  for (const std::string& move : typed) {
    try {
      const std::string spelled = spelledMove(*file.position, move);
      if (std::ranges::count(moves, spelled) == 0) moves.push_back(spelled);
    } catch (const InputError& error) {
      throw InputError(Message("advice.illegal_asked", {{"move", text::excerpt(move)}, {"cause", error.message()}}));
    }
  }
  return moves;
}

TimedAdvice advise(const GameFile& file, Bot& bot, const Effort& effort) {
  if (file.over()) return {};
  const Stopwatch watch;
  Advice advice = bot.advise(*file.position, effort);
  if (advice.asked.size() < effort.asked.size()) advice = adviseOnEveryMove(*file.position, bot, effort);
  if (std::ssize(advice.moves) > effort.moves) advice.moves.resize(effort.moves);
  return {std::move(advice), watch.seconds()};
}

TimedAdvice explained(const Position& position, TimedAdvice timed, const Effort& effort, Language language) {
  const Coach* coach = position.game().coach();
  if (coach == nullptr || timed.advice.moves.empty()) return timed;
  const Stopwatch watch;
  timed.reasons = coach->explain(position, timed.advice, effort);
  const auto word = [&](std::vector<RatedMove>& moves, const std::vector<Reason>& reasons) {
    for (size_t at = 0; at < reasons.size(); ++at) moves[at].reason = reasons[at].text(language);
  };
  word(timed.advice.moves, timed.reasons.moves);
  word(timed.advice.asked, timed.reasons.asked);
  word(timed.advice.pairs, timed.reasons.pairs);
  timed.seconds += watch.seconds();
  return timed;
}

protocol::ValueKind kindName(ValueKind kind) { return protocol::wordOf<protocol::ValueKind>(kind); }

std::vector<std::string> warningTexts(const std::vector<Warning>& warnings, Language language) {
  std::vector<std::string> texts;
  for (const auto& [message, line] : warnings) {
    texts.push_back((line == 0 ? message : Message("request.warning_at_line", {{"line", line}, {"warning", message}}))
                        .text(language));
  }
  return texts;
}

protocol::Grounds groundsAnswer(const Reason& reason) {
  protocol::Grounds grounds;
  grounds.against = reason.against;
  if (reason.against) grounds.close = reason.close;
  if (!reason.gap.empty()) grounds.gap.emplace();
  for (const auto& [source, points] : reason.gap) grounds.gap->emplace_back(source, points);
  if (!reason.continuation.empty()) grounds.continuation = reason.continuation;
  if (!reason.areas.empty()) grounds.areas.emplace();
  for (const auto& [places, owner] : reason.areas) grounds.areas->push_back({places.names(), owner + 1});
  return grounds;
}

protocol::RatedMove ratedMoveAnswer(const RatedMove& move) {
  return {move.move, move.value, kindName(move.kind), move.score, move.win, move.uncertainty, move.reason};
}

protocol::Advice adviceAnswer(const GameFile& file, const Question& question, const TimedAdvice& timed) {
  protocol::Advice answer{.game = std::string(file.position->game().name()),
                          .bot = question.bot.label,
                          .turn = file.position->turn() + 1,
                          .over = file.over(),
                          .seed = question.seed,
                          .examined = timed.advice.examined,
                          .seconds = timed.seconds,
                          .moves = movesAnswer(timed.advice.moves, timed.reasons.moves),
                          .warnings = warningTexts(file.warnings(), question.language)};
  if (!timed.advice.opinion) answer.noOpinion = true;
  const auto withLosses = [&](const std::vector<RatedMove>& moves, const std::vector<Reason>& reasons) {
    std::vector<protocol::RatedMove> answers = movesAnswer(moves, reasons);
    for (size_t at = 0; at < moves.size(); ++at) answers[at].loss = timed.advice.lossOf(moves[at]);
    return moves.empty() ? std::nullopt : std::optional(std::move(answers));
  };
  answer.pairs = withLosses(timed.advice.pairs, timed.reasons.pairs);
  answer.asked = withLosses(timed.advice.asked, timed.reasons.asked);
  return answer;
}

}  // namespace kibitzer::service
