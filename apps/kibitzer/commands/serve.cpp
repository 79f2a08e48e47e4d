#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <system_error>

#include "command.h"
#include "data_folder.h"
#include "flags.h"
#include "platform/system.h"
#include "running_servers.h"
#include "server/lan.h"
#include "server/page.h"
#include "server/qr_code.h"
#include "server/server.h"
#include "server/token.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using server::Server;

/// The port stays the same from one day to the next, so that bookmarks and open pages go on working.
constexpr uint16_t kUsualPort = 7457;
constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kEveryAddress = "0.0.0.0";

std::unique_ptr<Server> listen(const std::string& address, std::optional<int64_t> port) {
  constexpr int kSparePorts = 20;
  if (port) return std::make_unique<Server>(address, *port);
  for (int tried = kUsualPort;; ++tried) {
    try {
      return std::make_unique<Server>(address, tried);
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::address_in_use || tried == kUsualPort + kSparePorts) throw;
    }
  }
}

/// `urls` has this machine's own address first, and then those for other devices.
void announce(const std::vector<std::string>& urls, const service::Options& options) {
  print(urls.front() + '\n');
  if (options.isOn("lan")) {
    print("\nOn your own phone, on the same network, scan this code or open:\n");
    for (const std::string& url : std::span(urls).subspan(1)) print("  " + url + '\n');
    print('\n' + server::qrCode(urls.at(1), outputStyle()));
    print("\nIt opens all your games. To invite others, tap Play a friend and share the room's link.\n");
  }
  if (options.isOn("open") && platform::hasDesktop() && !platform::openBrowser(urls.front())) {
    note("No browser could be started: open the address above.");
  }
}

/// The addresses of a running server that does all that was asked for; none if a new one is needed.
std::vector<std::string> reusableServer(const RunningServers& running, const service::Options& options,
                                        const std::vector<std::string>& addresses) {
  if (options.has("port") || options.has("address") || options.has("threads")) return {};
  std::vector<std::string> urls = running.find(options.isOn("lan"));
  if (!options.isOn("lan")) return urls.empty() ? running.find(true) : urls;
  // A server knows only the addresses that the machine had when it started.
  const auto isServed = [&](const std::string& host) {
    return std::ranges::any_of(urls, [&](const std::string& url) { return url.starts_with("http://" + host + ':'); });
  };
  return std::ranges::all_of(addresses, isServed) ? urls : std::vector<std::string>();
}

/// The app works without one, so a damaged or read-only folder does not keep anybody from playing.
std::unique_ptr<server::Database> openDatabase() {
  const std::filesystem::path path = databasePath();
  try {
    return std::make_unique<server::Database>(path);
  } catch (const std::runtime_error& error) {
    note(text::printable(fmt::format("kibitzer: cannot use {}: {}. New games stay in the browser until that is mended.",
                                     path.string(), error.what())));
    return nullptr;
  }
}

void logLine(const std::string& line) { note("kibitzer: " + text::printable(line)); }

std::vector<std::string> ownAddresses(const std::string& address) {
  if (address != kEveryAddress) return {address};
  std::vector<std::string> addresses;
  for (const platform::NetworkInterface& each : platform::networkInterfaces()) addresses.push_back(each.address);
  return addresses;
}

/// It never looks for another port, where the proxy would not find it, and it opens nobody's saved games.
Exit servePublicly(const service::Options& options, const protocol::RequestOptions& defaults) {
  for (const char* flag : {"lan", "open", "threads"}) {
    if (options.has(flag))
      throw InputError(Message("option.not_both", {{"first", "--public"}, {"second", options.spelled(flag)}}));
  }
  const server::PublicUrl url = server::PublicUrl::parse(*options.text("public"));
  const std::string address = options.text("address").value_or(kLoopback);
  Server listening(address, options.integer("port", 0, UINT16_MAX).value_or(kUsualPort));
  const std::atomic<bool>& stop = catchInterrupt();
  print(fmt::format("http://{}:{}/\n", address == kEveryAddress ? kLoopback : address, listening.port()));
  logLine("serving " + url.text() + " through a proxy to the address above");
  listening.run({{.addresses = ownAddresses(address), .port = listening.port(), .publicUrl = url},
                 {url.text(), rooms::wire::RoomReach("internet")},
                 databasePath(),
                 nullptr,
                 defaults,
                 logLine},
                stop);
  return Exit::Done;
}

Exit runServe(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const bool lan = options.isOn("lan");
  if (options.has("address") && !lan && !options.has("public")) throw InputError(Message("serve.needs_network"));
  if (options.isOn("new-token") && !lan) throw InputError(Message("serve.needs_lan", {{"flag", "--new-token"}}));
  if (server::pageFiles().empty()) throw std::runtime_error("this build has no page: build it with ./run serve");
  const protocol::RequestOptions defaults = service::readRequestOptions(options);
  platform::allowManyConnections();
  if (options.has("public")) return servePublicly(options, defaults);

  const std::string address = options.text("address").value_or(lan ? kEveryAddress : kLoopback);
  const std::vector<std::string> addresses =
      address == kEveryAddress ? server::addressesForPhones(platform::networkInterfaces()) : std::vector{address};
  if (addresses.empty()) throw std::runtime_error("this machine is on no network, so --lan has nobody to serve");

  RunningServers running(dataFolder());
  if (options.isOn("new-token") && !running.find(true).empty()) {
    throw InputError(Message("serve.token_in_use"));
  }
  if (const std::vector<std::string> urls = reusableServer(running, options, addresses); !urls.empty()) {
    announce(urls, options);
    note("Kibitzer is already running, at the address above. To start it afresh, stop it first with Ctrl-C there.");
    return Exit::Done;
  }

  const std::unique_ptr<Server> listening = listen(address, options.integer("port", 0, UINT16_MAX));
  const std::unique_ptr<server::Database> database = openDatabase();
  if (database && options.isOn("new-token")) database->replaceTokens();
  server::Access access{ownAddresses(address), listening->port()};
  if (lan) {
    access.token = database ? database->token() : server::freshToken();
    access.guestToken = database ? database->guestToken() : server::freshToken();
  }
  const auto pageAt = [&](const std::string& host) { return fmt::format("http://{}:{}/", host, access.port); };
  const auto urlOf = [&](const std::string& host) { return pageAt(host) + (lan ? "?token=" + access.token : ""); };
  const server::Invitation invitation{pageAt(addresses.front()) + (lan ? "?guest=" + access.guestToken : ""),
                                      rooms::wire::RoomReach(lan ? "network" : "computer")};
  std::vector<std::string> urls{urlOf(address == kEveryAddress ? kLoopback : address)};
  std::ranges::transform(addresses, std::back_inserter(urls), urlOf);
  running.add(lan, urls);

  const std::atomic<bool>& stop = catchInterrupt();
  announce(urls, options);
  note("Kibitzer is at the address above. Ctrl-C stops it.");
  listening->run({access, invitation, databasePath(), database.get(), defaults, logLine}, stop);
  return Exit::Done;
}

}  // namespace

Command serveCommand() {
  return {"serve",
          "Serve the browser app",
          {{"--port", "N", fmt::format("The port; 0 is any free one (default: {}, or the next free one)", kUsualPort)},
           {"--open", "", "Open the app in a browser", Flag::Kind::Switch},
           {"--lan", "", "Serve the local network too, with a token and a QR code", Flag::Kind::Switch},
           {"--public", "URL", "Serve rooms to anyone, behind a reverse proxy at this HTTPS address"},
           {"--address", "IP", "With --lan or --public: the one address of this machine to serve on"},
           {"--new-token", "", "With --lan: replace the token, which shuts out every device that has it",
            Flag::Kind::Switch},
           {"--threads", "N", "Threads for each search (default: all cores)"}},
          {"serve --open", "serve --lan   # for a phone beside the board", "serve --public https://club.example/"},
          runServe};
}

}  // namespace kibitzer::cli
