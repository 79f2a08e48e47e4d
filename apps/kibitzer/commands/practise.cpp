#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "coach/dialogue.h"
#include "coach/progress_store.h"
#include "coach/puzzle_files.h"
#include "flags.h"
#include "render/table.h"
#include "service/coach/coaching.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"
#include "terminal/views.h"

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

/// The seat named, or else the people's, or else all.
std::vector<int> learnersOf(const service::GameFile& file, const service::Options& options) {
  if (const auto player = options.integer("player", 1, file.position->players()))
    return {static_cast<int>(*player) - 1};
  std::vector<int> seats(file.position->players());
  std::iota(seats.begin(), seats.end(), 0);
  if (std::ranges::count(file.seats, service::GameFile::kHuman) > 0) {
    std::erase_if(seats, [&](int seat) { return file.seats[seat] != service::GameFile::kHuman; });
  }
  return seats;
}

PuzzleSet mistakesIn(const service::GameFile& file, const Effort& effort, const service::Options& options) {
  service::Mining mining{effort};
  mining.perTheme = Effort::kAllMoves;
  mining.mistakesOf = learnersOf(file, options);
  ProgressBar bar("moves");
  const PuzzleSet found =
      service::minePuzzles(*file.position, mining, [&](int done, int total) { bar.show(done, total); });
  if (!found.empty()) progress_store::addMistakes(found);
  return found;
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
    print(paragraph(answer.judgement.reason.text, 2));
    showSolution(answer);
    return end(State::Answered);
  }

  void play(const std::string& typed) {
    const service::CheckedAnswer answer = check(typed);
    if (!answer.correct) {
      miss();
      return dialogue_.judge(false, Message("practise.wrong"), answer.judgement.reason.text);
    }
    if (!missed_) progress_store::update([&](service::Progress& progress) { progress.solve(puzzle_.id); });
    dialogue_.judge(true, missed_ ? Message("practise.right_after_a_miss") : Message("practise.right"),
                    answer.judgement.reason.text);
    showSolution(answer);
    end(State::Answered);
  }

  service::CheckedAnswer check(const std::string& move) const {
    return service::checkAnswer(puzzle_, move, effort_, dialogue_.language());
  }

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

Exit runPractise(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const Language language = service::readLanguage(options);
  const std::optional<std::string> word = options.text("SOURCE");
  const Game* game = word ? service::findGame(*word) : nullptr;
  std::vector<std::string_view> gameNames;
  for (const Game* each : service::coachedGames()) gameNames.push_back(each->name());
  if (game == nullptr && options.isOn("mistakes"))
    throw InputError(Message("practise.mistakes_without_game", {{"games", anyOf(gameNames)}}));
  if (!word) {
    if (options.has("theme") || options.has("difficulty"))
      throw InputError(Message("practise.no_source", {{"games", fmt::format("{}", fmt::join(gameNames, ", "))}}));
    listThemes(language);
    return Exit::Done;
  }
  if (*word == "-") throw InputError(Message("practise.standard_input"));
  const auto filter =
      service::PuzzleFilter::read(options, game != nullptr ? std::span(&game, 1) : service::coachedGames());
  Effort effort = service::coachEffort(service::Thinking::read(options), options.seed().value_or(1));
  effort.stop = &catchInterrupt();

  const PuzzleSource source = PuzzleSource::load(*word);
  if (!source.game && options.has("player")) throw InputError(Message("practise.player_without_game"));
  PuzzleSet set = source.game                ? mistakesIn(*source.game, effort, options)
                  : options.isOn("mistakes") ? ownMistakes(*game)
                                             : source.puzzles;
  std::erase_if(set, std::not_fn(filter));
  if (*effort.stop) return Exit::Done;
  if (!set.empty()) {
    practise(set, options.isOn("again"), effort, language);
  } else if (source.game) {
    print(Message("practise.no_mistakes").text(language) + '\n');
  } else {
    print(Message("practise.no_puzzles").text(language) + '\n');
  }
  return Exit::Done;
}

}  // namespace

Command practiseCommand() {
  return {
      "practise",
      "Solve puzzles, built in or from your own mistakes",
      flags::join({{{"SOURCE", "",
                     flags::gameNames() + "; a set of puzzles; or a game, for its mistakes (default: list the themes)"},
                    {"--mistakes", "", "With a game's name: the mistakes of your earlier games", Flag::Kind::Switch},
                    {"--player", "N", "With a game: whose mistakes (default: the people's)"},
                    {"--again", "", "Also those that you have solved", Flag::Kind::Switch}},
                   flags::puzzleFilter(),
                   flags::coachThinking(),
                   {{"--seed", "N", "The seed of the searches (default: 1)"}}}),
      {"practise dots", "practise cascadia --difficulty 2", "practise saved.txt"},
      runPractise};
}

}  // namespace kibitzer::cli
