#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command.h"
#include "game/game.h"
#include "match/report/sweep.h"

// Lists in place of one value: `2x2,3x3` and `1..6`.
namespace kibitzer::cli {

/// The lists among the settings and the bots' options of a command.
class ValueLists {
 public:
  /// What is a sound value as a whole is no list. Throws InputError if there are too many combinations.
  ValueLists(const Game& game, Arguments arguments);

  const match::Sweep& sweep() const { return sweep_; }
  /// The arguments with one value of each list.
  Arguments at(size_t combination) const;

 private:
  /// Where an axis is: a flag, or the bytes of a word of `--set` or `--bots`.
  struct Place {
    std::string flag;
    size_t word = 0;
    size_t begin = 0;
    size_t length = 0;
  };

  void findInFlags(const Game& game);
  void findInBot(size_t word);
  void add(std::string name, std::string_view list, Place place);

  Arguments arguments_;
  match::Sweep sweep_;
  std::vector<Place> places_;
};

/// The bots of `--bots`, with one for each combination of the values in a bot's options.
std::vector<std::string> withListsSpelledOut(const Game& game, const std::vector<std::string>& bots);

}  // namespace kibitzer::cli
