#pragma once

#include <optional>

#include <string_view>
#include <vector>

#include "cascadia/rules/tile.h"
#include "core/error.h"
#include "game/game.h"

namespace kibitzer::cascadia {

/// What a finding is about, for a front end that words it itself or points at the place.
struct Subject {
  std::string_view kind = "other";  ///< as docs/reference/board-protocol.md lists them
  std::optional<int> seat = std::nullopt;
  std::optional<Hex> cell = std::nullopt;
  std::optional<int> slot = std::nullopt;
  std::optional<Tile> tile = std::nullopt;
};

struct Flaw {
  Subject subject;
  Message message;
  bool possible = false;  ///< a real game may have it
  bool stopsPlay = false;
};

/// What is amiss in a file that could be read. A file to be played on is refused at the first thing that stops play.
class Findings {
 public:
  explicit Findings(Purpose purpose) : purpose_(purpose) {}

  /// No real game has it, but play can go on.
  void suspicious(const Message& message, int line, const Subject& subject = {}) {
    warnings_.push_back({message, line});
    flaws_.push_back({subject, message, false, false});
  }
  /// The file does not say, so play goes on with a default. A score assumes nothing, and has a doubt instead.
  void assumedForPlay(const Message& message, int line) {
    if (purpose_ != Purpose::Score && playable()) warnings_.push_back({message, line});
  }
  /// A real game may have it, but the file says too little to play on.
  void incomplete(const Message& message, int line, const Subject& subject = {}) {
    if (purpose_ == Purpose::Play) throw InputError(message, line);
    if (!obstacle_) obstacle_ = {message, line};
    flaws_.push_back({subject, message, true, true});
  }
  /// No real game has it, and play cannot go on.
  void impossible(const Message& message, int line, const Subject& subject = {}) {
    incomplete(message, line, subject);
    flaws_.back().possible = false;
    warnings_.push_back({message, line});
  }

  const std::vector<Warning>& warnings() const { return warnings_; }
  const std::vector<Flaw>& flaws() const { return flaws_; }
  bool playable() const { return !obstacle_; }
  void requirePlayable() const {
    if (obstacle_) throw InputError(obstacle_->message, obstacle_->line);
  }

 private:
  Purpose purpose_;
  std::vector<Warning> warnings_;
  std::vector<Flaw> flaws_;
  std::optional<Warning> obstacle_;
};

}  // namespace kibitzer::cascadia
