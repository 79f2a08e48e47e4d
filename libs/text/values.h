#pragma once

#include <span>
#include <string_view>

#include "core/error.h"
#include "text/document.h"

namespace kibitzer::text {

// These read a line's value, in any letter case, or throw InputError with the line, the cause and the likely fix.
int readInteger(const Line& line, int least, int most);
bool readYesNo(const Line& line);
/// The index of the choice that the value names.
size_t readChoice(const Line& line, std::span<const std::string_view> choices);

class UnknownKey : public InputError {
 public:
  UnknownKey(const Message& message, int line, bool resemblesKnown)
      : InputError(message, line), resemblesKnown_(resemblesKnown) {}

  /// Whether it is likely a slip for a key that is known.
  bool resemblesKnown() const { return resemblesKnown_; }

 private:
  bool resemblesKnown_;
};

UnknownKey unknownKey(const Line& line, std::span<const std::string_view> known);
InputError repeatedKey(const Line& line, int firstLine);

}  // namespace kibitzer::text
