#include "dots/train/network_trainer.h"

#include <atomic>
#include <deque>

#include "core/cpu.h"
#include "core/parallel.h"
#include "dots/train/self_play.h"
#include "learning/adam.h"
#include "learning/muon.h"

namespace kibitzer::dots {
namespace {

constexpr int kGamesARound = 200;
/// The number of the latest lessons that are learned from.
constexpr size_t kWindow = 3'000'000;
/// Fewer lessons than this would be learned by heart, so until there are as many it makes fewer passes.
constexpr double kEnoughLessons = 800'000;
/// A batch is worked through in chunks that fit the processor's cache.
constexpr int kChunk = 32;
constexpr int kChunksABatch = 16;
constexpr int kWarmUpSteps = 60;
constexpr float kWeightDecay = 0.04F;
/// The network that plays is a moving average of the one that learns, over about this many steps.
constexpr int kAveragedSteps = 150;
constexpr learning::Adam kNetworkAdam{.meanRate = 0.1F, .squareRate = 0.01F, .epsilon = 0.02F};
constexpr size_t kSolverBytes = size_t{256} << 20;
constexpr size_t kNimstringBytes = size_t{128} << 20;

struct Worker {
  std::unique_ptr<Solver> solver = makeSolver(kSolverBytes);
  Nimstring nimstring{kNimstringBytes};
  GradientFinder finder;
  std::unique_ptr<Network> gradient = std::make_unique<Network>();
};

template <size_t Height, size_t Width>
void stepTensor(TensorRole role, float rate, learning::Matrix<Height, Width>& weights,
                learning::Matrix<Height, Width>& gradient, learning::Matrix<Height, Width>& means,
                learning::Matrix<Height, Width>& squares) {
  if constexpr (Height % 32 == 0) {
    if (role == TensorRole::Hidden || role == TensorRole::Residual) {
      return learning::muonStep(weights, gradient, means, rate, rate * kWeightDecay);
    }
  }
  kNetworkAdam.step(weights, gradient, means, squares, rate, role == TensorRole::Bias ? 0 : rate * kWeightDecay);
}

class NetworkTrainer {
 public:
  NetworkTrainer(const Network& start, const NetworkTraining& training)
      : training_(training),
        random_(training.seed),
        workers_(training.threads),
        learner_(std::make_unique<Network>(start)),
        player_(std::make_unique<Network>(start)) {}

  void playRound() {
    const float rate = training_.rate * static_cast<float>(1 - 0.95 * shareDone());
    const int games = std::min(kGamesARound, training_.games - progress_.games);
    std::vector<std::vector<NetworkLesson>> byGame(games);
    std::atomic<int> played = 0;
    forEachInParallel(games, training_.threads, [&](int game, int thread) {
      if (game > 0 && shareDone() >= 1) return;
      Random random(deriveSeed(training_.seed, progress_.games + game));
      ++played;
      Worker& worker = workers_[thread];
      byGame[game] = playForLessons(training_.visits, *player_, worker.nimstring, *worker.solver, random);
    });
    size_t added = 0;
    for (std::vector<NetworkLesson>& lessons : byGame) {
      added += lessons.size();
      std::ranges::move(lessons, std::back_inserter(window_));
    }
    progress_.games += played;
    progress_.lessons += added;
    if (added == 0) return;
    measureLatest(added);
    while (window_.size() > kWindow) window_.pop_front();
    const double enough = std::min(1.0, static_cast<double>(window_.size()) / kEnoughLessons);
    const double passes = 1 + (training_.passes - 1) * enough;
    const auto steps = static_cast<int>(std::ceil(passes * static_cast<double>(added) / (kChunk * kChunksABatch)));
    for (int done = 0; done < steps; ++done) step(rate);
  }

  /// From 0 to 1, by the games or by the time.
  double shareDone() const {
    const double byGames = static_cast<double>(progress_.games) / training_.games;
    return training_.seconds ? std::max(byGames, watch_.seconds() / *training_.seconds) : byGames;
  }
  const Network& network() const { return *player_; }
  const NetworkProgress& progress() const { return progress_; }

 private:
  std::vector<const NetworkLesson*> drawLessons(int count, size_t amongLatest) {
    std::vector<const NetworkLesson*> lessons(count);
    for (const NetworkLesson*& lesson : lessons)
      lesson = &window_[window_.size() - 1 - random_.below(static_cast<int>(amongLatest))];
    return lessons;
  }

  void measureLatest(size_t count) {
    const auto unused = std::make_unique<Network>();
    progress_.fresh = {};
    for (int chunk = 0; chunk < 64; ++chunk) {
      progress_.fresh += workers_[0].finder.add(*player_, drawLessons(kChunk, count), *unused);
    }
  }

  void step(float rate) {
    const std::vector<const NetworkLesson*> batch = drawLessons(kChunk * kChunksABatch, window_.size());
    forEachInParallel(kChunksABatch, training_.threads, [&](int chunk, int thread) {
      Worker& worker = workers_[thread];
      worker.finder.add(*learner_, std::span(batch).subspan(chunk * size_t{kChunk}, kChunk), *worker.gradient);
    });
    Network& gradient = *workers_[0].gradient;
    for (int thread = 1; thread < training_.threads; ++thread) {
      forEachTensor(
          [](const std::string& /*name*/, TensorRole /*role*/, auto& sum, auto& part) {
            for (size_t row = 0; row < sum.size(); ++row) learning::add(sum[row], part[row]);
            part = {};
          },
          gradient, *workers_[thread].gradient);
    }
    ++steps_;
    rate *= std::min(1.0F, static_cast<float>(steps_) / kWarmUpSteps);
    const float share = 1 / static_cast<float>(std::min(kAveragedSteps, 1 + steps_ / 8));
    forEachTensor(
        [&](const std::string& /*name*/, TensorRole role, auto& weights, auto& sum, auto& means, auto& squares,
            auto& average) {
          withBestCpu([&] {
            stepTensor(role, rate, weights, sum, means, squares);
            for (size_t row = 0; row < weights.size(); ++row) {
              auto change = weights[row];
              learning::add(change, average[row], -1);
              learning::add(average[row], change, share);
            }
          });
        },
        *learner_, gradient, *means_, *squares_, *player_);
  }

  const NetworkTraining& training_;
  Random random_;
  std::deque<NetworkLesson> window_;
  std::vector<Worker> workers_;
  std::unique_ptr<Network> learner_;
  std::unique_ptr<Network> player_;
  std::unique_ptr<Network> means_ = std::make_unique<Network>();
  std::unique_ptr<Network> squares_ = std::make_unique<Network>();
  NetworkProgress progress_;
  Stopwatch watch_;
  int steps_ = 0;
};

}  // namespace

std::shared_ptr<const Network> randomNetwork(Random& random) {
  auto network = std::make_shared<Network>();
  forEachTensor(
      [&](const std::string& /*name*/, TensorRole role, auto& tensor) {
        using enum TensorRole;
        const float layer = std::sqrt(3 / static_cast<float>(tensor.size()));
        const float reach = role == Hidden ? layer : role == Residual ? layer / 3 : role == Output ? 0.1F : 0.2F;
        if (role == Bias) return;
        for (auto& row : tensor) {
          for (float& weight : row)
            weight = (role == Gate ? 0.3F : 0) + reach * static_cast<float>(2 * random.unit() - 1);
        }
      },
      *network);
  return network;
}

void trainNetwork(const Network& start, const NetworkTraining& training,
                  const std::function<void(const Network&, const NetworkProgress&)>& report) {
  NetworkTrainer trainer(start, training);
  do {
    trainer.playRound();
    report(trainer.network(), trainer.progress());
  } while (trainer.shareDone() < 1);
}

}  // namespace kibitzer::dots
