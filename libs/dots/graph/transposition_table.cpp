#include "dots/graph/transposition_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <utility>

#include "core/cpu.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kFirstSlots = size_t{1} << 12;
/// An index that outgrows the processor's cache is kept as small as it can be.
constexpr size_t kCachedSlots = size_t{1} << 20;
constexpr size_t kLeastBytes = size_t{1} << 18;
constexpr uint64_t kMostBytes = uint64_t{32} << 30;  // units are counted in 32 bits
/// An entry starts with room for one fact, and grows by this factor. With more than the most, reading them all would
/// cost more than it saves.
constexpr size_t kGrowth = 4;
constexpr size_t kMostFacts = 16;
/// What a cursor sets aside at a time.
constexpr size_t kUnitsAStretch = 256;
constexpr size_t kEntriesAStretch = 32;

size_t usable(size_t bytes) { return static_cast<size_t>(std::clamp<uint64_t>(bytes, kLeastBytes, kMostBytes)); }

}  // namespace

TranspositionTable::TranspositionTable(size_t bytes)
    : maxSlots_(usable(bytes) / 4 / 8),
      maxUnits_(usable(bytes) / 8 - maxSlots_),
      slotCount_(kFirstSlots),
      index_(8 * maxSlots_),
      arena_(8 * maxUnits_) {}

void TranspositionTable::store(Cursor& cursor, const TableLookup& graph, Bounds bounds, uint64_t work) {
  const auto [known, slot] = find(graph);
  const int cost =
      std::max<int>(std::bit_width(work), known != nullptr ? known->cost.load(std::memory_order_relaxed) : 0);
  if (known != nullptr) {
    known->cost.store(cost, std::memory_order_relaxed);
    if (withBestCpu([&, entry = known] { return addFact(*entry, graph.lengths, bounds); })) return;
  }
  const size_t unit = allocate(cursor, graph, known != nullptr ? kGrowth * known->room : 1, cost);
  if (unit == 0) return full_.store(true, std::memory_order_relaxed);
  std::atomic<uint64_t>* next = entryAt(unit)->facts().data();
  (next++)->store(Fact::of(graph.lengths, bounds).word, std::memory_order_relaxed);
  if (known == nullptr) return addToIndex(unit);
  for (const auto& fact : known->facts())
    (next++)->store(fact.load(std::memory_order_relaxed), std::memory_order_relaxed);
  const uint64_t before = slots()[slot].exchange(uint64_t{graph.hash} << 32 | unit, std::memory_order_acq_rel);
  entryAt(static_cast<uint32_t>(before))->superseded.store(true, std::memory_order_relaxed);
}

/// Returns false if the entry should have more room. Where threads write at once a fact may be lost, but each is true.
inline bool TranspositionTable::addFact(const Entry& entry, uint64_t lengths, Bounds bounds) {
  const auto facts = entry.facts();
  for (std::atomic<uint64_t>& word : facts) {
    const Fact old{word.load(std::memory_order_relaxed)};
    const Fact fact =
        Fact::of(lengths, old.word != 0 && old.lengths() == lengths ? bounds & old.boundsFor(lengths) : bounds);
    if (old.word == 0 || within(fact.boundsFor(old.lengths()), old.boundsFor(old.lengths()))) {
      word.store(fact.word, std::memory_order_relaxed);
      return true;
    }
  }
  if (facts.size() < kMostFacts) return false;
  facts[(lengths * 0x9e3779b97f4a7c15 >> 32) % kMostFacts].store(Fact::of(lengths, bounds).word,
                                                                 std::memory_order_relaxed);
  return true;
}

size_t TranspositionTable::allocate(Cursor& cursor, const TableLookup& graph, size_t room, int cost) {
  if (cursor.layout_ != layout_) cursor = {};
  cursor.layout_ = layout_;
  if (cursor.entriesLeft_ == 0) {
    const size_t entries = entries_.fetch_add(kEntriesAStretch, std::memory_order_relaxed) + kEntriesAStretch;
    if (entries > mostEntriesFor(slotCount_)) return 0;
    cursor.entriesLeft_ = kEntriesAStretch;
  }
  const size_t units = 1 + graph.skeleton.size() + room;
  if (cursor.next_ + units > cursor.end_) {
    const size_t stretch = std::max(units, kUnitsAStretch);
    cursor.next_ = std::min(units_.fetch_add(stretch, std::memory_order_relaxed), maxUnits_);
    cursor.end_ = std::min(cursor.next_ + stretch, maxUnits_);
    std::fill(arena_.as<uint64_t>() + cursor.next_, arena_.as<uint64_t>() + cursor.end_, 0);
    if (cursor.next_ + units > cursor.end_) return 0;
  }
  const size_t unit = std::exchange(cursor.next_, cursor.next_ + units);
  cursor.entriesLeft_ -= room == 1 ? 1 : 0;
  Entry& entry = *entryAt(unit);
  entry.hash = graph.hash;
  entry.room = static_cast<uint16_t>(room);
  entry.cost.store(cost, std::memory_order_relaxed);
  std::ranges::copy(graph.skeleton, arena_.as<uint64_t>() + unit + 1);
  return unit;
}

void TranspositionTable::addToIndex(size_t unit) {
  const uint32_t hash = entryAt(unit)->hash;
  for (size_t at = firstSlotFor(hash);; at = at + 1 == slotCount_ ? 0 : at + 1) {
    uint64_t slot = slots()[at].load(std::memory_order_relaxed);
    if (slot == 0 &&
        slots()[at].compare_exchange_strong(slot, uint64_t{hash} << 32 | unit, std::memory_order_release)) {
      return;
    }
  }
}

template <class Visit>
void TranspositionTable::forEachEntry(Visit visit) const {
  for (size_t unit = 1, end = usedUnits(); unit < end;) {
    const bool isEntry = arena_.as<uint64_t>()[unit] != 0;
    const size_t size = isEntry ? entryAt(unit)->units() : 1;
    if (isEntry && !entryAt(unit)->superseded) visit(unit, size);
    unit += size;
  }
}

template <class Visit>
void TranspositionTable::forEachCostliest(size_t maxUnits, Visit visit) const {
  std::array<size_t, kMostCost + 1> dropped{};
  forEachEntry([&](size_t unit, size_t size) { dropped[entryAt(unit)->cost] += size; });
  size_t room = maxUnits;
  for (int cost = kMostCost; cost >= 0; --cost) {
    const size_t kept = std::min(room, dropped[cost]);
    dropped[cost] -= kept;
    room -= kept;
  }
  // Of entries that cost the same, the oldest go.
  forEachEntry([&](size_t unit, size_t size) {
    size_t& left = dropped[entryAt(unit)->cost];
    if (left == 0) return visit(unit, size);
    left -= std::min(left, size);
  });
}

void TranspositionTable::rebuildIndex(size_t slotCount) {
  assert(slotCount <= maxSlots_);
  std::memset(index_.as<char>(), 0, 8 * slotCount_);
  slotCount_ = slotCount;
  // Each entry waits in a short queue while the memory of its slot is fetched.
  std::array<size_t, 16> waiting{};
  size_t next = 0;
  forEachEntry([&](size_t unit, size_t /*size*/) {
    prefetch(entryAt(unit)->hash);
    if (const size_t due = std::exchange(waiting[next++ % waiting.size()], unit); due != 0) addToIndex(due);
  });
  for (const size_t due : waiting) {
    if (due != 0) addToIndex(due);
  }
  entries_ = next;
  ++layout_;
  full_ = false;
}

void TranspositionTable::makeRoom() {
  if (slotCount_ < maxSlots_ && usedUnits() < maxUnits_) {
    return rebuildIndex(std::min(maxSlots_, (slotCount_ < kCachedSlots ? 4 : 2) * slotCount_));
  }
  size_t kept = 1;
  forEachCostliest(usedUnits() / 2, [&](size_t unit, size_t size) {
    std::memmove(arena_.as<uint64_t>() + kept, arena_.as<uint64_t>() + unit, 8 * size);
    kept += size;
  });
  units_ = kept;
  rebuildIndex(slotCount_);
}

void TranspositionTable::storeMakingRoom(const TableLookup& graph, Bounds bounds, uint64_t work) {
  for (store(ownCursor_, graph, bounds, work); full(); store(ownCursor_, graph, bounds, work)) makeRoom();
}

void TranspositionTable::clear() {
  units_ = 1;
  rebuildIndex(kFirstSlots);
}

void TranspositionTable::forEach(size_t maxBytes,
                                 const std::function<void(const TableLookup&, Bounds, int)>& visit) const {
  forEachCostliest(maxBytes / 8, [&](size_t unit, size_t /*size*/) {
    const Entry& entry = *entryAt(unit);
    for (const uint64_t word : entry.facts()) {
      const Fact fact{word};
      if (word != 0) visit({entry.hash, entry.skeleton(), fact.lengths()}, fact.boundsFor(fact.lengths()), entry.cost);
    }
  });
}

}  // namespace kibitzer::dots
