#pragma once

#include <string>

#include "render/style.h"
#include "service/advise.h"

namespace kibitzer::cli {

/// The board with the best move marked, that move in words, and tables of all the moves given. There must be one.
std::string adviceText(const Position& position, const service::TimedAdvice& timed, const render::Style& style);

}  // namespace kibitzer::cli
