#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "match/outside/redactor.h"
#include "match/outside/timeout.h"
#include "platform/process.h"

namespace kibitzer::match {

/// An outside bot did something that loses it the game. The message is the kind of fault, a colon, and the details.
class BotFault : public std::runtime_error {
 public:
  enum class Kind { IllegalMove, BadAnswer, Timeout, Flood, Crash };

  BotFault(Kind kind, std::string_view details);

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// A running shell command with which lines are exchanged. Whatever it does, no call waits past its timeout, and
/// all its processes end with this object.
class BotProcess {
 public:
  static constexpr size_t kMaxAnswerBytes = size_t{4} << 20;

  explicit BotProcess(const std::string& command);

  /// The line is written while `receive` waits.
  void send(std::string_view line);
  /// The next line that is not blank. Throws BotFault if the program ends, floods its output or is too slow.
  std::string receive(Timeout& timeout);
  /// Closes its input, and says whether it then ended within the time.
  bool finish(double seconds);
  /// For anything of the program's that goes into a message.
  const Redactor& redactor() const { return redactor_; }

 private:
  /// Waits briefly, and moves what can be moved in either direction.
  void exchange();
  bool endsWithin(double seconds);
  BotFault fault(BotFault::Kind kind, std::string_view details) const;
  BotFault ended();

  Redactor redactor_;
  platform::Process process_;
  platform::Process::Buffers buffers_;
  size_t bytesSinceSend_ = 0;
};

}  // namespace kibitzer::match
