#pragma once

#include <span>
#include <string>
#include <vector>

#include "dots/notation/midpoints.h"
#include "dots/rules/board.h"
#include "dots/view/nim_values.h"
#include "messages/message.h"

namespace kibitzer::dots {

/// A sentence for each chain and loop, and one on who has control.
std::vector<Message> chainsInWords(const Board& board, Notation notation, std::span<const std::string> players);
/// A sentence for each region, and then what the sum means for the mover.
std::vector<Message> nimValuesInWords(const Board& board, const NimValues& values, Notation notation,
                                      std::span<const std::string> players);

}  // namespace kibitzer::dots
