
#include <algorithm>
#include <filesystem>

#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/outside/outside_bot.h"
#include "play/terminal_game.h"
#include "service/games.h"
#include "service/seeds.h"
#include "terminal/console.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using service::BotSpec;
using service::GameFile;

GameFile newGame(const Game& game, const Arguments& arguments, int seatsNamed, const Deal& deal) {
  service::Settings settings = flags::readSettings(arguments);
  const std::string usual = std::to_string(seatsNamed > 0 ? seatsNamed : 2);
  settings.emplace_back("players", arguments.options.text("players").value_or(usual));
  return {service::startGame(game, settings, deal)};
}

/// Goes back to just before a move, for a person to make it. Whoever takes over a bot's move changes places with it.
void rewind(GameFile& file, const service::Options& options) {
  if (!options.has("before")) return;
  file.rewindToBefore(options.at("before"));
  std::erase_if(file.resignations, [&](const auto& resignation) { return resignation.seat == file.position->turn(); });
  if (file.seats.empty()) return;
  const std::string mover = file.seats[file.position->turn()];
  std::ranges::replace(file.seats, GameFile::kHuman, mover);
  file.seats[file.position->turn()] = GameFile::kHuman;
}

/// The seats named now, or else those that the file remembers, or else a person to move against bots.
std::vector<BotSpec> seatsOf(const GameFile& file, std::vector<BotSpec> named, const Arguments& arguments) {
  const int players = file.position->players();
  const std::optional<std::string> opponent = arguments.options.text("bot");
  if (!named.empty()) {
    if (opponent) throw InputError(Message("play.seats_and_bot"));
    if (std::ssize(named) == players) return named;
    throw InputError(Message("play.wrong_seat_count",
                             {{"named", named.size()}, {"players", Message("count.players", {{"count", players}})}}));
  }
  for (int seat = 0; seat < players; ++seat) {
    const std::string_view usual = seat == file.position->turn() ? GameFile::kHuman : "best";
    BotSpec spec = BotSpec::parse(file.seats.empty() ? usual : file.seats[seat]);
    if (spec.name != GameFile::kHuman && opponent) {
      spec = BotSpec::parse(*opponent);
    } else if (spec.outside()) {
      throw InputError(Message("play.outside_seat", {{"seat", seat + 1}}));
    } else {
      spec.thinking = service::Thinking::read(arguments.options).over(spec.thinking);
      spec.thinking.model.reset();
      spec.label = spec.alias.empty() ? spec.name : spec.alias;
    }
    named.push_back(spec);
  }
  return named;
}

Player playerOf(const Game& game, BotSpec spec, const Arguments& arguments) {
  if (spec.name == GameFile::kHuman) return {BotSpec::parse(GameFile::kHuman), nullptr};
  spec.inherit(service::Thinking::read(arguments.options));
  return {spec, match::makeAnyBot(game, spec)};
}

Exit runPlay(const Arguments& arguments) {
  const std::string source = *arguments.options.text("GAME");
  const uint64_t seed = flags::readSeed(arguments);
  std::vector<BotSpec> named = flags::readBots(arguments.list("seats"));
  GameFile file;
  std::string bytes;
  if (const Game* game = service::findGame(source)) {
    file = newGame(*game, arguments, static_cast<int>(named.size()), service::dealOf(seed, 0));
  } else {
    file = loadGameFile(source, arguments.options, Purpose::Play, &bytes);
    // The notation is only how the game is shown, so it may change at any time.
    if (std::ssize(flags::readSettings(arguments)) > (arguments.options.has("notation") ? 1 : 0) ||
        arguments.options.has("players")) {
      throw InputError(Message("play.settings_with_file"));
    }
    noteWarnings(source, file.warnings());
  }
  rewind(file, arguments.options);
  if (file.over()) {
    print(boardAndScoreText(file, outputStyle()));
    return Exit::Done;
  }
  // Saving over a file that a person has typed in would lose their comments and layout.
  const bool ownFile = file.deal && file.keepsAllOf(bytes) && std::filesystem::is_regular_file(source);

  const Game& game = file.position->game();
  const bool offersLevels = named.empty() && file.seats.empty() && !arguments.options.has("bot");
  std::vector<Player> players;
  for (const BotSpec& spec : seatsOf(file, std::move(named), arguments))
    players.push_back(playerOf(game, spec, arguments));
  TerminalGame::Setup setup{playerOf(game, BotSpec::parse("best"), arguments),
                            playerOf(game, BotSpec::parse(GameFile::kStandIn), arguments), seed, offersLevels};
  file.seats.clear();
  for (const Player& player : players) file.seats.push_back(player.spec.spelled());
  if (!file.deal) file.deal = service::dealOf(seed, 0);

  const std::optional<std::string> target = arguments.options.text("save");
  Saver saver = ownFile && target.value_or(source) == source ? Saver::inOwnFile(source, bytes)
                : target                                     ? Saver::inNewFile(*target, file.text())
                                                             : Saver::inUsualFolder(std::string(game.name()));
  TerminalGame(std::move(file), std::move(players), std::move(setup), std::move(saver)).run();
  return Exit::Done;
}

}  // namespace

Command playCommand() {
  return {"play",
          "Play a game in the terminal, or resume one",
          flags::join(
              {{{"GAME", "", flags::gameNames() + ", or a file to go on from", Flag::Kind::Value, true},
                {"--seats,--bots", "WHO", "human or a bot, for each seat (default: you, then bots)", Flag::Kind::List},
                {"--bot", "BOT", "Your opponents: level1 to level8, ... (default: best)"},
                {"--before", "N", "Go back to just before move N of the file, and try again in a new file"},
                flags::record(),
                {"--save", "FILE", "A new file for the game (default: in ~/.local/share/kibitzer/games)"}},
               flags::settings(),
               flags::thinking(),
               {flags::seed()}}),
          {"play dots --size 3x3", "play dots --start swedish --notation golem", "play cascadia --players 1",
           "play cascadia --seats human human brute --cards random", "play saved.txt"},
          runPlay};
}

}  // namespace kibitzer::cli
