#pragma once

#include "dots/network/network.h"
#include "dots/train/endings.h"

namespace kibitzer::dots {

/// What one game of the network against itself teaches, with a search of that many visits for each move. Without
/// visits, it plays no game and gives the lessons of some random endings.
std::vector<NetworkLesson> playForLessons(int visits, const Network& network, Nimstring& nimstring, Solver& solver,
                                          Random& random);

}  // namespace kibitzer::dots
