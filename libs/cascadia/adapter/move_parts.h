#pragma once

#include "cascadia/adapter/wire.h"
#include "cascadia/notation/scene.h"

namespace kibitzer::cascadia {

/// The move must be legal.
protocol::Any partsOf(const Move& move, const Scene& scene);
/// The text is for the reader of moves to judge. Throws InputError only for a part that is missing.
std::string textOf(const wire::CascadiaMove& parts, const Scene& scene);

}  // namespace kibitzer::cascadia
