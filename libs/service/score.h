#pragma once

#include "service/game_file.h"
#include "service/protocol/answers.h"

namespace kibitzer::service {

/// The file's sheet as it is shown. A forfeit settles the result, whatever the boards lack.
ScoreSheet shownSheet(const GameFile& file);

protocol::Sheet sheetAnswer(const ScoreSheet& sheet, Language language);
protocol::Score scoreAnswer(const GameFile& file, Language language);

}  // namespace kibitzer::service
