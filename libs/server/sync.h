#pragma once

#include <string_view>

#include "server/database.h"
#include "server/router.h"

namespace kibitzer::server {

/// Answers `POST /store`, by which a page writes its changes and reads everyone's. See docs/internals/page.md.
Reply answerSync(Database& database, std::string_view body);

}  // namespace kibitzer::server
