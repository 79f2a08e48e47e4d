#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kibitzer/kibitzer.h"

// Between a position with its moves as text, and an agent's observations and actions. Each function throws
// api::InputError for a game that is over, and for an illegal move or action.
namespace kibitzer::envs {

struct View {
  std::vector<int8_t> observation;
  std::vector<int8_t> mask;
};

/// What the mover sees, after the first actions of its move.
View viewOf(const api::Position& position, std::span<const int64_t> actions);
/// The text of the move that the actions make, or nothing if it needs more.
std::optional<std::string> moveOf(const api::Position& position, std::span<const int64_t> actions);
std::vector<int> actionsOf(const api::Position& position, std::string_view move);

}  // namespace kibitzer::envs
