#pragma once

#include <string_view>

#include "match/plan.h"

namespace kibitzer::match {

/// Reads a file of openings for games that begin as `start` does. Throws InputError with the line.
Openings readOpenings(std::string_view bytes, const Position& start);

}  // namespace kibitzer::match
