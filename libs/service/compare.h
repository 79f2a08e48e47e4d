#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "service/advise.h"

namespace kibitzer::service {

/// A larger tree is no longer a picture.
constexpr size_t kMostTreeNodes = 120;

struct MethodView {
  std::string label;
  RatedMove choice;  ///< with the method's own value
  uint64_t examined = 0;
  double seconds = 0;
  std::optional<RatedMove> worth = std::nullopt;  ///< the same move as the judge values it
  std::vector<TraceStep> trace = {};
  std::vector<TreeNode> tree = {};  ///< with a trace, of a method that searches a plain tree
};

/// One position as several methods see it. The judge is the strongest bot, asked for the value of every move.
struct Comparison {
  uint64_t seed = 0;
  RatedMove judgesChoice;
  std::vector<MethodView> methods;
};

/// The game's textbook methods, then its best.
std::vector<BotSpec> usualMethods(const Game& game);

using MakeBot = std::function<std::unique_ptr<Bot>(const Game&, const BotSpec&)>;

/// Each method, and the judge, thinks as `shared` says unless it has options of its own.
Comparison compare(const GameFile& file, std::vector<BotSpec> methods, const Thinking& shared, uint64_t seed,
                   bool trace, const MakeBot& make);

protocol::Comparison comparisonAnswer(const GameFile& file, const Comparison& comparison, Language language);

}  // namespace kibitzer::service
