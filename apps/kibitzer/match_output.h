#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "command.h"
#include "match/match.h"
#include "match/report/sweep.h"
#include "match/tournament/tournament.h"
#include "output_file.h"

namespace kibitzer::cli {

/// The reports of `match`, `tournament` and `merge`.
class MatchOutput {
 public:
  /// --json, --csv, --games-csv and --report.
  static std::vector<Flag> flags();

  /// Refuses now what would fail, or lose a file, only after the games are played.
  MatchOutput(const service::Options& options, std::span<const std::string> inputs);
  void write(const match::Result& result) const;
  void write(const match::Sweep& sweep) const;
  void write(const match::Tournament& tournament) const;

 private:
  bool json_;
  bool csv_;
  std::optional<OutputFile> page_;
  std::optional<OutputFile> games_;
};

}  // namespace kibitzer::cli
