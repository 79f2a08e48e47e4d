#pragma once

#include <string>

#include "dots/notation/record.h"

namespace kibitzer::dots {

std::string writeRecord(const Record& record);

}  // namespace kibitzer::dots
