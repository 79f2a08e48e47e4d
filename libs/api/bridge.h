#pragma once

#include <atomic>
#include <optional>
#include <stop_token>

#include "kibitzer/kibitzer.h"
#include "service/game_file.h"
#include "service/json.h"
#include "service/protocol/requests.h"

// Between the public types and the internal ones. Results come from the same answers as the command's JSON, so the two
// cannot differ.
namespace kibitzer::api {

struct PositionState {
  service::GameFile file;

  /// The file, unless it can only be scored.
  const service::GameFile& playable() const;

  static const PositionState& of(const Position& position) { return *position.state_; }
  Position made() && { return Position(std::make_unique<PositionState>(std::move(*this))); }
};

InputError publicError(const Message& message, int line = 0);

/// Runs `work`, and passes an internal InputError on as the public one.
template <class Work>
auto withPublicErrors(Work work) {
  try {
    return work();
  } catch (const kibitzer::InputError& error) {
    throw publicError(error.message(), error.line());
  }
}

/// Checked as a request's would be.
protocol::RequestOptions requestOptionsOf(const Options& options);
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

/// To the places that the JSON has. Nothing for a figure that too few games cannot give.
std::optional<double> figure(std::optional<double> value);

}  // namespace kibitzer::api
