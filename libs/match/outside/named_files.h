#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "service/shell_words.h"

// For a command that the user typed, and never for one from a file: these look at the environment and the disk.
namespace kibitzer::match {

/// What the shell makes of a word's `~`, variables and wildcards. No command in it is run.
std::vector<std::string> expand(const service::ShellWord& word);

struct NamedFile {
  std::string word;  ///< as it was typed
  std::string path;
};

/// The files that exist and that a command names: as a word, after a `=`, as a program on the PATH or as Python's `-m`.
/// Left out are logs, which the bot itself writes, and interpreters, which differ from machine to machine.
std::vector<NamedFile> filesNamedBy(std::string_view command);

}  // namespace kibitzer::match
