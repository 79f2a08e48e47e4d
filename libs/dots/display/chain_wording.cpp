#include "dots/display/chain_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dots/view/chains.h"

namespace kibitzer::dots {
namespace {

Message chainInWords(const Grid& grid, const Chain& chain, Notation notation) {
  std::vector<std::string> names;
  for (const int box : chain.boxes) names.push_back(boxName(grid, box, notation));
  const char* kind = chain.loop           ? "dots_chains.loop"
                     : chain.openEnds > 0 ? "dots_chains.opened"
                     : chain.isLong()     ? "dots_chains.long"
                                          : "dots_chains.short";
  return Message(kind, {{"length", chain.boxes.size()}, {"boxes", fmt::to_string(fmt::join(names, " "))}});
}

/// As the books write it: 0, *1, *2.
std::string nimberName(int value) { return value == 0 ? "0" : fmt::format("*{}", value); }

Message verdictOf(const Board& board, const NimValues& values, Notation notation,
                  std::span<const std::string> players) {
  const std::string& mover = players[board.turn()];
  if (values.loony) return Message("dots_chains.loony", {{"player", mover}});
  if (!values.value) return Message("dots_chains.value_unknown");
  if (*values.value == 0) return Message("dots_chains.value_zero", {{"player", mover}});
  std::vector<std::string> names;
  for (const Line line : values.winningLines) names.push_back(lineName(board.grid(), line, notation));
  const std::string value = nimberName(*values.value);
  if (names.empty()) return Message("dots_chains.value_wins", {{"value", value}, {"player", mover}});
  const std::vector<std::string_view> lines(names.begin(), names.end());
  return Message("dots_chains.value_wins_by", {{"value", value}, {"player", mover}, {"lines", anyOf(lines)}});
}

}  // namespace

std::vector<Message> chainsInWords(const Board& board, Notation notation, std::span<const std::string> players) {
  const std::vector<Chain> chains = findChains(board);
  std::vector<Message> sentences;
  for (const Chain& chain : chains) sentences.push_back(chainInWords(board.grid(), chain, notation));
  if (chains.empty()) sentences.emplace_back("dots_chains.none");
  if (const std::optional<Control> control = findControl(board, chains)) {
    sentences.push_back(Message(control->settled ? "dots_chains.control" : "dots_chains.likely_control",
                                {{"player", players[control->player]}}));
  }
  return sentences;
}

std::vector<Message> nimValuesInWords(const Board& board, const NimValues& values, Notation notation,
                                      std::span<const std::string> players) {
  std::vector<Message> sentences;
  if (values.boxesFirst && !values.regions.empty()) sentences.emplace_back("dots_chains.boxes_first");
  for (const auto& [firstBox, boxes, value] : values.regions) {
    const std::string box = boxName(board.grid(), firstBox, notation);
    sentences.push_back(
        value ? Message("dots_chains.region", {{"count", boxes}, {"box", box}, {"value", nimberName(*value)}})
              : Message("dots_chains.region_unknown", {{"boxes", boxes}, {"box", box}}));
  }
  sentences.push_back(values.regions.empty() ? Message("dots_chains.nothing_left")
                                             : verdictOf(board, values, notation, players));
  return sentences;
}

}  // namespace kibitzer::dots
