#pragma once

#include <string>

namespace kibitzer::text {

/// Undoes the `>` quoting of a mail or a chat, and drops Markdown's code fences. Every line keeps its number. Throws
/// InputError if the quoting stops in the middle of a picture.
std::string withoutQuotingAndFences(std::string text);

}  // namespace kibitzer::text
