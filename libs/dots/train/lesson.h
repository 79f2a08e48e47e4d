#pragma once

#include <optional>
#include <vector>

#include "dots/network/inputs.h"

namespace kibitzer::dots {

/// A graph with what is known of it, for the network to learn from. Values are the mover's margin over the boxes left.
struct NetworkLesson {
  struct Question {
    int target;
    float chance;  ///< that the value is at least the target
  };

  NetworkInputs inputs;
  float value = 0;
  std::optional<Question> question;
  /// How the game went on to end, which answers the question of every target.
  std::optional<int> outcome;
  bool proved = false;
  std::vector<float> policy;  ///< a share for each move, or none
};

}  // namespace kibitzer::dots
