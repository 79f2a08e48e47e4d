#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "server/access.h"
#include "server/page.h"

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

enum class Endpoint : uint8_t { Page, Engine, Rooms, Store, Health };

struct Admitted {
  Endpoint endpoint;
  bool guest = false;
  const PageFile* file = nullptr;  ///< of the page
};

/// Decides who gets in, and what they get. Any web page that the user opens can send requests to loopback, and can
/// give its own name our address, so both `Host` and `Origin` must be ours.
class RequestRouter {
 public:
  explicit RequestRouter(const Access& access);

  std::variant<Reply, Admitted> route(const RequestHead& request) const;

 private:
  /// A secret that comes in the query of a link, and is then kept in a cookie.
  struct Token {
    std::string queryKey;
    std::string cookieName;
    std::string value;

    bool isIn(std::string_view pairs, std::string_view key) const;
    Reply moveToCookie() const;
  };

  std::vector<std::string> hosts_;
  std::vector<std::string> origins_;
  Token hostToken_;
  Token guestToken_;
  bool isPublic_;
};

}  // namespace kibitzer::server
