#include "platform/environment.h"

#include <array>
#include <new>

#include "platform/windows/calls.h"

// The C runtime's own reader of the command line, which no public header of MinGW declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables, int expandWildcards, int* newMode);

namespace kibitzer::platform {

std::string environmentVariable(const char* name) {
  const std::wstring wide = widened(name);
  return narrowed(
      textFrom([&](wchar_t* text, DWORD size) { return ::GetEnvironmentVariableW(wide.c_str(), text, size); }));
}

// The parameters of `main` have lost what the narrow code page lacks, and Windows' shells leave wildcards as they are.
std::vector<std::string> commandLineWords(int /*count*/, char** /*words*/) {
  int count = 0;
  wchar_t** wide = nullptr;
  wchar_t** variables = nullptr;
  int newMode = 0;
  if (::__wgetmainargs(&count, &wide, &variables, 1, &newMode) != 0) throw std::bad_alloc();
  std::vector<std::string> words;
  for (int at = 1; at < count; ++at) words.push_back(narrowed(wide[at]));
  return words;
}

std::optional<std::filesystem::path> userDataFolder() {
  for (const char* name : {"XDG_DATA_HOME", "LOCALAPPDATA"}) {
    if (const std::filesystem::path folder = environmentVariable(name); folder.has_root_directory()) return folder;
  }
  return std::nullopt;
}

bool hasOwnWindow() {
  // A shell would be attached to the console too, and a program that runs this one would have taken its streams.
  std::array<DWORD, 2> attached{};
  return ::GetConsoleProcessList(attached.data(), attached.size()) == 1 &&
         isConsole(::GetStdHandle(STD_INPUT_HANDLE)) && isConsole(::GetStdHandle(STD_OUTPUT_HANDLE));
}

}  // namespace kibitzer::platform
