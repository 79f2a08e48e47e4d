#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include "messages/message.h"

// The one rule for every file that a command writes: it never replaces an input, or a file of another kind.
namespace kibitzer::cli {

/// How to tell a file that a command may replace.
struct OutputKind {
  std::string_view name;  ///< the code of a message
  bool readBack = false;
  std::string_view magic = {};  ///< the first bytes of every file of the kind
  bool (*recognises)(std::string_view firstBytes) = nullptr;
};

extern const OutputKind kMatchReportOutput;
extern const OutputKind kReviewReportOutput;
extern const OutputKind kPuzzlesOutput;
extern const OutputKind kWorksheetOutput;
extern const OutputKind kGameRowsOutput;
extern const OutputKind kBoardOutput;
constexpr OutputKind kNewGameOutput{.name = "output_kind.game", .readBack = true};

/// A path that a command may write. Make it before the work starts, so that a refusal costs none.
class OutputFile {
 public:
  /// Throws FileError unless the path is free, empty or holds a file of this kind, and is none of `inputs` under any
  /// name. Its folder must exist or be `folderToCome`. A kind that is never read back may also go to a pipe or device.
  OutputFile(std::string path, OutputKind kind, std::span<const std::string> inputs = {},
             const std::optional<std::string>& folderToCome = std::nullopt);

  const std::string& path() const { return path_; }
  /// Replaces the file atomically. Throws FileError if something of another kind has come there in the meantime.
  void write(std::string_view bytes) const;

 private:
  void refuseOtherKind() const;
  [[noreturn]] void refuse(const Message& cause) const;

  std::string path_;
  OutputKind kind_;
};

}  // namespace kibitzer::cli
