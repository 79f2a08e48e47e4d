#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dots/graph/bounds.h"
#include "dots/rules/board.h"

namespace kibitzer::dots {

/// What is known of early positions on small boards, with nothing to take. Values are the mover's margin over the boxes
/// left.
class Book {
 public:
  /// A board's size and its open lines, the same for all of its mirror images.
  struct Code {
    uint8_t size;
    uint64_t lines;

    auto operator<=>(const Code&) const = default;
  };
  /// From a deep search with the score level, and no proof.
  struct Estimate {
    static constexpr int kVisits = 20'000;  ///< of the tree search

    float margin;
    float chance;
  };
  struct Contents {
    std::map<Code, Bounds> proofs;
    std::map<Code, Estimate> estimates;
  };

  /// None for a board that is too large for a book.
  static std::optional<Code> codeOf(const Board& board);
  static std::string write(const Contents& contents);
  static const Book& builtIn();

  /// Throws InputError if the bytes are not a book.
  explicit Book(std::string_view bytes);

  std::optional<Bounds> find(const Board& board) const;
  std::optional<Estimate> findEstimate(const Board& board) const;
  Contents contents() const;

 private:
  // Both are in rising order.
  std::vector<std::pair<Code, Bounds>> proofs_;
  std::vector<std::pair<Code, Estimate>> estimates_;
};

}  // namespace kibitzer::dots
