#include "play/terminal_game.h"

#include <fmt/core.h>

#include <algorithm>

#include <cassert>
#include "input.h"
#include "service/games.h"
#include "service/seeds.h"
#include "terminal/advice_text.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr int kMovesInHint = 3;
constexpr std::string_view kHelp = R"(
  hint    show the best moves        board   show the board again
  accept  play the move just hinted  score   show the score sheet
  undo    take back your last move   moves   list the moves so far
  back    return to the last menu    quit    leave; the game is saved
  levels  list the opponents         level3  play against that one from now on
)";

constexpr std::string_view kNotationHelp =
    R"(
  chains    show the chains and the nimstring values
  notation  switch between a1-b1 and Little Golem's f5
  export    print the game as a Little Golem record
)";

/// The game's own comes first. Empty for a game that offers no choice.
std::vector<std::string> notationsOf(const Game& game) {
  for (const service::Setting& setting : service::adapterOf(game).settings()) {
    if (setting.about.key == "notation") return *setting.about.choices;
  }
  return {};
}

bool isBot(const Player& player) { return player.bot != nullptr; }

std::span<const Level> levelsOf(const Coach* coach) {
  return coach == nullptr ? std::span<const Level>() : coach->levels();
}

}  // namespace

TerminalGame::TerminalGame(service::GameFile file, std::vector<Player> players, Setup setup, Saver saver)
    : file_(std::move(file)),
      position_(*file_.position),
      players_(std::move(players)),
      setup_(std::move(setup)),
      coach_(position_.game().coach()),
      notations_(notationsOf(position_.game())),
      saver_(std::move(saver)),
      style_(outputStyle()),
      interrupted_(catchInterrupt()) {
  assert(file_.deal && std::ssize(players_) == position_.players());
}

void TerminalGame::introduce() {
  print(fmt::format("{}, seed {}\n", style_.paint(position_.game().title(), {.bold = true}), setup_.seed));
  nameSeats();
  saver_.save(file_.text());
  if (const auto path = saver_.path()) print(fmt::format("Saving to {}\n", text::printable(*path)));
  if (std::ranges::all_of(players_, isBot)) return;
  if (setup_.offersLevels && coach_ != nullptr && std::ranges::any_of(players_, isBot)) {
    print("\nFor a fairer game, type the name of one of these:\n" + levelsText(*coach_, userLanguage(), style_));
  }
  const bool byNumbers = !position_.menu(style_, "").options.empty();
  print(fmt::format("\n{}\nAt any time: hint, undo, help or quit.\n",
                    byNumbers ? "Choose by number; back returns to the last menu." : moveHelp()));
}

void TerminalGame::nameSeats() const {
  for (int seat = 0; seat < position_.players(); ++seat) {
    const service::BotSpec& spec = players_[seat].spec;
    std::string line = fmt::format("  {}: {}", position_.playerName(seat), spec.label);
    for (const Level& level : levelsOf(coach_)) {
      if (level.bot == spec.name) line += fmt::format(", rated {}", level.rating);
    }
    if (file_.hasResigned(seat)) line += fmt::format(", resigned; {} stands in", setup_.standIn.spec.label);
    print(text::printable(line) + '\n');
  }
}

void TerminalGame::run() {
  introduce();
  try {
    while (!file_.over() && !interrupted_) {
      Player& player = file_.hasResigned(position_.turn()) ? setup_.standIn : players_[position_.turn()];
      if (player.bot) {
        const Advice advice = player.bot->advise(position_, effortOf(player, 1));
        if (!interrupted_) play(advice.moves.front().move);
      } else if (!takeTurn()) {
        break;
      }
    }
  } catch (const std::runtime_error&) {
    if (!interrupted_) {
      sayWhereSaved();
      throw;
    }
  }
  if (file_.over()) print('\n' + boardAndScoreText(file_, style_));
  sayWhereSaved();
}

Effort TerminalGame::effortOf(const Player& player, int moves) const {
  Effort effort = player.spec.thinking.effort(service::botSeedOf(setup_.seed, 0, std::ssize(position_.history())));
  effort.moves = moves;
  effort.explain = moves > 1;
  effort.stop = &interrupted_;
  return effort;
}

void TerminalGame::play(const std::string& move) {
  const std::unique_ptr<Position> before = position_.clone();
  position_.play(move, *file_.deal);
  saver_.save(file_.text());
  const PlayedMove played = position_.history().back();
  print(fmt::format("{} plays {}\n{}", text::printable(position_.playerName(played.player)),
                    style_.paint(position_.shown(played.move), {.bold = true}),
                    paragraph(before->describe(played.move), 2)));
}

bool TerminalGame::takeTurn() {
  hinted_.reset();
  return prompt_.askForMove({position_, text::printable(position_.playerName(position_.turn())),
                             position_.picture(style_, ""), words(), [&](const std::string& move) { play(move); }});
}

std::vector<Prompt::Word> TerminalGame::words() {
  const auto showing = [](std::function<std::string()> text) {
    return [text = std::move(text)] {
      print(text());
      return Next::AskAgain;
    };
  };
  const auto moves = [this] {
    std::string lines;
    for (const PlayedMove& played : position_.history()) {
      lines +=
          fmt::format("  {}: {}\n", text::printable(position_.playerName(played.player)), position_.shown(played.move));
    }
    return lines;
  };
  std::vector<Prompt::Word> words{
      {{"hint", "h"}, [this] { return hint(); }},
      {{"accept"}, [this] { return accept(); }},
      {{"undo", "u"}, [this] { return undo(); }},
      {{"help", "?"},
       showing([this] { return fmt::format("{}\n{}{}", moveHelp(), kHelp, hasNotations() ? kNotationHelp : ""); })},
      {{"score"}, showing([this] { return scoreText(file_, style_); })},
      {{"moves"}, showing(moves)},
  };
  if (hasNotations()) {
    words.push_back({{"chains"}, showing([this] { return '\n' + chainsText(position_, style_); })});
    words.push_back({{"export"}, [this] { return exportGame(); }});
    words.push_back({{"notation"}, [this] { return switchNotation(); }});
  }
  if (coach_ == nullptr) return words;
  words.push_back({{"levels", "level"}, showing([this] { return levelsText(*coach_, userLanguage(), style_); })});
  for (const Level& level : coach_->levels()) {
    words.push_back({{level.bot}, [this, bot = level.bot] { return changeOpponents(bot); }});
  }
  return words;
}

TerminalGame::Next TerminalGame::hint() {
  const Effort effort = effortOf(setup_.adviser, kMovesInHint);
  Advice advice = setup_.adviser.bot->advise(position_, effort);
  if (interrupted_) return Next::Leave;
  hinted_ = advice.moves.front().move;
  print(fmt::format(
      "\n{}\nType accept to play it, or go on with your own move.\n",
      adviceText(position_, service::explained(position_, {std::move(advice)}, effort, userLanguage()), style_)));
  return Next::AskAgain;
}

std::string_view TerminalGame::moveHelp() const {
  return position_.notationHelp().value_or(position_.game().moveHelp());
}

TerminalGame::Next TerminalGame::exportGame() {
  try {
    print(service::adapterOf(position_.game()).exported(position_) + '\n');
  } catch (const InputError& error) {
    print(paragraph(worded(Message("play.not_exported", {{"cause", error.message()}}))));
  }
  return Next::AskAgain;
}

TerminalGame::Next TerminalGame::switchNotation() {
  useNotation(position_, position_.notationHelp() ? notations_.front() : notations_.back());
  saver_.save(file_.text());
  print(fmt::format("{}\n", moveHelp()));
  return Next::Done;
}

TerminalGame::Next TerminalGame::accept() {
  if (!hinted_) {
    print("There is no hint to accept: type hint first.\n");
    return Next::AskAgain;
  }
  play(*hinted_);
  return Next::Done;
}

TerminalGame::Next TerminalGame::changeOpponents(std::string_view bot) {
  if (std::ranges::none_of(players_, isBot)) {
    print("No bot plays in this game.\n");
    return Next::AskAgain;
  }
  service::BotSpec spec = service::BotSpec::parse(bot);
  spec.thinking = setup_.adviser.spec.thinking;
  spec.thinking.model.reset();
  for (int seat = 0; seat < position_.players(); ++seat) {
    if (!isBot(players_[seat])) continue;
    players_[seat] = {spec, service::makeBot(position_.game(), spec)};
    file_.seats[seat] = spec.spelled();
  }
  saver_.save(file_.text());
  nameSeats();
  return Next::AskAgain;
}

/// Takes back the last move of a person, with the bots' moves since.
TerminalGame::Next TerminalGame::undo() {
  std::vector<PlayedMove> history = position_.history();
  const auto byPerson = [&](const PlayedMove& played) {
    return !players_[played.player].bot && !file_.hasResigned(played.player);
  };
  if (std::ranges::none_of(history, byPerson)) {
    print("There is no move of yours to take back.\n");
    return Next::AskAgain;
  }
  for (bool done = false; !done; history.pop_back()) {
    file_.rewind(static_cast<int>(history.size()) - 1);
    print(fmt::format("Took back {}\n", position_.shown(history.back().move)));
    done = byPerson(history.back());
  }
  saver_.save(file_.text());
  return Next::Done;
}

void TerminalGame::sayWhereSaved() const {
  if (const auto path = saver_.path()) {
    print(fmt::format("{} {}\n", file_.over() ? "The game is saved in" : "To resume: kibitzer play",
                      text::shellWord(*path)));
    if (file_.over())
      print(fmt::format("To see what would have been better: kibitzer review {}\n", text::shellWord(*path)));
  } else {
    print("The game could not be saved. Here is its file:\n\n" + file_.text());
  }
}

}  // namespace kibitzer::cli
