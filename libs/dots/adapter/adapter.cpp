#include "service/adapter.h"

#include "core/embedded.h"
#include "dots/adapter/chain_report.h"
#include "dots/adapter/exact_solver.h"
#include "dots/game.h"
#include "dots/notation/notation.h"
#include "dots/notation/openings.h"
#include "dots/notation/writer.h"
#include "dots/position.h"
#include "dots/view/chains.h"
#include "dots/view/endgame.h"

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
  std::optional<std::string> golemRecord;
  KIBITZER_FIELDS(DotsView, settings, rows, columns, legal, boxes, chains, control, golemRecord)
};

const Record& recordOf(const Position& position) { return dynamic_cast<const DotsPosition&>(position).record(); }

DotsView viewOf(const Position& position) {
  const Board& board = boardOf(position);
  const Grid& grid = board.grid();
  DotsView view{{}, grid.rows, grid.columns, position.legalMoves(), {}, {}, {}, {}};
  view.settings.assign({{"size", sizeName(grid)}, {"players", std::to_string(board.players())}});
  const Record& record = recordOf(position);
  if (record.namedStart != Start::Empty) view.settings.emplace_back("start", nameOf(record.namedStart));
  if (record.notation != Notation::Dots) view.settings.emplace_back("notation", nameOf(record.notation));
  if (!whyNoGolemRecord(record)) view.golemRecord = writeGolemRecord(record);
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
            {{.key = "players", .default_ = std::to_string(kMinPlayers), .least = kMinPlayers, .most = kMaxPlayers}},
            {service::choiceSetting("start", kStartNames), "START",
             "empty (the default), swedish (border drawn) or icelandic (two sides drawn)"},
            {service::choiceSetting("notation", kNotationNames), "NAME",
             "dots, as in a1-b1 (the default), or golem, as in Little Golem's f5"}};
  }
  protocol::Any view(const Position& position, Language /*language*/) const override {
    return protocol::makeAny(viewOf(position));
  }

  std::vector<service::Handler> handlers() const override { return {nimstringHandler()}; }
  const service::ExactSolver* solver() const override { return &exactSolver(); }
  std::string_view puzzles() const override { return dotsPuzzles(); }
  // Greedy draws safe lines at random, so an opening hands nobody a box.
  service::MatchDefaults matchDefaults() const override { return {.openingBot = "greedy"}; }
  std::vector<service::Opening> readOpenings(const text::Document& file, const Position& start) const override {
    return dots::readOpenings(file, recordOf(start));
  }

  std::vector<int> gains(const Position& position) const override {
    const Board& board = boardOf(position);
    std::vector<int> boxes;
    for (const Line line : board.openLinesInOrder()) boxes.push_back(board.boxesClosedBy(line));
    return boxes;
  }
  service::Facts facts(const Position& game) const override {
    Board board = recordOf(game).start;
    int doubleCrosses = 0;
    for (const Line line : recordOf(game).moves) doubleCrosses += board.play(line) == 2 ? 1 : 0;
    if (board.players() != 2) return {{"double_crosses", doubleCrosses}};
    const Endgame endgame = Endgame::of(recordOf(game).start, recordOf(game).moves);
    return {{"double_crosses", doubleCrosses}, {"long_chains", endgame.longChains()}, {"loops", endgame.loops()}};
  }

  std::string exported(const Position& position) const override { return writeGolemRecord(recordOf(position)); }
  std::optional<service::ChainReport> chains(const Position& position, Language language) const override {
    return chainReportOf(position, language);
  }
};

}  // namespace

const service::Adapter& adapter() {
  static const DotsAdapter kAdapter(game());
  return kAdapter;
}

}  // namespace kibitzer::dots
