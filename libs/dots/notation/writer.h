#pragma once

#include <optional>
#include <span>
#include <string>

#include "dots/notation/record.h"

namespace kibitzer::dots {

/// For the key `names`, without the marks that would end a name there.
std::string namesValue(std::span<const std::string> names);

/// Its moves are pairs of dots in any notation, so that every program can read them.
std::string writeRecord(const Record& record);

/// Why a game cannot be one of Little Golem's, if it cannot.
std::optional<Message> whyNoGolemRecord(const Record& record);
/// "5,f3h9k8". Throws InputError if the game cannot be one.
std::string writeGolemRecord(const Record& record);

}  // namespace kibitzer::dots
