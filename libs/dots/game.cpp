#include "dots/game.h"

#include "core/files.h"
#include "dots/bots/best.h"
#include "dots/bots/levels.h"
#include "dots/bots/simple.h"
#include "dots/coach/coach.h"
#include "dots/notation/foreign/foreign.h"
#include "dots/notation/reader.h"
#include "dots/position.h"
#include "dots/solve/solve.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// A file of either kind takes the place of the built-in one.
Models modelsWith(const std::string& path) {
  try {
    const std::string bytes = readFile(path, 2 * std::max(sizeof(Model), sizeof(Network)));
    return bytes.starts_with(kNetworkFile.magic) ? Models{.network = readNetwork(bytes)}
                                                 : Models{.ordering = readModel(bytes)};
  } catch (const InputError& error) {
    throw InputError(Message("file.at_path", {{"path", text::printable(path)}, {"cause", error.message()}}));
  }
}

WorkDone solveEmptyBoard() {
  SolveJob job;
  job.useBook = false;
  const Solution solution = solve(Board({3, 4}, 2), job);
  WorkDone done{solution.examined};
  done.sign(solution.examined);
  for (const std::string& line : solution.play) done.sign(line);
  return done;
}

class DotsGame final : public Game {
 public:
  std::string_view name() const override { return "dots"; }
  std::string_view title() const override { return "Dots and Boxes"; }
  std::string_view moveHelp() const override {
    return "A move is a line between two neighbouring dots, such as a1-b1 or a1a2.\n"
           "A dot is its letter from the top of the board and its number from the side.\n"
           "Whoever draws the fourth side of a box owns it, and draws another line.";
  }

  std::vector<std::string_view> fileKeys() const override { return {kKeys.begin(), kKeys.end()}; }
  Evidence evidenceIn(const text::Document& document) const override { return evidenceOfDots(document); }
  std::vector<text::Document> recordsIn(const text::Document& document) const override {
    std::vector<text::Document> records = golemRecordsIn(document);
    if (records.size() == 1) records.clear();
    return records;
  }
  std::unique_ptr<Position> read(const text::Document& document, Purpose purpose) const override {
    std::vector<Warning> warnings;
    Record record = readRecord(document, purpose, &warnings);
    return std::make_unique<DotsPosition>(std::move(record), std::move(warnings));
  }
  std::unique_ptr<Position> start(const text::Document& settings, const Deal& /*deal*/) const override {
    return read(settings, Purpose::Play);
  }

  std::vector<std::string_view> botNames() const override {
    std::vector<std::string_view> names{"random", "greedy", "minimax", "mcts", "mirror"};
    for (const Level& level : levels()) names.push_back(level.bot);
    names.emplace_back("best");
    return names;
  }
  std::vector<BotOption> botOptions() const override {
    return {{"greedy", "ties", {"random", "first"}}, {"minimax", "depth", {}, 99}, {"minimax", "prune", {"yes", "no"}}};
  }
  const Coach* coach() const override { return &dots::coach(); }
  std::vector<Workload> workloads() const override {
    return {selfPlayWorkload("greedy-5x5", *this, {"greedy", "size: 5x5", 10'000}),
            selfPlayWorkload("greedy-25x25", *this, {"greedy", "size: 25x25", 300}),
            selfPlayWorkload("minimax-5x5", *this, {"minimax", "size: 5x5", 2, 100'000}),
            {"solve-3x4", "positions", solveEmptyBoard},
            selfPlayWorkload("best-5x5", *this, {"best", "size: 5x5", 1, 50'000}),
            selfPlayWorkload("best-9x9", *this, {"best", "size: 9x9", 1, 10'000})};
  }
  std::unique_ptr<Bot> makeBot(const BotChoice& choice) const override {
    if (choice.name == "best") {
      return makeBestBot(choice.modelPath ? modelsWith(*choice.modelPath) : Models());
    }
    if (choice.modelPath) throw InputError(Message("dots_bot.takes_no_model", {{"bot", text::excerpt(choice.name)}}));
    if (choice.name == "random") return makeSimpleBot(adviseAtRandom);
    if (choice.name == "greedy") {
      return makeSimpleBot([first = choice.has("ties", "first")](const Position& position, const Effort& effort) {
        return adviseGreedily(position, effort, first);
      });
    }
    if (choice.name == "minimax") {
      const MinimaxOptions options{choice.number("depth"), !choice.has("prune", "no")};
      return makeSimpleBot([options](const Position& position, const Effort& effort) {
        return adviseByMinimax(position, effort, options);
      });
    }
    if (choice.name == "mcts") return makeSimpleBot(adviseByMcts);
    if (choice.name == "mirror") return makeSimpleBot(adviseByMirror);
    if (auto level = makeLevelBot(choice.name)) return level;
    throw InputError(Message("dots_bot.unknown", {{"bot", text::excerpt(choice.name)}}));
  }
};

}  // namespace

const Game& game() {
  static const DotsGame kGame;
  return kGame;
}

}  // namespace kibitzer::dots
