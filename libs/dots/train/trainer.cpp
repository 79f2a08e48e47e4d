#include "dots/train/trainer.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "core/cpu.h"
#include "core/random.h"
#include "learning/adam.h"
#include "learning/matrix.h"

namespace kibitzer::dots {
namespace {

constexpr int kBatch = 256;
constexpr float kFirstRate = 0.004F;
constexpr float kDecay = 0.05F;
constexpr learning::Adam kAdam{.meanRate = 0.1F, .squareRate = 0.005F, .epsilon = 0.3F};

/// Visits the outputs whose truth an example gives. Of a bound that is only the question that the search asked: what
/// follows from the answer would tell of one side alone.
template <class Visit>
void forEachLabel(const Example& example, Visit visit) {
  const auto [low, high] = example.value;
  for (int target = -Model::kReach + example.boxes % 2; target <= Model::kReach; target += 2) {
    const bool asked = (target == low && low > -example.boxes) || (target == high + 2 && high < example.boxes);
    if (asked || example.unbiased) visit(target + Model::kReach, low >= target);
  }
}

/// A row of weights with its gradient and the moments of Adam.
template <int Size>
struct Row {
  using Values = std::array<float, Size>;

  Values weights{}, gradient{}, mean{}, square{};
  bool touched = false;

  void randomise(Random& random, float reach) {
    for (float& weight : weights) weight = reach * static_cast<float>(2 * random.unit() - 1);
  }
  void addTo(Values& sum, float factor) const {
    for (int index = 0; index < Size; ++index) sum[index] += factor * weights[index];
  }
  void addGradient(const Values& error, float factor) {
    for (int index = 0; index < Size; ++index) gradient[index] += factor * error[index];
    touched = true;
  }
  void step(float rate) {
    if (std::exchange(touched, false)) kAdam.step(weights, gradient, mean, square, rate, rate * kDecay);
  }
};

template <int Inputs, int Outputs>
struct Dense {
  std::array<Row<Outputs>, Inputs> rows;
  Row<Outputs> bias;

  using In = std::array<float, Inputs>;
  using Out = std::array<float, Outputs>;

  /// Inputs below zero count as zero.
  Out forward(const In& input) const {
    Out output = bias.weights;
    for (const int index : EachBit(positive(input))) rows[index].addTo(output, input[index]);
    return output;
  }
  In backward(const In& input, const Out& error) {
    In inputError{};
    bias.addGradient(error, 1);
    for (const int index : EachBit(positive(input))) {
      inputError[index] = learning::dot(rows[index].weights, error);
      rows[index].addGradient(error, input[index]);
    }
    return inputError;
  }
  void step(float rate) {
    for (auto& row : rows) row.step(rate);
    bias.step(rate);
  }
  template <int Kept>
  void quantise(Model::Layer<Inputs, Kept>& layer) const {
    for (int output = 0; output < Kept; ++output) {
      for (int input = 0; input < Inputs; ++input) {
        layer.weights[output][input] = static_cast<int16_t>(std::lround(rows[input].weights[output] * Model::kOne));
      }
      layer.biases[output] = static_cast<int32_t>(std::lround(bias.weights[output] * Model::kOne * Model::kOne));
    }
  }
  static uint64_t positive(const In& input) {
    uint64_t bits = 0;
    for (int index = 0; index < Inputs; ++index) bits |= static_cast<uint64_t>(input[index] > 0) << index;
    return bits;
  }
};

/// The model in floating point. While it learns, a junction's embedding is its own row plus a row for each of its
/// links, so that rare types start from what their links have in common.
class FloatModel {
 public:
  static constexpr int kPaddedOutputs = (Model::kOutputs + 7) / 8 * 8;
  using Outputs = std::array<float, kPaddedOutputs>;

  explicit FloatModel(Random& random) {
    for (auto& row : kinds_) row.randomise(random, 0.06F);
    for (int feature = kJunctionTypes; feature < kFeatures; ++feature) own_[feature].randomise(random, 0.1F);
    for (int parity = 0; parity < 2; ++parity) {
      for (auto& row : hidden_[parity].rows) row.randomise(random, 0.25F);
      for (auto& row : outputs_[parity].rows) row.randomise(random, 0.1F);
    }
    for (uint8_t d = 0; d < kLinkKinds; ++d) {
      for (uint8_t c = 0; c <= d; ++c) {
        for (uint8_t b = 0; b <= c; ++b) {
          for (uint8_t a = 0; a <= b; ++a) kindsOf_[junctionType(a, b, c, d)] = {a, b, c, d};
        }
      }
    }
  }

  const Outputs& forward(const Features& features) {
    sum_ = {};
    kindCounts_ = {};
    for (const int feature : features.active) {
      own_[feature].addTo(sum_, 1);
      if (feature >= kJunctionTypes) continue;
      for (const int kind : kindsOf_[feature]) ++kindCounts_[kind];
    }
    for (int kind = 0; kind < kLinkKinds; ++kind) kinds_[kind].addTo(sum_, kindCounts_[kind]);
    middle_ = hidden_[features.parity].forward(sum_);
    return result_ = outputs_[features.parity].forward(middle_);
  }

  void learn(const Example& example) {
    const Features& features = example.features;
    forward(features);
    Outputs error{};
    forEachLabel(example, [&](int output, bool truth) {
      error[output] = (example.unbiased ? 0.5F : 1) * (logistic(result_[output]) - static_cast<float>(truth));
    });
    if (example.unbiased) {
      const float miss = result_[Model::kValueOutput] - static_cast<float>(example.value.low) / Model::kValueUnit;
      error[Model::kValueOutput] = std::clamp(miss, -1.5F, 1.5F);
    }
    const auto sumError = hidden_[features.parity].backward(sum_, outputs_[features.parity].backward(middle_, error));
    for (const int feature : features.active) own_[feature].addGradient(sumError, 1);
    for (int kind = 0; kind < kLinkKinds; ++kind) kinds_[kind].addGradient(sumError, kindCounts_[kind]);
  }

  void step(float rate) {
    for (auto& row : own_) row.step(rate);
    for (auto& row : kinds_) row.step(rate / 4);
    for (auto& layer : hidden_) layer.step(rate / 2);
    for (auto& layer : outputs_) layer.step(rate / 2);
  }

  std::shared_ptr<const Model> quantised() const {
    auto model = std::make_shared<Model>();
    for (int feature = 0; feature < kFeatures; ++feature) {
      auto weights = own_[feature].weights;
      for (int slot = 0; slot < 4 && feature < kJunctionTypes; ++slot)
        kinds_[kindsOf_[feature][slot]].addTo(weights, 1);
      for (int unit = 0; unit < Model::kWidth; ++unit) {
        model->embeddings[feature][unit] = static_cast<int16_t>(std::lround(weights[unit] * Model::kOne));
      }
    }
    for (int parity = 0; parity < 2; ++parity) {
      hidden_[parity].quantise(model->hidden[parity]);
      outputs_[parity].quantise(model->outputs[parity]);
    }
    return model;
  }

 private:
  std::array<Row<Model::kWidth>, kFeatures> own_;
  std::array<Row<Model::kWidth>, kLinkKinds> kinds_;
  std::array<Dense<Model::kWidth, Model::kHidden>, 2> hidden_;
  std::array<Dense<Model::kHidden, kPaddedOutputs>, 2> outputs_;
  std::array<std::array<uint8_t, 4>, kJunctionTypes> kindsOf_{};

  // The activations of the last example.
  std::array<float, kLinkKinds> kindCounts_{};
  std::array<float, Model::kWidth> sum_{};
  std::array<float, Model::kHidden> middle_{};
  Outputs result_{};
};

TrainingReport measure(FloatModel& network, std::span<const Example> examples, int epoch) {
  TrainingReport report{.epoch = epoch};
  double labels = 0;
  for (const Example& example : examples) {
    const FloatModel::Outputs& outputs = network.forward(example.features);
    forEachLabel(example, [&](int output, bool truth) {
      const float belief = logistic(truth ? outputs[output] : -outputs[output]);
      report.logLoss -= std::log(belief);
      report.right += belief > 0.5F ? 1 : 0;
      ++labels;
    });
  }
  report.logLoss /= std::max(1.0, labels);
  report.right /= std::max(1.0, labels);
  return report;
}

}  // namespace

std::shared_ptr<const Model> trainModel(const std::vector<Example>& examples, int epochs, uint64_t seed,
                                        const std::function<void(const TrainingReport&)>& report) {
  Random random(seed);
  const auto network = std::make_unique<FloatModel>(random);
  std::vector<uint32_t> order(examples.size() - examples.size() / 50);
  std::iota(order.begin(), order.end(), 0);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(order);
    withBestCpu([&] {
      for (size_t index = 0; index < order.size(); ++index) {
        __builtin_prefetch(&examples[order[std::min(index + 4, order.size() - 1)]]);
        network->learn(examples[order[index]]);
        if ((index + 1) % kBatch != 0) continue;
        const double done = (epoch + static_cast<double>(index) / static_cast<double>(order.size())) / epochs;
        network->step(kFirstRate * static_cast<float>(1 - done));
      }
    });
    report(measure(*network, std::span(examples).subspan(order.size()), epoch + 1));
  }
  return network->quantised();
}

}  // namespace kibitzer::dots
