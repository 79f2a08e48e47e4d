#pragma once

#include <cstring>

#include "dots/graph/small_labels.h"
#include "dots/graph/transposition_table.h"

namespace kibitzer::dots {

/// The whole of a small graph, as the transposition table keeps it: its skeleton, and the lengths that this leaves out.
/// Equal words always mean equal skeletons. It is never written to a file.
///
/// The skeleton's bytes are the size that the table asks for, the number of junctions, its independent chains, and then
/// three or four rows with a byte for each junction, in the order of their labels. Down its column a junction has its
/// links to itself, to later junctions and to the border. Each is the rank of its far end above the class of its
/// length. Then come the lengths of very long links, and last the boxes for which the lengths' bits had no room.
class SmallKey {
 public:
  void write(const SmallGraph& graph, const SmallLabels& labels) {
    ByteLanes byRank = inEveryLane(SmallGraph::kNone);
    const ByteLanes ranks = graph.alive() < 1U << 8 ? rank<8>(graph, labels, byRank)
                                                    : rank<SmallGraph::kMaxJunctions>(graph, labels, byRank);
    FourLanes links = bySlot([&](int slot) {
      const ByteLanes far = lookUp(ranks, graph.farJunctions(slot));
      const ByteLanes link = ByteLanes(UnsignedWordLanes(far) << 4) | labels.codes[slot];
      return far < ranks ? inEveryLane(kNoLink) : link ^ kSign;
    });
    links.sort();
    const FourLanes rows = bySlot([&](int row) { return lookUp(links[row], byRank) ^ kNoLink; });  // no link is zero
    const FourLanes classes = bySlot([&](int row) { return LengthCode::classOf(rows[row]); });

    const bool fourRows = bitsOf(rows.d != 0) != 0;
    uint8_t* out = bytes() + kHeaderBytes;
    alignas(16) std::array<int8_t, 64> spare;
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) {
      const ByteLanes spareBoxes = (rows[row] & 15) - classes[row];
      const ByteLanes skeleton = rows[row] ^ (rows[row] & 15) ^ classes[row];
      std::memcpy(&spare[size_t{16} * row], &spareBoxes, sizeof spareBoxes);
      std::memcpy(out, &skeleton, sizeof skeleton);
      out += graph.junctions;
    }
    out -= fourRows ? 0 : graph.junctions;
    const auto linksOfClass = [&](int8_t code) { return bySlot([&](int row) { return classes[row] == code; }).bits(); };
    if (bitsOf(greater(greater(classes.a, classes.b), greater(classes.c, classes.d)) == LengthCode::kVeryLong) != 0)
        [[unlikely]] {
      out = writeVeryLongLinks(graph, ranks, out);
    }

    const auto [independent, independentBits] = graph.independent.split();
    uint64_t lengths = independentBits;
    forEachLength(linksOfClass(LengthCode::kShort), linksOfClass(LengthCode::kLong),
                  [&](int link, int shift, int bits) {
                    const int kept = std::min<int>(spare[link], bits);
                    lengths |= ((uint64_t{1} << kept) - 1) << shift;
                    if (spare[link] == kept) [[likely]]
                      return;
                    *out++ = static_cast<uint8_t>(link);
                    *out++ = static_cast<uint8_t>(spare[link] - kept);
                  });
    lengths_ = lengths;

    std::memset(out, 0, 2 * sizeof(uint64_t));
    const auto size = static_cast<uint16_t>((out - bytes() + 7) / 8);
    const auto head = static_cast<uint16_t>(size | (graph.junctions | (fourRows ? kFourRows : 0)) << kSizeBits);
    const uint32_t code = independent.code();
    std::memcpy(bytes(), &head, sizeof head);
    std::memcpy(bytes() + sizeof head, &code, sizeof code);
    hash_ = labels.hash;
  }

  TableLookup lookup() const { return {hash_, TableLookup::skeletonAt(words_.data()), lengths_}; }

  /// Whether a key of the table is of this kind, and not one of a larger graph.
  static bool wrote(const TableLookup& key) { return static_cast<uint16_t>(key.skeleton[0]) >> kSizeBits != 0; }
  /// A graph of the same value as the one that the key was written from.
  static Graph graphOf(const TableLookup& key);

 private:
  static constexpr int kSizeBits = TableLookup::kSizeBits;
  static constexpr int kFourRows = 16;
  static constexpr size_t kHeaderBytes = 6;
  static constexpr int8_t kSign = -128;  ///< flipped, so that signed bytes sort as unsigned ones would
  static constexpr int8_t kNoLink = 0x70;

  uint8_t* bytes() { return reinterpret_cast<uint8_t*>(words_.data()); }
  static uint8_t* writeVeryLongLinks(const SmallGraph& graph, const ByteLanes& ranks, uint8_t* out);

  /// Shares out the bits of the lengths. Calls `visit(link, shift, bits)` for each link, which is 16 times its row plus
  /// its column.
  template <class Visit>
  static void forEachLength(uint64_t shortLinks, uint64_t longLinks, Visit visit) {
    int shift = PackedChains::kLengthBits;
    const auto forEach = [&](uint64_t links, int bits) {
      for (const int link : EachBit(links)) {
        const int given = std::min(bits, TableLookup::kLengthBits - shift);
        visit(link, shift, given);
        shift += given;
      }
    };
    forEach(shortLinks, LengthCode::kLong - LengthCode::kShort - 1);
    if (longLinks != 0) forEach(longLinks, (TableLookup::kLengthBits - shift) / countBits(longLinks));
  }

  /// Each junction's place in the order of the labels. The border and kNone keep their own numbers.
  template <int Numbers>
  static ByteLanes rank(const SmallGraph& graph, const SmallLabels& labels, ByteLanes& byRank) {
    const auto used = [&](int slot) { return graph.farJunctions(slot) != SmallGraph::kNone; };
    // Junctions come before unused numbers. Where labels tie the lengths decide, and at last the numbers.
    const ByteLanes high = labels.labels | ((used(0) | used(1)) & kSign);
    const ByteLanes low = ByteLanes(UnsignedWordLanes(labels.codes.sum() & 15) << 4) | kLaneNumbers;
    const WordLanes firstOrder = firstWords(low, high);
    const WordLanes lastOrder = lastWords(low, high);
    WordLanes first{};
    WordLanes last{};
#pragma GCC unroll 16
    for (int number = 0; number < Numbers; ++number) {
      const int16_t other = number < 8 ? firstOrder[number % 8] : lastOrder[number % 8];
      first -= other < firstOrder;
      if constexpr (Numbers > 8) last -= other < lastOrder;
    }
    ByteLanes ranks = __builtin_shufflevector(ByteLanes(first), ByteLanes(last), 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
                                              22, 24, 26, 28, 30);
    ranks = kLaneNumbers < inEveryLane(Numbers) ? ranks : kLaneNumbers;
#pragma GCC unroll 16
    for (int number = 0; number < Numbers; ++number) {
      byRank ^= (kLaneNumbers == lookUp(ranks, inEveryLane(number))) & static_cast<int8_t>(number ^ SmallGraph::kNone);
    }
    return ranks;
  }

  uint32_t hash_;
  uint64_t lengths_;
  std::array<uint64_t, 24> words_;
};

}  // namespace kibitzer::dots
