#include "server/router.h"

#include <fmt/core.h>

#include <algorithm>

#include "server/page.h"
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
RequestRouter::RequestRouter(const std::vector<std::string>& addresses, uint16_t port, std::string token)
    : token_(std::move(token)), cookieName_(fmt::format("kibitzer{}", port)) {
  std::vector<std::string> names{"localhost", "127.0.0.1"};
  names.insert(names.end(), addresses.begin(), addresses.end());
  for (const std::string& name : names) {
    hosts_.push_back(fmt::format("{}:{}", name, port));
    if (port == kUnspokenPort) hosts_.push_back(name);
  }
}

std::variant<Reply, Endpoint> RequestRouter::route(const RequestHead& request) const {
  if (!isOurs("", request.host) || (request.origin && !isOurs("http://", *request.origin))) {
    return Reply::plain(403, "This server answers only its own page, at the address that it printed.\n");
  }
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const bool invited = !token_.empty() && hasToken(request.target.substr(path.size()), "token");
  if (!token_.empty() && !invited && !hasToken(request.cookies, cookieName_)) {
    return Reply::plain(403, "This server needs its token: scan its QR code, or open the address that it printed.\n");
  }
  if (path == "/store") {
    if (request.method == "POST") return Endpoint::Store;
    return wrongMethod("POST");
  }
  if (request.method != "GET" && request.method != "HEAD") return wrongMethod("GET, HEAD");
  if (path == "/engine") {
    if (request.webSocket) return Endpoint::Engine;
    return Reply::plain(400, "Use a WebSocket.\n");
  }
  if (invited) {
    // The token leaves the address bar, so that a link to a position does not give it away.
    Reply reply = Reply::plain(303, "");
    reply.headers.emplace_back("Location", "/");
    reply.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax",
                                                         cookieName_, token_, kCookieSeconds));
    return reply;
  }
  for (const PageFile& file : pageFiles()) {
    if (file.path == path) return Reply::withBody(200, file.type, file.bytes);
  }
  return Reply::plain(404, "There is no such page.\n");
}

bool RequestRouter::isOurs(std::string_view prefix, std::string_view name) const {
  return name.starts_with(prefix) && std::ranges::count(hosts_, text::lower(name.substr(prefix.size()))) > 0;
}

bool RequestRouter::hasToken(std::string_view pairs, std::string_view key) const {
  const std::string wanted = fmt::format("{}={}", key, token_);
  return std::ranges::any_of(text::split(pairs, "?&; "),
                             [&](std::string_view pair) { return sameSecret(pair, wanted); });
}

}  // namespace kibitzer::server
