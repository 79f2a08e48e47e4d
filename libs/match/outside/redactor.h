#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace kibitzer::match {

/// Hides a command's variables and arguments, any of which may be a secret, in what the program has written.
class Redactor {
 public:
  Redactor() = default;
  explicit Redactor(std::string_view command);

  /// Hides this too: what a word such as `$KEY` stands for.
  void add(std::string_view secret);
  /// The text with `***` for each secret, even for one of which only a part is left.
  std::string operator()(std::string_view text) const;

 private:
  void addCommand(std::string_view command, int depth);

  std::set<std::string, std::less<>> pieces_;
};

}  // namespace kibitzer::match
