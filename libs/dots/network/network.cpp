#include "dots/network/network.h"

#include <cmath>

#include "core/embedded.h"
#include "learning/tensor_file.h"

KIBITZER_EMBEDDED(dotsNetwork)

namespace kibitzer::dots {

std::string writeNetwork(const Network& network) {
  learning::TensorWriter file;
  forEachTensor([&](const std::string& name, TensorRole /*role*/, const auto& tensor) { file.tensor(name, tensor); },
                network);
  return file.seal(kNetworkFile);
}

std::shared_ptr<const Network> readNetwork(std::string_view bytes) {
  constexpr float kGreatestWeight = 100;
  // Version 1 is that of files without named tensors, and no network has had it.
  learning::TensorReader file(kNetworkFile, bytes, [] { return learning::Version1Layout{}; });
  auto network = std::make_shared<Network>();
  forEachTensor(
      [&](const std::string& name, TensorRole /*role*/, auto& tensor) {
        file.tensor(name, tensor);
        for (const auto& row : tensor) {
          const auto sane = [](float weight) { return std::abs(weight) < kGreatestWeight; };
          if (!std::ranges::all_of(row, sane)) throw InputError(Message("model.malformed"));
        }
      },
      *network);
  file.finish();
  return network;
}

std::shared_ptr<const Network> builtInNetwork() {
  static const std::shared_ptr<const Network> kNetwork = readNetwork(dotsNetwork());
  return kNetwork;
}

}  // namespace kibitzer::dots
