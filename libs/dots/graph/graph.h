#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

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
class Graph {
 public:
  /// Above the number of every junction.
  static constexpr int kBorder = kMaxBoxes;

  /// One end of a link.
  struct Link {
    uint16_t to;
    uint16_t length;
    /// Below kLinkNames, and the same at both ends. It only helps to recognise a move; links may share one.
    uint8_t name;

    bool isLong() const { return length >= kLongChain; }
  };

  IndependentChains independent;

  // A graph is built by these two.
  int addJunction();
  /// Adds one end of a link, of which a junction has room for four.
  void addLink(int junction, int far, int length, int name);
  /// Whether every junction has three or four links, and every link has both its ends.
  bool isValid() const;

  int junctions() const { return junctions_; }
  int links() const { return linkEnds_ / 2; }
  /// In junctions and links.
  int linkedBoxes() const { return junctions_ + boxEnds_ / 2; }
  /// Every value has the parity of this number.
  int boxes() const { return linkedBoxes() + independent.boxes(); }
  Bounds boundsByCounting() const { return {-boxes(), boxes()}; }
  /// Exact once no junction is left.
  Bounds boundsWithoutSearch() const {
    return junctions_ == 0 ? Bounds::exactly(independent.value()) : boundsByCounting();
  }

  /// Junctions are numbered below this. Each keeps its number for as long as it lasts, and then has no links.
  int numbers() const { return static_cast<int>(slots_.size()); }
  std::span<const Link> linksOf(int junction) const { return {slots_[junction].links.data(), slots_[junction].count}; }

  template <class Visit>
  void forEachJunction(Visit visit) const {
    for (int junction = 0; junction < numbers(); ++junction) {
      if (slots_[junction].count > 0) visit(junction);
    }
  }

  /// Visits the moves that can be best, and of equal links between the same ends only one.
  template <class Visit>
  void forEachCut(Visit visit) const {
    forEachJunction([&](int junction) {
      for (uint8_t slot = 0; const Link& link : linksOf(junction)) {
        if (link.to >= junction && slotTo(junction, link.to, link.length) == slot) {
          visit(Cut{Cut::Link, slot, static_cast<uint16_t>(junction)});
        }
        ++slot;
      }
    });
    if (independent.shortChains() != 0) visit(Cut{Cut::ShortChain, 0, 0});
    if (!independent.chains().empty()) visit(Cut{Cut::Chain, 0, 0});
    if (!independent.loops().empty()) visit(Cut{Cut::Loop, 0, 0});
  }
  /// Calls `visit(child, given)` with what each of those moves leaves, and what it offers.
  template <class Visit>
  void forEachChild(Visit visit) const {
    Graph child;
    forEachCut([&](Cut cut) {
      child = *this;
      const Capturable given = child.play(cut);
      visit(std::as_const(child), given);
    });
  }
  /// The link that a cut of that kind cuts.
  const Link& linkOf(Cut cut) const { return slots_[cut.junction].links[cut.slot]; }
  bool isSafe(Cut cut) const { return cut.kind == Cut::Link && linkOf(cut).length == 0; }

  /// Makes a move, and removes the boxes that it offers.
  Capturable play(Cut cut);
  Capturable cutLink(int junction, int slot);

 private:
  struct Slots {
    std::array<Link, 4> links;
    uint8_t count = 0;
  };

  /// The first slot with such a link, or else the number of slots.
  int slotTo(int junction, int far, int length) const {
    int slot = 0;
    for (const Link& link : linksOf(junction)) {
      if (link.to == far && link.length == length) break;
      ++slot;
    }
    return slot;
  }
  void count(const Link& end, int sign);
  Link removeEnd(int junction, int slot);
  Link removeLink(int junction, int slot);
  void dissolveIfDue(int junction);

  std::vector<Slots> slots_;
  int junctions_ = 0;
  // Each link counts twice in these: at both its ends, or twice at the one junction of a link to the border.
  int linkEnds_ = 0;
  int boxEnds_ = 0;
};

}  // namespace kibitzer::dots
