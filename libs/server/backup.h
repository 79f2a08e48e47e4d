#pragma once

#include <filesystem>

namespace kibitzer::server {

/// Copies the database as it is at one moment, also while a server writes to it. The copy is a new file for its owner
/// alone, and appears whole or not at all. Throws InputError or std::runtime_error.
void backUp(const std::filesystem::path& database, const std::filesystem::path& copy);

}  // namespace kibitzer::server
