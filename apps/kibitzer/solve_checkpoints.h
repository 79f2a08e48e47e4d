#pragma once

#include <optional>
#include <string>

#include "service/options.h"
#include "service/solve.h"

namespace kibitzer::cli {

/// Where a solve saves its proofs and resumes from: the file of --checkpoint, or else one in the data folder, which
/// exists only while a long solve is unfinished.
class SolveCheckpoints {
 public:
  /// Adds to the question, which must not outlive this.
  SolveCheckpoints(const Position& position, const service::Options& options, service::SolveQuestion& question);
  SolveCheckpoints(const SolveCheckpoints&) = delete;
  SolveCheckpoints& operator=(const SolveCheckpoints&) = delete;

  void end(bool finished) const;
  /// Whether the last save to a file that the user named has failed.
  bool failed() const { return unsaved_ && !ownPath_; }

 private:
  void useNamedFile(const std::string& path, const FileKind& kind, service::SolveQuestion& question);
  void useOwnFile(const FileKind& kind, service::SolveQuestion& question);
  void noteFailure(const std::exception& error);

  std::optional<std::string> ownPath_;
  bool begun_ = false;
  bool unsaved_ = false;
};

}  // namespace kibitzer::cli
