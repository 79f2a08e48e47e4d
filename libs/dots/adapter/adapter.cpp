#include "service/adapter.h"

#include "core/embedded.h"
#include "dots/adapter/exact_solver.h"
#include "dots/game.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/chains.h"

KIBITZER_EMBEDDED(dotsPuzzles)

namespace kibitzer::dots {
namespace {

KIBITZER_WORD(ChainKind, protocol::Words{"short", "long", "loop"});

struct BoxChain {
  ChainKind kind;
  bool opened = false;
  std::vector<std::string> boxes;
  KIBITZER_FIELDS(BoxChain, kind, opened, boxes)
};

struct OwnedBox {
  std::string box;
  int player = 0;
  KIBITZER_FIELDS(OwnedBox, box, player)
};

struct ChainControl {
  int player = 0;
  bool settled = false;
  KIBITZER_FIELDS(ChainControl, player, settled)
};

struct DotsView {
  protocol::Settings settings;
  int rows = 0;
  int columns = 0;
  std::vector<std::string> legal;
  std::vector<OwnedBox> boxes;
  std::vector<BoxChain> chains;
  std::optional<ChainControl> control;
  KIBITZER_FIELDS(DotsView, settings, rows, columns, legal, boxes, chains, control)
};

DotsView viewOf(const Position& position) {
  const Board& board = boardOf(position);
  const Grid& grid = board.grid();
  DotsView view{{}, grid.rows, grid.columns, position.legalMoves(), {}, {}, {}};
  view.settings.assign({{"size", sizeName(grid)}, {"players", std::to_string(board.players())}});
  for (int box = 0; box < grid.dots(); ++box) {
    if (grid.isBox(box) && board.owner(box) != Board::kNobody)
      view.boxes.push_back({dotName(grid, box), board.owner(box) + 1});
  }
  const std::vector<Chain> chains = findChains(board);
  for (const Chain& chain : chains) {
    view.chains.push_back({ChainKind(chain.loop ? "loop" : chain.isLong() ? "long" : "short"), chain.openEnds > 0, {}});
    for (const int box : chain.boxes) view.chains.back().boxes.push_back(dotName(grid, box));
  }
  if (const auto control = findControl(board, chains)) view.control = {control->player + 1, control->settled};
  return view;
}

class DotsAdapter final : public service::Adapter {
 public:
  using Adapter::Adapter;

  Types types() const override { return {.view = protocol::makeAny(DotsView{})}; }
  std::vector<service::Setting> settings() const override {
    return {{{.key = "size", .default_ = sizeName(Grid{}), .least = 1, .most = kMaxSide},
             "RxC",
             "rows and columns of boxes (default: 5x5)"},
            {{.key = "players", .default_ = std::to_string(kMinPlayers), .least = kMinPlayers, .most = kMaxPlayers}}};
  }
  protocol::Any view(const Position& position, Language /*language*/) const override {
    return protocol::makeAny(viewOf(position));
  }

  const service::ExactSolver* solver() const override { return &exactSolver(); }
  std::string_view puzzles() const override { return dotsPuzzles(); }
  // Greedy draws safe lines at random, so an opening hands nobody a box.
  service::MatchDefaults matchDefaults() const override { return {.openingBot = "greedy"}; }
};

}  // namespace

const service::Adapter& adapter() {
  static const DotsAdapter kAdapter(game());
  return kAdapter;
}

}  // namespace kibitzer::dots
