#pragma once

#include <optional>
#include <string_view>

#include "command.h"
#include "game/position.h"
#include "output_file.h"

namespace kibitzer::cli {

/// The file of `--svg`.
class BoardPicture {
 public:
  static Flag flag() { return {"--svg", "FILE.svg", "Also write the board as a picture"}; }

  /// Refuses a path that cannot be written, before any work.
  explicit BoardPicture(const service::Options& options);
  /// With a legal move marked, or none. Does nothing without the flag.
  void write(const Position& position, std::string_view move) const;

 private:
  std::optional<OutputFile> file_;
};

}  // namespace kibitzer::cli
