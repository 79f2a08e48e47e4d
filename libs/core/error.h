#pragma once

#include <memory>
#include <stdexcept>

#include "messages/message.h"

namespace kibitzer {

/// Something wrong in what the user gave: a file, a move, a flag or a request. The command exits with status 2.
/// The message gives the cause and, where there is one, the likely fix. what() has it in English.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const Message& message, int line = 0);

  const Message& message() const { return *message_; }
  /// The line of the input, from 1; 0 when the fault is in no one line.
  int line() const { return line_; }

 private:
  std::shared_ptr<const Message> message_;  ///< shared, so that copying the error cannot throw
  int line_;
};

/// Something odd in the input that does not stop the work.
struct Warning {
  Message message;
  int line = 0;
};

}  // namespace kibitzer
