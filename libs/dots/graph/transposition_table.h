#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>

#include "core/bits.h"
#include "dots/graph/bounds.h"
#include "dots/rules/grid.h"
#include "platform/zeroed_memory.h"

namespace kibitzer::dots {

/// How the table knows a graph. The values of two graphs with the same skeleton differ by at most the number of bits in
/// which their lengths do.
struct TableLookup {
  static constexpr int kSizeBits = 11;
  static constexpr int kLengthBits = 42;

  uint32_t hash;                       ///< of the skeleton
  std::span<const uint64_t> skeleton;  ///< the lowest bits of its first word are its number of words
  uint64_t lengths;

  static std::span<const uint64_t> skeletonAt(const uint64_t* words) {
    return {words, static_cast<size_t>(words[0] % (1U << kSizeBits))};
  }
};

/// What is proved about graphs. It can be shared by all threads without locks.
///
/// Entries lie one after another, each with a whole skeleton, which never changes once another thread can see it. After
/// it come the facts about graphs of that skeleton. A hash index points to the entries. When the table is full,
/// searches pause for makeRoom().
class TranspositionTable {
 public:
  /// A cost is the bit length of the number of positions that a proof took.
  static constexpr int kMostCost = 64;

  /// The stretch of memory in which one thread adds its entries, so that threads seldom touch the same cache line.
  class Cursor {
    friend class TranspositionTable;
    size_t next_ = 0;
    size_t end_ = 0;
    size_t entriesLeft_ = 0;
    uint64_t layout_ = 0;
  };

  explicit TranspositionTable(size_t bytes);

  void prefetch(uint32_t hash) const { __builtin_prefetch(&slots()[firstSlotFor(hash)]); }
  /// False if nothing is known of any graph with this hash. Otherwise it starts to fetch what may be.
  bool mayKnow(uint32_t hash) const {
    const Entry* const entry = scan(hash, [](const Entry& /*entry*/) { return true; }).entry;
    if (entry == nullptr) return false;
    __builtin_prefetch(entry);
    __builtin_prefetch(entry + kCacheLine / sizeof(Entry));
    return true;
  }
  /// Narrows `bounds` by all that follows for the graph.
  Bounds narrowed(Bounds bounds, const TableLookup& graph) const {
    const Entry* const entry = find(graph).entry;
    if (entry == nullptr) return bounds;
    for (const std::atomic<uint64_t>& word : entry->facts()) {
      const Fact fact{word.load(std::memory_order_relaxed)};
      if (fact.word == 0) break;
      bounds = bounds & fact.boundsFor(graph.lengths);
    }
    return bounds;
  }
  /// Does nothing when the table is full.
  void store(Cursor& cursor, const TableLookup& graph, Bounds bounds, uint64_t work);

  /// Counting those that the cursors have set aside.
  size_t entries() const { return entries_.load(std::memory_order_relaxed); }
  bool full() const { return full_.load(std::memory_order_relaxed); }
  bool halfFull() const { return 2 * usedUnits() > maxUnits_ || 2 * entries() > mostEntriesFor(maxSlots_); }

  // No search may run during these.
  /// Enlarges the index or, at the limit of memory, keeps the half of the entries that cost most.
  void makeRoom();
  void storeMakingRoom(const TableLookup& graph, Bounds bounds, uint64_t work);
  void clear();
  /// Visits the facts of the entries that cost most, and together take up to about `maxBytes`.
  void forEach(size_t maxBytes, const std::function<void(const TableLookup&, Bounds, int cost)>& visit) const;

 private:
  static constexpr size_t kCacheLine = 64;

  /// The bounds of one graph, in 11 bits each, above its lengths. It is one word, so that it changes atomically.
  struct Fact {
    static constexpr int kBias = 1024;
    static constexpr int kShift = TableLookup::kLengthBits;
    static_assert(kMaxBoxes < kBias);

    uint64_t word;

    static Fact of(uint64_t lengths, Bounds bounds) {
      return {lengths | static_cast<uint64_t>((bounds.low + kBias) | (bounds.high + kBias) << 11) << kShift};
    }
    uint64_t lengths() const { return word & ((uint64_t{1} << kShift) - 1); }
    Bounds boundsFor(uint64_t otherLengths) const {
      const int distance = countBits(lengths() ^ otherLengths);
      return {static_cast<int>(word >> kShift & 0x7ff) - kBias - distance,
              static_cast<int>(word >> (kShift + 11)) - kBias + distance};
    }
  };

  /// It is followed by the skeleton, and then by room for the facts, which fill it from the front.
  struct Entry {
    uint32_t hash;
    uint16_t room;
    std::atomic<uint8_t> cost;
    std::atomic<bool> superseded;  ///< by a copy with more room

    const uint64_t* words() const { return reinterpret_cast<const uint64_t*>(this) + 1; }
    std::span<const uint64_t> skeleton() const { return TableLookup::skeletonAt(words()); }
    std::span<std::atomic<uint64_t>> facts() const {
      return {reinterpret_cast<std::atomic<uint64_t>*>(const_cast<Entry*>(this)) + 1 + skeleton().size(), room};
    }
    size_t units() const { return 1 + skeleton().size() + room; }
  };
  struct Found {
    Entry* entry;
    size_t slot;
  };

  std::atomic<uint64_t>* slots() const { return index_.as<std::atomic<uint64_t>>(); }
  size_t firstSlotFor(uint32_t hash) const { return (uint64_t{hash} * slotCount_) >> 32; }
  size_t usedUnits() const { return std::min(units_.load(std::memory_order_relaxed), maxUnits_); }
  Entry* entryAt(size_t unit) const { return reinterpret_cast<Entry*>(arena_.as<uint64_t>() + unit); }
  /// The index is kept empty enough for every scan to meet an empty slot soon.
  size_t mostEntriesFor(size_t slotCount) const { return slotCount == maxSlots_ ? slotCount / 3 * 2 : slotCount / 2; }

  template <class Accept>
  Found scan(uint32_t hash, Accept accept) const {
    for (size_t at = firstSlotFor(hash);; at = at + 1 == slotCount_ ? 0 : at + 1) {
      const uint64_t slot = slots()[at].load(std::memory_order_acquire);
      if (slot == 0) return {nullptr, at};
      Entry* entry = entryAt(static_cast<uint32_t>(slot));
      if (slot >> 32 == hash && accept(*entry)) return {entry, at};
    }
  }
  Found find(const TableLookup& graph) const {
    return scan(graph.hash, [&](const Entry& entry) {
      for (size_t at = 0; at < graph.skeleton.size(); ++at) {
        if (entry.words()[at] != graph.skeleton[at]) return false;  // one of another size differs in its first word
      }
      return true;
    });
  }
  static bool addFact(const Entry& entry, uint64_t lengths, Bounds bounds);
  /// Makes an entry that the index does not have yet, and returns its unit; or zero if the table is full.
  size_t allocate(Cursor& cursor, const TableLookup& graph, size_t room, int cost);
  template <class Visit>
  void forEachEntry(Visit visit) const;
  /// Visits, in their order, the entries that cost most and together fit `maxUnits`.
  template <class Visit>
  void forEachCostliest(size_t maxUnits, Visit visit) const;
  void addToIndex(size_t unit);
  void rebuildIndex(size_t slotCount);

  size_t maxSlots_;
  size_t maxUnits_;
  size_t slotCount_;
  platform::ZeroedMemory index_;  ///< a slot is a hash and the unit of its entry, or zero
  /// In units of 8 bytes. Those between entries are zero. So is the first, so that a slot of zero is an empty one.
  platform::ZeroedMemory arena_;
  uint64_t layout_ = 1;  ///< changes when entries move, which ends what the cursors had set aside
  Cursor ownCursor_;
  std::atomic<bool> full_ = false;
  alignas(kCacheLine) std::atomic<size_t> units_ = 1;
  std::atomic<size_t> entries_ = 0;
};

}  // namespace kibitzer::dots
