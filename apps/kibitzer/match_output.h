#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.h"
#include "match/match.h"
#include "output_file.h"

namespace kibitzer::cli {

/// The report of a match, as `match` and `merge` both give it.
class MatchOutput {
 public:
  /// --json, --csv and --report.
  static std::vector<Flag> flags();

  /// Refuses now what would fail, or lose a file, only after the games are played.
  MatchOutput(const service::Options& options, std::span<const std::string> inputs);
  void write(const match::Result& result) const;

 private:
  bool json_;
  bool csv_;
  std::optional<OutputFile> page_;
};

}  // namespace kibitzer::cli
