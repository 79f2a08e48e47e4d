#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// What the program was started with. All text is UTF-8.
namespace kibitzer::platform {

/// Empty if it is not set.
std::string environmentVariable(const char* name);
/// The words after the program's name, with wildcards expanded. It takes the parameters of `main`.
std::vector<std::string> commandLineWords(int count, char** words);
/// The folder in which programs keep this user's data, each in a folder of its own. Nothing if there is no home.
std::optional<std::filesystem::path> userDataFolder();
/// Whether the system opened a window for this program alone, as Windows does on a double click. That window closes
/// when the program ends.
bool hasOwnWindow();

}  // namespace kibitzer::platform
