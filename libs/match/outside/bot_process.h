#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "match/outside/redactor.h"
#include "match/outside/timeout.h"
#include "platform/process.h"
#include "service/bots.h"

namespace kibitzer::match {

/// An outside bot did something that loses it the game. The message is the kind of fault, a colon, and the details.
class BotFault : public std::runtime_error {
 public:
  enum class Kind { IllegalMove, BadAnswer, Timeout, Flood, Crash };

  BotFault(Kind kind, std::string_view details, std::string errors = "");

  Kind kind() const { return kind_; }
  /// The end of what the program wrote to standard error, without its secrets.
  const std::string& errors() const { return *errors_; }
  BotFault withErrors(const std::string& errors) const;
  /// The message, with those errors on the lines below it if they are more than it quotes.
  std::string inFull() const;

 private:
  Kind kind_;
  std::shared_ptr<const std::string> errors_;  ///< shared, so that copying the fault cannot throw
};

/// A running shell command with which lines are exchanged. Whatever it does, no call waits past its timeout, and
/// all its processes end with this object.
class BotProcess {
 public:
  static constexpr size_t kMaxAnswerBytes = size_t{4} << 20;

  static constexpr size_t kErrorBytesKept = size_t{16} << 10;

  explicit BotProcess(const service::BotSpec& spec);

  /// The line is written while `receive` waits.
  void send(std::string_view line);
  /// The next line that is not blank. Throws BotFault if the program ends, floods its output or is too slow.
  std::string receive(Timeout& timeout);
  /// Writes what was sent, as far as the program takes it without a wait.
  void flush();
  /// The end of what it has written to standard error since the last call, without its secrets.
  std::string takeErrors();
  /// Closes its input, and says whether it then ended within the time.
  bool finish(double seconds);
  /// For anything of the program's that goes into a message.
  const Redactor& redactor() const { return redactor_; }

 private:
  /// Waits briefly, and moves what can be moved in either direction.
  void exchange(std::chrono::milliseconds longest = std::chrono::milliseconds(5));
  bool endsWithin(double seconds);
  BotFault fault(BotFault::Kind kind, std::string_view details);
  BotFault ended();

  Redactor redactor_;
  platform::Process process_;
  platform::Process::Buffers buffers_;
  size_t bytesSinceSend_ = 0;
};

}  // namespace kibitzer::match
