#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cascadia/eval/network.h"
#include "cascadia/eval/prior_model.h"

namespace kibitzer::cascadia {

/// Everything that training learns, as it lies in a model file.
struct Model {
  Network<HabitatShape> habitat;
  Network<WildlifeShape> wildlife;
  PriorModel prior;

  std::string toBytes() const;
  /// Whether every weight is a number in its range.
  bool sound() const;
  /// Throws InputError for anything but an intact model.
  static std::shared_ptr<const Model> fromBytes(std::string_view bytes);
  static std::shared_ptr<const Model> fromFile(const std::string& path);
  /// The model in the binary.
  static std::shared_ptr<const Model> shipped();
  /// The model in that file, or else the shipped one.
  static std::shared_ptr<const Model> chosen(const std::optional<std::string>& path) {
    return path ? fromFile(*path) : shipped();
  }
};

}  // namespace kibitzer::cascadia
