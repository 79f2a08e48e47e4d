#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>
#include <functional>
#include <optional>
#include <span>

#include "core/container.h"
#include "dots/graph/bounds.h"
#include "dots/rules/grid.h"
#include "platform/zeroed_memory.h"

namespace kibitzer::dots {

/// What is proved about graphs. It can be shared by all threads without locks.
///
/// Entries lie one after another, each with its whole key, which never changes once another thread can see it. A hash
/// index points to them. Nothing is replaced during a search: when the table is full, searches pause for makeRoom().
class TranspositionTable {
 public:
  using KeyView = std::span<const uint16_t>;

  class Entry {
   public:
    Bounds bounds() const { return boundsOf(state_.load(std::memory_order_relaxed)); }
    bool hasKey(KeyView key) const {
      return size_ == key.size() && std::memcmp(this->key().data(), key.data(), key.size_bytes()) == 0;
    }
    /// Narrows the bounds, and notes the number of positions that the proof took.
    void narrow(Bounds bounds, uint64_t work);

   private:
    friend class TranspositionTable;
    static constexpr int kBias = 1024;
    static_assert(kMaxBoxes < kBias);
    static constexpr size_t kHeaderBytes = 10;

    // The state is one word, so that it changes atomically: 11 bits for each bound, and above them the cost.
    // Checkpoints store it.
    static Bounds boundsOf(uint32_t state) {
      return {static_cast<int>(state & 0x7ff) - kBias, static_cast<int>(state >> 11 & 0x7ff) - kBias};
    }
    static uint32_t stateOf(Bounds bounds, int cost) {
      return (bounds.low + kBias) | (bounds.high + kBias) << 11 | cost << 22;
    }
    static size_t unitsFor(size_t keyWords) { return (kHeaderBytes + 2 * keyWords + 7) / 8; }
    /// The bit length of the number of positions that the proof took.
    int cost() const { return static_cast<int>(state_.load(std::memory_order_relaxed) >> 22); }
    KeyView key() const { return {&size_ + 1, size_}; }

    uint32_t hash_;
    std::atomic<uint32_t> state_;
    uint16_t size_;  ///< of the key, whose words follow
  };

  explicit TranspositionTable(size_t bytes);

  void prefetch(uint32_t hash) const { __builtin_prefetch(&slots()[firstSlotFor(hash)]); }
  /// An entry with this hash, which may belong to another graph: nothing follows from it until hasKey() agrees.
  const Entry* findByHash(uint32_t hash) const {
    return scan(hash, [](const Entry& /*entry*/) { return true; });
  }
  Entry* find(uint32_t hash, KeyView key) const {
    return scan(hash, [&](const Entry& entry) { return entry.hasKey(key); });
  }
  /// Does nothing when the table is full.
  void store(uint32_t hash, KeyView key, Bounds bounds, uint64_t work);

  size_t entries() const { return used().entries; }
  bool full() const { return full_.load(std::memory_order_relaxed); }
  bool halfFull() const { return 2 * size_t{used().units} > maxUnits_ || 4 * entries() > maxSlots_; }

  // No search may run during these.
  /// Enlarges the index or, at the limit of memory, keeps the half of the entries that cost most.
  void makeRoom();
  void storeMakingRoom(uint32_t hash, KeyView key, Bounds bounds, uint64_t work);
  void clear();
  /// Writes the entries that cost most, up to about `maxBytes`.
  void save(ByteWriter& writer, size_t maxBytes) const;
  void load(ByteReader& reader);
  void forEach(const std::function<void(KeyView, Bounds)>& visit) const;

 private:
  /// The arena is counted in units of 8 bytes. The first stays unused, so that a slot of zero is an empty one.
  struct alignas(8) Usage {
    uint32_t units;
    uint32_t entries;
  };
  static_assert(std::atomic<Usage>::is_always_lock_free);

  std::atomic<uint64_t>* slots() const { return index_.as<std::atomic<uint64_t>>(); }
  size_t firstSlotFor(uint32_t hash) const { return (uint64_t{hash} * slotCount_) >> 32; }
  Usage used() const { return used_.load(std::memory_order_relaxed); }
  Entry* entryAt(size_t unit) const { return reinterpret_cast<Entry*>(arena_.as<uint64_t>() + unit); }

  template <class Accept>
  Entry* scan(uint32_t hash, Accept accept) const {
    for (size_t at = firstSlotFor(hash);; at = at + 1 == slotCount_ ? 0 : at + 1) {
      const uint64_t slot = slots()[at].load(std::memory_order_acquire);
      if (slot == 0) return nullptr;
      Entry* entry = entryAt(static_cast<uint32_t>(slot));
      if (slot >> 32 == hash && accept(*entry)) return entry;
    }
  }
  template <class Visit>
  void forEachEntry(Visit visit) const;
  /// Visits, in their order, the entries that cost most and together fit `maxUnits`.
  template <class Visit>
  void forEachCostliest(size_t maxUnits, Visit visit) const;
  /// The first of `units` that are set aside for a new entry; none if the table is full.
  std::optional<size_t> allocate(size_t units);
  void addToIndex(size_t unit);
  void rebuildIndex(size_t slotCount);

  size_t maxSlots_;
  size_t maxUnits_;
  size_t slotCount_;
  platform::ZeroedMemory index_;  ///< a slot is a hash and the unit of its entry, or zero
  platform::ZeroedMemory arena_;
  std::atomic<bool> full_ = false;
  alignas(64) std::atomic<Usage> used_{Usage{.units = 1, .entries = 0}};
};

}  // namespace kibitzer::dots
