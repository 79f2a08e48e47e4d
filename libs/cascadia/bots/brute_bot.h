#pragma once

#include <memory>

#include "game/bot.h"

namespace kibitzer::cascadia {

/// Plays the draft with the highest base score right after it. Without `mayMix`, it takes one of the four pairs.
std::unique_ptr<Bot> makeBruteBot(bool mayMix);
/// Plain expectimax: the draft after which the best draft of the next turn scores most, on average over the draws.
std::unique_ptr<Bot> makeExpectimaxBot(bool mayMix);
/// Monte Carlo tree search among the best drafts of each tile and token, with brute force in the playouts.
std::unique_ptr<Bot> makeMctsBot();

}  // namespace kibitzer::cascadia
