#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "service/engine.h"

namespace kibitzer::service {

/// What the answer to a request may draw on.
struct Job {
  Engine& engine;
  const Options& options;
  const std::atomic<bool>& stop;
  const std::atomic<bool>* abandoned;
  std::function<void(const Json&)> interim;  ///< unset unless asked for

  /// The text of a key that the request must have. `wanted` says what to give.
  std::string required(std::string_view key, std::string_view wanted) const;
  /// The value of a key that holds an object or an array, as `empty` does. That is the value of an absent key.
  Json structure(std::string_view key, const Json& empty) const;
  void throwIfAbandoned() const;
  GameFile file(Purpose purpose) const {
    return readGameFile(required("position", "the text of a game file"), purpose);
  }
};

}  // namespace kibitzer::service
