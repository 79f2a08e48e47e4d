#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kibitzer::match {

/// Sixteen hex digits that tell texts apart. Unlike `stableHash`, it cannot be worked backwards to a secret in the
/// text.
std::string digestOf(std::string_view text);
/// The same for a file of any size. One that cannot be read counts as empty.
std::string digestOfFile(const std::filesystem::path& path);

}  // namespace kibitzer::match
