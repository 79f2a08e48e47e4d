#pragma once

#include <vector>

#include "game/workload.h"

namespace kibitzer::service {

/// Those of every game, each named "GAME/WORKLOAD".
std::vector<Workload> allWorkloads();

}  // namespace kibitzer::service
