#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "platform/file.h"

namespace kibitzer {

/// The bytes of a file, or of standard input for "-". Throws InputError if it cannot be read or passes `maxBytes`.
std::string readFile(const std::filesystem::path& path, size_t maxBytes);

using platform::resolvedPath;

/// Whether writing there adds to a stream and replaces nothing: a pipe, a terminal, or a descriptor that is already
/// open, as /dev/stdout is even when the shell has sent it to a file.
bool isStream(const std::filesystem::path& path);

/// Whether a write must outlast a power cut, which costs a wait for the disk, or only the death of the process.
enum class Durability { PowerCut, ProcessKill };

/// Replaces the file in one step: a reader, or a run after a crash, sees the old bytes or the new, never a part.
/// Throws std::system_error, naming the file, and then leaves the old file as it was. A stream is only written to.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes,
                         Durability durability = Durability::PowerCut);

/// As writeFileAtomically, but asks for the bytes once other writers are shut out, so that they can build on the old.
void updateFileAtomically(const std::filesystem::path& path, const std::function<std::string()>& newBytes);

/// As writeFileAtomically, for a new file. False, with nothing written, if the name is taken.
bool createFileAtomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace kibitzer
