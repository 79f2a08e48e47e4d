#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace kibitzer {

/// The names of some boxes or cells, in the order given. They lie in one string, since a review holds hundreds of them
/// for each move.
class Places {
 public:
  Places() = default;
  Places(std::initializer_list<std::string_view> names);

  /// A name has no space in it.
  void add(std::string_view name);
  bool has(std::string_view name) const;
  bool empty() const { return spaced_.empty(); }
  std::vector<std::string> names() const;

 private:
  std::string spaced_;  ///< each name between two spaces, which neighbours share
};

}  // namespace kibitzer
