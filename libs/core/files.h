#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kibitzer {

/// The bytes of a file, or of standard input for "-". Throws InputError if it cannot be read or passes `maxBytes`.
std::string readFile(const std::string& path, size_t maxBytes);

/// Whether a write must outlast a power cut, which costs a wait for the disk, or only the death of the process.
enum class Durability { PowerCut, ProcessKill };

/// Replaces the file in one step: a reader, or a run after a crash, sees the old bytes or the new, never a part.
/// Throws std::system_error, naming the file, and then leaves the old file as it was.
void writeFileAtomically(const std::string& path, std::string_view bytes, Durability durability = Durability::PowerCut);

/// As writeFileAtomically, for a new file. False, with nothing written, if the name is taken.
bool createFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace kibitzer
