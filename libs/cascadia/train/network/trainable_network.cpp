#include "cascadia/train/network/trainable_network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "core/cpu.h"
#include "core/error.h"
#include "core/lanes.h"
#include "learning/adam.h"

namespace kibitzer::cascadia {
namespace {

constexpr learning::Adam kAdam{.meanRate = 0.1F, .squareRate = 0.002F, .rootEpsilon = 0.01F};
constexpr float kRowDecay = 0.1F;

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

/// Moves every number of a nested array part of the way to its counterpart.
template <class Array>
void blend(Array& __restrict average, const Array& __restrict live, float part) {
  if constexpr (std::is_same_v<Array, float>) {
    average += part * (live - average);
  } else {
    for (size_t index = 0; index < average.size(); ++index) blend(average[index], live[index], part);
  }
}

int16_t quantised(float weight, float scale) {
  // In this order, unlike std::clamp, it makes a number even of what is none.
  const float bounded = std::max(-32767.0F, std::min(32767.0F, weight * scale));
  // Adding and taking away 1.5 * 2^23 rounds to the nearest integer without a call.
  return static_cast<int16_t>(static_cast<int>(bounded + 12582912.0F - 12582912.0F));
}

}  // namespace

template <class Shape>
TrainableNetwork<Shape>::TrainableNetwork(Random& random, float pointsPerTurn) {
  const auto noise = [&](float spread) { return static_cast<float>(random.unit() - 0.5) * spread; };
  for (Row& row : std::span(live_.rows).subspan(1)) {
    for (float& weight : row) weight = noise(0.03F);
  }
  for (Row& row : live_.second) {
    for (float& weight : row) weight = noise(0.3F);
  }
  for (Head& common : live_.heads[kTurns]) {
    for (int unit = 0; unit < kWidth + kSecond; ++unit) common[unit] = noise(0.4F);
  }
  for (int turn = 0; turn < kTurns; ++turn)
    live_.heads[turn][0][kWidth + kSecond] = pointsPerTurn * static_cast<float>(turn);
  average_ = live_;
}

template <class Shape>
auto TrainableNetwork<Shape>::Weights::head(int turnsLeft, int output) const -> Head {
  Head weights = heads[turnsLeft][output];
  for (int unit = 0; unit < kHeadSize; ++unit) weights[unit] += heads[kTurns][output][unit];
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
    for (int unit = 0; unit < kSecond; ++unit) {
      pass.active[kWidth + unit] =
          std::max(dot<kWidth>(pass.active.data(), live_.second[unit].data()) + live_.secondBias[unit], 0.0F);
    }
    pass.active[kWidth + kSecond] = 1;
    for (int output = 0; output < Shape::kOutputs; ++output)
      pass.output[output] = dot<kHeadSize>(pass.active.data(), live_.head(turnsLeft, output).data());
  });
}

template <class Shape>
void TrainableNetwork<Shape>::backward(const Pass& pass, const Output& errors) {
  withBestCpu([&] {
    Head delta{};
    for (int output = 0; output < Shape::kOutputs; ++output) {
      if (errors[output] == 0) continue;
      addScaled<kHeadSize>(delta.data(), live_.head(pass.turnsLeft, output).data(), errors[output]);
      for (const int turn : {pass.turnsLeft, kTurns})
        addScaled<kHeadSize>(gradient_.heads[turn][output].data(), pass.active.data(), errors[output]);
    }
    for (int unit = 0; unit < kSecond; ++unit) {
      if (pass.active[kWidth + unit] == 0) continue;
      const float share = delta[kWidth + unit];
      gradient_.secondBias[unit] += share;
      addScaled<kWidth>(gradient_.second[unit].data(), pass.active.data(), share);
      addScaled<kWidth>(delta.data(), live_.second[unit].data(), share);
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
    biasCorrection_ += kAdam.squareRate * (1 - biasCorrection_);
    const float stride = rate * std::sqrt(biasCorrection_);
    for (size_t row = 1; row < touched_.size(); ++row) {
      if (std::exchange(touched_[row], 0) != 0)
        kAdam.step(live_.rows[row], gradient_.rows[row], means_.rows[row], squares_.rows[row], stride,
                   rate * kRowDecay);
    }
    kAdam.step(live_.second, gradient_.second, means_.second, squares_.second, stride, 0);
    kAdam.step(live_.secondBias, gradient_.secondBias, means_.secondBias, squares_.secondBias, stride, 0);
    kAdam.step(live_.heads, gradient_.heads, means_.heads, squares_.heads, stride, 0);
  });
}

template <class Shape>
void TrainableNetwork<Shape>::publish(float part, Network<Shape>& network) {
  withBestCpu([&] {
    for (size_t row = 0; row < live_.rows.size(); ++row) {
      Row& average = average_.rows[row];
      blend(average, live_.rows[row], part);
      for (int unit = 0; unit < kWidth; ++unit) network.rows[row][unit] = quantised(average[unit], kSumScale);
    }
  });
  blend(average_.second, live_.second, part);
  blend(average_.secondBias, live_.secondBias, part);
  blend(average_.heads, live_.heads, part);
  network.secondBias = average_.secondBias;
  for (int next = 0; next < kSecond; ++next) {
    for (int unit = 0; unit < kWidth; ++unit)
      network.second[unit / 2][2 * next + unit % 2] = quantised(average_.second[next][unit], kWeightScale);
  }
  for (int turn = 0; turn < kTurns; ++turn) {
    for (int output = 0; output < Shape::kOutputs; ++output) {
      const Head head = average_.head(turn, output);
      for (int unit = 0; unit < kWidth; ++unit)
        network.headFirst[turn][output][unit] = quantised(head[unit], kWeightScale);
      std::copy_n(&head[kWidth], kSecond, network.headSecond[turn][output].begin());
      network.headBias[turn][output] = head[kWidth + kSecond];
    }
  }
}

template <class Shape>
void TrainableNetwork<Shape>::transfer(auto& file, auto& network) {
  const std::string name = Shape::kName;
  for (const auto& [role, weights] : {std::pair(".live", &network.live_), std::pair(".average", &network.average_),
                                      std::pair(".squares", &network.squares_)}) {
    file.rows(name + role + ".rows", weights->rows, name, Shape::inputs());
    file.tensor(name + role + ".second", weights->second);
    file.tensor(name + role + ".second_bias", weights->secondBias);
    file.tensor(name + role + ".heads", weights->heads);
  }
  file.tensor(name + ".bias_correction", network.biasCorrection_);
}

template <class Shape>
void TrainableNetwork<Shape>::save(learning::TensorWriter& file) const {
  transfer(file, *this);
}

template <class Shape>
bool TrainableNetwork<Shape>::Weights::within(float least, float most) const {
  return allWithin(rows, least, most) && allWithin(second, least, most) && allWithin(secondBias, least, most) &&
         allWithin(heads, least, most);
}

template <class Shape>
void TrainableNetwork<Shape>::load(learning::TensorReader& file) {
  transfer(file, *this);
  live_.rows[0] = average_.rows[0] = {};
  if (!live_.within(-kMostWeight, kMostWeight) || !average_.within(-kMostWeight, kMostWeight) ||
      !squares_.within(0, std::numeric_limits<float>::max()) || !allWithin(biasCorrection_, 0, 1)) {
    throw InputError(Message("training.checkpoint_weights"));
  }
}

template class TrainableNetwork<HabitatShape>;
template class TrainableNetwork<WildlifeShape>;

}  // namespace kibitzer::cascadia
