#include "dots/view/nim_values.h"

#include <algorithm>
#include <bitset>

#include "dots/eval/nimstring.h"
#include "dots/graph/from_board.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kNimTableBytes = size_t{8} << 20;
constexpr uint64_t kNimWork = 200'000;

using BoxSet = std::bitset<kMaxDots>;

/// Of a board with nothing to take. All calls share one limit.
std::optional<int> nimValue(Nimstring& nimstring, const Board& board) {
  return nimstring.value(graphOf(board), {.examined = kNimWork});
}

BoxSet regionAround(const Board& board, int first) {
  BoxSet region;
  region[first] = true;
  for (std::vector<int> waiting{first}; !waiting.empty();) {
    const int box = waiting.back();
    waiting.pop_back();
    for (const Line side : board.grid().sidesOf(box)) {
      for (const int other : board.grid().boxesBeside(side)) {
        if (!board.isOpen(side) || other == Grid::kOutside || region[other]) continue;
        region[other] = true;
        waiting.push_back(other);
      }
    }
  }
  return region;
}

Board withOnly(const BoxSet& region, Board board) {
  for (const Line line : board.openLines()) {
    const auto [before, after] = board.grid().boxesBeside(line);
    if (!region[before == Grid::kOutside ? after : before]) board.play(line);
  }
  return board;
}

/// Smallest first, so that a large one cannot use up the work before the others have their values.
std::vector<NimRegion> valuedRegions(Nimstring& nimstring, const Board& board) {
  std::vector<NimRegion> regions;
  BoxSet seen;
  for (int box = 0; box < board.grid().dots(); ++box) {
    if (seen[box] || !board.isBox(box) || board.owner(box) != Board::kNobody) continue;
    const BoxSet region = regionAround(board, box);
    seen |= region;
    regions.push_back({box, static_cast<int>(region.count()), std::nullopt});
  }
  std::ranges::stable_sort(regions, {}, &NimRegion::boxes);
  for (NimRegion& region : regions)
    region.value = nimValue(nimstring, withOnly(regionAround(board, region.firstBox), board));
  return regions;
}

}  // namespace

std::optional<NimValues> nimValuesOf(const Board& board) {
  if (board.over() || board.players() != 2) return std::nullopt;
  Board rest = board;
  const Capturable onOffer = takeAll(rest);
  NimValues values{onOffer.declinable > 0, onOffer.boxes > 0, 0, {}, {}};
  Nimstring nimstring(kNimTableBytes);
  values.regions = valuedRegions(nimstring, rest);
  for (const NimRegion& region : values.regions)
    values.value = values.value && region.value ? std::optional(*values.value ^ *region.value) : std::nullopt;
  if (values.loony || values.value.value_or(0) == 0) return values;
  for (const Line line : rest.openLines()) {
    const AfterLine after(rest, line);
    if (after.capturable.declinable == 0 && nimValue(nimstring, after.rest) == 0) values.winningLines.push_back(line);
  }
  std::ranges::sort(values.winningLines, {}, [](Line line) { return line.id(); });
  return values;
}

}  // namespace kibitzer::dots
