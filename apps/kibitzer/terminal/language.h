#pragma once

#include <string>

#include "messages/message.h"

namespace kibitzer::cli {

/// The language of --language. It is set once, before the command runs, and is English until then.
Language userLanguage();
void setUserLanguage(Language language);

/// A message in the user's language.
std::string worded(const Message& message);

}  // namespace kibitzer::cli
