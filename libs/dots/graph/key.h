#pragma once

#include <cassert>
#include <span>

#include "dots/graph/labels.h"

namespace kibitzer::dots {

/// A whole graph, written with its junctions in the order of their labels. Equal keys always mean equal graphs. Equal
/// graphs have equal keys, except now and then when two labels tie. Checkpoints and shards store keys.
///
/// The words are:
/// 1. one with the short chains in its two lowest bits, and above them the number of long chains;
/// 2. the length of each long chain, and then of each loop;
/// 3. for each junction, by rank, its links to itself, to later junctions and to the border, in rising order. A link is
///    the rank of its far end above its length. A junction's first word has the top bit set, and is kNoLink if the
///    junction has no such links.
struct Key {
  static constexpr int kCapacity = 1 + IndependentChains::kCapacity + 4 * kLanes;
  static constexpr int kLengthBits = 10;
  static constexpr uint16_t kNoLink = 0x7fff;
  static constexpr uint16_t kFirstOfJunction = 0x8000;
  static_assert(kMaxBoxes < 1 << kLengthBits);

  int size;
  std::array<uint16_t, kCapacity> words;

  std::span<const uint16_t> view() const { return {words.data(), static_cast<size_t>(size)}; }
};

/// A graph's hash with its key. The search itself writes a key only when the hash is not enough.
struct HashedKey {
  explicit HashedKey(const Graph& graph);

  uint32_t hash;
  Key key;
};

/// The graph that a key was written from, with its junctions numbered by rank. Throws InputError for a damaged key.
Graph graphOf(std::span<const uint16_t> key);

namespace detail {

/// Each junction's place in the order of the labels, from zero. The border and kNone keep their own numbers.
template <int Width>
ByteLanes<Width> rankJunctions(const Graph& graph, const JunctionLabels& labels) {
  static constexpr auto kEndRanks = endLanes<int16_t, Width>(Graph::kBorder, Graph::kNone);
  // The junction's number replaces the low bits of its label, so that no two are equal.
  std::array<int16_t, Width> order;
  KIBITZER_EACH_LANE(lane, Width) order[lane] = static_cast<int16_t>((labels.byJunction[lane] & -kLanes) | lane);
  std::array<int16_t, Width> earlier{};
  graph.forEachJunction([&](int junction) {
    const int16_t own = order[junction];
    KIBITZER_EACH_LANE(lane, Width) earlier[lane] += static_cast<int16_t>(own < order[lane]);
  });
  ByteLanes<Width> ranks;
  KIBITZER_EACH_LANE(lane, Width) ranks[lane] = static_cast<uint8_t>(std::max(earlier[lane], kEndRanks[lane]));
  return ranks;
}

/// The words of each junction's links, in rising order. A link between two junctions belongs to the one of lower rank.
template <int Width>
struct LinkWords {
  std::array<WordLanes<Width>, 4> words;  ///< filled up with Key::kNoLink
  ByteLanes<Width> counts{};

  LinkWords(const Graph& graph, const ByteLanes<Width>& ranks) {
    for (int slot = 0; slot < 4; ++slot) {
      const ByteLanes<Width> farRanks = lookUp<Width>(ranks, graph.to[slot]);
      KIBITZER_EACH_LANE(lane, Width) {
        const bool later = farRanks[lane] >= ranks[lane];
        const bool used = farRanks[lane] != Graph::kNone;
        const uint8_t written = later & used;
        const auto word = static_cast<uint16_t>(farRanks[lane] << Key::kLengthBits | graph.length[slot][lane]);
        words[slot][lane] = written != 0 ? word : Key::kNoLink;
        counts[lane] += written;
      }
    }
    sortSlots(words);
  }
};

/// This and the next return the end of what they wrote.
inline uint16_t* writeIndependentChains(const IndependentChains& independent, uint16_t* out) {
  *out++ = static_cast<uint16_t>(independent.shortChains() | independent.chains().size() << 2);
  for (const uint16_t length : independent.chains()) *out++ = length;
  for (const uint16_t length : independent.loops()) *out++ = length;
  return out;
}

template <int Width>
uint16_t* writeJunctions(const Graph& graph, const JunctionLabels& labels, uint16_t* out) {
  const ByteLanes<Width> ranks = rankJunctions<Width>(graph, labels);
  const LinkWords<Width> links(graph, ranks);
  ByteLanes<Width> byRank;
  graph.forEachJunction([&](int junction) { byRank[ranks[junction]] = static_cast<uint8_t>(junction); });
  for (int rank = 0; rank < graph.junctions; ++rank) {
    // Writing all four words takes no branch. The next junction overwrites those that are not needed.
    const int junction = byRank[rank];
    out[0] = links.words[0][junction] | Key::kFirstOfJunction;
    for (int slot = 1; slot < 4; ++slot) out[slot] = links.words[slot][junction];
    out += std::max<int>(1, links.counts[junction]);
  }
  return out;
}

}  // namespace detail

inline void writeKey(const Graph& graph, const JunctionLabels& labels, Key& key) {
  uint16_t* out = detail::writeIndependentChains(graph.independent, key.words.data());
  out = isNarrow(graph) ? detail::writeJunctions<kNarrow>(graph, labels, out)
                        : detail::writeJunctions<kLanes>(graph, labels, out);
  key.size = static_cast<int>(out - key.words.data());
  assert(key.size <= Key::kCapacity);
}

}  // namespace kibitzer::dots
