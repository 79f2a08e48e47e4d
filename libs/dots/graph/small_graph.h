#pragma once

#include <cassert>

#include "core/bits.h"
#include "dots/graph/byte_lanes.h"
#include "dots/graph/graph.h"
#include "dots/graph/packed_chains.h"

namespace kibitzer::dots {

/// A Graph of up to 14 junctions, in the form that is quickest to search. Nearly all positions of any proof fit it.
///
/// Each end of a link is known by a number: 16 times its slot, plus its junction. One vector instruction therefore
/// serves a slot of all junctions. The last two junctions' numbers stand for the border and for no link.
struct alignas(32) SmallGraph {
  static constexpr int kMaxJunctions = 14;
  static constexpr int8_t kBorder = 14;
  static constexpr int8_t kNone = 15;
  /// A move is the end of a link, or one of these.
  enum Opening : uint8_t { ShortChain = 64, Chain, Loop };
  static constexpr int kMaxMoves = 4 * kMaxJunctions + 3;

  std::array<int8_t, 64> otherEnd;
  std::array<int8_t, 64> length;  ///< zero where there is no link
  std::array<int8_t, 64> name;
  uint64_t ends;  ///< a bit for each that is in use
  PackedChains independent;
  int8_t junctions;
  int8_t links;
  int8_t boxes;  ///< but for those that have cancelled out in `independent`

  static bool fits(const Graph& graph);
  static SmallGraph of(const Graph& graph);

  Bounds boundsByCounting() const { return {-boxes, boxes}; }
  /// A bit for each junction.
  unsigned alive() const { return static_cast<uint16_t>(ends | ends >> 16 | ends >> 32); }
  ByteLanes farJunctions(int slot) const { return lanesOf(otherEnd, slot) & 15; }
  ByteLanes lengths(int slot) const { return lanesOf(length, slot); }
  ByteLanes names(int slot) const { return lanesOf(name, slot); }
  /// All ones for a junction that has no fourth link.
  ByteLanes hasThreeLinks() const {
    return bySlot([&](int slot) { return farJunctions(slot) == kNone; }).sum() != 0;
  }

  /// Makes a move, and removes the boxes that it offers.
  Capturable play(int move) {
    const Capturable given = move < ShortChain    ? cutLink(move)
                             : move == ShortChain ? independent.openShortChain()
                             : move == Chain      ? independent.openChain()
                                                  : independent.openLoop();
    boxes = static_cast<int8_t>(boxes - given.boxes);
    return given;
  }

 private:
  static ByteLanes lanesOf(const std::array<int8_t, 64>& bytes, int slot) {
    return reinterpret_cast<const ByteLanes*>(bytes.data())[slot];
  }
  uint64_t endsAt(int junction) const { return ends & uint64_t{0x0001'0001'0001'0001} << junction; }
  void removeEnd(int end) {
    otherEnd[end] = kNone;
    length[end] = 0;
    ends &= ~(uint64_t{1} << end);
  }
  /// Returns the junction at its other end, or the border.
  int removeLink(int end) {
    const int other = otherEnd[end];
    removeEnd(end);
    removeEnd(other);
    --links;
    return other & 15;
  }

  Capturable cutLink(int end) {
    assert(otherEnd[end] != kNone);
    const int junction = end & 15;
    int given = length[end];
    int far = removeLink(end);
    if (far == junction && countBits(endsAt(junction)) == 1) [[unlikely]] {
      // The link led back to its junction, which can now be taken, and so can its last link.
      const int stem = lowestBit(endsAt(junction));
      given += 1 + length[stem];
      far = removeLink(stem);
      --junctions;
    }
    dissolveIfDue(junction);
    dissolveIfDue(far);
    return openedChain(given);
  }

  /// A junction that is left with two links is one no more, and they are joined through it.
  void dissolveIfDue(int junction) {
    const uint64_t left = endsAt(junction);
    if (countBits(left) != 2) return;
    const int first = lowestBit(left);
    const int second = lowestBit(left & (left - 1));
    const int8_t a = otherEnd[first];
    const int8_t b = otherEnd[second];
    const int firstLength = length[first];
    const int joined = firstLength + length[second] + 1;
    removeEnd(first);
    removeEnd(second);
    --junctions;
    --links;
    if (a == second) {
      boxes = static_cast<int8_t>(boxes - independent.addLoop(firstLength + 1));
    } else if (a == b) {  // both are the border
      boxes = static_cast<int8_t>(boxes - independent.addChain(joined));
      --links;
    } else {
      otherEnd[a] = b;
      otherEnd[b] = a;
      length[a] = length[b] = static_cast<int8_t>(joined);
      name[a] = name[b] = std::min(name[first], name[second]);
      // Writing to the border and undoing it is quicker than asking first.
      otherEnd[kBorder] = kNone;
      length[kBorder] = 0;
    }
  }
};

}  // namespace kibitzer::dots
