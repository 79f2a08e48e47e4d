// Screens changes to the search by their regret on a bank of positions, in the base score or the solo total.
// Usage: cascadia_bank_bench make FILE POSITIONS SEED PLAYER [SETTING...]   adds positions with that player's drafts
//        cascadia_bank_bench screen FILE PLAYER...                          compares the players' drafts with those
//        cascadia_bank_bench errors FILE POSITIONS                          finds out what limits the search
// A PLAYER is an effort such as 20000 or 100ms, with @FILE for another model. A SETTING is a line of a file.
//
// Every draft that a player chooses is valued by rollouts in futures that no search has seen, and that value is kept in
// the file. So the noise in the values favours no player, and a later screening values only the drafts that are new,
// unless the model or the rollouts have changed.
#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "cascadia/engine/first_look.h"
#include "cascadia/engine/rollout.h"
#include "cascadia/engine/sampling.h"
#include "cascadia/engine/table_rollout.h"
#include "cascadia_support.h"
#include "core/files.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kFuturesOfAValue = 128;
constexpr int kDepthOfAValue = 10;
constexpr uint64_t kSeedOfTheValues = 0x62616e6b;
constexpr size_t kMostBytes = size_t{256} << 20;

struct Entry {
  std::string position;
  std::string best;
  std::map<std::string, double> values;
  /// How `best` fared in one future, which tells whether rollouts have changed since the values were found.
  double firstFuture = 0;

  CascadiaPosition read() const {
    text::Document document = text::parseDocument(position);
    std::erase_if(document.lines, [](const text::Line& line) { return line.key == "game"; });
    return CascadiaPosition::playable(*game().read(document, Purpose::Play));
  }
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Entry, position, best, values, firstFuture)

std::vector<Entry> readBank(const std::string& path) {
  std::vector<Entry> bank;
  const std::string lines = readFile(path, kMostBytes);
  for (const std::string_view line : text::split(lines, "\n")) bank.push_back(nlohmann::json::parse(line));
  return bank;
}

void writeBank(const std::string& path, const std::vector<Entry>& bank) {
  std::string lines;
  for (const Entry& entry : bank) lines += nlohmann::json(entry).dump() + '\n';
  writeFileAtomically(path, lines);
}

/// A position, ready for rollouts.
struct Root {
  State state;
  Evaluator& evaluator;
  OpponentModel rivals;

  Root(const State& given, Evaluator& used)
      : state(withSortedTiles(given)), evaluator(rooted(used, state)), rivals(state, kMaxBoxTiles, evaluator) {}

  static Evaluator& rooted(Evaluator& evaluator, const State& state) {
    evaluator.setRoot(state, scopeOf(goalOf(state)));
    return evaluator;
  }
  Trajectory roll(const Move& draft, Value value, int depth, uint64_t future) const {
    return Rollout{state, rivals}.run(evaluator, draft, value, depth, future);
  }
  /// The same with rivals who play on their own boards.
  double rollTable(const Move& draft, int depth, uint64_t future) const {
    State played = state;
    SampledChance chance(future);
    played.play(draft, chance);
    evaluator.returnToRoot();
    evaluator.showBoard(state.turn, played.seats[state.turn].board);
    Standings standings;
    playOn(evaluator, played, depth * state.players, future, standings);
    return standings.values[state.turn].sum();
  }
};

double regretOf(const std::string& draft, Entry& entry, size_t index, Evaluator& evaluator) {
  if (draft == entry.best) return 0;
  const CascadiaPosition position = entry.read();
  const Root root(position.state(), evaluator);
  const auto valueOf = [&](const std::string& move, int futures) {
    const int depth = std::min(kDepthOfAValue, root.state.mover().turnsLeft() - 1);
    Mean value;
    for (int future = 0; future < futures; ++future)
      value.add(root.roll(position.parse(move), {}, depth, deriveSeed(kSeedOfTheValues, index, future)).back().sum());
    return std::round(1000 * value.mean()) / 1000;
  };
  const double firstFuture = valueOf(entry.best, 1);
  if (std::exchange(entry.firstFuture, firstFuture) != firstFuture) entry.values.clear();
  for (const std::string& move : {entry.best, draft}) {
    if (!entry.values.contains(move)) entry.values[move] = valueOf(move, kFuturesOfAValue);
  }
  return entry.values[entry.best] - entry.values[draft];
}

void make(const std::string& path, uint64_t positions, uint64_t seed, const std::string& name, Words settings) {
  constexpr int kTurnsApart = 7;
  std::vector<Entry> bank = std::filesystem::exists(path) ? readBank(path) : std::vector<Entry>();
  const Goal goal = goalOf(dealtGame(settings, {}).state());
  Player deep(name, goal);
  Player quick("1", goal);
  for (uint64_t played = bank.size(); bank.size() < positions; ++played) {
    const Deal deal{deriveSeed(seed, played)};
    CascadiaPosition position = dealtGame(settings, deal);
    while (position.state().mover().turnsLeft() > 1 && bank.size() < positions) {
      const Move move = quick.think(position.state(), 0).moves[0].move;
      if (move.endsTurn() && (position.state().turnsTaken() + played) % kTurnsApart == 0) {
        Entry& entry = bank.emplace_back(Entry{position.positionText(), {}, {}, 0});
        const CascadiaPosition typed = entry.read();
        entry.best = typed.spell(deep.think(typed.state(), deriveSeed(seed, bank.size(), 1)).bestDraft().move);
      }
      position.play(position.spell(move), deal);
    }
    writeBank(path, bank);
  }
}

void screen(const std::string& path, Words names) {
  std::vector<Entry> bank = readBank(path);
  const std::unique_ptr<Evaluator> evaluator = Model::shipped()->newEvaluator();
  std::vector<double> firstRegrets;
  for (const std::string& name : names) {
    Player player(name, goalOf(bank.at(0).read().state()));
    Mean regret;
    Mean gain;
    for (size_t index = 0; index < bank.size(); ++index) {
      Entry& entry = bank[index];
      const CascadiaPosition position = entry.read();
      const std::string chosen = position.spell(player.think(position.state(), index).bestDraft().move);
      const double lost = regretOf(chosen, entry, index, *evaluator);
      if (firstRegrets.size() == index) firstRegrets.push_back(lost);
      regret.add(lost);
      gain.add(firstRegrets[index] - lost);
    }
    fmt::print("{}: a regret of {} a move, and {} less than the first player's\n", name, regret.text(4), gain.text(4));
    writeBank(path, bank);
  }
}

/// The square of the true mean, which the square of a sample's mean overstates.
double squareOf(const Mean& sample) { return sample.mean() * sample.mean() - sample.variance() / sample.count(); }

/// Compares the model's best draft with a close one. It prints variances of their gap, in square points.
void errors(const std::string& path, size_t positions) {
  constexpr int kDepth = 4;
  constexpr int kFutures = 24;
  constexpr float kClose = 0.4F;
  std::array<Mean, kDepth> signal;
  std::array<Mean, kDepth> noise;
  std::array<Mean, kDepth> drift;
  Mean modelError;
  Mean rivalsError;
  Mean policyLoss;
  const std::unique_ptr<Evaluator> evaluator = Model::shipped()->newEvaluator();
  Random random(0);
  for (const Entry& entry : readBank(path)) {
    const Root root(entry.read().state(), *evaluator);
    if (root.state.mover().turnsLeft() <= kDepth || modelError.count() == static_cast<double>(positions)) continue;
    evaluator->setTurn(root.state.turn, root.state.mover(), root.state.table);
    const std::vector<ValuedDraft> drafts = FirstLook::at(root.state, *evaluator).shortlist;
    const ValuedDraft& best = drafts[0];
    evaluator->setTurn(root.state.turn, root.state.mover(), root.state.table);  // forgets the full look's rotations
    policyLoss.add(best.value.sum() - evaluator->bestDraft(Breadth::Rollout).value().value.sum());
    const auto close = std::ranges::count_if(
        drafts, [&](const ValuedDraft& each) { return each.value.sum() > best.value.sum() - kClose; });
    if (close < 2) continue;
    const ValuedDraft& other = drafts[1 + random.below(static_cast<int>(close) - 1)];
    std::array<Mean, kDepth> differences;
    Mean gap;
    Mean tableGap;
    for (int tried = 0; tried < kFutures; ++tried) {
      const uint64_t future = random.next();
      const Trajectory a = root.roll(best.move, best.value, kDepth, future);
      const Trajectory b = root.roll(other.move, other.value, kDepth, future);
      for (int turn = 0; turn < kDepth; ++turn) {
        differences[turn].add((a[turn + 1] - a[turn]).sum() - (b[turn + 1] - b[turn]).sum());
        drift[turn].add((a[turn + 1] - a[turn]).sum());
      }
      gap.add((a[kDepth] - a[0]).sum() - (b[kDepth] - b[0]).sum());
      const uint64_t another = random.next();
      tableGap.add(root.rollTable(best.move, kDepth, another) - root.rollTable(other.move, kDepth, another) -
                   (a[0] - b[0]).sum());
    }
    for (int turn = 0; turn < kDepth; ++turn) {
      signal[turn].add(squareOf(differences[turn]));
      noise[turn].add(differences[turn].variance());
    }
    modelError.add(squareOf(tableGap));
    rivalsError.add(squareOf(gap) + squareOf(tableGap) - 2 * gap.mean() * tableGap.mean());
  }
  for (int turn = 0; turn < kDepth; ++turn) {
    fmt::print("turn {} ahead: signal {}, noise of one future {}; a value drifts by {:.3f} points\n", turn + 1,
               signal[turn].text(4), noise[turn].text(3), drift[turn].mean());
  }
  fmt::print("over {} turns, in {} positions: the model's error {}, the opponent model's {}\n", kDepth,
             modelError.count(), modelError.text(4), rivalsError.text(4));
  fmt::print("the policy of the rollouts loses {} points a turn to a full look\n", policyLoss.text(4));
}

void run(Words words) {
  if (words.size() >= 5 && words[0] == "make")
    return make(words[1], number(words[2]), number(words[3]), words[4], words.subspan(5));
  if (words.size() >= 3 && words[0] == "screen") return screen(words[1], words.subspan(2));
  if (words.size() == 3 && words[0] == "errors") return errors(words[1], number(words[2]));
  throw std::invalid_argument(
      "usage: cascadia_bank_bench make FILE POSITIONS SEED PLAYER [SETTING...] | screen FILE PLAYER... | errors FILE "
      "POSITIONS");
}

}  // namespace
}  // namespace kibitzer::cascadia

int main(int count, char** words) { return kibitzer::cascadia::runProgram(count, words, kibitzer::cascadia::run); }
