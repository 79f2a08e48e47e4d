#include "dots/eval/model.h"

#include "core/embedded.h"
#include "learning/tensor_file.h"

KIBITZER_EMBEDDED(dotsModel)

namespace kibitzer::dots {
namespace {

learning::Version1Layout version1() {
  return {{{{{"embeddings", {"I16", {4042, 64}}}}},
           {{{"hidden.even.weights", {"I16", {32, 64}}}}},
           {{{"hidden.even.biases", {"I32", {32}}}}},
           {{{"hidden.odd.weights", {"I16", {32, 64}}}}},
           {{{"hidden.odd.biases", {"I32", {32}}}}},
           {{{"output.even.weights", {"I16", {34, 32}}}}},
           {{{"output.even.biases", {"I32", {34}}}}},
           {{{"output.odd.weights", {"I16", {34, 32}}}}},
           {{{"output.odd.biases", {"I32", {34}}}}}},
          {{"inputs",
            {{"junction_type", {3876}},
             {"independent_chains", {48}},
             {"worth_of_control", {32}},
             {"boxes_in_links", {48}},
             {"junctions", {32}},
             {"shortest_chain_and_parity", {6}}}}}};
}

/// Writes the model to a TensorWriter, or reads it from a TensorReader.
void transfer(auto& file, auto& model) {
  learning::Inputs inputs{{"junction_type", {kJunctionTypes}}};
  for (const Count& count : kCounts) inputs.push_back({std::string(count.name), {count.range}});
  file.rows("embeddings", model.embeddings, "inputs", inputs);
  const auto transferLayers = [&](const std::string& name, auto& layers) {
    for (int parity = 0; parity < 2; ++parity) {
      const std::string layer = name + (parity == 0 ? ".even" : ".odd");
      file.tensor(layer + ".weights", layers[parity].weights);
      file.tensor(layer + ".biases", layers[parity].biases);
    }
  };
  transferLayers("hidden", model.hidden);
  transferLayers("output", model.outputs);
}

}  // namespace

std::string writeModel(const Model& model) {
  learning::TensorWriter file;
  transfer(file, model);
  return file.seal(kModelFile);
}

std::shared_ptr<const Model> readModel(std::string_view bytes) {
  learning::TensorReader file(kModelFile, bytes, version1);
  auto model = std::make_shared<Model>();
  transfer(file, *model);
  file.finish();
  return model;
}

std::shared_ptr<const Model> builtInModel() {
  static const std::shared_ptr<const Model> kModel = readModel(dotsModel());
  return kModel;
}

}  // namespace kibitzer::dots
