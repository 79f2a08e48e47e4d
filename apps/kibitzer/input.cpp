#include "input.h"

#include <fmt/core.h>

#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

std::string place(const std::string& path, int line) {
  const std::string name = path == "-" ? "<stdin>" : text::printable(path);
  return line == 0 ? name : fmt::format("{}:{}", name, line);
}

}  // namespace

FileError::FileError(const std::string& path, const InputError& cause)
    : std::runtime_error(cause), path_(std::make_shared<const std::string>(path)), cause_(cause) {}

std::string errorText(const std::exception& error) {
  if (const auto* inFile = dynamic_cast<const FileError*>(&error))
    return place(inFile->path(), inFile->cause().line()) + ": " + errorText(inFile->cause());
  const auto* input = dynamic_cast<const InputError*>(&error);
  return input != nullptr ? worded(input->message()) : error.what();
}

service::GameFile loadGameFile(const std::string& path, Purpose purpose, std::string* bytes) {
  return loadFile(path, [&](const std::string& read) {
    if (bytes != nullptr) *bytes = read;
    return service::readGameFile(read, purpose);
  });
}

void noteWarnings(const std::string& path, const std::vector<Warning>& warnings) {
  for (const Warning& warning : warnings) {
    note(text::printable(
        worded(Message("command.warning", {{"place", place(path, warning.line)}, {"cause", warning.message}}))));
  }
}

}  // namespace kibitzer::cli
