#include "core/error.h"

namespace kibitzer {

InputError::InputError(const Message& message, int line)
    : std::runtime_error(message.text(kEnglish)), message_(std::make_shared<const Message>(message)), line_(line) {}

}  // namespace kibitzer
