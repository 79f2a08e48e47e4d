#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "messages/language.h"

namespace kibitzer {

/// A number with a fixed count of decimal places, after the language's own decimal mark.
struct Decimal {
  double value = 0;
  int places = 1;
};

/// Something to say, not yet in any language: the code of an entry in messages/, and the values for its `{names}`.
/// The argument named `count` chooses among plural forms.
///
///     Message("file.repeated_key", {{"key", line.key}, {"first_line", 3}})
class Message {
 public:
  struct Argument {
    Argument(std::string_view key, std::integral auto number) : name(key), value(static_cast<int64_t>(number)) {}
    Argument(std::string_view key, char letter) : name(key), value(std::string(1, letter)) {}
    Argument(std::string_view key, Decimal number) : name(key), value(number) {}
    Argument(std::string_view key, std::string_view words) : name(key), value(std::string(words)) {}
    Argument(std::string_view key, Message part);

    std::string text(Language language) const;

    std::string name;
    std::variant<int64_t, Decimal, std::string, std::shared_ptr<const Message>> value;
  };

  explicit Message(std::string_view code, std::vector<Argument> arguments = {});
  /// Words that are not ours to translate, such as a name or the system's own reason for a failure.
  static Message verbatim(std::string_view words);

  const std::string& code() const { return code_; }
  const std::vector<Argument>& arguments() const { return arguments_; }
  /// Throws std::logic_error if the catalogue lacks the code, or the message an argument.
  std::string text(Language language) const;

 private:
  std::string code_;
  std::vector<Argument> arguments_;
};

/// "a, b and c". There must be at least one.
Message allOf(std::span<const Message> items);
Message allOf(std::span<const std::string_view> words);
/// "a, b or c". There must be at least one.
Message anyOf(std::span<const Message> items);
Message anyOf(std::span<const std::string_view> words);

}  // namespace kibitzer
