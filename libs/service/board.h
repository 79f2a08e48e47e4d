#pragma once

#include "service/handler.h"

namespace kibitzer::service {

/// The requests with which a front end plays and draws any game without knowing a rule.
std::vector<Handler> boardHandlers();

}  // namespace kibitzer::service
