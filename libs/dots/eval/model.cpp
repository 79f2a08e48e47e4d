#include "dots/eval/model.h"

#include "core/container.h"
#include "core/embedded.h"

KIBITZER_EMBEDDED(dotsModel)

namespace kibitzer::dots {
namespace {

constexpr FileKind kModelFile{"KBZDOTSM", 2, "binary.kind.dots_model"};

template <class AnyModel, class Visit>
void forEachPart(AnyModel& model, Visit visit) {
  visit(std::span(model.embeddings.data(), model.embeddings.size()));
  const auto visitLayers = [&](auto& layers) {
    for (auto& layer : layers) {
      visit(std::span(layer.weights.data(), layer.weights.size()));
      visit(std::span(layer.biases.data(), layer.biases.size()));
    }
  };
  visitLayers(model.hidden);
  visitLayers(model.outputs);
}

}  // namespace

std::string writeModel(const Model& model) {
  ByteWriter writer;
  forEachPart(model, [&](auto part) { writer.putAll(part); });
  return seal(kModelFile, writer.bytes());
}

std::shared_ptr<const Model> readModel(std::string_view bytes) {
  ByteReader reader(unseal(kModelFile, bytes).payload);
  auto model = std::make_shared<Model>();
  forEachPart(*model, [&](auto part) { reader.getAll(part); });
  return model;
}

std::shared_ptr<const Model> builtInModel() {
  static const std::shared_ptr<const Model> kModel = readModel(dotsModel());
  return kModel;
}

}  // namespace kibitzer::dots
