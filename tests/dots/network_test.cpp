#include <gmock/gmock.h>

#include "core/cpu.h"
#include "dots/graph/from_board.h"
#include "dots/graph/key.h"
#include "dots/network/evaluator.h"
#include "dots/support.h"
#include "dots/train/network_trainer.h"
#include "dots/train/self_play.h"

namespace kibitzer::dots {
namespace {

TEST(DotsNetwork, GivesTheSameAnswerForAnyNumberingAndInstructionSet) {
  Random random(1);
  Nimstring nimstring(0);
  Evaluator evaluator(*builtInNetwork(), nimstring);
  const auto view = [&](const Graph& graph) {
    evaluator.evaluate(graph);
    return evaluator.oddsOfAtLeast(1);
  };
  for (const auto& [side, left] : {std::pair{4, 25}, {5, 40}, {9, 120}}) {
    const Graph graph = graphAfterCaptures(greedyGame({side, side}, left, random));
    const float odds = view(graph);
    EXPECT_NEAR(view(graphOf(keyOf(graph))), odds, 1e-3);
    allowAvx2(false);
    EXPECT_EQ(view(graph), odds);
    allowAvx2(true);
  }
}

TEST(DotsNetwork, EveryTensorsGradientAgreesWithTheChangeInTheLoss) {
  Random random(2);
  const auto network = std::make_unique<Network>(*randomNetwork(random));
  Nimstring nimstring(0);
  const auto solver = makeSolver(size_t{16} << 20);
  const std::vector<NetworkLesson> lessons = playForLessons(8, *builtInNetwork(), nimstring, *solver, random);
  std::vector<const NetworkLesson*> batch;
  for (size_t index = 0; index < lessons.size(); index += lessons.size() / 6) batch.push_back(&lessons[index]);
  GradientFinder finder;
  const auto gradient = std::make_unique<Network>();
  const auto unused = std::make_unique<Network>();
  finder.add(*network, batch, *gradient);
  forEachTensor(
      [&](const std::string& name, TensorRole /*role*/, auto& weights, const auto& slopes) {
        float squares = 0;
        for (const auto& row : slopes) squares += learning::dot(row, row);
        const float step = 0.004F / std::sqrt(squares);
        const auto lossAfter = [&](float factor) {
          for (size_t row = 0; row < weights.size(); ++row) learning::add(weights[row], slopes[row], factor);
          return finder.add(*network, batch, *unused).total;
        };
        const double higher = lossAfter(step);
        EXPECT_NEAR((higher - lossAfter(-2 * step)) / (2 * step * squares), 1, 0.1) << name;
        lossAfter(step);
      },
      *network, *gradient);
}

TEST(DotsNetwork, TrainingLowersTheLossOnNewEndings) {
  Random random(3);
  std::string file;
  const auto start = randomNetwork(random);
  trainNetwork(*start, {.games = 60, .seconds = {}, .rate = 0.01F},
               [&](const Network& network, const NetworkProgress&) { file = writeNetwork(network); });
  Nimstring nimstring(0);
  const auto solver = makeSolver(size_t{16} << 20);
  std::vector<NetworkLesson> lessons;
  for (int ending = 0; ending < 30; ++ending) addEnding(randomEnding(random), nimstring, *solver, random, lessons);
  std::vector<const NetworkLesson*> batch;
  for (const NetworkLesson& lesson : lessons) batch.push_back(&lesson);
  const auto unused = std::make_unique<Network>();
  const auto lossOf = [&](const Network& network) { return GradientFinder().add(network, batch, *unused).total; };
  EXPECT_LT(lossOf(*readNetwork(file)), 0.9 * lossOf(*start));
  EXPECT_LT(lossOf(*builtInNetwork()), 0.5 * lossOf(*start));
}

TEST(DotsNetwork, AFileWithAWeightThatIsNoNumberIsRefused) {
  const auto network = std::make_unique<Network>(*builtInNetwork());
  network->moveOut[0][3] = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THROW(readNetwork(writeNetwork(*network)), InputError);
}

}  // namespace
}  // namespace kibitzer::dots
