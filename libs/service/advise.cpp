#include "service/advise.h"

#include "core/random.h"
#include "service/coach/coaching.h"
#include "service/protocol/codec.h"

namespace kibitzer::service {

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

TimedAdvice advise(const GameFile& file, Bot& bot, const Effort& effort) {
  if (file.over()) return {};
  const Stopwatch watch;
  Advice advice = bot.advise(*file.position, effort);
  if (std::ssize(advice.moves) > effort.moves) advice.moves.resize(effort.moves);
  return {std::move(advice), watch.seconds()};
}

TimedAdvice explained(const Position& position, TimedAdvice timed, Language language) {
  const Coach* coach = position.game().coach();
  if (coach == nullptr || timed.advice.moves.empty()) return timed;
  timed.reasons = coach->explain(position, timed.advice, language);
  for (size_t at = 0; at < timed.reasons.size(); ++at) timed.advice.moves[at].reason = timed.reasons[at].text;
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
                          .moves = {},
                          .warnings = warningTexts(file.warnings(), question.language)};
  if (!timed.advice.opinion) answer.noOpinion = true;
  for (const RatedMove& move : timed.advice.moves) answer.moves.push_back(ratedMoveAnswer(move));
  for (size_t at = 0; at < timed.reasons.size(); ++at) {
    answer.moves[at].idea = timed.reasons[at].idea;
    answer.moves[at].places = timed.reasons[at].places.names();
  }
  return answer;
}

}  // namespace kibitzer::service
