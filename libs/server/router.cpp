#include "server/router.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/words.h"

namespace kibitzer::server {
namespace {

constexpr uint16_t kUnspokenPort = 80;
constexpr int kCookieSeconds = 365 * 24 * 60 * 60;
constexpr std::string_view kPolicy =
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Takes as long wherever the first difference is.
bool sameSecret(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  int difference = 0;
  for (size_t at = 0; at < a.size(); ++at) difference |= a[at] ^ b[at];
  return difference == 0;
}

Reply wrongMethod(const char* allowed) {
  Reply reply = Reply::plain(405, fmt::format("This address takes only {}.\n", allowed));
  reply.headers.emplace_back("Allow", allowed);
  return reply;
}

}  // namespace

Reply Reply::withBody(int status, std::string_view type, std::string_view body) {
  return {status,
          std::string(body),
          {{"Content-Type", std::string(type)},
           {"Content-Security-Policy", std::string(kPolicy)},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "no-referrer"},
           {"Cache-Control", "no-cache"}}};
}

Reply Reply::plain(int status, std::string_view text) { return withBody(status, "text/plain; charset=utf-8", text); }

// Browsers share cookies between the ports of a host, so the port is in the cookie's name.
RequestRouter::RequestRouter(const Access& access)
    : hostToken_{"token", fmt::format("kibitzer{}", access.port), access.token},
      guestToken_{"guest", fmt::format("kibitzer{}guest", access.port), access.guestToken},
      isPublic_(access.publicUrl.has_value()) {
  std::vector<std::string> names{"localhost", "127.0.0.1"};
  names.insert(names.end(), access.addresses.begin(), access.addresses.end());
  for (const std::string& name : names) {
    hosts_.push_back(fmt::format("{}:{}", name, access.port));
    if (access.port == kUnspokenPort) hosts_.push_back(name);
  }
  for (const std::string& host : hosts_) origins_.push_back("http://" + host);
  if (!access.publicUrl) return;
  hosts_.push_back(access.publicUrl->host);
  origins_.push_back(access.publicUrl->origin());
}

std::variant<Reply, Admitted> RequestRouter::route(const RequestHead& request) const {
  const auto isIn = [](const auto& list, std::string_view name) {
    return std::ranges::count(list, text::lower(name)) > 0;
  };
  if (!isIn(hosts_, request.host) || (request.origin && !isIn(origins_, *request.origin))) {
    return Reply::plain(403, "This server answers only its own page, at the address that it printed.\n");
  }
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const auto inQuery = [&](const Token& token) {
    return token.isIn(request.target.substr(path.size()), token.queryKey);
  };
  const auto shows = [&](const Token& token) {
    return inQuery(token) || token.isIn(request.cookies, token.cookieName);
  };
  const bool guest = isPublic_ || (!hostToken_.value.empty() && !shows(hostToken_));
  if (guest && !isPublic_ && !shows(guestToken_) && path != "/health") {
    return Reply::plain(403, "This server needs its token: scan its QR code, or open the address that it printed.\n");
  }
  if (path == "/store") {
    if (request.method != "POST") return wrongMethod("POST");
    return Admitted{Endpoint::Store, guest};
  }
  if (request.method != "GET" && request.method != "HEAD") return wrongMethod("GET, HEAD");
  if (path == "/health") return Admitted{Endpoint::Health, guest};
  if (path == "/engine" || path == "/rooms") {
    if (request.webSocket) return Admitted{path == "/engine" ? Endpoint::Engine : Endpoint::Rooms, guest};
    return Reply::plain(400, "Use a WebSocket.\n");
  }
  if (inQuery(hostToken_)) return hostToken_.moveToCookie();
  if (inQuery(guestToken_)) return guestToken_.moveToCookie();
  for (const PageFile& file : pageFiles()) {
    if (file.path == path) return Admitted{Endpoint::Page, guest, &file};
  }
  return Reply::plain(404, "There is no such page.\n");
}

bool RequestRouter::Token::isIn(std::string_view pairs, std::string_view key) const {
  const std::string wanted = fmt::format("{}={}", key, value);
  return !value.empty() && std::ranges::any_of(text::split(pairs, "?&; "),
                                               [&](std::string_view pair) { return sameSecret(pair, wanted); });
}

// The token leaves the address bar, so that a link to a position does not give it away.
Reply RequestRouter::Token::moveToCookie() const {
  Reply reply = Reply::plain(303, "");
  reply.headers.emplace_back("Location", "/");
  reply.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax", cookieName,
                                                       value, kCookieSeconds));
  return reply;
}

}  // namespace kibitzer::server
