#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/container.h"
#include "dots/eval/features.h"

namespace kibitzer::dots {

/// A small network, trained on the solver's values. All its arithmetic is in integers, so it is the same everywhere.
struct Model {
  static constexpr int kWidth = 64;
  static constexpr int kHidden = 32;
  /// There is an output for "the value is at least t", for each t this far either side of zero, and one for the value.
  static constexpr int kReach = 16;
  static constexpr int kValueOutput = 2 * kReach + 1;
  static constexpr int kOutputs = kValueOutput + 1;
  /// The value's output counts in this many boxes.
  static constexpr int kValueUnit = 4;
  /// Weights, activations and results are multiples of 1 / kOne.
  static constexpr int kOne = 256;

  template <int Inputs, int Outputs>
  struct Layer {
    alignas(32) std::array<std::array<int16_t, Inputs>, Outputs> weights;
    std::array<int32_t, Outputs> biases;

    int output(int index, const std::array<int16_t, Inputs>& inputs) const {
      uint32_t sum = biases[index];  // unsigned, so that no file of weights can cause undefined overflow
#ifdef __wasm_simd128__
      __u32x4 sums{};
      for (int first = 0; first < Inputs; first += 8) {
        sums += wasm_i32x4_dot_i16x8(wasm_v128_load(&weights[index][first]), wasm_v128_load(&inputs[first]));
      }
      sum += __builtin_reduce_add(sums);
#else
      for (int input = 0; input < Inputs; ++input) sum += weights[index][input] * inputs[input];
#endif
      return static_cast<int32_t>(sum) >> 8;
    }
  };
  using Hidden = std::array<int16_t, kHidden>;

  alignas(64) std::array<std::array<int16_t, kWidth>, kFeatures> embeddings;
  /// One of each for either parity.
  std::array<Layer<kWidth, kHidden>, 2> hidden;
  std::array<Layer<kHidden, kOutputs>, 2> outputs;

  /// The network's view of one graph.
  class Opinion {
   public:
    template <class AnyGraph>
    Opinion(const Model& model, const AnyGraph& graph) {
      Features features;
      findFeatures(graph, features);
      // Spelled as vectors, since GCC interleaves two passes of a plain loop and then fails to vectorise it.
      using Vector = uint16_t __attribute__((vector_size(32), may_alias));
      constexpr int kVectors = kWidth / 16;
      alignas(32) std::array<int16_t, kWidth> sum{};
      auto* const sums = reinterpret_cast<Vector*>(sum.data());
      for (const uint16_t feature : features.active) {
        const auto* const row = reinterpret_cast<const Vector*>(model.embeddings[feature].data());
        for (int part = 0; part < kVectors; ++part) sums[part] += row[part];
      }
      rectify(sum);
      for (int unit = 0; unit < kHidden; ++unit) {
        hidden_[unit] = static_cast<int16_t>(model.hidden[features.parity].output(unit, sum));
      }
      rectify(hidden_);
      outputs_ = &model.outputs[features.parity];
    }

    /// The log odds, times kOne, that the mover's margin is at least `target`.
    int oddsOfAtLeast(int target) const {
      const int near = std::clamp(target, -kReach, kReach);
      return outputs_->output(near + kReach, hidden_) - (target - near) * kOne / 4;
    }
    /// The mover's expected margin.
    float value() const { return static_cast<float>(outputs_->output(kValueOutput, hidden_) * kValueUnit) / kOne; }

   private:
    template <size_t Size>
    static void rectify(std::array<int16_t, Size>& units) {
      for (int16_t& unit : units) unit = unit > 0 ? unit : int16_t{0};
    }

    Hidden hidden_;
    const Layer<kHidden, kOutputs>* outputs_;
  };
};

constexpr FileKind kModelFile{"KBZDOTSM", 2, "binary.kind.dots_model"};

std::string writeModel(const Model& model);
/// Throws InputError if the bytes are not a model.
std::shared_ptr<const Model> readModel(std::string_view bytes);
std::shared_ptr<const Model> builtInModel();

}  // namespace kibitzer::dots
