#pragma once

#include <cstdint>
#include <vector>

#include "dots/eval/features.h"
#include "dots/eval/nimstring.h"

namespace kibitzer::dots {

/// What the network is told about a graph. Every number but `far`, `from` and `to` picks a row of its weights.
struct NetworkInputs {
  /// The network has learned from boards of up to 9x9, and is of some use a little beyond them.
  static constexpr int kMostBoxes = 100;
  static constexpr uint8_t kNoJunction = 255;

  /// A link's kind is its length, and whether it ends at the border or could become part of a small loop. The last six
  /// kinds are the independent chains and loops.
  static constexpr int kLengths = 12;
  static constexpr int kKinds = 5 * kLengths + 6;
  /// A junction's type is the lengths of its links up to 3, and which of them end at the border, in any order.
  static constexpr int kTypes = 12 * 11 * 10 * 9 / 24;
  /// Who has control so far: the parity of the long chain rule, whether the known nimstring values leave a choice of
  /// it, and whether all of them are known.
  static constexpr int kControls = 8;
  /// A part's nimstring value up to 3, or its size if that is unknown.
  static constexpr int kParts = 4 + 8;
  static constexpr std::array<Count, 6> kCounts{{{"control", kControls},
                                                 {"independent_chains", 5 * 3 * 4},
                                                 {"shortest_chain_and_loop", 4 * 3 * 2},
                                                 {"worth_of_control", 32},
                                                 {"boxes_in_links", 40},
                                                 {"junctions", 32}}};
  static constexpr std::array<std::string_view, 3> kAmounts{"worth_of_control", "boxes_in_links", "junctions"};

  struct Junction {
    uint16_t type;
    uint8_t part;
    uint8_t links;
    std::array<uint8_t, 4> far;
    std::array<uint8_t, 4> kind;
    std::array<uint8_t, 4> controlAfter;  ///< once the link is cut; kControls if that is unknown
  };
  struct Move {
    uint8_t from;
    uint8_t to;
    uint8_t kind;
    uint8_t controlAfter;
  };

  std::vector<Junction> junctions;
  std::vector<Move> moves;  ///< in the order of forEachCut()
  std::array<uint8_t, kCounts.size()> counts;
  /// Unlike the counts, these scale their rows, and so still mean something beyond the counts' range.
  std::array<float, kAmounts.size()> amounts;
  int boxes;

  int control() const { return counts[0]; }
};

inline bool networkKnows(const Graph& graph) { return graph.boxes() <= NetworkInputs::kMostBoxes; }

/// The network must know the graph.
void findInputs(const Graph& graph, Nimstring& nimstring, NetworkInputs& inputs);

}  // namespace kibitzer::dots
