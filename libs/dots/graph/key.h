#pragma once

#include <span>

#include "dots/graph/lanes.h"

namespace kibitzer::dots {

/// What a graph looks like from each junction, two links deep. It does not depend on how junctions are numbered.
struct JunctionLabels {
  alignas(32) WordLanes<kLanes> labels;
  uint32_t hash;
};

/// A whole graph, written with its junctions in the order of their labels. Equal keys mean equal graphs, always.
/// Equal graphs have equal keys, except now and then when two labels tie.
///
/// The words are: the short chains and the number of long ones; the lengths of those, then of the loops; and for each
/// junction its links to later ones and to the border, each as far end and length.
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

/// A graph's hash with its key, for use outside the search.
struct HashedKey {
  explicit HashedKey(const Graph& graph);

  uint32_t hash;
  Key key;
};

/// The graph that a key was written from, with its junctions numbered by rank.
Graph graphOf(std::span<const uint16_t> key);

namespace detail {

template <int Width>
void labelJunctions(const Graph& graph, JunctionLabels& shape) {
  static constexpr ByteLanes<Width> kEnds = [] {
    ByteLanes<Width> ends{};
    ends[Width - 2] = 0x5b;
    return ends;
  }();
  // Every step takes zero to zero, so that unused slots and lanes add nothing.
  const auto spread = [](uint16_t number) {
    const auto product = static_cast<uint16_t>(number * 0x9e3bU);
    return static_cast<uint16_t>(product ^ product >> 7);
  };
  WordLanes<Width> near{};
  for (int slot = 0; slot < 4; ++slot) {
    KIBITZER_EACH_LANE(lane, Width) {
      const uint8_t far = graph.to[slot][lane];
      const uint8_t kind = (far < Graph::kBorder ? 0x40 : 0) | (far == Graph::kBorder ? 0x80 : 0);
      near[lane] += spread(static_cast<uint16_t>(graph.length[slot][lane] + kind));
    }
  }
  ByteLanes<Width> seen;
  WordLanes<Width> labels;
  KIBITZER_EACH_LANE(lane, Width) {
    labels[lane] = static_cast<uint16_t>(near[lane] * 0xa54dU);
    seen[lane] = static_cast<uint8_t>(labels[lane] >> 8) ^ kEnds[lane];
  }
  for (int slot = 0; slot < 4; ++slot) {
    const ByteLanes<Width> far = lookUp<Width>(seen, graph.to[slot]);
    KIBITZER_EACH_LANE(lane, Width) {
      labels[lane] += spread(static_cast<uint16_t>((far[lane] << 5) + graph.length[slot][lane]));
    }
  }
  uint32_t sum = graph.independent.hash();
  KIBITZER_EACH_LANE(lane, Width) {
    shape.labels[lane] = labels[lane];
    sum += static_cast<int16_t>(labels[lane]) * static_cast<int16_t>(spread(labels[lane] ^ near[lane]));
  }
  shape.hash = (sum ^ sum >> 16) * 0x85ebca6bU;
}

template <int Width>
void writeKey(const Graph& graph, const JunctionLabels& shape, Key& key) {
  static constexpr std::array<int16_t, Width> kEnds = [] {
    std::array<int16_t, Width> ends{};
    ends[Width - 2] = Graph::kBorder;
    ends[Width - 1] = Graph::kNone;
    return ends;
  }();
  std::array<int16_t, Width> order;
  std::array<int16_t, Width> wideRanks{};
  KIBITZER_EACH_LANE(lane, Width) order[lane] = static_cast<int16_t>((shape.labels[lane] & -kLanes) | lane);
  graph.forEachJunction([&](int junction) {
    const int16_t own = order[junction];
    KIBITZER_EACH_LANE(lane, Width) wideRanks[lane] += static_cast<int16_t>(own < order[lane]);
  });
  ByteLanes<Width> ranks;
  KIBITZER_EACH_LANE(lane, Width) { ranks[lane] = static_cast<uint8_t>(std::max(wideRanks[lane], kEnds[lane])); }

  // Each link is written at its end of lower rank.
  std::array<WordLanes<Width>, 4> links;
  ByteLanes<Width> counts{};
  for (int slot = 0; slot < 4; ++slot) {
    const ByteLanes<Width> far = lookUp<Width>(ranks, graph.to[slot]);
    KIBITZER_EACH_LANE(lane, Width) {
      const bool later = far[lane] >= ranks[lane];
      const bool used = far[lane] != Graph::kNone;
      const uint8_t kept = later & used;
      const auto link = static_cast<uint16_t>(far[lane] << Key::kLengthBits | graph.length[slot][lane]);
      links[slot][lane] = kept != 0 ? link : Key::kNoLink;
      counts[lane] += kept;
    }
  }
  sortSlots(links);

  const IndependentChains& independent = graph.independent;
  uint16_t* out = key.words.data();
  *out++ = static_cast<uint16_t>(independent.shortChains() | independent.chains().size() << 2);
  for (const uint16_t length : independent.chains()) *out++ = length;
  for (const uint16_t length : independent.loops()) *out++ = length;
  ByteLanes<Width> byRank;
  graph.forEachJunction([&](int junction) { byRank[ranks[junction]] = static_cast<uint8_t>(junction); });
  for (int rank = 0; rank < graph.junctions; ++rank) {
    const int junction = byRank[rank];
    out[0] = links[0][junction] | Key::kFirstOfJunction;
    for (int slot = 1; slot < 4; ++slot) out[slot] = links[slot][junction];
    out += std::max<int>(1, counts[junction]);
  }
  key.size = static_cast<int>(out - key.words.data());
}

}  // namespace detail

inline void labelJunctions(const Graph& graph, JunctionLabels& shape) {
  isNarrow(graph) ? detail::labelJunctions<kNarrow>(graph, shape) : detail::labelJunctions<kLanes>(graph, shape);
}

inline void writeKey(const Graph& graph, const JunctionLabels& shape, Key& key) {
  isNarrow(graph) ? detail::writeKey<kNarrow>(graph, shape, key) : detail::writeKey<kLanes>(graph, shape, key);
}

}  // namespace kibitzer::dots
