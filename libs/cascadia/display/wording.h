#pragma once

#include <string>

#include "cascadia/notation/scene.h"
#include "cascadia/rules/scoring.h"
#include "messages/language.h"

namespace kibitzer::cascadia {

/// "forest-mountain for bear/hawk".
std::string tileInWords(Tile tile);
/// "forest to the north-west, mountain to the south-east".
std::string turningInWords(LaidTile laid);

/// A legal move as a sentence.
std::string moveInWords(const Move& move, const Scene& scene);

/// What changed, by category: "+5 bear, +1 forest, -1 nature". Empty if nothing did.
std::string listedGains(const Score& before, const Score& after, Language language);
/// The same in English, or "no points".
std::string gainsInWords(const Score& before, const Score& after);

}  // namespace kibitzer::cascadia
