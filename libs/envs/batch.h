#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/random.h"
#include "envs/encoding.h"
#include "game/observation.h"
#include "kibitzer/kibitzer.h"

namespace kibitzer::envs {

/// What is played, against whom, and for what reward.
struct Plan {
  std::string game;
  api::Settings settings;
  std::optional<std::string> reward;
  /// One bot for all the other seats, or one for each, in the order of play after the agent. With none, the caller
  /// plays every seat.
  std::vector<std::string> opponents;
  std::optional<int> seat;  ///< of the agent among opponents, from 0; by default drawn for each game
};

/// What is the same in all the games of a plan.
struct Spaces {
  int players = 0;
  ObservationLayout observation;
  std::vector<std::string> actionNames;
};

/// Room for a row of each game. What a step has caused is left out at a reset.
struct Arrays {
  int8_t* observations = nullptr;
  int8_t* masks = nullptr;
  int64_t* seats = nullptr;  ///< to move, or the agent's among opponents
  float* rewards = nullptr;  ///< one for each player
  int32_t* scores = nullptr;
  bool* done = nullptr;
};

class Environment;

/// Games that are stepped together. It throws api::InputError, and one thread at a time may use it.
class Batch {
 public:
  /// Called after each move of a bot. It may throw to end the call, after which the batch needs a reset.
  using Poll = std::function<void()>;
  /// Whether a finished game gives way to the next within the step that ends it.
  enum class AtEnd : uint8_t { Stay, Restart };

  Batch(const Plan& plan, int64_t count, AtEnd atEnd);
  Batch(const Batch& other);
  Batch& operator=(const Batch&) = delete;
  ~Batch();

  size_t size() const;
  const Spaces& spaces() const;

  /// Starts new games. Without a seed, they follow on from the last seed, or from a fresh one.
  void reset(std::optional<uint64_t> seed, const Arrays& out, const Poll& poll);
  /// Takes one action in each game. If any is illegal, it throws and changes nothing.
  void step(std::span<const int64_t> actions, const Arrays& out, const Poll& poll);
  /// One legal action for each game, each as likely as another.
  void drawActions(int64_t* actions);

  View view(int64_t index, int seat) const;
  api::Position position(int64_t index) const;
  /// The board, and the move that is being put together.
  std::string picture(int64_t index) const;

 private:
  void requireReady() const;
  const Environment& gameAt(int64_t index) const;
  void requireLegal(std::span<const int64_t> actions) const;
  void show(Arrays out) const;

  std::vector<Environment> games_;
  AtEnd atEnd_;
  std::optional<uint64_t> seed_;
  int64_t started_ = 0;  ///< games since the seed was set
  Random random_{0};
  bool ready_ = false;
};

}  // namespace kibitzer::envs
