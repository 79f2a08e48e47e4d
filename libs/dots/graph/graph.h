#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "core/bits.h"
#include "dots/graph/independent_chains.h"

namespace kibitzer::dots {

constexpr int kLinkNames = 124;

/// One way to move in a graph: cut a link, named by one of its ends, or open an independent chain or loop.
struct Cut {
  enum Kind : uint8_t { Link, ShortChain, Chain, Loop };

  Kind kind;
  uint8_t slot;
  uint16_t junction;
};

/// A position with nothing to take, in its strings-and-coins form. A junction is a box with three or four open sides.
/// Each open side starts a link: a run of boxes with two open sides, perhaps of none, that ends at a junction or at the
/// border. Every move offers the boxes of one link, chain or loop, and leads to another such graph.
template <class Id, int Lanes>
struct BasicGraph {
  static constexpr int kMaxJunctions = Lanes - 2;
  static constexpr Id kBorder = Lanes - 2;
  static constexpr Id kNone = Lanes - 1;

  /// By slot, then junction, so that one vector instruction serves all junctions. A junction keeps its number for as
  /// long as it lasts. With three links its last slot is kNone, of length 0, and so is every slot of an unused number.
  alignas(32) std::array<std::array<Id, Lanes>, 4> to;
  alignas(32) std::array<std::array<uint16_t, Lanes>, 4> length;
  /// Below kLinkNames, and the same at both ends. It only helps to recognise a move; links may share one.
  alignas(32) std::array<std::array<uint8_t, Lanes>, 4> name;
  std::array<uint64_t, (Lanes + 63) / 64> alive;
  int16_t junctions;
  int16_t links;
  int16_t linkedBoxes;  ///< in junctions and links
  IndependentChains independent;

  void clear() {
    for (auto& slots : to) slots.fill(kNone);
    length = {};
    name = {};
    alive = {};
    junctions = links = linkedBoxes = 0;
    independent = IndependentChains();
  }
  // A graph is built by clear(), then these two, and then recount().
  int addJunction() {
    assert(junctions < kMaxJunctions && !isJunction(junctions));
    alive[junctions / 64] |= uint64_t{1} << (junctions % 64);
    return junctions++;
  }
  /// Sets one end of a link.
  void setLink(int junction, int slot, int far, int boxes, int linkName) {
    setSlot(junction, slot, far, boxes);
    name[slot][junction] = static_cast<uint8_t>(linkName);
  }
  void recount() {
    const Totals counted = totals();
    links = static_cast<int16_t>(counted.links);
    linkedBoxes = static_cast<int16_t>(counted.linkedBoxes);
  }

  /// Whether every junction has three or four links, every link has both its ends, and the counts are right.
  bool isValid() const {
    int seen = 0;
    for (int number = 0; number < Lanes; ++number) {
      seen += isJunction(number) ? 1 : 0;
      for (int slot = 0; slot < 4; ++slot) {
        if (!slotIsValid(number, slot)) return false;
      }
    }
    return seen == junctions && totals() == Totals{links, linkedBoxes};
  }

  /// Every value has the parity of this number.
  int boxes() const { return linkedBoxes + independent.boxes(); }
  Bounds boundsByCounting() const { return {-boxes(), boxes()}; }
  /// Exact once no junction is left.
  Bounds boundsWithoutSearch() const {
    return junctions == 0 ? Bounds::exactly(independent.value()) : boundsByCounting();
  }

  template <class Visit>
  void forEachJunction(Visit visit) const {
    for (size_t word = 0; word < alive.size(); ++word) {
      for (const int bit : EachBit(alive[word])) visit(static_cast<int>(64 * word) + bit);
    }
  }

  /// Visits the moves that can be best, and of equal links between the same ends only one.
  template <class Visit>
  void forEachCut(Visit visit) const {
    forEachJunction([&](int junction) {
      unsigned slots = 0;
      for (int slot = 0; slot < 4; ++slot) {
        const int far = to[slot][junction];
        bool wanted = far >= junction && far != kNone;
        for (int other = 0; other < slot; ++other) {
          wanted &= !leadsTo(junction, other, far, length[slot][junction]);
        }
        slots |= static_cast<unsigned>(wanted) << slot;
      }
      for (const int slot : EachBit(slots)) {
        visit(Cut{Cut::Link, static_cast<uint8_t>(slot), static_cast<uint16_t>(junction)});
      }
    });
    forEachIndependentCut(visit);
  }
  template <class Visit>
  void forEachIndependentCut(Visit visit) const {
    if (independent.shortChains() != 0) visit(Cut{Cut::ShortChain, 0, 0});
    if (!independent.chains().empty()) visit(Cut{Cut::Chain, 0, 0});
    if (!independent.loops().empty()) visit(Cut{Cut::Loop, 0, 0});
  }

  /// Makes a move, and removes the boxes that it offers.
  Capturable play(Cut cut) {
    if (cut.kind == Cut::Link) return cutLink(cut.junction, cut.slot);
    if (cut.kind == Cut::ShortChain) return independent.openShortChain();
    return cut.kind == Cut::Chain ? independent.openChain() : independent.openLoop();
  }

  Capturable cutLink(int junction, int slot) {
    assert(to[slot][junction] != kNone);
    const int far = to[slot][junction];
    int boxes = length[slot][junction];
    --links;
    if (far == junction) {
      boxes += cutSelfLink(junction, slot);
    } else if (far == kBorder) {
      detach(junction, slot);
    } else {
      const int farSlot = slotTo(far, junction, boxes);
      to[farSlot][far] = kBorder;  // so that it is not mistaken for a parallel link
      detach(junction, slot);
      detach(far, farSlot);
    }
    linkedBoxes = static_cast<int16_t>(linkedBoxes - boxes);
    return openedChain(boxes);
  }

 private:
  struct Totals {
    int links;
    int linkedBoxes;
    bool operator==(const Totals&) const = default;
  };
  Totals totals() const {
    // Every link is counted twice: at both its ends, or twice at the one junction of a link to the border.
    Totals twice{};
    forEachJunction([&](int junction) {
      for (int slot = 0; slot < 4; ++slot) {
        const int times = to[slot][junction] == kNone ? 0 : to[slot][junction] == kBorder ? 2 : 1;
        twice.links += times;
        twice.linkedBoxes += times * length[slot][junction];
      }
    });
    return {twice.links / 2, junctions + twice.linkedBoxes / 2};
  }
  bool isJunction(int number) const { return (alive[number / 64] >> (number % 64) & 1) != 0; }
  bool slotIsValid(int number, int slot) const {
    const int far = to[slot][number];
    const int boxes = length[slot][number];
    if (far == kNone) return boxes == 0 && (slot == 3 || !isJunction(number));
    return isJunction(number) && (far == kBorder || leadsTo(far, slotTo(far, number, boxes), number, boxes));
  }

  bool leadsTo(int junction, int slot, int far, int boxes) const {
    return ((to[slot][junction] ^ far) | (length[slot][junction] ^ boxes)) == 0;  // one test, not two branches
  }
  int slotTo(int junction, int far, int boxes) const {
    unsigned matches = 1U << 3;
    for (int slot = 0; slot < 3; ++slot) matches |= static_cast<unsigned>(leadsTo(junction, slot, far, boxes)) << slot;
    return lowestBit(matches);
  }
  void setSlot(int junction, int slot, int far, int boxes) {
    to[slot][junction] = static_cast<Id>(far);
    length[slot][junction] = static_cast<uint16_t>(boxes);
  }
  void remove(int junction) {
    for (int slot = 0; slot < 4; ++slot) setSlot(junction, slot, kNone, 0);
    alive[junction / 64] &= ~(uint64_t{1} << (junction % 64));
    --junctions;
  }

  /// Takes away one end of a link. A junction that is left with two links is one no more.
  void detach(int junction, int slot) {
    if (to[3][junction] == kNone) return dissolve(junction, slot == 0 ? 1 : 0, slot == 2 ? 1 : 2);
    name[slot][junction] = name[3][junction];
    setSlot(junction, slot, to[3][junction], length[3][junction]);
    setSlot(junction, 3, kNone, 0);
  }

  /// Joins the last two links of a junction through it.
  void dissolve(int junction, int slotA, int slotB) {
    const int a = to[slotA][junction];
    const int b = to[slotB][junction];
    const int lengthA = length[slotA][junction];
    const int lengthB = length[slotB][junction];
    const int joined = a == junction ? lengthA + 1 : lengthA + lengthB + 1;
    remove(junction);
    --links;
    if (a == junction) {  // the two slots are the ends of one link
      independent.addLoop(joined);
      linkedBoxes = static_cast<int16_t>(linkedBoxes - joined);
    } else if (a == kBorder && b == kBorder) {
      independent.addChain(joined);
      linkedBoxes = static_cast<int16_t>(linkedBoxes - joined);
      --links;
    } else {
      const uint8_t joinedName = std::min(name[slotA][junction], name[slotB][junction]);
      const auto redirect = [&](int end, int boxes, int far) {
        const int slot = slotTo(end, junction, boxes);
        setSlot(end, slot, far, joined);
        name[slot][end] = joinedName;
      };
      if (a != kBorder) redirect(a, lengthA, b);
      if (b != kBorder) redirect(b, lengthB, a);
    }
  }

  /// Cuts a link from a junction to itself, and returns the other boxes that can then be taken.
  int cutSelfLink(int junction, int slot) {
    to[slot][junction] = kNone;
    to[slotTo(junction, junction, length[slot][junction])][junction] = kNone;
    unsigned slotsLeft = 0;
    for (int other = 0; other < 4; ++other) slotsLeft |= static_cast<unsigned>(to[other][junction] != kNone) << other;
    const int stem = lowestBit(slotsLeft);
    if (const unsigned second = slotsLeft & (slotsLeft - 1); second != 0) {
      dissolve(junction, stem, lowestBit(second));
      return 0;
    }
    // With one link left, the junction can be taken, and so can that link.
    const int far = to[stem][junction];
    const int boxes = length[stem][junction];
    remove(junction);
    --links;
    if (far != kBorder) detach(far, slotTo(far, junction, boxes));
    return boxes + 1;
  }
};

constexpr int kLanes = 32;
/// For searches.
using Graph = BasicGraph<uint8_t, kLanes>;
/// For any position on any board.
using LargeGraph = BasicGraph<uint16_t, 640>;

}  // namespace kibitzer::dots
