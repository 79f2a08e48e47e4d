#include "service/workloads.h"

#include <fmt/core.h>

#include "service/games.h"

namespace kibitzer::service {

std::vector<Workload> allWorkloads() {
  std::vector<Workload> all;
  for (const Game* game : games()) {
    for (Workload& workload : game->workloads()) {
      workload.name = fmt::format("{}/{}", game->name(), workload.name);
      all.push_back(std::move(workload));
    }
  }
  return all;
}

}  // namespace kibitzer::service
