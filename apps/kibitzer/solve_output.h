#pragma once

#include <string>

#include "command.h"
#include "service/solve.h"

namespace kibitzer::cli {

/// "exactly 3", "between -1 and 5".
std::string rangeText(service::Range range);
void writeSolveOutput(const service::GameFile& file, const service::SolveAnswer& answer, const Arguments& arguments);

}  // namespace kibitzer::cli
