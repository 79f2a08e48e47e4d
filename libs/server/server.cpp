// Boost.Beast is slow to compile, so all that needs it is in this one file.
#include "server/server.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <deque>
#include <future>
#include <list>
#include <system_error>

#include "service/conversation.h"
#include "text/document.h"

namespace kibitzer::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using Error = boost::system::error_code;
using HttpRequest = http::request<http::empty_body>;

/// A client of the engine: each message is a request, and each answer a message.
class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, const Limits& limits) : stream_(std::move(socket)), limits_(limits) {}

  void start(const HttpRequest& request, service::Engine engine) {
    const auto send = [weak = weak_from_this(), executor = stream_.get_executor()](const std::string& line) {
      asio::post(executor, [weak, line] {
        if (const auto self = weak.lock()) self->enqueue(line);
      });
    };
    conversation_ = std::make_unique<service::Conversation>(std::move(engine), send);
    stream_.set_option(websocket::stream_base::timeout{std::chrono::seconds(limits_.patienceSeconds),
                                                       std::chrono::seconds(limits_.silenceSeconds), true});
    stream_.read_message_max(text::kMaxInputBytes + 1);
    stream_.auto_fragment(false);
    stream_.async_accept(request, [self = shared_from_this()](Error error) { error ? self->close() : self->read(); });
  }

  void close() {
    if (!conversation_) return;
    Error ignored;
    stream_.next_layer().close(ignored);
    conversation_->abandon();
    // Ending a conversation waits for its search to notice.
    try {
      ended_ = std::async(std::launch::async, [ending = std::move(conversation_)]() mutable { ending.reset(); });
    } catch (const std::system_error&) {
      // No thread could be had, so it has ended on this one.
    }
  }

  void keepTime() {
    if (conversation_) conversation_->cancelIfOver(limits_.requestSeconds);
  }
  bool gone() const {
    return !conversation_ && (!ended_.valid() || ended_.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
  }
  void waitUntilGone() const {
    if (ended_.valid()) ended_.wait();
  }

 private:
  void read() {
    stream_.async_read(incoming_, [self = shared_from_this()](Error error, size_t size) {
      if (error || !self->conversation_ || self->conversation_->full()) return self->close();
      self->conversation_->submit({static_cast<const char*>(self->incoming_.data().data()), size});
      self->incoming_.clear();
      self->read();
    });
  }

  void enqueue(const std::string& line) {
    if (!conversation_ || unsentBytes_ > limits_.unsentBytes) return close();
    unsentBytes_ += line.size();
    outgoing_.push_back(line);
    if (outgoing_.size() == 1) write();
  }

  void write() {
    stream_.async_write(asio::buffer(outgoing_.front()), [self = shared_from_this()](Error error, size_t /*size*/) {
      if (error) return self->close();
      self->unsentBytes_ -= self->outgoing_.front().size();
      self->outgoing_.pop_front();
      if (!self->outgoing_.empty()) self->write();
    });
  }

  websocket::stream<tcp::socket, false> stream_;
  const Limits& limits_;
  boost::beast::flat_buffer incoming_;
  std::deque<std::string> outgoing_;  ///< the first is being written
  size_t unsentBytes_ = 0;
  std::unique_ptr<service::Conversation> conversation_;  ///< none once closed
  std::future<void> ended_;
};

/// A connection with one HTTP request to make.
struct Visitor {
  explicit Visitor(tcp::socket accepted) : socket(std::move(accepted)) {}

  void close() {
    Error ignored;
    socket.close(ignored);
  }

  tcp::socket socket;
  Stopwatch waited;
  boost::beast::flat_buffer buffer;
  http::request_parser<http::empty_body> parser;
  http::response<http::span_body<const char>> response;
};

Visit visitOf(const HttpRequest& request) {
  const auto origin = request.find(http::field::origin);
  return {request.method_string(),
          request.target(),
          request.count(http::field::host) == 1 ? std::string_view(request[http::field::host]) : "",
          origin == request.end() ? std::nullopt : std::optional<std::string_view>(origin->value()),
          request[http::field::cookie],
          websocket::is_upgrade(request)};
}

void reply(const std::shared_ptr<Visitor>& visitor, const Reply& reply) {
  auto& response = visitor->response;
  response.result(reply.status);
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  response.keep_alive(false);
  response.content_length(reply.body.size());
  if (visitor->parser.get().method() != http::verb::head) response.body() = {reply.body.data(), reply.body.size()};
  visitor->waited = {};
  http::async_write(visitor->socket, response, [visitor](Error /*error*/, size_t /*size*/) { visitor->close(); });
}

}  // namespace

class Server::Hall {
 public:
  Hall(const tcp::endpoint& endpoint, const Limits& limits) : limits_(limits), acceptor_(io_, endpoint) {}

  uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void run(const Door& door, const service::Options& defaults, const std::atomic<bool>& stop) {
    constexpr std::chrono::milliseconds kTick(100);
    door_ = &door;
    defaults_ = &defaults;
    while (!stop) {
      if (!accepting_) accept();
      try {
        io_.run_for(kTick);
      } catch (const std::system_error&) {
        // No thread could be had for a client, who loses the connection. The others go on.
      }
      tidy();
    }
    for (const auto& socket : sockets_) socket->close();
    for (const auto& socket : sockets_) socket->waitUntilGone();
  }

 private:
  /// After an error, such as having no descriptor left, it is tried again at the next tick.
  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](Error error, tcp::socket socket) {
      accepting_ = false;
      if (error) return;
      socket.set_option(tcp::no_delay(true), error);
      welcome(std::make_shared<Visitor>(std::move(socket)));
      accept();
    });
  }

  void welcome(const std::shared_ptr<Visitor>& visitor) {
    std::erase_if(visitors_, [](const auto& other) { return !other->socket.is_open(); });
    if (std::ssize(visitors_) >= limits_.visitors) visitors_.front()->close();
    visitors_.push_back(visitor);
    visitor->parser.header_limit(limits_.headerBytes);
    http::async_read_header(visitor->socket, visitor->buffer, visitor->parser, [this, visitor](Error error, size_t) {
      if (error == http::error::header_limit) return reply(visitor, Reply::plain(431, "The request is too long.\n"));
      if (error) return reply(visitor, Reply::plain(400, "This is not an HTTP request.\n"));
      const Reply answer = door_->answer(visitOf(visitor->parser.get()));
      answer.status == Reply::kToEngine ? leadToEngine(visitor) : reply(visitor, answer);
    });
  }

  void leadToEngine(const std::shared_ptr<Visitor>& visitor) {
    forgetTheGone();
    if (std::ssize(sockets_) >= limits_.sockets) {
      return reply(visitor, Reply::plain(503, "The server has as many clients as it takes.\n"));
    }
    const auto socket = std::make_shared<Socket>(std::move(visitor->socket), limits_);
    socket->start(visitor->parser.get(), service::Engine(*defaults_, rations_.admitClient()));
    sockets_.push_back(socket);
  }

  void tidy() {
    for (const auto& visitor : visitors_) {
      if (visitor->waited.seconds() > limits_.patienceSeconds) visitor->close();
    }
    for (const auto& socket : sockets_) socket->keepTime();
    forgetTheGone();
  }

  void forgetTheGone() {
    std::erase_if(sockets_, [](const auto& socket) { return socket->gone(); });
  }

  Limits limits_;
  Rations rations_{limits_};
  const Door* door_ = nullptr;
  const service::Options* defaults_ = nullptr;
  asio::io_context io_;
  asio::executor_work_guard<asio::io_context::executor_type> alwaysBusy_{io_.get_executor()};
  tcp::acceptor acceptor_;
  bool accepting_ = false;
  std::list<std::shared_ptr<Visitor>> visitors_;  ///< oldest first
  std::list<std::shared_ptr<Socket>> sockets_;    ///< until their threads have ended
};

Server::Server(const std::string& address, uint16_t port, const Limits& limits) {
  Error error;
  const asio::ip::address_v4 parsed = asio::ip::make_address_v4(address, error);
  if (error) throw InputError("'" + address + "' is not an address such as 192.168.1.20");
  try {
    hall_ = std::make_unique<Hall>(tcp::endpoint(parsed, port), limits);
  } catch (const boost::system::system_error& failure) {
    throw std::system_error(failure.code().value(), std::generic_category(),
                            "cannot listen on " + address + ':' + std::to_string(port));
  }
}

Server::~Server() = default;

uint16_t Server::port() const { return hall_->port(); }

void Server::run(const Door& door, const service::Options& defaults, const std::atomic<bool>& stop) {
  hall_->run(door, defaults, stop);
}

}  // namespace kibitzer::server
