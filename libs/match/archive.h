#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "match/records.h"

namespace kibitzer::match {

/// The folder of `--save`: games/NUMBER.txt for each game, and a journal for each shard. A game's file is written
/// before its record, so a kill at any moment costs only the games not yet recorded.
class Archive {
 public:
  /// The seed of the match that the folder holds, if it holds one.
  static std::optional<uint64_t> savedSeed(const std::filesystem::path& folder);

  /// Opens or starts the shard's journal. Throws InputError if the folder holds another match, or if the same shard
  /// is running already.
  Archive(std::filesystem::path folder, const Heading& heading);

  /// Hands over the records of earlier runs. To be called once, before `add`.
  void replay(const std::function<void(Record)>& take);
  void add(const Record& record, const std::string& gameText);

 private:
  void append(const std::string& line);

  std::filesystem::path folder_;
  std::filesystem::path journalPath_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> journal_{nullptr, nullptr};
  int digits_;
};

}  // namespace kibitzer::match
