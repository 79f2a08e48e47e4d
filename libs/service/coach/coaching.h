#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "game/coach.h"
#include "service/bots.h"

// What reviews, lessons and puzzles have in common.
namespace kibitzer::service {

/// Throws InputError for a game that has none.
const Coach& coachOf(const Game& game);

/// Those that have a coach.
std::span<const Game* const> coachedGames();

/// By its code or its name; English if none is given.
Language languageOf(const std::optional<std::string>& given, Options::Spelling spelling = Options::Spelling::Key);
/// From `language`.
Language readLanguage(const Options& options);

/// With neither time nor work unless the user gave one, so that the game chooses.
Effort coachEffort(const Thinking& thinking, uint64_t seed);

/// A typed move as the game spells it. Throws InputError if it is not legal.
std::string spelledMove(const Position& position, std::string_view typed);
/// The game as it stood after its first `ply` moves.
std::unique_ptr<Position> positionAt(const Position& game, int ply);

/// Whether the file gave the seat a name.
bool isNamed(const Position& position, int seat);
/// Safe to print, and in the language if the file gave no name.
std::string playerName(const Position& position, int seat, Language language);

}  // namespace kibitzer::service
