#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"

namespace kibitzer::service {

/// One value as the user wrote it. The getters throw InputError for a value that is wrong.
struct OptionText {
  std::string name;  ///< as a message spells it
  std::string text;

  int64_t integer() const;
  int64_t integer(int64_t least, int64_t most) const;
  double number() const;
  /// Above 0 and at most `most`.
  double positive(double most) const;
  uint64_t seed() const;
  bool boolean() const;
  /// "--time must be a number, not 'x'".
  InputError mustBe(const Message& what) const;
};

// The same checks for a value that is already a number.
int64_t checkedInteger(const std::string& name, int64_t value, int64_t least, int64_t most);
void checkPositive(const std::string& name, double value, double most);

/// Named values as the user wrote them: the flags of a command, or the options of a bot. Names are spelled as flags,
/// without the dashes in front: "no-book". The getters give nothing for a name that is absent.
class Options {
 public:
  /// How messages spell a name: --no-book or 'no_book'.
  enum class Spelling { Flag, Key };

  explicit Options(Spelling spelling) : spelling_(spelling) {}

  void set(std::string_view name, std::string_view value);
  void replace(const std::string& name, std::string_view value) { values_[name] = value; }
  bool has(std::string_view name) const { return values_.contains(name); }
  OptionText at(std::string_view name) const { return {spelled(name), text(name).value_or("")}; }

  std::optional<std::string> text(std::string_view name) const;
  std::optional<int64_t> integer(std::string_view name, int64_t least, int64_t most) const {
    return has(name) ? std::optional(at(name).integer(least, most)) : std::nullopt;
  }
  std::optional<double> positive(std::string_view name, double most) const {
    return has(name) ? std::optional(at(name).positive(most)) : std::nullopt;
  }
  std::optional<uint64_t> seed() const { return has("seed") ? std::optional(at("seed").seed()) : std::nullopt; }
  /// False when absent.
  bool isOn(std::string_view name) const { return has(name) && at(name).boolean(); }

  Spelling spelling() const { return spelling_; }
  std::string spelled(std::string_view name) const;
  InputError mustBe(std::string_view name, const Message& what) const { return at(name).mustBe(what); }

 private:
  Spelling spelling_;
  std::map<std::string, std::string, std::less<>> values_;
};

std::string spelled(std::string_view name, Options::Spelling spelling);

}  // namespace kibitzer::service
