#include "cascadia/eval/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/container.h"
#include "core/embedded.h"
#include "core/files.h"
#include "text/words.h"

KIBITZER_EMBEDDED(cascadiaModel)

namespace kibitzer::cascadia {
namespace {

constexpr FileKind kModelFile{"KBZCMODL", 2, "binary.kind.cascadia_model"};
constexpr size_t kMaxModelBytes = size_t{16} << 20;

bool moderate(std::span<const float> weights) {
  return std::ranges::all_of(weights, [](float weight) { return std::abs(weight) < 1e4F; });
}

template <class Shape>
bool moderate(const Network<Shape>& network) {
  bool sound = moderate(network.secondBias);
  for (int turn = 0; turn < kTurns; ++turn) {
    sound &= moderate(network.headBias[turn]);
    for (const auto& head : network.heads[turn]) sound &= moderate(head.second);
  }
  return sound;
}

}  // namespace

bool Model::sound() const {
  return moderate(habitat) && moderate(wildlife) &&
         std::ranges::all_of(prior.weights, [](const PriorModel::Weights& weights) { return moderate(weights); });
}

std::string Model::toBytes() const {
  ByteWriter payload;
  payload.put(*this);
  return seal(kModelFile, payload.bytes());
}

std::shared_ptr<const Model> Model::fromBytes(std::string_view bytes) {
  const std::string_view payload = unseal(kModelFile, bytes).payload;
  if (payload.size() != sizeof(Model)) throw InputError("the Cascadia model has the wrong size for its version");
  const std::shared_ptr<Model> model = std::make_unique_for_overwrite<Model>();
  ByteReader(payload).getAll(std::span(model.get(), 1));
  if (!model->sound()) throw InputError("the Cascadia model has weights that are out of range or not numbers");
  return model;
}

std::shared_ptr<const Model> Model::fromFile(const std::string& path) {
  try {
    return fromBytes(readFile(path, kMaxModelBytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format("model {}: {}", text::printable(path), error.what()));
  }
}

std::shared_ptr<const Model> Model::shipped() {
  static const std::shared_ptr<const Model> model = fromBytes(cascadiaModel());
  return model;
}

}  // namespace kibitzer::cascadia
