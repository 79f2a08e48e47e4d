#include "cascadia/plain_scoring.h"

#include <algorithm>
#include <functional>
#include <set>
#include <stdexcept>
#include <vector>

namespace kibitzer::cascadia::plain {
namespace {

using Cells = std::vector<Cell>;

int size(const Cells& cells) { return static_cast<int>(cells.size()); }
bool has(const Cells& cells, Cell cell) { return std::find(cells.begin(), cells.end(), cell) != cells.end(); }
int lookUp(std::initializer_list<int> table, int count) {
  return table.begin()[std::min<size_t>(count, table.size() - 1)];
}

bool adjacent(Cell a, Cell b) {
  const int q = a.first - b.first;
  const int r = a.second - b.second;
  return q * q + q * r + r * r == 1;
}

int neighboursIn(const Cells& cells, Cell cell) {
  return static_cast<int>(std::ranges::count_if(cells, [&](Cell other) { return adjacent(cell, other); }));
}

std::vector<Cells> groups(Cells left, const std::function<bool(Cell, Cell)>& joined = adjacent) {
  std::vector<Cells> found;
  while (!left.empty()) {
    Cells group{left.back()};
    left.pop_back();
    for (size_t next = 0; next < group.size(); ++next) {
      for (const Cell& cell : left) {
        if (joined(group[next], cell)) group.push_back(cell);
      }
      std::erase_if(left, [&](Cell cell) { return has(group, cell); });
    }
    found.push_back(group);
  }
  return found;
}

/// The best total over every way to divide the cells into parts.
int bestDivision(const Cells& cells, int largestPart, const std::function<int(const Cells&)>& value) {
  std::vector<int> worth(size_t{1} << cells.size());
  std::vector<int> best(worth.size());
  for (unsigned set = 1; set < worth.size(); ++set) {
    if (countBits(set) <= largestPart) {
      Cells part;
      for (const int index : EachBit(set)) part.push_back(cells[index]);
      worth[set] = value(part);
    }
    for (unsigned part = set; part != 0; part = (part - 1) & set)
      best[set] = std::max(best[set], worth[part] + best[set ^ part]);
  }
  return best.back();
}

/// How many of each animal touch any of the cells, from outside them.
PerAnimal<int> around(const Tokens& tokens, const Cells& cells) {
  PerAnimal<int> counts{};
  for (const auto& [cell, animal] : tokens)
    counts[animal] += !has(cells, cell) && neighboursIn(cells, cell) > 0 ? 1 : 0;
  return counts;
}

[[noreturn]] void noTwin() { throw std::logic_error("this card has no plain twin"); }

int bears(char card, const Cells& cells) {
  std::map<int, int> bySize;
  for (const Cells& group : groups(cells)) ++bySize[size(group)];
  if (card == 'A') return lookUp({0, 4, 11, 19, 27}, bySize[2]);
  if (card == 'B') return 10 * bySize[3];
  if (card == 'D') return 5 * bySize[2] + 8 * bySize[3] + 13 * bySize[4];
  if (card != 'C') noTwin();
  return 2 * bySize[1] + 5 * bySize[2] + 8 * bySize[3] + (bySize[1] * bySize[2] * bySize[3] > 0 ? 3 : 0);
}

int touchingPairs(const Cells& cells) {
  int ends = 0;
  for (const Cell& cell : cells) ends += neighboursIn(cells, cell);
  return ends / 2;
}

bool isLine(const Cells& cells) {
  const auto constant = [&](int q, int r) {
    return std::ranges::all_of(
        cells, [&](Cell c) { return q * (c.first - cells[0].first) + r * (c.second - cells[0].second) == 0; });
  };
  return (constant(1, 0) || constant(0, 1) || constant(1, 1)) && touchingPairs(cells) == size(cells) - 1;
}

bool hasCentre(const Cells& cells) {
  for (int direction = 0; direction < 6; ++direction) {
    if (neighboursIn(cells, step(cells[0], direction)) == size(cells)) return true;
  }
  return false;
}

int elk(const Rules& rules, const Cells& cells) {
  const auto shape = [](const Cells& part) { return lookUp({0, 2, 5, 9, 13}, size(part)); };
  const auto herd = [](const Cells& part) { return lookUp({0, 2, 4, 7, 10, 14, 18, 23, 28}, size(part)); };
  const auto whole = [](const Cells& part) { return groups(part).size() == 1; };
  switch (rules.cards[Elk]->name[0]) {
    case 'A':
      return bestDivision(cells, 4, [&](const Cells& part) { return isLine(part) ? shape(part) : 0; });
    case 'B':
      return bestDivision(cells, 4, [&](const Cells& part) {
        return touchingPairs(part) == lookUp({0, 0, 1, 3, 5}, size(part)) ? shape(part) : 0;
      });
    case 'D':
      return bestDivision(cells, 6, [&](const Cells& part) {
        return hasCentre(part) && (rules.readings.ringsWithGaps || whole(part))
                   ? lookUp({0, 2, 5, 8, 12, 16, 21}, size(part))
                   : 0;
      });
    default:
      noTwin();
    case 'C':
      int total = 0;
      for (const Cells& group : groups(cells)) {
        total += rules.readings.flatHerds
                     ? herd(group)
                     : bestDivision(group, 8, [&](const Cells& part) { return whole(part) ? herd(part) : 0; });
      }
      return total;
  }
}

int salmon(const Rules& rules, const Tokens& tokens, const Cells& cells) {
  const auto crowded = [&](Cell cell) { return neighboursIn(cells, cell) >= 3; };
  Cells kept = cells;
  if (rules.readings.trimmedBranches) std::erase_if(kept, crowded);
  int total = 0;
  for (const Cells& run : groups(kept)) {
    if (std::ranges::any_of(run, crowded)) continue;
    const PerAnimal<int> near = around(tokens, run);
    const std::array byCard{lookUp({0, 2, 5, 8, 12, 16, 20, 25}, size(run)), lookUp({0, 2, 4, 9, 11, 17}, size(run)),
                            lookUp({0, 0, 0, 10, 12, 15}, size(run)),
                            size(run) < 3 ? 0 : size(run) + near[Bear] + near[Elk] + near[Hawk] + near[Fox]};
    total += byCard.at(rules.cards[Salmon]->name[0] - 'A');
  }
  return total;
}

/// The hawks that one hawk sees, each with the number of different animals between the two.
std::map<Cell, int> seenFrom(const Tokens& tokens, Cell hawk) {
  std::map<Cell, int> seen;
  for (int direction = 0; direction < 6; ++direction) {
    std::set<Animal> between;
    Cell cell = hawk;
    for (int steps = 1; steps < 24; ++steps) {
      cell = step(cell, direction);
      const auto token = tokens.find(cell);
      if (token == tokens.end()) continue;
      if (token->second == Hawk && steps > 1) seen[cell] = static_cast<int>(between.size());
      if (token->second == Hawk) break;
      between.insert(token->second);
    }
  }
  return seen;
}

int hawks(char card, const Tokens& tokens, const Cells& cells) {
  std::map<Cell, std::map<Cell, int>> seen;
  int alone = 0;
  int connected = 0;
  int ends = 0;
  for (const Cell& hawk : cells) {
    if (card != 'A') seen[hawk] = seenFrom(tokens, hawk);
    alone += neighboursIn(cells, hawk) == 0 ? 1 : 0;
    connected += neighboursIn(cells, hawk) == 0 && !seen[hawk].empty() ? 1 : 0;
    ends += static_cast<int>(seen[hawk].size());
  }
  if (card == 'A') return lookUp({0, 2, 5, 8, 11, 14, 18, 22, 26}, alone);
  if (card == 'B') return lookUp({0, 0, 5, 9, 12, 16, 20, 24, 28}, connected);
  if (card == 'C') return 3 * ends / 2;
  if (card != 'D') noTwin();
  return bestDivision(
      cells, 2, [&](const Cells& part) { return size(part) == 2 ? lookUp({0, 4, 7, 9}, seen[part[0]][part[1]]) : 0; });
}

int foxes(char card, const Tokens& tokens, const Cells& cells) {
  const auto pairs = [&](const Cells& centre) {
    const PerAnimal<int> near = around(tokens, centre);
    return static_cast<int>(std::count_if(near.begin(), near.begin() + Fox, [](int count) { return count >= 2; }));
  };
  if (card == 'D') {
    return bestDivision(cells, 2, [&](const Cells& part) {
      return touchingPairs(part) == 1 ? lookUp({0, 5, 7, 9, 11}, pairs(part)) : 0;
    });
  }
  if (card > 'D') noTwin();
  int total = 0;
  for (const Cell& fox : cells) {
    const PerAnimal<int> near = around(tokens, {fox});
    if (card == 'A') total += 5 - static_cast<int>(std::ranges::count(near, 0));
    if (card == 'B') total += lookUp({0, 3, 5, 7}, pairs({fox}));
    if (card == 'C') total += *std::max_element(near.begin(), near.begin() + Fox);
  }
  return total;
}

}  // namespace

Cell step(Cell cell, int direction) { return {cell.first + kSteps[direction].q, cell.second + kSteps[direction].r}; }

Terrain terrainOnEdge(LaidTile laid, int direction) {
  return (direction + 6 - laid.rotation) % 6 < 3 ? laid.tile.first : laid.tile.second;
}

Tiles tilesOf(const Board& board) {
  Tiles tiles;
  for (int tile = 0; tile < board.size(); ++tile) tiles[{board.place(tile).q, board.place(tile).r}] = board.tile(tile);
  return tiles;
}

Tokens tokensOf(const Board& board) {
  Tokens tokens;
  for (int tile = 0; tile < board.size(); ++tile) {
    if (const std::optional<Animal> token = board.token(tile))
      tokens[{board.place(tile).q, board.place(tile).r}] = *token;
  }
  return tokens;
}

int largestCorridor(const Tiles& tiles, Terrain terrain) {
  Cells cells;
  for (const auto& [cell, laid] : tiles) {
    if (laid.tile.shows(terrain)) cells.push_back(cell);
  }
  const auto joined = [&](Cell a, Cell b) {
    for (int direction = 0; direction < 6; ++direction) {
      if (step(a, direction) == b)
        return terrainOnEdge(tiles.at(a), direction) == terrain &&
               terrainOnEdge(tiles.at(b), (direction + 3) % 6) == terrain;
    }
    return false;
  };
  int largest = 0;
  for (const Cells& corridor : groups(cells, joined)) largest = std::max(largest, size(corridor));
  return largest;
}

int wildlife(const Rules& rules, const Tokens& tokens, Animal animal) {
  Cells cells;
  for (const auto& [cell, token] : tokens) {
    if (token == animal) cells.push_back(cell);
  }
  const std::string_view name = rules.cards[animal]->name;
  if (name == "family" || name == "intermediate") {
    int total = 0;
    for (const Cells& group : groups(cells))
      total += name == "family" ? lookUp({0, 2, 5, 9}, size(group)) : lookUp({0, 0, 5, 8, 12}, size(group));
    return total;
  }
  if (name.size() != 1) noTwin();
  const char card = name[0];
  if (animal == Bear) return bears(card, cells);
  if (animal == Elk) return elk(rules, cells);
  if (animal == Salmon) return salmon(rules, tokens, cells);
  return animal == Hawk ? hawks(card, tokens, cells) : foxes(card, tokens, cells);
}

}  // namespace kibitzer::cascadia::plain
