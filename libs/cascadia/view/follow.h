#pragma once

#include <string_view>

#include "cascadia/notation/scene.h"

namespace kibitzer::cascadia {

/// A real table after a move, before anyone has said what was drawn.
struct Followed {
  Scene scene;  ///< what it has in the empty slots, and so its bag and its unseen tiles, mean nothing
  unsigned emptyTiles = 0;
  unsigned emptyTokens = 0;
  int nextTurn = 0;  ///< the seat that moves next. Unlike the scene's turn, it does not skip the boards left out
};

Followed follow(const Scene& scene, const Move& legalMove);

/// Whether it is the turn of a seat whose board is left out, with a market that it can take from.
bool awaitsOpponent(const Scene& scene);

/// Follows such a seat's move: `clear`, `wipe 12`, `take 1`, `take 1+3`, or a take that ends in `-` because the token
/// went back to the bag. What it takes leaves the game. Throws InputError.
Followed followOpponent(const Scene& scene, std::string_view move);

}  // namespace kibitzer::cascadia
