#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// The standard streams and the signals. These belong to the whole process, so only the command uses them.
namespace kibitzer::platform {

enum class Stream { Input, Output, Errors };

/// To be called first. A write to a closed pipe, a closed stream or past a limit on file sizes then simply fails.
void guardStandardStreams();
/// Writes at once, without a buffer.
std::error_code write(Stream stream, std::string_view text);
/// The next line of standard input without its end, of which the first `maxBytes` are kept. Nothing at the end of the
/// input or on Ctrl-C.
std::optional<std::string> readLine(size_t maxBytes);
bool isTerminal(Stream stream);
/// Whether the shell has connected the stream to this regular file.
bool isRedirected(Stream stream, const std::filesystem::path& file);
/// The columns of the terminal that shows the output; nothing for a pipe or a file.
std::optional<int> terminalWidth();

/// From this call on, Ctrl-C and a request to terminate say so before they end the program.
void announceInterrupt();
/// From this call on, Ctrl-C and a request to terminate set the flag instead of ending the program. A second one ends
/// it.
std::atomic<bool>& catchInterrupt();
/// From this call on, counts the times that the program is continued after a suspension, as by `fg` after Ctrl-Z.
const std::atomic<int>& countSuspensions();

}  // namespace kibitzer::platform
