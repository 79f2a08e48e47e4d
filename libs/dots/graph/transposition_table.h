#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>

#include "core/container.h"
#include "core/zeroed_memory.h"
#include "dots/graph/bounds.h"

namespace kibitzer::dots {

/// What is proved about graphs, shared by all threads without locks.
///
/// Entries lie one after another, each with its whole key, which never changes once another thread can see it. A hash
/// index points to them. Nothing is replaced during a search: when the table is full, searches pause for makeRoom().
class TranspositionTable {
 public:
  using KeyView = std::span<const uint16_t>;

  class Entry {
   public:
    Bounds bounds() const { return boundsOf(state_.load(std::memory_order_relaxed)); }
    bool has(KeyView key) const {
      return size_ == key.size() && std::memcmp(this->key().data(), key.data(), key.size_bytes()) == 0;
    }
    /// Narrows the bounds, and notes the number of positions that the proof took.
    void learn(Bounds bounds, uint64_t work);

   private:
    friend class TranspositionTable;
    static constexpr int kBias = 1024;
    static constexpr size_t kHeaderBytes = 10;

    static Bounds boundsOf(uint32_t state) {
      return {static_cast<int>(state & 0x7ff) - kBias, static_cast<int>(state >> 11 & 0x7ff) - kBias};
    }
    static uint32_t stateOf(Bounds bounds, int cost) {
      return (bounds.low + kBias) | (bounds.high + kBias) << 11 | cost << 22;
    }
    static size_t unitsFor(size_t keyWords) { return (kHeaderBytes + 2 * keyWords + 7) / 8; }
    /// The bit length of the work.
    int cost() const { return static_cast<int>(state_.load(std::memory_order_relaxed) >> 22); }
    KeyView key() const { return {&size_ + 1, size_}; }

    uint32_t hash_;
    std::atomic<uint32_t> state_;
    uint16_t size_;  ///< of the key, whose words follow
  };

  explicit TranspositionTable(size_t bytes);

  void prefetch(uint32_t hash) const { __builtin_prefetch(&slots()[home(hash)]); }
  /// An entry with this hash, which may belong to another graph: nothing follows from it until has() agrees.
  const Entry* peek(uint32_t hash) const {
    return scan(hash, [](const Entry& /*entry*/) { return true; });
  }
  Entry* find(uint32_t hash, KeyView key) const {
    return scan(hash, [&](const Entry& entry) { return entry.has(key); });
  }
  /// Does nothing when the table is full.
  void store(uint32_t hash, KeyView key, Bounds bounds, uint64_t work);

  size_t entries() const { return used_.load(std::memory_order_relaxed) >> 32; }
  bool full() const { return full_.load(std::memory_order_relaxed); }
  bool halfFull() const { return 2 * units() > maxUnits_ || 4 * entries() > maxSlots_; }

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
  std::atomic<uint64_t>* slots() const { return index_.as<std::atomic<uint64_t>>(); }
  size_t home(uint32_t hash) const { return (uint64_t{hash} * slotCount_) >> 32; }
  size_t units() const { return static_cast<uint32_t>(used_.load(std::memory_order_relaxed)); }
  Entry* entryAt(size_t unit) const { return reinterpret_cast<Entry*>(arena_.as<uint64_t>() + unit); }

  template <class Accept>
  Entry* scan(uint32_t hash, Accept accept) const {
    for (size_t at = home(hash);; at = at + 1 == slotCount_ ? 0 : at + 1) {
      const uint64_t slot = slots()[at].load(std::memory_order_acquire);
      if (slot == 0) return nullptr;
      Entry* entry = entryAt(static_cast<uint32_t>(slot));
      if (slot >> 32 == hash && accept(*entry)) return entry;
    }
  }
  template <class Visit>
  void forEachEntry(Visit visit) const;
  template <class Visit>
  void forCostliest(size_t maxUnits, Visit visit) const;
  void link(size_t unit);
  void rebuildIndex(size_t slotCount);

  size_t maxSlots_;
  size_t maxUnits_;  ///< of 8 bytes
  size_t slotCount_;
  ZeroedMemory index_;  ///< a slot is a hash and the unit of its entry, or zero
  ZeroedMemory arena_;
  std::atomic<bool> full_ = false;
  alignas(64) std::atomic<uint64_t> used_ = 1;  ///< entries in the high half, units in the low
};

}  // namespace kibitzer::dots
