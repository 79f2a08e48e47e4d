#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "service/handler.h"

namespace kibitzer::service {

/// One line of the engine protocol. Reading never throws: a fault is kept, to be sent as the answer.
struct Request {
  std::string id = "null";  ///< as JSON text, so that any id comes back as it was
  const Handler* handler = nullptr;
  protocol::RequestOptions options;
  protocol::Any keys;  ///< the command's own
  std::optional<InputError> fault;

  static Request read(std::string_view line);
  /// Null unless this is a sound `cancel`.
  const protocol::CancelRequest* asCancel() const;
};

/// Takes one line of JSON, without its line end.
using Send = std::function<void(const std::string&)>;

/// Answers requests, one at a time, on the caller's thread.
class Engine {
 public:
  /// Sees every bot that a request asks for, with all its options, and may lower them or throw InputError.
  /// An engine that serves strangers needs one, to cap the effort and to refuse the path of a model.
  using Admit = std::function<void(BotSpec&)>;

  /// What a request leaves unsaid comes from `defaults`.
  explicit Engine(protocol::RequestOptions defaults = {}, Admit admit = nullptr);

  /// Sends the interim answers, if they were asked for, and then the answer or the error.
  /// Once `stop` is set, a search ends with the best that it has. Once `abandoned` is set too, nobody will read the
  /// answer, so long work such as a review is not even rounded off.
  void answer(const Request& request, const std::atomic<bool>& stop, const Send& send,
              const std::atomic<bool>* abandoned = nullptr);

  /// The last bot is kept, with its tables, for the next request.
  Bot& bot(const Game& game, const BotSpec& spec);
  void releaseBot() { bot_.reset(); }
  Question question(const protocol::RequestOptions& options) const;

 private:
  protocol::RequestOptions defaults_;
  Admit admit_;
  std::string botKey_;
  std::unique_ptr<Bot> bot_;
};

}  // namespace kibitzer::service
