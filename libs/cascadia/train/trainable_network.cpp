#include "cascadia/train/trainable_network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "core/cpu.h"
#include "core/error.h"
#include "core/lanes.h"

namespace kibitzer::cascadia {
namespace {

constexpr float kMeanMemory = 0.1F;
constexpr float kSquareMemory = 0.002F;
constexpr float kRowDecay = 0.1F;
constexpr float kMostWeight = 1e4F;

template <int Count>
float dot(const float* a, const float* b) {
  static_assert(Count % kFloatLanes == 0);
  Lanes sums{};
  for (int start = 0; start < Count; start += kFloatLanes) sums += lanesAt(a + start) * lanesAt(b + start);
  return ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
}

template <int Count>
void addScaled(float* __restrict to, const float* __restrict from, float scale) {
  for (int index = 0; index < Count; ++index) to[index] += scale * from[index];
}

/// One step of Adam, after which the gradient is zero.
template <int Count>
void adam(float* __restrict weights, float* __restrict gradient, float* __restrict means, float* __restrict squares,
          float stride, float kept) {
  // Keeps the means of a unit that has gone quiet from decaying into numbers so small that they are slow.
  constexpr float kTiny = 1e-15F;
  // A weight with little to go on moves little.
  constexpr float kLeastSquare = 0.01F;
  for (int index = 0; index < Count; ++index) {
    means[index] += kMeanMemory * (gradient[index] + kTiny - means[index]);
    squares[index] += kSquareMemory * (gradient[index] * gradient[index] + kTiny - squares[index]);
    weights[index] = kept * weights[index] - stride * means[index] / std::sqrt(squares[index] + kLeastSquare);
    gradient[index] = 0;
  }
}

int16_t quantised(float weight, float scale) {
  // In this order, unlike std::clamp, it makes a number even of what is none.
  const float bounded = std::max(-32767.0F, std::min(32767.0F, weight * scale));
  // Adding and taking away 1.5 * 2^23 rounds to the nearest integer without a call.
  return static_cast<int16_t>(static_cast<int>(bounded + 12582912.0F - 12582912.0F));
}

bool allWithin(std::span<const float> numbers, float least, float most) {
  return std::ranges::all_of(numbers, [&](float number) { return number >= least && number <= most; });
}

}  // namespace

template <class Shape>
TrainableNetwork<Shape>::TrainableNetwork(Random& random, float pointsPerTurn) {
  const auto noise = [&](float spread) { return static_cast<float>(random.unit() - 0.5) * spread; };
  for (Row& row : std::span(live_.rows).subspan(1)) {
    for (float& weight : row) weight = noise(0.03F);
  }
  for (int index = 0; index < kSecondBias; ++index) live_.upper[index] = noise(0.3F);
  for (int output = 0; output < Shape::kOutputs; ++output) {
    for (int unit = 0; unit < kWidth + kSecond; ++unit) live_.upper[headAt(kTurns, output) + unit] = noise(0.4F);
  }
  for (int turn = 0; turn < kTurns; ++turn)
    live_.upper[headAt(turn, 0) + kWidth + kSecond] = pointsPerTurn * static_cast<float>(turn);
  average_ = live_;
}

template <class Shape>
auto TrainableNetwork<Shape>::head(int turnsLeft, int output) const -> std::array<float, kHeadSize> {
  std::array<float, kHeadSize> weights;
  const float* own = &live_.upper[headAt(turnsLeft, output)];
  const float* common = &live_.upper[headAt(kTurns, output)];
  for (int unit = 0; unit < kHeadSize; ++unit) weights[unit] = own[unit] + common[unit];
  return weights;
}

template <class Shape>
void TrainableNetwork<Shape>::forward(const Input& input, int turnsLeft, Pass& pass) const {
  withBestCpu([&] {
    int count = 0;
    for (const uint16_t row : input) {
      pass.rows[count] = row;
      count += row != 0 ? 1 : 0;
    }
    pass.rowCount = count;
    pass.turnsLeft = turnsLeft;
    pass.active = {};
    // A strip of the sums at a time, so that it stays in registers.
    constexpr int kStrip = 64;
    for (int start = 0; start < kWidth; start += kStrip) {
      Lanes sums[kStrip / kFloatLanes] = {};
      for (const uint16_t row : std::span(pass.rows).first(count)) {
#pragma GCC unroll 8
        for (size_t part = 0; part < kStrip / kFloatLanes; ++part)
          sums[part] += lanesAt(&live_.rows[row][start + part * kFloatLanes]);
      }
      const auto strip = std::bit_cast<std::array<float, kStrip>>(sums);
      for (int unit = 0; unit < kStrip; ++unit) pass.active[start + unit] = std::max(strip[unit], 0.0F);
    }
    const float* upper = live_.upper.data();
    for (int unit = 0; unit < kSecond; ++unit) {
      pass.active[kWidth + unit] =
          std::max(dot<kWidth>(pass.active.data(), upper + unit * kWidth) + upper[kSecondBias + unit], 0.0F);
    }
    pass.active[kWidth + kSecond] = 1;
    for (int output = 0; output < Shape::kOutputs; ++output)
      pass.output[output] = dot<kHeadSize>(pass.active.data(), head(turnsLeft, output).data());
  });
}

template <class Shape>
void TrainableNetwork<Shape>::backward(const Pass& pass, const Output& errors) {
  withBestCpu([&] {
    std::array<float, kHeadSize> delta{};
    for (int output = 0; output < Shape::kOutputs; ++output) {
      if (errors[output] == 0) continue;
      addScaled<kHeadSize>(delta.data(), head(pass.turnsLeft, output).data(), errors[output]);
      for (const int turn : {pass.turnsLeft, kTurns})
        addScaled<kHeadSize>(&gradient_.upper[headAt(turn, output)], pass.active.data(), errors[output]);
    }
    for (int unit = 0; unit < kSecond; ++unit) {
      if (pass.active[kWidth + unit] == 0) continue;
      const float share = delta[kWidth + unit];
      gradient_.upper[kSecondBias + unit] += share;
      addScaled<kWidth>(&gradient_.upper[unit * kWidth], pass.active.data(), share);
      addScaled<kWidth>(delta.data(), &live_.upper[unit * kWidth], share);
    }
    Row rowGradient;
    for (int unit = 0; unit < kWidth; ++unit)
      rowGradient[unit] = delta[unit] * static_cast<float>(pass.active[unit] > 0);
    for (const uint16_t row : std::span(pass.rows).first(pass.rowCount)) {
      addScaled<kWidth>(gradient_.rows[row].data(), rowGradient.data(), 1);
      touched_[row] = 1;
    }
  });
}

template <class Shape>
void TrainableNetwork<Shape>::step(float rate) {
  withBestCpu([&] {
    biasCorrection_ += kSquareMemory * (1 - biasCorrection_);
    const float stride = rate * std::sqrt(biasCorrection_);
    for (int row = 1; row < Shape::kRows; ++row) {
      if (std::exchange(touched_[row], 0) == 0) continue;
      adam<kWidth>(live_.rows[row].data(), gradient_.rows[row].data(), means_.rows[row].data(),
                   squares_.rows[row].data(), stride, 1 - rate * kRowDecay);
    }
    adam<kUpperSize>(live_.upper.data(), gradient_.upper.data(), means_.upper.data(), squares_.upper.data(), stride, 1);
  });
}

template <class Shape>
void TrainableNetwork<Shape>::publish(float part, Network<Shape>& network) {
  withBestCpu([&] {
    for (int row = 0; row < Shape::kRows; ++row) {
      float* __restrict average = average_.rows[row].data();
      const float* __restrict live = live_.rows[row].data();
      for (int unit = 0; unit < kWidth; ++unit) {
        average[unit] += part * (live[unit] - average[unit]);
        network.rows[row][unit] = quantised(average[unit], kSumScale);
      }
    }
  });
  std::vector<float>& upper = average_.upper;
  for (int index = 0; index < kUpperSize; ++index) upper[index] += part * (live_.upper[index] - upper[index]);
  for (int next = 0; next < kSecond; ++next) {
    network.secondBias[next] = upper[kSecondBias + next];
    for (int unit = 0; unit < kWidth; ++unit)
      network.second[unit / 2][2 * next + unit % 2] = quantised(upper[next * kWidth + unit], kWeightScale);
  }
  for (int turn = 0; turn < kTurns; ++turn) {
    for (int output = 0; output < Shape::kOutputs; ++output) {
      const auto weight = [&](int unit) {
        return upper[headAt(turn, output) + unit] + upper[headAt(kTurns, output) + unit];
      };
      auto& head = network.heads[turn][output];
      for (int unit = 0; unit < kWidth; ++unit) head.first[unit] = quantised(weight(unit), kWeightScale);
      for (int unit = 0; unit < kSecond; ++unit) head.second[unit] = weight(kWidth + unit);
      network.headBias[turn][output] = weight(kWidth + kSecond);
    }
  }
}

template <class Shape>
void TrainableNetwork<Shape>::save(ByteWriter& out) const {
  for (const Weights* weights : {&live_, &average_, &squares_}) {
    out.putAll(std::span(weights->rows));
    out.putAll(std::span(weights->upper));
  }
  out.put(biasCorrection_);
}

template <class Shape>
void TrainableNetwork<Shape>::load(ByteReader& in) {
  for (Weights* weights : {&live_, &average_, &squares_}) {
    in.getAll(std::span(weights->rows));
    in.getAll(std::span(weights->upper));
  }
  biasCorrection_ = in.get<float>();
  const auto within = [](const Weights& weights, float least, float most) {
    return allWithin(weights.upper, least, most) &&
           std::ranges::all_of(weights.rows, [&](const Row& row) { return allWithin(row, least, most); });
  };
  if (!within(live_, -kMostWeight, kMostWeight) || !within(average_, -kMostWeight, kMostWeight) ||
      !within(squares_, 0, std::numeric_limits<float>::max()) || !allWithin({&biasCorrection_, 1}, 0, 1)) {
    throw InputError("the Cascadia training checkpoint has weights that are out of range or not numbers");
  }
}

template class TrainableNetwork<HabitatShape>;
template class TrainableNetwork<WildlifeShape>;

}  // namespace kibitzer::cascadia
