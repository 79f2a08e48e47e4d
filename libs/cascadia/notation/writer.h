#pragma once

#include <span>
#include <string>

#include "cascadia/notation/record.h"
#include "cascadia/notation/settings.h"

namespace kibitzer::cascadia {

/// The rows and columns that some cells span.
struct Bounds {
  CellName first;
  CellName last;

  explicit Bounds(CellName only) : first(only), last(only) {}
  Bounds(const Board& board, CellNames names);
  void include(CellName name);
};

/// The keys of the whole table, less the market.
std::string tableKeys(const Scene& scene, NamedReadings named = NamedReadings::Unusual);
/// A player's keys, less `player` and `origin`. `seat` is given only if the board does not stand in seat order.
std::string playerKeys(const Scene& scene, int seat, bool inOrder);
/// A player's picture as typed rows, with its `origin` if it needs one.
std::string boardText(const Scene& scene, int seat);
struct PictureCell {
  CellName name;
  std::string word;
};
/// The same for any cells, even those that no board could hold.
std::string pictureText(std::span<const PictureCell> cells, CellNames names, bool tokensAlone);
/// Whether a seat has anything to write: a board, or a name.
bool isWritten(const Scene& scene, int seat);

std::string positionText(const Scene& scene, NamedReadings named = NamedReadings::Unusual);
std::string gameText(const Record& record);

std::string spellStep(const Record& record, const Record::Step& step);

}  // namespace kibitzer::cascadia
