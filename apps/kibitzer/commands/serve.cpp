#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "command.h"
#include "flags.h"
#include "server/lan.h"
#include "server/page.h"
#include "server/server.h"
#include "terminal/console.h"

namespace kibitzer::cli {
namespace {

using server::Server;

/// A browser keeps saved games by address, so the port stays the same from one day to the next.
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

/// Does nothing where there is no desktop: the address is on the screen all the same.
void openBrowser(std::string url) {
  const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
  if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("BROWSER")) return;
  std::string program = "xdg-open";
  const std::array<char*, 3> words{program.data(), url.data(), nullptr};
  // The browser gets neither the terminal, nor the listening socket, nor the Ctrl-C that stops the server.
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (const int stream : {0, 1, 2}) ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  ::posix_spawn_file_actions_addclosefrom_np(&files, 3);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t child = 0;
  if (::posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ) == 0) {
    std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
  } else {
    note("No browser could be started: open the address above.");
  }
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
}

Exit runServe(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const bool lan = options.isOn("lan");
  if (options.has("address") && !lan) throw InputError("--address is for --lan");
  if (server::pageFiles().empty()) throw std::runtime_error("this build has no page: build it with ./run serve");
  service::Question::read(options);  // a wrong default is refused now, and not as each client comes

  const std::string address = options.text("address").value_or(lan ? kEveryAddress : kLoopback);
  const std::vector<std::string> addresses = address == kEveryAddress ? server::lanAddresses() : std::vector{address};
  if (addresses.empty()) throw std::runtime_error("this machine is on no network, so --lan has nobody to serve");
  const std::unique_ptr<Server> listening = listen(address, options.integer("port", 0, UINT16_MAX));
  const std::string token = lan ? server::freshToken() : "";
  const auto urlOf = [&](const std::string& host) {
    return fmt::format("http://{}:{}/{}", host, listening->port(), lan ? "?token=" + token : "");
  };
  const std::string ownUrl = urlOf(address == kEveryAddress ? kLoopback : address);
  const std::atomic<bool>& stop = catchInterrupt();

  print(ownUrl + '\n');
  if (lan) {
    print("\nOn a phone on the same network, scan this code or open:\n");
    for (const std::string& host : addresses) print("  " + urlOf(host) + '\n');
    print('\n' + server::qrCode(urlOf(addresses.front()), outputStyle()));
  }
  if (!options.has("port") && listening->port() != kUsualPort) {
    note(fmt::format("Port {} is taken. Games that a browser saved there do not show at this address.", kUsualPort));
  }
  note("Kibitzer is at the address above. Ctrl-C stops it.");
  if (options.isOn("open")) openBrowser(ownUrl);
  listening->run(server::Door(addresses, listening->port(), token), options, stop);
  return Exit::Done;
}

}  // namespace

Command serveCommand() {
  return {"serve",
          "Serve the browser app",
          {{"--port", "N", fmt::format("The port; 0 is any free one (default: {}, or the next free one)", kUsualPort)},
           {"--open", "", "Open the app in a browser", Flag::Kind::Switch},
           {"--lan", "", "Serve the local network too, with a token and a QR code", Flag::Kind::Switch},
           {"--address", "IP", "With --lan: the one address of this machine to serve on (default: all)"},
           {"--threads", "N", "Threads for each search (default: all cores)"}},
          {"serve --open", "serve --lan   # for a phone beside the board"},
          runServe};
}

}  // namespace kibitzer::cli
