#pragma once

#include <sys/types.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "match/outside/redactor.h"
#include "match/outside/timeout.h"

namespace kibitzer::match {

/// An outside bot did something that loses it the game. The message is the kind of fault, a colon, and the details.
class BotFault : public std::runtime_error {
 public:
  static constexpr std::string_view kIllegalMove = "illegal move";

  BotFault(std::string_view kind, std::string_view details)
      : std::runtime_error(std::string(kind).append(": ").append(details)) {}

  bool is(std::string_view kind) const { return std::string_view(what()).starts_with(kind); }
};

/// A running shell command with which lines are exchanged. Whatever it does, no call waits past its timeout, and
/// all its processes end with this object.
class Program {
 public:
  static constexpr size_t kMaxAnswerBytes = size_t{4} << 20;

  explicit Program(const std::string& command);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  /// The line is written while `receive` waits.
  void send(std::string_view line);
  /// The next line that is not blank. Throws BotFault if the program ends, floods its output or is too slow.
  std::string receive(Timeout& timeout);
  /// Closes its input, and says whether it then ended within the time.
  bool finish(double seconds);
  /// For anything of the program's that goes into a message.
  const Redactor& redactor() const { return redactor_; }

 private:
  struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();
    int reading = -1;
    int writing = -1;
  };

  /// Waits briefly, and moves what can be moved in either direction.
  void pump();
  bool endsWithin(double seconds);
  BotFault fault(std::string_view kind, std::string_view details) const;
  BotFault ended();

  Redactor redactor_;
  Pipe input_, output_, errors_, lifeline_;
  pid_t keeper_ = 0;
  std::optional<int> status_;
  std::string unsent_;
  std::string unread_;
  std::string lastErrors_;
  size_t bytesSinceSend_ = 0;
};

}  // namespace kibitzer::match
