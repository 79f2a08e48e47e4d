#include "dots/solver/book.h"

#include <algorithm>

#include "core/container.h"
#include "core/embedded.h"

KIBITZER_EMBEDDED(dotsBook)

namespace kibitzer::dots {
namespace {

constexpr FileKind kBookFile{"KBZDOTSB", 2, "binary.kind.dots_book"};

Bounds boundsOf(uint64_t entry) { return {static_cast<int8_t>(entry >> 8), static_cast<int8_t>(entry)}; }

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
  if (board.grid().lines() > kLineBits) return std::nullopt;
  const LineList open = board.openLines();
  uint64_t least = ~uint64_t{0};
  // Only the images with no more rows than columns count.
  for (int image = rows > columns ? 4 : 0; image < (rows < columns ? 4 : 8); ++image) {
    least = std::min(least, lineMaskOf(board, open, image));
  }
  const uint64_t size = 16 * std::min(rows, columns) + std::max(rows, columns);
  return size << kLineBits | least;
}

std::string Book::write(const std::map<Code, Bounds>& values) {
  ByteWriter writer;
  for (const auto& [code, value] : values) {
    writer.put(code << 16 | static_cast<uint8_t>(value.low) << 8 | static_cast<uint8_t>(value.high));
  }
  return seal(kBookFile, writer.bytes());
}

const Book& Book::builtIn() {
  static const Book kBook(dotsBook());
  return kBook;
}

Book::Book(std::string_view bytes) : entries_(unseal(kBookFile, bytes).payload) {}

std::map<Book::Code, Bounds> Book::entries() const {
  std::map<Code, Bounds> entries;
  for (ByteReader reader(entries_); !reader.rest().empty();) {
    const auto entry = reader.get<uint64_t>();
    entries.emplace(entry >> 16, boundsOf(entry));
  }
  return entries;
}

std::optional<Bounds> Book::find(const Board& board) const {
  const auto code = codeOf(board);
  if (!code) return std::nullopt;
  const auto entryAt = [&](size_t index) { return ByteReader(entries_.substr(8 * index)).get<uint64_t>(); };
  size_t first = 0;
  for (size_t last = entries_.size() / 8; first < last;) {
    const size_t middle = (first + last) / 2;
    const uint64_t entry = entryAt(middle);
    if (entry >> 16 == *code) return boundsOf(entry);
    if (*code > entry >> 16) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return std::nullopt;
}

}  // namespace kibitzer::dots
