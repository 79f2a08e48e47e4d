#pragma once

#include "service/adapter.h"

namespace kibitzer::dots {

service::ChainReport chainReportOf(const Position& position, Language language);

/// The command `nimstring`.
service::Handler nimstringHandler();

}  // namespace kibitzer::dots
