#pragma once

#include <atomic>
#include <nlohmann/json.hpp>
#include <optional>
#include <stop_token>

#include "kibitzer/kibitzer.h"
#include "service/game_file.h"
#include "service/json.h"
#include "service/options.h"

// Between the public types and the internal ones. Results are read from the command's JSON, so the two cannot differ.
namespace kibitzer::api {

struct PositionState {
  service::GameFile file;
  std::optional<kibitzer::InputError> unplayable = std::nullopt;

  /// The file, unless it can only be scored.
  const service::GameFile& playable() const;

  static const PositionState& of(const Position& position) { return *position.state_; }
  Position made() && { return Position(std::make_unique<PositionState>(std::move(*this))); }
};

/// Runs `work`, and passes an internal InputError on as the public one.
template <class Work>
auto withPublicErrors(Work work) {
  try {
    return work();
  } catch (const kibitzer::InputError& error) {
    throw InputError(error.what(), error.line());
  }
}

/// As flags, so that the command's code checks them.
service::Options flagsOf(const Options& options);
service::Settings fileSettings(const Settings& settings);

/// The flag that searches watch, set when the token is.
class StopFlag {
 public:
  explicit StopFlag(const std::stop_token& token) : callback_(token, [this] { flag_ = true; }) {}

  std::atomic<bool>& flag() { return flag_; }

 private:
  std::atomic<bool> flag_ = false;
  std::stop_callback<std::function<void()>> callback_;
};

template <class T>
std::optional<T> optionalField(const service::Json& json, const char* key) {
  if (!json.contains(key) || json[key].is_null()) return std::nullopt;
  return json[key].get<T>();
}

}  // namespace kibitzer::api
