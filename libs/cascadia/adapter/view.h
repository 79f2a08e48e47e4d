#pragma once

#include "cascadia/adapter/wire.h"
#include "cascadia/position.h"
#include "cascadia/view/follow.h"

// From the game's own types to the answers that a front end draws.
namespace kibitzer::cascadia {

wire::Cell wireCell(Hex cell, CellNames names);
wire::Animal wireAnimal(Animal animal);
wire::Credit creditOf(const Scene& scene, int seat, const Score& score);
wire::CascadiaView viewOf(const CascadiaPosition& position, Language language);
wire::FollowedTable followedTableOf(const Followed& followed);

}  // namespace kibitzer::cascadia
