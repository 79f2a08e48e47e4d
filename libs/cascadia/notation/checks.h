#pragma once

#include "cascadia/notation/findings.h"
#include "cascadia/notation/rows.h"
#include "cascadia/notation/scene.h"

// What a position must satisfy to come from a real game, and what the rules code needs in order to play it to its end.
namespace kibitzer::cascadia {

/// The name that the file gives, made printable, or else "Player 1".
Message shownName(const Scene& scene, int seat);
/// "f|m(BH) at 2,3 on Ana's board".
Message describeCell(const Scene& scene, int seat, const TypedCell& cell);

/// `typed` has the cells in the order of the board's tiles.
void checkBoard(const Scene& scene, int seat, const TypedBoard& typed, const PlayerSection& section,
                Findings& findings);

/// Whose turn it is, the market, and whether enough is left to finish the game.
void checkTable(const Scene& scene, const Keys& keys, Findings& findings);

/// How many tiles the rest of the game draws. Solo, as many tokens leave the bag for good; otherwise at most as many.
int drawsToCome(const State& state);

}  // namespace kibitzer::cascadia
