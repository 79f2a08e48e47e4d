#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "coach/dialogue.h"
#include "coach/game_set.h"
#include "coach/progress_store.h"
#include "coach/puzzle_files.h"
#include "flags.h"
#include "render/table.h"
#include "service/coach/coaching.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using service::CheckedPuzzle;
using service::PuzzleSet;

size_t countAmong(const PuzzleSet& set, const std::set<std::string>& ids) {
  return std::ranges::count_if(set, [&](const CheckedPuzzle& puzzle) { return ids.contains(puzzle.id); });
}

PuzzleSet ownMistakes(const Game& game) {
  PuzzleSet set = progress_store::mistakes();
  std::erase_if(set, [&](const CheckedPuzzle& puzzle) { return puzzle.game != &game; });
  return set;
}

void listThemes(Language language) {
  const service::Progress progress = progress_store::progress();
  const render::Style style = outputStyle();
  for (const Game* game : service::coachedGames()) {
    render::Table table({{"--theme", render::Table::Align::Left},
                         {"", render::Table::Align::Left},
                         {Message("practise.solved").text(language)},
                         {Message("practise.after_a_miss").text(language)}});
    const auto add = [&](std::string_view key, const std::string& title, const PuzzleSet& set) {
      if (set.empty()) return;
      table.add({std::string(key), title, fmt::format("{}/{}", countAmong(set, progress.solved), set.size()),
                 std::to_string(countAmong(set, progress.corrected))});
    };
    const PuzzleSet shipped = service::shippedPuzzles(*game);
    for (const Theme& theme : service::coachOf(*game).themes()) {
      PuzzleSet set = shipped;
      std::erase_if(set, [&](const Puzzle& puzzle) { return puzzle.theme != theme.key; });
      add(theme.key, theme.title(language), set);
    }
    add("", Message("practise.own_mistakes").text(language), ownMistakes(*game));
    print(fmt::format("{}  kibitzer practise {}\n{}{}", style.paint(game->title(), {.bold = true}), game->name(),
                      table.text(style), game == service::coachedGames().back() ? "" : "\n"));
  }
}

/// They are kept as the user's own only from a game in which the seat is not in doubt.
PuzzleSet mistakesIn(const GameSet& set, const Effort& effort, const service::Options& options) {
  const std::optional<std::string> player = set.player(options);
  service::Mining mining{effort};
  mining.perTheme = Effort::kAllMoves;
  PuzzleSet all;
  PuzzleSet own;
  for (const ListedGame& game : set.games) {
    noteWarnings(game.path, game.file.warnings());
    mining.mistakesOf = seatsOfPlayer(game.file, player);
    mining.resignations = game.file.resignations;
    if (mining.mistakesOf.empty()) continue;
    ProgressBar bar("moves");
    const PuzzleSet found =
        service::minePuzzles(*game.file.position, mining, [&](int done, int total) { bar.show(done, total); });
    service::addPuzzles(all, found);
    const auto moves = [&](int seat) {
      return std::ranges::count(game.file.position->history(), seat, &PlayedMove::player) > 0;
    };
    if (std::ranges::count_if(mining.mistakesOf, moves) == 1) service::addPuzzles(own, found);
  }
  if (!own.empty()) progress_store::addMistakes(own);
  if (own.size() < all.size()) note(worded(Message("practise.not_kept")));
  return all;
}

/// The puzzles, unless the words name games.
std::optional<PuzzleSet> puzzlesNamed(const std::vector<std::string>& words) {
  if (words.size() > 1) return std::nullopt;
  if (const Game* game = service::findGame(words[0])) return service::shippedPuzzles(*game);
  if (withFoldersOpened(words) != words) return std::nullopt;
  return loadFile(words[0], [](const std::string& bytes) {
    return service::looksLikePuzzles(bytes) ? std::optional(service::readPuzzles(bytes)) : std::nullopt;
  });
}

GameSet gamesNamed(const std::vector<std::string>& words, const service::Options& options) {
  GameSet set = GameSet::load(words, options);
  if (set.games.empty()) throw FileError(set.failures.front());
  for (const FileError& error : set.failures) note("kibitzer: " + text::printable(errorText(error)));
  return set;
}

/// One puzzle, until it is answered or given up.
class Attempt {
 public:
  Attempt(const CheckedPuzzle& puzzle, const Effort& effort, Dialogue& dialogue)
      : puzzle_(puzzle),
        position_(service::readGameFile(puzzle.position, Purpose::Play).position),
        effort_(effort),
        dialogue_(dialogue) {}

  /// False if the learner leaves.
  bool run() {
    dialogue_.say(Message("practise.task",
                          {{"player", service::playerName(*position_, position_->turn(), dialogue_.language())}}));
    const std::vector<Prompt::Word> words{{{"hint", "h"}, [&] { return hint(); }},
                                          {{"answer"}, [&] { return reveal(); }},
                                          {{"skip"}, [&] { return end(State::Skipped); }}};
    while (state_ == State::Open) {
      if (!dialogue_.askForMove(*position_, {}, words, Message("practise.help"),
                                [&](const std::string& move) { play(move); }))
        return false;
    }
    return true;
  }

  bool skipped() const { return state_ == State::Skipped; }

 private:
  enum class State { Open, Answered, Skipped };

  Prompt::Next end(State state) {
    state_ = state;
    return Prompt::Next::Done;
  }

  Prompt::Next hint() const {
    dialogue_.say(Message("practise.theme", {{"theme", puzzle_.themeTitle(dialogue_.language())}}));
    return Prompt::Next::AskAgain;
  }

  /// Saved at once, so that leaving and starting again does not make the next try a first one.
  void miss() {
    if (!missed_) progress_store::update([&](service::Progress& progress) { progress.miss(puzzle_.id); });
    missed_ = true;
  }

  Prompt::Next reveal() {
    miss();
    const service::CheckedAnswer answer = check(puzzle_.answers.front());
    dialogue_.say(Message("practise.answer", {{"move", answer.move}}));
    print(paragraph(answer.judgement.reason.text(dialogue_.language()), 2));
    showSolution(answer);
    return end(State::Answered);
  }

  void play(const std::string& typed) {
    const service::CheckedAnswer answer = check(typed);
    if (!answer.correct) {
      miss();
      return dialogue_.judge(false, Message("practise.wrong"), answer.judgement.reason.text(dialogue_.language()));
    }
    if (!missed_) progress_store::update([&](service::Progress& progress) { progress.solve(puzzle_.id); });
    dialogue_.judge(true, missed_ ? Message("practise.right_after_a_miss") : Message("practise.right"),
                    answer.judgement.reason.text(dialogue_.language()));
    showSolution(answer);
    end(State::Answered);
  }

  service::CheckedAnswer check(const std::string& move) const { return service::checkAnswer(puzzle_, move, effort_); }

  void showSolution(const service::CheckedAnswer& answer) const {
    constexpr size_t kMostNamed = 4;
    std::vector<std::string> others = puzzle_.answers;
    std::erase(others, answer.move);
    std::string named;
    for (const std::string& move : std::span(others).first(std::min(others.size(), kMostNamed))) {
      named += (named.empty() ? "" : "; ") + move;
    }
    if (others.size() > kMostNamed) named += fmt::format(" (+{})", others.size() - kMostNamed);
    if (!others.empty()) dialogue_.say(Message("practise.as_good", {{"moves", named}}));
    print('\n' + tintedPicture(*position_, dialogue_.style(), answer.move, answer.judgement.reason.places) + '\n');
  }

  const CheckedPuzzle& puzzle_;
  std::unique_ptr<Position> position_;
  const Effort& effort_;
  Dialogue& dialogue_;
  State state_ = State::Open;
  bool missed_ = false;
};

void practise(const PuzzleSet& set, bool again, const Effort& effort, Language language) {
  const service::Progress before = progress_store::progress();
  Dialogue dialogue(language);
  if (!again && std::ranges::all_of(set, [&](const CheckedPuzzle& puzzle) { return before.finished(puzzle.id); })) {
    return dialogue.say(Message("practise.all_solved", {{"count", set.size()}}));
  }
  dialogue.say(Message("practise.help"));
  bool answered = false;
  for (size_t at = 0; at < set.size(); ++at) {
    if (!again && before.finished(set[at].id)) continue;
    if (answered && !dialogue.pause()) break;
    dialogue.heading(
        Message("practise.heading", {{"number", at + 1}, {"count", set.size()}}).text(language),
        Message("practise.difficulty", {{"difficulty", set[at].difficulty}, {"hardest", service::kHardest}})
            .text(language));
    Attempt attempt(set[at], effort, dialogue);
    if (!attempt.run()) break;
    answered = !attempt.skipped();
  }
  const service::Progress after = progress_store::progress();
  dialogue.say(Message("practise.summary", {{"solved", countAmong(set, after.solved)}, {"count", set.size()}}));
  if (const size_t corrected = countAmong(set, after.corrected); corrected > 0) {
    dialogue.say(Message("practise.corrected", {{"count", corrected}}));
  }
}

/// A mistake has no puzzle where the best move is not clear enough, and its theme can be practised all the same.
void practiseShipped(const GameSet& games, const service::PuzzleFilter& filter, bool again, const Effort& effort,
                     Language language) {
  PuzzleSet set = service::shippedPuzzles(games.games.front().file.position->game());
  std::erase_if(set, std::not_fn(filter));
  if (set.empty()) return;
  print(Message("practise.built_in_instead").text(language) + '\n');
  practise(set, again, effort, language);
}

Exit runPractise(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const Language language = service::readLanguage(options);
  const std::vector<std::string> words = arguments.list("SOURCE");
  const Game* game = words.size() == 1 ? service::findGame(words[0]) : nullptr;
  std::vector<std::string_view> gameNames;
  for (const Game* each : service::coachedGames()) gameNames.push_back(each->name());
  if (game == nullptr && options.isOn("mistakes"))
    throw InputError(Message("practise.mistakes_without_game", {{"games", anyOf(gameNames)}}));
  if (words.empty()) {
    if (options.has("theme") || options.has("difficulty"))
      throw InputError(Message("practise.no_source", {{"games", fmt::format("{}", fmt::join(gameNames, ", "))}}));
    listThemes(language);
    return Exit::Done;
  }
  if (std::ranges::count(words, "-") > 0) throw InputError(Message("practise.standard_input"));
  const auto filter =
      service::PuzzleFilter::read(options, game != nullptr ? std::span(&game, 1) : service::coachedGames());
  Effort effort = service::coachEffort(service::Thinking::read(options), options.seed().value_or(1));
  effort.stop = &catchInterrupt();

  const std::optional<PuzzleSet> given = puzzlesNamed(words);
  if (given && options.has("player")) throw InputError(Message("practise.player_without_game"));
  const GameSet games = given ? GameSet{} : gamesNamed(words, options);
  PuzzleSet set = !given ? mistakesIn(games, effort, options) : options.isOn("mistakes") ? ownMistakes(*game) : *given;
  std::erase_if(set, std::not_fn(filter));
  if (*effort.stop) return Exit::Done;
  if (!set.empty()) {
    practise(set, options.isOn("again"), effort, language);
  } else if (!given) {
    print(Message("practise.no_mistakes").text(language) + '\n');
    if (options.has("theme")) practiseShipped(games, filter, options.isOn("again"), effort, language);
  } else {
    print(Message("practise.no_puzzles").text(language) + '\n');
  }
  return games.failures.empty() ? Exit::Done : Exit::BadInput;
}

}  // namespace

Command practiseCommand() {
  return {
      "practise",
      "Solve puzzles, built in or from your own mistakes",
      flags::join({{{"SOURCE", "",
                     flags::gameNames() + "; a set of puzzles; or games, for their mistakes (default: list the themes)",
                     Flag::Kind::List},
                    {"--mistakes", "", "With a game's name: the mistakes of your earlier games", Flag::Kind::Switch},
                    {"--player", "WHO", "With games: whose mistakes, by name or by seat (default: the people's)"},
                    {"--record", "N", "Which game to read, of a file that has several (default: all)"},
                    {"--again", "", "Also those that you have solved", Flag::Kind::Switch}},
                   flags::puzzleFilter(),
                   flags::coachThinking(),
                   {{"--seed", "N", "The seed of the searches (default: 1)"}}}),
      {"practise dots", "practise cascadia --difficulty 2", "practise saved.txt"},
      runPractise};
}

}  // namespace kibitzer::cli
