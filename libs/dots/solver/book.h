#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "dots/graph/bounds.h"
#include "dots/rules/board.h"

namespace kibitzer::dots {

/// Proved bounds for early positions on small boards, on the mover's margin over the boxes left, with nothing to take.
class Book {
 public:
  /// A code has a bit for each line, and the size above them.
  static constexpr int kLineBits = 40;
  /// The board's size and its open lines, the same for all of its mirror images.
  using Code = uint64_t;

  /// None for a board that is too large for a book.
  static std::optional<Code> codeOf(const Board& board);
  static std::string write(const std::map<Code, Bounds>& values);
  static const Book& builtIn();

  /// The bytes must outlive the book. Throws InputError if they are not one.
  explicit Book(std::string_view bytes);

  std::optional<Bounds> find(const Board& board) const;
  std::map<Code, Bounds> entries() const;

 private:
  std::string_view entries_;  ///< 64 bits each, in rising order: a code, then a byte for each bound
};

}  // namespace kibitzer::dots
