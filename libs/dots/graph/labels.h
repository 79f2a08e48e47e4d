#pragma once

#include "dots/graph/lanes.h"

// Labels by two rounds of colour refinement. Each round adds up a junction's scrambled links, so neither the order of
// its slots nor the numbering of the junctions matters. Checkpoints store the hash, so its arithmetic must not change.
namespace kibitzer::dots {

struct JunctionLabels {
  /// A digest of what lies within two links of each junction; zero for an unused number.
  alignas(32) WordLanes<kLanes> byJunction;
  /// Of the whole graph, with its independent chains and loops.
  uint32_t hash;
};

namespace detail {

/// Takes zero to zero, so that unused slots and lanes add nothing to a sum.
constexpr uint16_t scramble(int number) {
  const auto product = static_cast<uint16_t>(static_cast<uint16_t>(number) * 0x9e3bU);
  return static_cast<uint16_t>(product ^ product >> 7);
}

/// The first round: the length of each link, and whether it ends at a junction or at the border.
template <int Width>
WordLanes<Width> labelByOwnLinks(const Graph& graph) {
  constexpr uint8_t kToJunction = 0x40;
  constexpr uint8_t kToBorder = 0x80;
  WordLanes<Width> labels{};
  for (int slot = 0; slot < 4; ++slot) {
    KIBITZER_EACH_LANE(lane, Width) {
      const uint8_t far = graph.to[slot][lane];
      const uint8_t end = (far < Graph::kBorder ? kToJunction : 0) | (far == Graph::kBorder ? kToBorder : 0);
      labels[lane] += scramble(graph.length[slot][lane] + end);
    }
  }
  return labels;
}

/// The second round: a junction's first label, and each of its links with the first label at the far end.
template <int Width>
WordLanes<Width> labelByNeighbours(const Graph& graph, const WordLanes<Width>& firstLabels) {
  static constexpr ByteLanes<Width> kBorderLabel = endLanes<uint8_t, Width>(0x5b, 0);
  WordLanes<Width> labels;
  ByteLanes<Width> shortLabels;  // of one byte, which is what lookUp() can fetch
  KIBITZER_EACH_LANE(lane, Width) {
    labels[lane] = static_cast<uint16_t>(firstLabels[lane] * 0xa54dU);
    shortLabels[lane] = static_cast<uint8_t>(labels[lane] >> 8) ^ kBorderLabel[lane];
  }
  for (int slot = 0; slot < 4; ++slot) {
    const ByteLanes<Width> farLabels = lookUp<Width>(shortLabels, graph.to[slot]);
    KIBITZER_EACH_LANE(lane, Width) labels[lane] += scramble((farLabels[lane] << 5) + graph.length[slot][lane]);
  }
  return labels;
}

template <int Width>
void labelJunctions(const Graph& graph, JunctionLabels& labels) {
  const WordLanes<Width> first = labelByOwnLinks<Width>(graph);
  const WordLanes<Width> second = labelByNeighbours<Width>(graph, first);
  uint32_t sum = graph.independent.hash();
  KIBITZER_EACH_LANE(lane, Width) {
    labels.byJunction[lane] = second[lane];
    // A sum of products of signed 16-bit numbers is one vector instruction.
    sum += static_cast<int16_t>(second[lane]) * static_cast<int16_t>(scramble(second[lane] ^ first[lane]));
  }
  labels.hash = (sum ^ sum >> 16) * 0x85ebca6bU;
}

}  // namespace detail

inline void labelJunctions(const Graph& graph, JunctionLabels& labels) {
  isNarrow(graph) ? detail::labelJunctions<kNarrow>(graph, labels) : detail::labelJunctions<kLanes>(graph, labels);
}

}  // namespace kibitzer::dots
