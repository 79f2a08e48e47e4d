#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dots/graph/graph.h"

namespace kibitzer::dots {

/// A whole graph, written with its junctions in an order that does not depend on their numbers. Equal keys always mean
/// equal graphs. Equal graphs have equal keys, except now and then when two junctions look alike and are not.
/// Checkpoints and shards store keys, and any order of the junctions reads as well as any other.
///
/// The words are:
/// 1. one with the short chains in its two lowest bits, and above them the number of long chains;
/// 2. the length of each long chain, and then of each loop;
/// 3. for each junction, by rank, its links to itself, to later junctions and to the border, in rising order. A link is
///    the rank of its far end, or 30 for the border, above ten bits of length. A junction's first word has the top bit
///    set, and all bits if the junction has no such links.
///
/// With more than 30 junctions, bit 14 of the first word is set. A link then takes two words, which are the rank, or
/// Graph::kBorder, and the length.
using Key = std::vector<uint16_t>;

Key keyOf(const Graph& graph);
/// The graph that a key was written from, with its junctions numbered by rank. Throws InputError for a damaged key.
Graph graphOf(std::span<const uint16_t> key);

/// The same for graphs that are alike within three links of every junction, and so no proof that they are equal.
uint64_t hashOf(const Graph& graph);

}  // namespace kibitzer::dots
