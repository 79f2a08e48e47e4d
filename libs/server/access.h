#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kibitzer::server {

/// Where the world reaches a server that stands behind a reverse proxy.
struct PublicUrl {
  std::string host;  ///< with its port, if that is not the usual one
  std::string path;  ///< which starts and ends with a slash

  /// Throws InputError for anything but an HTTPS address without a query.
  static PublicUrl parse(std::string_view url);
  std::string origin() const { return "https://" + host; }
  std::string text() const { return origin() + path; }
};

/// Who may use a server. The host has everything. A guest has rooms and a ration of the engine, but no saved games.
struct Access {
  std::vector<std::string> addresses;  ///< the server's own, beside loopback
  uint16_t port = 0;
  /// If it is set, a request needs it to be the host's, or else needs `guestToken`.
  std::string token = {};
  std::string guestToken = {};
  /// If it is set, everybody is a guest.
  std::optional<PublicUrl> publicUrl = std::nullopt;
};

}  // namespace kibitzer::server
