// Boost.Beast is slow to compile, so all that needs it is in this one file.
#include "server/server.h"

#include <fmt/core.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <deque>
#include <list>
#include <system_error>
#include <unordered_map>

#include "platform/system.h"
#include "server/engine_sessions.h"
#include "server/router.h"
#include "server/sync.h"
#include "text/document.h"
#include "text/words.h"

namespace kibitzer::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using Error = boost::system::error_code;
using HttpRequest = http::request<http::string_body>;

/// A WebSocket, whose messages go to a session. A guest's are read no faster than its limits allow.
class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, const Limits& limits, std::shared_ptr<Guest> guest)
      : stream_(std::move(socket)), limits_(limits), guest_(std::move(guest)) {}

  Peer peer() {
    const auto later = [weak = weak_from_this(), executor = stream_.get_executor()](auto act) {
      asio::post(executor, [weak, act = std::move(act)]() mutable {
        if (const auto self = weak.lock(); self && self->open_) act(*self);
      });
    };
    return {[later](Outgoing message) { later([message](Socket& self) mutable { self.enqueue(std::move(message)); }); },
            [later] { later([](Socket& self) { self.readAfterPause(); }); },
            [later] { later([](Socket& self) { self.close(); }); }};
  }

  void start(const HttpRequest& request, std::unique_ptr<Session> session) {
    session_ = std::move(session);
    stream_.set_option(websocket::stream_base::timeout{std::chrono::seconds(limits_.patienceSeconds),
                                                       std::chrono::seconds(limits_.silenceSeconds), true});
    stream_.read_message_max(session_->mostMessageBytes());
    stream_.auto_fragment(false);
    // Pings are answered inside a read, where no pause can slow them.
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
      if (guest_ && messages_.take(1) > limits_.patienceSeconds) close();
    });
    stream_.async_accept(request, [self = shared_from_this()](Error error) { error ? self->close() : self->read(); });
  }

  void close() {
    if (!std::exchange(open_, false)) return;
    Error ignored;
    stream_.next_layer().cancel(ignored);  // under Wine, a write that waits would keep the connection open
    stream_.next_layer().close(ignored);
    session_->onClose();
  }

  bool open() const { return open_; }
  Guest* guest() const { return guest_.get(); }
  Session& session() { return *session_; }
  size_t photoBytes() const {
    return session_->photoBytes() + (incoming_.size() > text::kMaxInputBytes ? incoming_.size() : 0);
  }
  size_t heldBytes() const { return session_->queuedBytes() + incoming_.size() + unsentBytes_; }
  /// The socket itself lasts until its reads and writes have failed, which may be after the server has gone.
  void endSession() { session_.reset(); }

 private:
  void read() {
    incoming_.clear();
    if (incoming_.capacity() > limits_.guests.bytesOfOneMessage) incoming_.shrink_to_fit();
    stream_.async_read(incoming_, [self = shared_from_this()](Error error, size_t size) {
      if (error || !self->open_) return self->close();
      self->session_->onMessage({static_cast<const char*>(self->incoming_.data().data()), size});
    });
  }

  void readAfterPause() {
    const size_t messages = 1 + incoming_.size() / limits_.guests.bytesOfOneMessage;
    const double seconds =
        guest_ ? std::max(messages_.take(1), guest_->messages.take(static_cast<double>(messages))) : 0;
    if (seconds == 0) return read();
    pause_.expires_after(std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    pause_.async_wait([weak = weak_from_this()](Error /*error*/) {
      if (const auto self = weak.lock(); self && self->open_) self->read();
    });
  }

  void enqueue(Outgoing message) {
    if (unsentBytes_ > limits_.unsentBytes) return close();
    unsentBytes_ += message.text->size();
    const auto unsent = outgoing_.empty() ? outgoing_.end() : std::next(outgoing_.begin());
    const auto older = std::find_if(unsent, outgoing_.end(), std::mem_fn(&Outgoing::isState));
    if (message.isState && older != outgoing_.end()) {
      unsentBytes_ -= std::exchange(*older, std::move(message)).text->size();
      return;
    }
    outgoing_.push_back(std::move(message));
    if (outgoing_.size() == 1) write();
  }

  void write() {
    stream_.async_write(asio::buffer(*outgoing_.front().text), [self = shared_from_this()](Error error, size_t) {
      if (error) return self->close();
      self->unsentBytes_ -= self->outgoing_.front().text->size();
      self->outgoing_.pop_front();
      if (!self->outgoing_.empty()) self->write();
    });
  }

  websocket::stream<tcp::socket, false> stream_;
  const Limits& limits_;
  std::shared_ptr<Guest> guest_;  ///< null for the host
  TokenBucket messages_{limits_.guests.messagesOfSocket};
  asio::steady_timer pause_{stream_.get_executor()};
  boost::beast::flat_buffer incoming_;
  std::deque<Outgoing> outgoing_;  ///< the first is being written
  size_t unsentBytes_ = 0;
  std::unique_ptr<Session> session_;
  bool open_ = true;
};

/// A connection with one HTTP request to make.
struct Connection {
  explicit Connection(tcp::socket accepted) : socket(std::move(accepted)) {}

  void close() {
    Error ignored;
    socket.close(ignored);
  }

  tcp::socket socket;
  Stopwatch waited;
  boost::beast::flat_buffer buffer;
  http::request_parser<http::string_body> parser;
  http::response<http::string_body> response;
};

std::string_view view(boost::beast::string_view text) { return {text.data(), text.size()}; }

/// Whom a request counts against. One subscriber has a whole /56 of IPv6, so that counts as one address.
std::string clientAddress(const Connection& connection, bool behindProxy) {
  constexpr int kSubscriberBytes = 7;
  Error error;
  asio::ip::address address = connection.socket.remote_endpoint(error).address();
  for (const auto& field : connection.parser.get()) {
    if (!behindProxy || !boost::beast::iequals(field.name_string(), "X-Forwarded-For")) continue;
    // The proxy adds the last entry. Any before it are the client's own word.
    const std::string_view list = view(field.value());
    const auto last = asio::ip::make_address(std::string(text::trim(list.substr(list.rfind(',') + 1))), error);
    if (!error) address = last;
  }
  if (address.is_v4() || address.to_v6().is_v4_mapped()) return address.to_string();
  asio::ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + kSubscriberBytes, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

RequestHead headOf(const HttpRequest& request) {
  const auto origin = request.find(http::field::origin);
  return {view(request.method_string()),
          view(request.target()),
          request.count(http::field::host) == 1 ? view(request[http::field::host]) : "",
          origin == request.end() ? std::nullopt : std::optional(view(origin->value())),
          view(request[http::field::cookie]),
          websocket::is_upgrade(request)};
}

void reply(const std::shared_ptr<Connection>& connection, Reply reply) {
  auto& response = connection->response;
  response.result(reply.status);
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  response.keep_alive(false);
  response.content_length(reply.body.size());
  if (connection->parser.get().method() != http::verb::head) response.body() = std::move(reply.body);
  connection->waited = {};
  http::async_write(connection->socket, response,
                    [connection](Error /*error*/, size_t /*size*/) { connection->close(); });
}

Reply unreadable(Error error) {
  if (error == http::error::header_limit) return Reply::plain(431, "The request is too long.\n");
  if (error == http::error::body_limit) return Reply::plain(413, "The request is too large.\n");
  return Reply::plain(400, "This is not an HTTP request.\n");
}

}  // namespace

class Server::EventLoop {
 public:
  EventLoop(const tcp::endpoint& endpoint, const Limits& limits)
      : limits_(limits), acceptor_(io_, endpoint, platform::needsAddressReuse()) {}

  uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void run(const ServerSetup& setup, const std::atomic<bool>& stop) {
    constexpr std::chrono::milliseconds kTick(100);
    setup_ = &setup;
    router_.emplace(setup.access);
    engines_.emplace(limits_, setup.defaults);
    hub_.emplace(setup.databasePath, setup.invitation, limits_, setup.log);
    while (!stop) {
      if (!accepting_) accept();
      try {
        io_.run_for(kTick);
      } catch (const std::system_error&) {
        // No thread could be had for a client, who loses the connection. The others go on.
      }
      enforceLimits();
    }
    for (auto* list : {&hostEngines_, &sockets_}) {
      for (const auto& socket : *list) socket->close();
      for (const auto& socket : *list) socket->endSession();
    }
    hub_.reset();
    engines_.reset();
    storing_.join();
  }

 private:
  using Sockets = std::vector<std::shared_ptr<Socket>>;

  /// After an error, such as having no descriptor left, it is tried again at the next tick.
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](Error error, tcp::socket socket) {
      accepting_ = false;
      if (error) return;
      socket.set_option(tcp::no_delay(true), error);
      readRequest(std::make_shared<Connection>(std::move(socket)));
      accept();
    });
  }

  void readRequest(const std::shared_ptr<Connection>& connection) {
    std::erase_if(connections_, [](const auto& other) { return !other->socket.is_open(); });
    if (std::ssize(connections_) >= limits_.connections) connections_.front()->close();
    connections_.push_back(connection);
    connection->parser.header_limit(limits_.headerBytes);
    connection->parser.body_limit(limits_.bodyBytes);
    http::async_read_header(connection->socket, connection->buffer, connection->parser,
                            [this, connection](Error error, size_t) {
                              if (error) return reply(connection, unreadable(error));
                              auto routed = router_->route(headOf(connection->parser.get()));
                              if (Reply* answer = std::get_if<Reply>(&routed))
                                return reply(connection, std::move(*answer));
                              serve(connection, std::get<Admitted>(routed));
                            });
  }

  void serve(const std::shared_ptr<Connection>& connection, const Admitted& request) {
    if (request.endpoint == Endpoint::Health) return reply(connection, health());
    std::shared_ptr<Guest> guest;
    if (request.guest) {
      guest = guests_.at(clientAddress(*connection, setup_->access.publicUrl.has_value()));
      if (guest->messages.secondsUntil(1) > 0)
        return refuse(connection, 429, "Your network sends too many requests.\n");
      guest->messages.take(1);
    }
    if (request.endpoint == Endpoint::Page)
      return reply(connection, Reply::withBody(200, request.file->type, request.file->bytes));
    if (request.endpoint != Endpoint::Store) return upgrade(connection, request.endpoint, guest);
    guest ? reply(connection, Reply::plain(204, "")) : store(connection);
  }

  Reply health() const {
    const bool healthy = hub_->healthy();
    return Reply::withBody(
        healthy ? 200 : 503, "application/json",
        fmt::format("{{\"status\":\"{}\",\"rooms\":{},\"connections\":{}}}\n", healthy ? "ok" : "failing",
                    hub_->openRooms(), sockets_.size() + hostEngines_.size()));
  }

  void refuse(const std::shared_ptr<Connection>& connection, int status, std::string_view reason) {
    ++refused_;
    reply(connection, Reply::plain(status, reason));
  }

  void store(const std::shared_ptr<Connection>& connection) {
    Database* database = setup_->savedGames;
    if (database == nullptr) return reply(connection, Reply::plain(507, "the server could not open its database"));
    if (bodies_ >= limits_.bodies) return reply(connection, Reply::plain(503, "The server is busy.\n"));
    ++bodies_;
    const auto finish = [this, connection](Reply answer) {
      --bodies_;
      reply(connection, std::move(answer));
    };
    http::async_read(connection->socket, connection->buffer, connection->parser,
                     [this, connection, finish, database](Error error, size_t) {
                       if (error) return finish(unreadable(error));
                       connection->waited = {};
                       asio::post(storing_,
                                  [this, finish, database, body = std::move(connection->parser.get().body())] {
                                    asio::post(io_, [finish, answer = answerSync(*database, body)] { finish(answer); });
                                  });
                     });
  }

  void upgrade(const std::shared_ptr<Connection>& connection, Endpoint endpoint, const std::shared_ptr<Guest>& guest) {
    const bool ownThread = endpoint == Endpoint::Engine && !guest;
    Sockets& list = ownThread ? hostEngines_ : sockets_;
    if (ownThread) removeClosed(list);
    if (std::ssize(list) >= (ownThread ? limits_.sockets : limits_.guests.sockets))
      return refuse(connection, 503, "The server has as many clients as it takes.\n");
    if (guest && guest->sockets >= limits_.guests.socketsOfAddress)
      return refuse(connection, 429, "Your network has as many connections as it may.\n");

    const auto socket = std::make_shared<Socket>(std::move(connection->socket), limits_, guest);
    const bool mayCreate = !guest || setup_->access.publicUrl;
    socket->start(connection->parser.get(), endpoint == Endpoint::Engine
                                                ? engines_->start(socket->peer(), guest)
                                                : hub_->start({socket->peer(), guest, mayCreate}));
    list.push_back(socket);
    if (guest) ++guest->sockets;
  }

  void enforceLimits() {
    constexpr double kReportSeconds = 60;
    for (const auto& connection : connections_) {
      if (connection->waited.seconds() > limits_.patienceSeconds) connection->close();
    }
    for (Sockets* list : {&hostEngines_, &sockets_}) {
      removeClosed(*list);
      for (const auto& socket : *list) {
        if (socket->open()) socket->session().enforceTimeLimit();
      }
    }
    limitPhotos();
    limitGuestsMemory();
    if (sinceReport_.seconds() < kReportSeconds) return;
    sinceReport_ = {};
    guests_.forgetIdle();
    if (refused_ > 0) setup_->log(fmt::format("connections past a limit in the last minute: {}", refused_));
    refused_ = 0;
  }

  void limitPhotos() {
    size_t held = 0;
    for (const auto& socket : hostEngines_) {
      const size_t bytes = socket->open() ? socket->photoBytes() : 0;
      if (held + bytes > limits_.photoBytes) {
        socket->close();
      } else {
        held += bytes;
      }
    }
  }

  /// A socket that holds little is never closed, so that others' photos cost nobody a game.
  void limitGuestsMemory() {
    size_t held = 0;
    std::unordered_map<const Guest*, size_t> heldBy;
    for (const auto& socket : sockets_) {
      const size_t bytes = socket->open() && socket->guest() != nullptr ? socket->heldBytes() : 0;
      if (bytes <= limits_.guests.bytesOfOneMessage) continue;
      size_t& ofAddress = heldBy[socket->guest()];
      if (held + bytes > limits_.guests.heldBytes || ofAddress + bytes > limits_.guests.heldBytesOfAddress) {
        ++refused_;
        socket->close();
      } else {
        held += bytes;
        ofAddress += bytes;
      }
    }
  }

  static void removeClosed(Sockets& list) {
    std::erase_if(list, [](const auto& socket) {
      if (socket->open() || !socket->session().ended()) return false;
      if (socket->guest() != nullptr) --socket->guest()->sockets;
      socket->endSession();
      return true;
    });
  }

  Limits limits_;
  const ServerSetup* setup_ = nullptr;
  std::optional<RequestRouter> router_;
  Guests guests_{limits_.guests};
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> alwaysBusy_{io_.get_executor()};
  tcp::acceptor acceptor_;
  asio::thread_pool storing_{1};  ///< the one thread that uses the saved games
  int bodies_ = 0;
  bool accepting_ = false;
  std::list<std::shared_ptr<Connection>> connections_;  ///< oldest first
  Sockets hostEngines_;                                 ///< until their threads have ended
  Sockets sockets_;                                     ///< all others
  std::optional<EngineSessions> engines_;
  std::optional<RoomHub> hub_;
  int refused_ = 0;
  Stopwatch sinceReport_;
};

Server::Server(const std::string& address, uint16_t port, const Limits& limits) {
  Error error;
  const asio::ip::address_v4 parsed = asio::ip::make_address_v4(address, error);
  if (error) throw InputError(Message("serve.wrong_address", {{"address", text::excerpt(address)}}));
  try {
    loop_ = std::make_unique<EventLoop>(tcp::endpoint(parsed, port), limits);
  } catch (const boost::system::system_error& failure) {
    throw std::system_error(platform::socketError(failure.code().value()),
                            "cannot listen on " + address + ':' + std::to_string(port));
  }
}

Server::~Server() = default;

uint16_t Server::port() const { return loop_->port(); }

void Server::run(const ServerSetup& setup, const std::atomic<bool>& stop) { loop_->run(setup, stop); }

}  // namespace kibitzer::server
