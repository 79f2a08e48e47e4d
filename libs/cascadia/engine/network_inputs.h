#pragma once

#include <array>
#include <cstdint>

// A draft as row numbers of the networks' weights. Training stores these, and needs to know nothing else of them.
namespace kibitzer::cascadia {

/// What the cell network is told of each cell that can still be filled. A cell has one row in each slot.
struct CellCodes {
  static constexpr int kSlots = 24;
  /// Hardly any board has more.
  static constexpr int kMostCells = 40;

  uint16_t cells;
  std::array<uint16_t, kSlots> firstRows;
  std::array<std::array<uint8_t, kMostCells>, kSlots> codes;

  int row(int slot, int cell) const { return firstRows[slot] + codes[slot][cell]; }
  /// Every row at once, times a `stride`.
  std::array<std::array<uint32_t, kMostCells>, kSlots> rows(uint32_t stride = 1) const {
    std::array<std::array<uint32_t, kMostCells>, kSlots> all;
    for (int slot = 0; slot < kSlots; ++slot) {
      for (int cell = 0; cell < kMostCells; ++cell) all[slot][cell] = row(slot, cell) * stride;
    }
    return all;
  }
};

/// What the networks are told of the board after a draft.
struct NetworkInputs {
  std::array<uint16_t, 96> habitat;
  std::array<uint16_t, 208> wildlife;
  CellCodes cells;
};

/// What the prior's score for a draft is made of.
struct PriorTerms {
  uint16_t count;
  std::array<uint16_t, 22> numbers;
  uint16_t uses;  ///< a bit for each use that the draft makes of its site
  std::array<uint16_t, CellCodes::kSlots> siteRows;
};

}  // namespace kibitzer::cascadia
