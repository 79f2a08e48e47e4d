#pragma once

#include "service/game_file.h"
#include "service/json.h"

namespace kibitzer::service {

/// The file's sheet as it is shown. A forfeit settles the result, whatever the boards lack.
ScoreSheet shownSheet(const GameFile& file);

/// `players`, `winners`, `final`, `doubts`, `other_readings` and `warnings`.
Json sheetJson(const ScoreSheet& sheet);
Json scoreJson(const GameFile& file);
std::string scoreLine(const GameFile& file);

}  // namespace kibitzer::service
