#include "cascadia/train/experience.h"

#include <algorithm>
#include <cmath>

#include "cascadia/eval/model.h"

namespace kibitzer::cascadia {
namespace {

/// An experience as versions 1 and 2 store it: at most two drafts, and nothing of their cells.
struct PairedExperience {
  struct Inputs {
    HabitatShape::Input habitat;
    WildlifeShape::Input wildlife;
  };
  struct Terms {
    uint16_t count;
    decltype(PriorTerms::numbers) numbers;
  };

  uint8_t turnsLeft;
  uint8_t forBonuses;
  uint16_t hasOther;
  Inputs played;
  std::array<float, 2> habitatTarget;
  float wildlifeTarget;
  Inputs other;
  Experience::Gain gap;
  std::array<Terms, 2> compared;
  float preference;

  Experience migrated() const {
    Experience now{turnsLeft, forBonuses, static_cast<uint8_t>(hasOther != 0 ? 2 : 1), 2, habitatTarget, wildlifeTarget,
                   {},        {}};
    now.drafts[0] = {gap, {played.habitat, played.wildlife, {}}, 0};
    now.drafts[1] = {{}, {other.habitat, other.wildlife, {}}, 0};
    now.proposals[0] = {preference, {compared[0].count, compared[0].numbers, 0, {}}};
    now.proposals[1] = {0, {compared[1].count, compared[1].numbers, 0, {}}};
    return now;
  }
};
static_assert(sizeof(PairedExperience) == 1336);

void require(bool sound) {
  if (!sound) throw InputError(Message("training.shard_experience"));
}

void requirePoints(float points) { require(std::abs(points) < 1000); }

/// A row below `firstUsed` stands for an absent feature in every numbering.
void renumber(std::span<uint16_t> rows, const learning::RowMap& map, int firstUsed) {
  for (uint16_t& row : rows) {
    require(row < map.wantedOf.size());
    if (row >= firstUsed) row = static_cast<uint16_t>(map.wantedOf[row]);
  }
}

void renumberCells(CellCodes& input, const learning::RowMap& map) {
  require(input.cells <= CellCodes::kMostCells);
  renumber(input.firstRows, map, 0);
  for (int slot = 0; slot < CellCodes::kSlots; ++slot)
    require(input.firstRows[slot] + std::ranges::max(input.codes[slot]) < std::ssize(map.storedOf));
}

}  // namespace

void declareInputs(learning::TensorWriter& file) {
  file.declare(HabitatShape::kName, HabitatShape::inputs());
  file.declare(WildlifeShape::kName, WildlifeShape::inputs());
  file.declare(CellShape::kName, CellShape::inputs());
  file.declare(PriorModel::kName, PriorModel::inputs());
}

Experience readExperience(learning::TensorReader& file, ByteReader& records) {
  const bool withCells = file.version() >= kVersionWithCells;
  Experience read = withCells ? records.get<Experience>() : records.get<PairedExperience>().migrated();
  const auto cellRows = [&]() -> const learning::RowMap& { return file.rowMap(CellShape::kName, CellShape::inputs()); };
  require(read.turnsLeft < kTurns && read.draftCount >= 1 && read.draftCount <= Experience::kMostDrafts &&
          read.proposalCount <= Experience::kMostProposals);
  for (const float target : {read.habitatTarget[0], read.habitatTarget[1], read.wildlifeTarget}) requirePoints(target);
  for (Experience::Draft& draft : read.drafts) {
    requirePoints(draft.gained.base);
    requirePoints(draft.gained.bonus);
    renumber(draft.inputs.habitat, file.rowMap(HabitatShape::kName, HabitatShape::inputs()), 1);
    renumber(draft.inputs.wildlife, file.rowMap(WildlifeShape::kName, WildlifeShape::inputs()), 1);
    if (withCells) renumberCells(draft.inputs.cells, cellRows());
  }
  for (auto& [value, terms] : read.proposals) {
    requirePoints(value);
    require(terms.count <= terms.numbers.size());
    renumber(terms.numbers, file.rowMap(PriorModel::kName, PriorModel::inputs()), 0);
    if (withCells) renumber(terms.siteRows, cellRows(), 0);
  }
  return read;
}

}  // namespace kibitzer::cascadia
