#pragma once

#include <optional>
#include <string>

namespace kibitzer::cli {

/// Keeps one game on disk. It writes only over what it knows to be this game; otherwise it takes a new name.
class Saver {
 public:
  /// A new file in the user's folder of games, named when it is first saved.
  static Saver inUsualFolder(const std::string& gameName);
  /// Starts the file with `text`. Throws FileError if it holds something already, InputError if it cannot be made,
  /// and std::system_error if the disk is full.
  static Saver inNewFile(const std::string& path, std::string text);
  /// A file that holds `text`, which is this game so far.
  static Saver inOwnFile(const std::string& path, std::string text);

  /// A failure is told and the game goes on, since the next save may succeed.
  void save(const std::string& text);
  /// Nothing unless the last save succeeded.
  std::optional<std::string> path() const;

 private:
  Saver(std::string path, std::optional<std::string> onDisk) : path_(std::move(path)), onDisk_(std::move(onDisk)) {}

  bool stillOurs() const;
  void claimName(const std::string& text);

  std::string path_;
  std::optional<std::string> onDisk_;  ///< what we last knew the file to hold; nothing before it is claimed
  bool saved_ = false;
};

}  // namespace kibitzer::cli
