#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/saver.h"
#include "service/advise.h"
#include "terminal/prompt.h"

namespace kibitzer::cli {

struct Player {
  service::BotSpec spec;
  std::unique_ptr<Bot> bot;  ///< null for a person
};

/// A game in the terminal, from wherever it stands until it ends or the person leaves.
class TerminalGame {
 public:
  struct Setup {
    Player adviser;  ///< gives the hints
    Player standIn;  ///< moves for whoever has resigned
    uint64_t seed = 0;
    bool offersLevels = false;  ///< nobody has chosen the opponents yet
  };

  /// The file must have its deal.
  TerminalGame(service::GameFile file, std::vector<Player> players, Setup setup, Saver saver);

  void run();

 private:
  using Next = Prompt::Next;

  void introduce();
  void nameSeats() const;
  Effort effortOf(const Player& player, int moves) const;
  void play(const std::string& move);
  /// False if the person leaves.
  bool takeTurn();
  std::vector<Prompt::Word> words();
  Next hint();
  std::string_view moveHelp() const;
  bool hasNotations() const { return !notations_.empty(); }
  Next exportGame();
  Next switchNotation();
  Next accept();
  Next changeOpponents(std::string_view bot);
  Next undo();
  void sayWhereSaved() const;

  service::GameFile file_;
  Position& position_;
  std::vector<Player> players_;
  Setup setup_;
  const Coach* coach_;
  std::vector<std::string> notations_;
  Saver saver_;
  render::Style style_;
  Prompt prompt_;
  std::atomic<bool>& interrupted_;
  std::optional<std::string> hinted_;
};

}  // namespace kibitzer::cli
