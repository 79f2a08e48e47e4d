#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace kibitzer::server {

/// What matters of an HTTP request.
struct RequestHead {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::optional<std::string_view> origin;
  std::string_view cookies;
  bool webSocket = false;
};

struct Reply {
  int status = 0;
  std::string body = {};
  std::vector<std::pair<std::string, std::string>> headers = {};

  static Reply withBody(int status, std::string_view type, std::string_view body);
  static Reply plain(int status, std::string_view text);
};

/// A request that was admitted, and that its head alone does not answer.
enum class Endpoint : uint8_t { Engine, Store };

/// Decides who gets in, and what they get. Any web page that the user opens can send requests to loopback, and can
/// give its own name our address, so both `Host` and `Origin` must be ours.
class RequestRouter {
 public:
  /// `addresses` are those beside loopback. Unless `token` is empty, every request needs it.
  RequestRouter(const std::vector<std::string>& addresses, uint16_t port, std::string token);

  std::variant<Reply, Endpoint> route(const RequestHead& request) const;

 private:
  bool isOurs(std::string_view prefix, std::string_view name) const;
  bool hasToken(std::string_view pairs, std::string_view key) const;

  std::vector<std::string> hosts_;
  std::string token_;
  std::string cookieName_;
};

}  // namespace kibitzer::server
