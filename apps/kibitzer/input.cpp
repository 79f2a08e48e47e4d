#include "input.h"

#include <fmt/core.h>

#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

std::string place(const std::string& path, int line) {
  const std::string name = path == "-" ? "<stdin>" : text::printable(path);
  return line == 0 ? name : fmt::format("{}:{}", name, line);
}

}  // namespace

FileError::FileError(const std::string& path, const InputError& error)
    : std::runtime_error(fmt::format("{}: {}", place(path, error.line()), error.what())) {}

service::GameFile loadGameFile(const std::string& path, Purpose purpose, std::string* bytes) {
  return loadFile(path, [&](const std::string& read) {
    if (bytes != nullptr) *bytes = read;
    return service::readGameFile(read, purpose);
  });
}

void noteWarnings(const std::string& path, const std::vector<Warning>& warnings) {
  for (const Warning& warning : warnings) {
    note(fmt::format("{}: warning: {}", place(path, warning.line), text::printable(warning.message.text(kEnglish))));
  }
}

}  // namespace kibitzer::cli
