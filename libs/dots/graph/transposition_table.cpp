#include "dots/graph/transposition_table.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kFirstSlots = size_t{1} << 12;
/// An index that outgrows the processor's cache is kept as small as it can be.
constexpr size_t kCachedSlots = size_t{1} << 20;
constexpr size_t kLeastBytes = size_t{1} << 18;
constexpr uint64_t kMostBytes = uint64_t{32} << 30;  // units are counted in 32 bits
constexpr int kCosts = 65;

size_t usable(size_t bytes) { return static_cast<size_t>(std::clamp<uint64_t>(bytes, kLeastBytes, kMostBytes)); }

}  // namespace

void TranspositionTable::Entry::narrow(Bounds bounds, uint64_t work) {
  uint32_t state = state_.load(std::memory_order_relaxed);
  const int newCost = std::max(cost(), static_cast<int>(std::bit_width(work)));
  while (!state_.compare_exchange_weak(state, stateOf(boundsOf(state) & bounds, newCost), std::memory_order_relaxed)) {
  }
}

TranspositionTable::TranspositionTable(size_t bytes)
    : maxSlots_(usable(bytes) / 4 / 8),
      maxUnits_(usable(bytes) / 8 - maxSlots_),
      slotCount_(kFirstSlots),
      index_(8 * maxSlots_),
      arena_(8 * maxUnits_) {}

void TranspositionTable::store(uint32_t hash, KeyView key, Bounds bounds, uint64_t work) {
  if (Entry* known = find(hash, key)) return known->narrow(bounds, work);
  const auto unit = allocate(Entry::unitsFor(key.size()));
  if (!unit) return full_.store(true, std::memory_order_relaxed);
  Entry* entry = entryAt(*unit);
  entry->hash_ = hash;
  entry->state_.store(Entry::stateOf(bounds, static_cast<int>(std::bit_width(work))), std::memory_order_relaxed);
  entry->size_ = static_cast<uint16_t>(key.size());
  std::memcpy(arena_.as<char>() + 8 * *unit + Entry::kHeaderBytes, key.data(), key.size_bytes());
  addToIndex(*unit);
}

std::optional<size_t> TranspositionTable::allocate(size_t units) {
  for (Usage old = used();;) {
    // The index stays half empty, so that every scan soon meets an empty slot.
    if (old.units + units > maxUnits_ || 2 * size_t{old.entries} >= slotCount_) return std::nullopt;
    const Usage next{static_cast<uint32_t>(old.units + units), old.entries + 1};
    if (used_.compare_exchange_weak(old, next, std::memory_order_relaxed)) return old.units;
  }
}

void TranspositionTable::addToIndex(size_t unit) {
  const uint32_t hash = entryAt(unit)->hash_;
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
  for (size_t unit = 1, end = used().units; unit < end;) {
    const size_t size = Entry::unitsFor(entryAt(unit)->size_);
    visit(unit, size);
    unit += size;
  }
}

template <class Visit>
void TranspositionTable::forEachCostliest(size_t maxUnits, Visit visit) const {
  std::array<size_t, kCosts> dropped{};
  forEachEntry([&](size_t unit, size_t size) { dropped[entryAt(unit)->cost()] += size; });
  size_t room = maxUnits;
  for (int cost = kCosts - 1; cost >= 0; --cost) {
    const size_t kept = std::min(room, dropped[cost]);
    dropped[cost] -= kept;
    room -= kept;
  }
  // Of entries that cost the same, the oldest go.
  forEachEntry([&](size_t unit, size_t size) {
    size_t& left = dropped[entryAt(unit)->cost()];
    if (left == 0) return visit(unit, size);
    left -= std::min(left, size);
  });
}

void TranspositionTable::rebuildIndex(size_t slotCount) {
  assert(2 * entries() <= slotCount && slotCount <= maxSlots_);
  std::memset(index_.as<char>(), 0, 8 * slotCount_);
  slotCount_ = slotCount;
  // Each entry waits in a short queue while the memory of its slot is fetched.
  std::array<size_t, 16> waiting{};
  size_t next = 0;
  forEachEntry([&](size_t unit, size_t /*size*/) {
    prefetch(entryAt(unit)->hash_);
    if (const size_t due = std::exchange(waiting[next++ % waiting.size()], unit); due != 0) addToIndex(due);
  });
  for (const size_t due : waiting) {
    if (due != 0) addToIndex(due);
  }
  full_ = false;
}

void TranspositionTable::makeRoom() {
  if (slotCount_ < maxSlots_ && 2 * entries() >= slotCount_) {
    return rebuildIndex(std::min(maxSlots_, (slotCount_ < kCachedSlots ? 4 : 2) * slotCount_));
  }
  Usage kept{.units = 1, .entries = 0};
  forEachCostliest(used().units / 2, [&](size_t unit, size_t size) {
    std::memmove(arena_.as<uint64_t>() + kept.units, arena_.as<uint64_t>() + unit, 8 * size);
    kept.units += static_cast<uint32_t>(size);
    ++kept.entries;
  });
  used_ = kept;
  rebuildIndex(slotCount_);
}

void TranspositionTable::storeMakingRoom(uint32_t hash, KeyView key, Bounds bounds, uint64_t work) {
  for (store(hash, key, bounds, work); full(); store(hash, key, bounds, work)) makeRoom();
}

void TranspositionTable::clear() {
  used_ = {.units = 1, .entries = 0};
  rebuildIndex(kFirstSlots);
}

void TranspositionTable::save(ByteWriter& writer, size_t maxBytes) const {
  forEachCostliest(maxBytes / 8, [&](size_t unit, size_t /*size*/) {
    const Entry& entry = *entryAt(unit);
    writer.put(entry.hash_);
    writer.put(entry.state_.load(std::memory_order_relaxed));
    writer.put(entry.size_);
    writer.putAll(entry.key());
  });
}

void TranspositionTable::forEach(const std::function<void(KeyView, Bounds)>& visit) const {
  forEachEntry([&](size_t unit, size_t /*size*/) { visit(entryAt(unit)->key(), entryAt(unit)->bounds()); });
}

void TranspositionTable::load(ByteReader& reader) {
  while (!reader.rest().empty()) {
    const auto hash = reader.get<uint32_t>();
    const auto state = reader.get<uint32_t>();
    Key key;
    key.size = reader.get<uint16_t>();
    const uint32_t cost = state >> 22;
    if (key.size > Key::kCapacity || cost >= kCosts) throw InputError(Message("dots_solver.damaged_entry"));
    reader.getAll(std::span(key.words.data(), key.size));
    storeMakingRoom(hash, key.view(), Entry::boundsOf(state), cost == 0 ? 0 : uint64_t{1} << (cost - 1));
  }
}

}  // namespace kibitzer::dots
