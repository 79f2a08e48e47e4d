#include "output_file.h"

#include <filesystem>
#include <fstream>

#include "core/files.h"
#include "input.h"
#include "match/report/report.h"
#include "platform/file.h"
#include "platform/terminal.h"
#include "render/diagram.h"
#include "service/coach/stored.h"
#include "service/coach/worksheet.h"

namespace kibitzer::cli {
namespace {

namespace fs = std::filesystem;

bool hasText(std::string_view bytes, std::string_view part) { return bytes.find(part) != std::string_view::npos; }

bool isOwnPage(std::string_view bytes) {
  return bytes.starts_with("<!doctype html>") && hasText(bytes, "default-src 'none'") && hasText(bytes, "--paper:");
}
bool isMatchPage(std::string_view bytes) {
  return isOwnPage(bytes) && (hasText(bytes, match::kMatchPageMark) || hasText(bytes, "<h2>Results</h2>"));
}
bool isWorksheet(std::string_view bytes) { return isOwnPage(bytes) && hasText(bytes, service::kWorksheetMark); }
bool isReviewPage(std::string_view bytes) { return isOwnPage(bytes) && !isMatchPage(bytes) && !isWorksheet(bytes); }

bool isPuzzleSet(std::string_view bytes) {
  try {
    return service::looksLikePuzzles(bytes);
  } catch (const InputError&) {
    return false;
  }
}

bool isSameFile(const std::string& one, const std::string& other) {
  std::error_code absent;
  return fs::is_regular_file(one, absent) && fs::equivalent(one, other, absent);
}

}  // namespace

const OutputKind kMatchReportOutput{.name = "output_kind.match_report", .recognises = isMatchPage};
const OutputKind kReviewReportOutput{.name = "output_kind.review_report", .recognises = isReviewPage};
const OutputKind kPuzzlesOutput{.name = "output_kind.puzzles", .recognises = isPuzzleSet};
const OutputKind kWorksheetOutput{.name = "output_kind.worksheet", .recognises = isWorksheet};
const OutputKind kGameRowsOutput{.name = "output_kind.game_rows", .magic = match::GameRows::kStart};
const OutputKind kBoardOutput{.name = "output_kind.board", .magic = render::kSvgFileStart};

OutputFile::OutputFile(std::string path, OutputKind kind, std::span<const std::string> inputs,
                       const std::optional<std::string>& folderToCome)
    : path_(std::move(path)), kind_(kind) {
  if (path_.empty()) throw InputError(Message("output.empty_name"));
  for (const std::string& input : inputs) {
    if (input == "-" ? isRedirected(platform::Stream::Input, path_) : isSameFile(path_, input))
      refuse(Message("output.is_input"));
  }
  if (isStream(path_)) {
    // A device of Windows can be opened, but not looked up.
    if (!fs::exists(path_) && !platform::File::tryOpen(path_, platform::File::Mode::Write))
      refuse(Message("output.no_stream"));
    if (kind.readBack) refuse(Message("output.not_ordinary"));
    return;
  }
  if (isRedirected(platform::Stream::Output, path_) || isRedirected(platform::Stream::Errors, path_))
    refuse(Message("output.is_standard_stream"));

  const fs::path target = resolvedPath(path_);
  const fs::path folder = target.parent_path();
  std::error_code absent;
  const bool exists = fs::exists(target, absent);
  const bool folderExists = fs::is_directory(folder, absent);
  const bool folderComes = folderToCome && folder == resolvedPath(*folderToCome);
  if (!fs::path(path_).has_filename() || (exists && !fs::is_regular_file(target)) || (!folderExists && !folderComes))
    refuse(Message("output.no_folder"));
  refuseOtherKind();
  if (exists && !platform::isWritable(target)) refuse(Message("output.read_only"));
  if (folderExists && !platform::isWritable(folder)) refuse(Message("output.read_only_folder"));
}

void OutputFile::write(std::string_view bytes) const {
  if (!isStream(path_)) refuseOtherKind();
  writeFileAtomically(path_, bytes);
}

void OutputFile::refuseOtherKind() const {
  if (std::error_code absent; !fs::exists(path_, absent) || fs::is_empty(path_)) return;
  std::string firstBytes(size_t{1} << 16, '\0');
  firstBytes.resize(
      std::ifstream(fs::path(path_), std::ios::binary).read(firstBytes.data(), std::ssize(firstBytes)).gcount());
  if (!kind_.magic.empty() && firstBytes.starts_with(kind_.magic)) return;
  if (kind_.recognises != nullptr && kind_.recognises(firstBytes)) return;
  refuse(Message("output.other_kind", {{"kind", Message(kind_.name)}}));
}

void OutputFile::refuse(const Message& cause) const { throw FileError(path_, InputError(cause)); }

}  // namespace kibitzer::cli
