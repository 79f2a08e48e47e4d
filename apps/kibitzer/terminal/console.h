#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "platform/terminal.h"
#include "render/style.h"

namespace kibitzer::cli {

using platform::catchInterrupt;
using platform::countSuspensions;
using platform::terminalWidth;

/// Whoever read the output has gone, as `head` does. There is nothing to say about that.
class OutputClosed : public std::exception {};

/// Writes results to standard output at once. Throws OutputClosed or std::system_error if it cannot.
void print(std::string_view text);
/// Does both, so that neither is lost because the other fails.
void printAndSave(const std::function<void()>& show, const std::function<void()>& save);
/// Writes a line of progress, warning or error to standard error.
void note(std::string_view line);

/// The next line of standard input without its end, or nothing at the end of the input or on Ctrl-C. Of a line that is
/// over the limit for input, one byte too many is kept, so that it is still refused.
std::optional<std::string> readInputLine();

/// Colour on a terminal, unless NO_COLOR is set.
render::Style outputStyle();

}  // namespace kibitzer::cli
