#include "cascadia/train/network/trainable_network.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <span>
#include <utility>

#include "core/cpu.h"
#include "core/error.h"
#include "core/lanes.h"
#include "core/vectors.h"
#include "learning/adam.h"

namespace kibitzer::cascadia {
namespace {

constexpr learning::Adam kAdam{.meanRate = 0.1F, .squareRate = 0.002F, .rootEpsilon = 0.01F};
constexpr float kPoolingShare = 1.0F / (1 << CellShape::kPoolingShift);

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

/// The rows of an input, without the absent ones.
template <size_t Slots>
struct PresentRows {
  std::array<uint16_t, Slots + 1> rows;
  int count = 0;

  explicit PresentRows(const std::array<uint16_t, Slots>& input) {
    int found = 0;
    for (const uint16_t row : input) {
      rows[found] = row;
      found += row != 0 ? 1 : 0;
    }
    count = found;
  }
};

int16_t quantised(float weight, float scale) {
  // In this order, unlike std::clamp, it makes a number even of what is none.
  const float bounded = std::max(-32767.0F, std::min(32767.0F, weight * scale));
  // Adding and taking away 1.5 * 2^23 rounds to the nearest integer without a call.
  return static_cast<int16_t>(static_cast<int>(bounded + 12582912.0F - 12582912.0F));
}

}  // namespace

template <class Shape>
TrainableNetwork<Shape>::TrainableNetwork(Random& random, float pointsPerTurn) {
  constexpr bool kCells = std::is_same_v<Shape, CellShape>;
  const auto noise = [&](float spread) { return static_cast<float>(random.unit() - 0.5) * spread; };
  for (Row& row : std::span(live_.rows).subspan(1)) {
    for (float& weight : row) weight = noise(kCells ? 0.14F : 0.03F);
  }
  for (Row& row : live_.second) {
    for (float& weight : row) weight = noise(kCells ? 0.5F : 0.3F);
  }
  for (Head& common : live_.heads[kTurns]) {
    for (int unit = 0; unit < kWidth + kSecond; ++unit) common[unit] = noise(kCells ? 0 : 0.4F);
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
void TrainableNetwork<Shape>::startFrom(const Network<Shape>& network) {
  for (size_t row = 0; row < live_.rows.size(); ++row) {
    for (int unit = 0; unit < kWidth; ++unit)
      live_.rows[row][unit] = static_cast<float>(network.rows[row][unit]) / kSumScale;
  }
  live_.secondBias = network.secondBias;
  for (int next = 0; next < kSecond; ++next) {
    for (int unit = 0; unit < kWidth; ++unit)
      live_.second[next][unit] = static_cast<float>(network.second[unit / 2][2 * next + unit % 2]) / kWeightScale;
  }
  live_.heads = {};
  for (int turn = 0; turn < kTurns; ++turn) {
    for (int output = 0; output < Shape::kOutputs; ++output) {
      Head& head = live_.heads[turn][output];
      for (int unit = 0; unit < kWidth; ++unit)
        head[unit] = static_cast<float>(network.headFirst[turn][output][unit]) / kWeightScale;
      std::ranges::copy(network.headSecond[turn][output], &head[kWidth]);
      head[kWidth + kSecond] = network.headBias[turn][output];
    }
  }
  average_ = live_;
}

// NOLINTBEGIN(modernize-avoid-c-arrays)
template <class Shape>
void TrainableNetwork<Shape>::sumRows(const Input& input, Pass& pass) const {
  withWidestVectors([&](auto bytes) {
    using Vector = VectorOf<float, bytes>;
    using Bits = VectorOf<int32_t, bytes>;
    // At most eight vectors at a time, so that they stay in the processor's registers.
    constexpr int kVectors = std::min(8, kWidth / Vector::kLanes);
    /// Adds `share` of the rectified sum of some rows to the first layer, and tells `noteActive` where it is positive.
    const auto addRectified = [&](int count, auto rowAt, float share, auto noteActive) {
      for (int first = 0; first < kWidth; first += kVectors * Vector::kLanes) {
        typename Vector::Type sums[kVectors] = {};
        for (int index = 0; index < count; ++index) {
          const float* row = &live_.rows[rowAt(index)][first];
#pragma GCC unroll 8
          for (int v = 0; v < kVectors; ++v) sums[v] += Vector::at(row + v * Vector::kLanes);
        }
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) {
          const auto bits = reinterpret_cast<typename Bits::Type>(sums[v]);
          const typename Bits::Type positive = ~(bits >> 31);
          Vector::at(&pass.active[first + v * Vector::kLanes]) +=
              share * reinterpret_cast<typename Vector::Type>(bits & positive);
          noteActive(first + v * Vector::kLanes, positive);
        }
      }
    };
    if constexpr (std::is_same_v<Shape, CellShape>) {
      pass.activeCells = {};
      const auto rows = input.rows();
      for (int cell = 0; cell < input.cells; ++cell) {
        addRectified(
            CellCodes::kSlots, [&](int slot) { return rows[slot][cell]; }, kPoolingShare,
            [&](int unit, const typename Bits::Type& positive) {
              Bits::at(&pass.activeCells[cell / 32][unit]) |= positive & (1 << cell % 32);
            });
      }
    } else {
      const PresentRows present(input);
      addRectified(
          present.count, [&](int index) { return present.rows[index]; }, 1, [](int, const typename Bits::Type&) {});
    }
  });
}

template <class Shape>
void TrainableNetwork<Shape>::stepRows(int strip, std::span<const Pass> passes, float rate, float decay) {
  const int first = strip * kStrip;
  std::vector<uint8_t> touched(live_.rows.size());  // a step leaves the other rows alone
  withWidestVectors([&](auto bytes) {
    using Vector = VectorOf<float, bytes>;
    using Bits = VectorOf<int32_t, bytes>;
    constexpr int kVectors = kStrip / Vector::kLanes;
    Row* const gradients = gradient_.rows.data();
    uint8_t* const marks = touched.data();
    typename Vector::Type deltas[kVectors];
    const auto addTo = [&](int row) {
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) Vector::at(&gradients[row][first + v * Vector::kLanes]) += deltas[v];
    };
    for (const Pass& pass : passes) {
      if (pass.input == nullptr) continue;
      if constexpr (std::is_same_v<Shape, CellShape>) {
        const CellCodes& input = *pass.input;
        const auto rows = input.rows();
        for (int cell = 0; cell < input.cells; ++cell) {
#pragma GCC unroll 8
          for (int v = 0; v < kVectors; ++v) {
            const int unit = first + v * Vector::kLanes;
            const typename Bits::Type active = -(Bits::at(&pass.activeCells[cell / 32][unit]) >> cell % 32 & 1);
            deltas[v] = reinterpret_cast<typename Vector::Type>(
                active & reinterpret_cast<typename Bits::Type>(kPoolingShare * Vector::at(&pass.deltas[unit])));
          }
#pragma GCC unroll 24
          for (int slot = 0; slot < CellCodes::kSlots; ++slot) addTo(rows[slot][cell]);
        }
      } else {
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) deltas[v] = Vector::at(&pass.deltas[first + v * Vector::kLanes]);
        const PresentRows present(*pass.input);
        for (int index = 0; index < present.count; ++index) {
          addTo(present.rows[index]);
          marks[present.rows[index]] = 1;
        }
      }
    }
    using Strip = std::array<float, kStrip>;
    static constexpr Strip kZeros{};
    for (size_t row = 1; row < touched.size(); ++row) {
      const auto of = [&](Weights& weights) -> Strip& { return *reinterpret_cast<Strip*>(&weights.rows[row][first]); };
      // The cell network has few rows and uses each often, so looking at them afterwards is cheaper than marking them.
      if (std::is_same_v<Shape, CellShape> ? std::memcmp(&of(gradient_), &kZeros, sizeof(Strip)) != 0 : marks[row] != 0)
        kAdam.step(of(live_), of(gradient_), of(means_), of(squares_), rate, decay);
    }
  });
}
// NOLINTEND(modernize-avoid-c-arrays)

template <class Shape>
void TrainableNetwork<Shape>::forward(const Input& input, int turnsLeft, Pass& pass) const {
  pass.input = &input;
  pass.turnsLeft = turnsLeft;
  pass.active = {};
  sumRows(input, pass);
  withBestCpu([&] {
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
void TrainableNetwork<Shape>::backward(const Output& errors, Pass& pass) const {
  pass.errors = errors;
  withBestCpu([&] {
    Head delta{};
    for (int output = 0; output < Shape::kOutputs; ++output)
      addScaled<kHeadSize>(delta.data(), live_.head(pass.turnsLeft, output).data(), errors[output]);
    for (int unit = 0; unit < kSecond; ++unit) {
      if (pass.active[kWidth + unit] > 0)
        addScaled<kWidth>(delta.data(), live_.second[unit].data(), delta[kWidth + unit]);
    }
    for (int unit = 0; unit < kHeadSize; ++unit)
      pass.deltas[unit] = delta[unit] * static_cast<float>(pass.active[unit] > 0);
  });
}

template <class Shape>
void TrainableNetwork<Shape>::stepUpperLayers(std::span<const Pass> passes, float rate) {
  withBestCpu([&] {
    for (const Pass& pass : passes) {
      if (pass.input == nullptr) continue;
      for (int output = 0; output < Shape::kOutputs; ++output) {
        for (const int turn : {pass.turnsLeft, kTurns})
          addScaled<kHeadSize>(gradient_.heads[turn][output].data(), pass.active.data(), pass.errors[output]);
      }
      for (int unit = 0; unit < kSecond; ++unit) {
        const float delta = pass.deltas[kWidth + unit];
        if (delta == 0) continue;
        gradient_.secondBias[unit] += delta;
        addScaled<kWidth>(gradient_.second[unit].data(), pass.active.data(), delta);
      }
    }
    kAdam.step(live_.second, gradient_.second, means_.second, squares_.second, rate, 0);
    kAdam.step(live_.secondBias, gradient_.secondBias, means_.secondBias, squares_.secondBias, rate, 0);
    kAdam.step(live_.heads, gradient_.heads, means_.heads, squares_.heads, rate, 0);
  });
}

template <class Shape>
void TrainableNetwork<Shape>::beginStep() {
  biasCorrection_ += kAdam.squareRate * (1 - biasCorrection_);
}

template <class Shape>
void TrainableNetwork<Shape>::step(int part, std::span<const Pass> passes, float rate, float decay) {
  const float stride = rate * std::sqrt(biasCorrection_);
  if (part == kParts - 1) {
    stepUpperLayers(passes, stride);
  } else {
    stepRows(part, passes, stride, rate * decay);
  }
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
template class TrainableNetwork<CellShape>;

}  // namespace kibitzer::cascadia
