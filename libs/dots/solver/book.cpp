#include "dots/solver/book.h"

#include <algorithm>

#include "core/container.h"
#include "core/embedded.h"

KIBITZER_EMBEDDED(dotsBook)

namespace kibitzer::dots {
namespace {

/// Each record is a byte for the size and 64 bits for the lines. After the 32-bit number of the proofs, each of those
/// has a byte for either bound. The rest are estimates, with two floats. Versions 1 and 2 hold proofs alone, in 64 bits
/// each: a byte for the size, 40 bits for the lines, and the bounds.
constexpr FileKind kBookFile{"KBZDOTSB", 3, "binary.kind.dots_book"};

template <class Value>
std::optional<Value> findIn(const std::vector<std::pair<Book::Code, Value>>& records, const Board& board) {
  const auto code = Book::codeOf(board);
  if (!code) return std::nullopt;
  const auto found = std::ranges::lower_bound(records, *code, {}, &std::pair<Book::Code, Value>::first);
  return found != records.end() && found->first == *code ? std::optional(found->second) : std::nullopt;
}

/// The open lines of a mirror image: bit 0 of `image` flips left and right, bit 1 top and bottom, and bit 2 transposes.
uint64_t lineMaskOf(const Board& board, const LineList& open, int image) {
  const Grid& grid = board.grid();
  const bool transposed = (image & 4) != 0;
  const int width = 2 * (transposed ? grid.rows : grid.columns);
  const int height = 2 * (transposed ? grid.columns : grid.rows);
  // On the doubled grid, lines are every second point.
  const auto bit = [&](int x, int y) { return uint64_t{1} << ((y * (width + 1) + x) / 2); };
  uint64_t lines = 0;
  for (const Line line : open) {
    int x = 2 * grid.columnOf(line.dot()) + (line.vertical() ? 0 : 1);
    int y = 2 * grid.rowOf(line.dot()) + (line.vertical() ? 1 : 0);
    if (transposed) std::swap(x, y);
    lines |= bit((image & 1) != 0 ? width - x : x, (image & 2) != 0 ? height - y : y);
  }
  // The two outer sides of a corner box are interchangeable: if only one is open, it counts as the horizontal one.
  for (const int x : {0, width}) {
    for (const int y : {0, height}) {
      const uint64_t across = bit(x == 0 ? 1 : x - 1, y);
      const uint64_t down = bit(x, y == 0 ? 1 : y - 1);
      if ((lines & (across | down)) == down) lines ^= across | down;
    }
  }
  return lines;
}

}  // namespace

std::optional<Book::Code> Book::codeOf(const Board& board) {
  const auto [rows, columns] = board.grid();
  if (board.grid().lines() > 64 || std::max(rows, columns) > 15) return std::nullopt;
  const LineList open = board.openLines();
  uint64_t least = ~uint64_t{0};
  // Only the images with no more rows than columns count.
  for (int image = rows > columns ? 4 : 0; image < (rows < columns ? 4 : 8); ++image) {
    least = std::min(least, lineMaskOf(board, open, image));
  }
  return Code{static_cast<uint8_t>(16 * std::min(rows, columns) + std::max(rows, columns)), least};
}

std::string Book::write(const Contents& contents) {
  ByteWriter writer;
  const auto put = [&](Code code, auto first, auto second) {
    writer.put(code.size);
    writer.put(code.lines);
    writer.put(first);
    writer.put(second);
  };
  writer.put(static_cast<uint32_t>(contents.proofs.size()));
  for (const auto& [code, value] : contents.proofs)
    put(code, static_cast<int8_t>(value.low), static_cast<int8_t>(value.high));
  for (const auto& [code, estimate] : contents.estimates) put(code, estimate.margin, estimate.chance);
  return seal(kBookFile, writer.bytes());
}

const Book& Book::builtIn() {
  static const Book kBook(dotsBook());
  return kBook;
}

Book::Book(std::string_view bytes) {
  const auto [version, payload] = unseal(kBookFile, bytes);
  ByteReader reader(payload);
  while (version < 3 && !reader.rest().empty()) {
    const auto entry = reader.get<uint64_t>();
    proofs_.emplace_back(Code{static_cast<uint8_t>(entry >> 56), entry << 8 >> 24},
                         Bounds{static_cast<int8_t>(entry >> 8), static_cast<int8_t>(entry)});
  }
  for (uint32_t proofs = version < 3 ? 0 : reader.get<uint32_t>(); proofs > 0 || !reader.rest().empty();) {
    const Code code{reader.get<uint8_t>(), reader.get<uint64_t>()};
    if (proofs == 0) {
      estimates_.emplace_back(code, Estimate{reader.get<float>(), reader.get<float>()});
    } else {
      proofs_.emplace_back(code, Bounds{reader.get<int8_t>(), reader.get<int8_t>()});
      --proofs;
    }
  }
}

Book::Contents Book::contents() const {
  return {{proofs_.begin(), proofs_.end()}, {estimates_.begin(), estimates_.end()}};
}

std::optional<Bounds> Book::find(const Board& board) const { return findIn(proofs_, board); }

std::optional<Book::Estimate> Book::findEstimate(const Board& board) const { return findIn(estimates_, board); }

}  // namespace kibitzer::dots
