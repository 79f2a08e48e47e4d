#include "coach/review_many.h"

#include <fmt/core.h>

#include <algorithm>

#include "service/coach/coaching.h"
#include "service/coach/insights.h"
#include "service/coach/review_answer.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

struct ReviewOfAFile {
  std::string file;
  std::optional<int> record;
  protocol::Flat<protocol::Review> review;
  KIBITZER_FIELDS(ReviewOfAFile, file, record, review)
};

struct FailedFile {
  std::string file;
  std::string error;
  KIBITZER_FIELDS(FailedFile, file, error)
};

struct ManyReviews {
  std::vector<ReviewOfAFile> reviews;
  std::vector<FailedFile> failed;
  std::vector<protocol::Insights> insights;
  KIBITZER_FIELDS(ManyReviews, reviews, failed, insights)
};

// The mistakes are last, where they stay on the screen.
std::string insightsText(const protocol::Insights& insights, std::string_view player, std::string_view practise) {
  namespace words = service::wording;
  const render::Style style = outputStyle();
  const auto strong = [&](const Message& title) { return style.paint(worded(title), {.bold = true}) + '\n'; };
  std::string summary;
  for (const Message& sentence : words::insightsSummary(insights)) summary += worded(sentence) + ' ';

  std::string lines = fmt::format("{}{}\n{}\n{}", strong(words::insightsTitle(insights, player)),
                                  tableText(words::insightsTable(insights, userLanguage()), 1, style),
                                  paragraph(summary), strong(Message("insights.kinds")));
  for (const protocol::MistakeKind& kind : insights.kinds) {
    lines +=
        fmt::format("  {}\n{}    {} {}\n    {} {} --theme {}\n", worded(words::kindHeading(kind)),
                    paragraph(worded(words::kindExamples(insights, kind)), 4),
                    worded(Message("insights.lesson", {{"title", kind.lessonTitle}})),
                    words::lessonCommand(insights, kind), worded(Message("insights.puzzles")), practise, kind.theme);
  }
  return insights.kinds.empty() ? lines + paragraph(worded(Message("review.no_turning_points")), 2) : lines;
}

class ManyReviewer {
 public:
  ManyReviewer(const GameSet& set, const service::Options& options) : set_(set), player_(set.player(options)) {
    for (const FileError& error : set.failures) answer_.failed.push_back({error.path(), errorText(error)});
  }

  void run(const Effort& effort, bool keepReviews) {
    int64_t total = 0;
    for (const ListedGame& game : set_.games) total += std::ssize(game.file.position->history());
    int64_t done = 0;
    std::map<const Game*, std::vector<protocol::Performance>> performances;
    ProgressBar bar("moves");
    for (auto game = set_.games.begin(); game != set_.games.end(); ++game) {
      const service::ReviewedGame reviewed =
          service::reviewGame(game->file, effort, [&](int /*ply*/, const Judgement&) { bar.show(++done, total); });
      bar.erase();
      if (*effort.stop) {
        note(worded(Message("insights.stopped", {{"count", set_.games.end() - game}})));
        break;
      }
      noteWarnings(game->path, game->file.warnings());
      if (keepReviews)
        answer_.reviews.push_back(
            {game->path, game->record, service::reviewAnswer(game->file, reviewed, {userLanguage()})});
      if (reviewed.moves.empty()) continue;
      if (const service::PlayerSummary* own = playerIn(*game, reviewed))
        performances[&game->file.position->game()].push_back(service::performanceOf(reviewed, *own, game->title()));
    }
    for (const Game* game : service::games()) {
      if (performances.contains(game))
        answer_.insights.push_back(service::insightsOf(*game, performances[game], userLanguage()));
    }
  }

  const ManyReviews& answer() const { return answer_; }
  bool guessed() const { return guessed_; }

  std::string playerName() const {
    const std::optional<int64_t> seat = player_ ? text::toInteger(*player_) : std::nullopt;
    return seat ? worded(Message("coach.player", {{"number", *seat}})) : player_.value_or("");
  }

  std::string practiseCommand(const std::vector<std::string>& paths) const {
    std::string command = "kibitzer practise";
    for (const std::string& path : paths) command += ' ' + text::shellWord(path == "-" ? "FILE" : path);
    return player_ || guessed_ ? command + " --player " + text::shellWord(player_.value_or("1")) : command;
  }

 private:
  const service::PlayerSummary* playerIn(const ListedGame& game, const service::ReviewedGame& reviewed) {
    const std::vector<int> seats = seatsOfPlayer(game.file, player_);
    const auto theirs = [&](const service::PlayerSummary& of) { return std::ranges::count(seats, of.seat) > 0; };
    guessed_ |= !player_ && std::ranges::count_if(reviewed.players, theirs) > 1;
    const auto own = std::ranges::find_if(reviewed.players, theirs);
    if (own != reviewed.players.end()) return &*own;
    note(text::printable(worded(Message("insights.not_in_game", {{"game", game.title()}, {"player", playerName()}}))));
    return nullptr;
  }

  const GameSet& set_;
  std::optional<std::string> player_;
  bool guessed_ = false;  ///< whether the first of several people stood for the player in some game
  ManyReviews answer_;
};

}  // namespace

Exit reviewMany(const GameSet& set, const std::vector<std::string>& paths, const service::Options& options,
                const Effort& effort, const std::optional<OutputFile>& page) {
  for (const FileError& error : set.failures) note("kibitzer: " + text::printable(errorText(error)));
  if (set.games.empty() && !options.isOn("json")) return Exit::BadInput;
  ManyReviewer reviewer(set, options);
  reviewer.run(effort, options.isOn("json"));
  const std::vector<protocol::Insights>& insights = reviewer.answer().insights;
  const std::string practise =
      reviewer.practiseCommand(paths) + (options.has("record") ? " --record " + *options.text("record") : "");
  const auto show = [&] {
    if (options.isOn("json")) return print(protocol::toLine(reviewer.answer()) + '\n');
    for (const protocol::Insights& each : insights)
      print((&each == insights.data() ? "" : "\n") + insightsText(each, reviewer.playerName(), practise));
  };
  printAndSave(show, [&] {
    if (page && !insights.empty())
      page->write(service::insightsReport(insights, reviewer.playerName(), practise, userLanguage()));
  });
  if (reviewer.guessed()) note(worded(Message("insights.guessed_player")));
  const bool nothing = insights.empty() && !set.games.empty() && !*effort.stop;
  if (nothing) note("kibitzer: " + worded(Message("insights.no_moves")));
  return set.failures.empty() && !nothing ? Exit::Done : Exit::BadInput;
}

}  // namespace kibitzer::cli
