#pragma once

#include "service/solve.h"

namespace kibitzer::dots {

const service::ExactSolver& exactSolver();

}  // namespace kibitzer::dots
