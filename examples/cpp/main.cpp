// Solves a small board, plays it out between two bots, and reviews the game. With a file, it starts from there.
#include <kibitzer/kibitzer.h>

#include <iostream>

namespace kb = kibitzer::api;

int main(int argc, char** argv) try {
  kb::Position game = argc > 1 ? kb::Position::load(argv[1]) : kb::Position::read("game: dots\nsize: 3x3\n");
  std::cout << game.legalMoves().size() << " legal moves\n";
  if (game.game() == "dots" && game.players() == 2) {
    const kb::Solution solution = kb::solve(game, {.time = 10});
    if (solution.finished) std::cout << "Best play ends in a margin of " << solution.atLeast << '\n';
  }

  kb::Bot learner("level2");
  kb::Bot master("best");
  while (!game.over()) {
    kb::Bot& bot = game.turn() == 1 ? learner : master;
    game.play(bot.advise(game, {.work = 1000, .seed = 1}).moves.front().move);
  }
  std::cout << game.picture();
  for (const kb::PlayerScore& player : game.score().players) std::cout << player.name << ": " << player.total << '\n';

  for (const kb::ReviewedMove& move : kb::review(game, {.work = 20'000, .seed = 1}).moves) {
    if (move.grade == "mistake" || move.grade == "blunder")
      std::cout << move.move << " loses " << move.loss << ". " << move.reason << '\n';
  }
} catch (const kb::InputError& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
