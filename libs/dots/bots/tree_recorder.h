#pragma once

#include <algorithm>
#include <vector>

#include "dots/notation/notation.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// Notes the tree of each pass of a search, and gives up on one that has too many nodes.
class TreeRecorder {
 public:
  TreeRecorder(const Grid& grid, size_t mostNodes) : grid_(grid), mostNodes_(mostNodes) {}

  void begin() {
    nodes_ = {{.move = {}, .maximising = true}};
    path_ = {0};
    recording_ = mostNodes_ > 0;
  }
  void enter(Line line, bool maximising) {
    if (add(line, maximising)) path_.push_back(nodes_.size() - 1);
  }
  /// A value outside the window is only a bound.
  void leave(int value, int alpha, int beta) {
    if (!recording_) return;
    TreeNode& node = nodes_[path_.back()];
    node.value = value;
    node.kind = value <= alpha ? ValueKind::AtMost : value >= beta ? ValueKind::AtLeast : ValueKind::Exact;
    path_.pop_back();
  }
  void cutOffAfter(Line last, const Board& board) {
    if (!recording_) return;
    const LineList lines = board.openLines();
    for (const auto* line = std::ranges::find(lines, last) + 1; line != lines.end() && add(*line, false); ++line)
      nodes_.back().cutOff = true;
  }
  void end(int value) {
    if (!recording_) return;
    nodes_[0].value = value;
    deepest_ = std::move(nodes_);
  }

  const std::vector<TreeNode>& deepest() const { return deepest_; }

 private:
  bool add(Line line, bool maximising) {
    recording_ = recording_ && nodes_.size() < mostNodes_;
    if (recording_) nodes_.push_back({static_cast<int>(path_.size()), lineName(grid_, line), maximising});
    return recording_;
  }

  Grid grid_;
  size_t mostNodes_;
  bool recording_ = false;
  std::vector<TreeNode> nodes_;
  std::vector<size_t> path_;
  std::vector<TreeNode> deepest_;
};

}  // namespace kibitzer::dots
