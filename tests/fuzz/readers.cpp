#include "fuzz/readers.h"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "cascadia/eval/model.h"
#include "cascadia/train/folder.h"
#include "core/files.h"
#include "dots/bots/best.h"
#include "dots/solver/book.h"
#include "dots/solver/solve.h"
#include "match/records.h"
#include "service/coach/stored.h"
#include "service/engine.h"
#include "service/solve.h"
#include "text/words.h"

namespace kibitzer::fuzz {
namespace {

using service::readGameFile;

constexpr size_t kHeaderBytes = 32;

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

void requireReadsBack(const std::string& text, Purpose purpose) {
  try {
    require(readGameFile(text, purpose).text() == text, "it reads back as something else:\n" + text);
  } catch (const InputError& error) {
    require(false, std::string("it does not read back: ") + error.what() + '\n' + text);
  }
}

Effort leastEffort() {
  Effort effort;
  effort.work = 1;
  effort.memoryMiB = 1;
  return effort;
}

/// For a reader that takes a path.
struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directories(path); }
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  std::filesystem::path path = std::filesystem::temp_directory_path() / fmt::format("kibitzer-fuzz-{}", getpid());
};

/// Positions, records and other people's formats.
void game(std::string_view bytes) {
  const service::GameFile scored = readGameFile(bytes, Purpose::Score);
  scored.score();
  scored.position->picture({}, "");
  const service::GameFile file = readGameFile(bytes, Purpose::Play);
  requireReadsBack(file.text(), Purpose::Play);
  if (file.over()) return;
  const std::vector<std::string> moves = file.position->legalMoves();
  file.position->play(moves.at(checksum(bytes) % moves.size()), {bytes.size()});
  requireReadsBack(file.text(), Purpose::Play);
}

void request(std::string_view bytes) {
  static service::Engine engine(service::Options(service::Options::Spelling::Flag), [](service::BotSpec& bot) {
    if (bot.thinking.model) throw InputError("no file is read here");
    bot.thinking = {};
    bot.thinking.work = bot.thinking.threads = bot.thinking.memoryMiB = 1;
  });
  const std::atomic<bool> stop = false;
  engine.answer(service::Request::read(bytes), stop,
                [](const std::string& line) { require(line.find('\n') == std::string::npos, "two lines: " + line); });
}

void notebook(std::string_view bytes) {
  if (service::looksLikePuzzles(bytes)) {
    service::puzzlesText(service::readPuzzles(bytes));
  } else {
    service::LearnerProgress::read(bytes).text();
  }
}

/// With a true checksum on each line that has one, so that what lies behind the checksum is reached.
std::string resealed(std::string_view journal) {
  std::string lines;
  for (const std::string_view line : text::split(journal, "\n")) {
    service::Json json = service::parseObject(line);
    if (json.erase("check") > 0) {
      const std::string check = fmt::format("{:016x}", checksum(service::toLine(json)));
      json["check"] = check;
    }
    lines += service::toLine(json) + '\n';
  }
  return lines;
}

void shard(std::string_view bytes) {
  if (service::looksLikeSolveShard(bytes.substr(0, 64))) return service::ShardMerger().add(bytes);
  const ScratchFolder folder;
  std::ofstream(folder.path / "shard", std::ios::binary)
      << (bytes.size() % 2 == 0 ? resealed(bytes) : std::string(bytes));
  for (match::RecordReader reader(folder.path / "shard"); reader.next();) {
  }
}

// A checksum would turn away nearly every input, so the binary readers get theirs as the payload of a sound envelope.

void book(std::string_view bytes) {
  const std::string file = seal({"KBZDOTSB", "", 1}, bytes);
  dots::Book(file).find(dots::Board({3, 4}, 2));
  dots::Book(file).entries();
}

void checkpoint(std::string_view bytes) {
  dots::SolveJob job{leastEffort()};
  job.effort.work = 2000;
  job.resumeFrom = seal(dots::kCheckpointFile, bytes);
  job.checkpoint = [](const std::string&) {};
  dots::solve(dots::Board({2, 2}, 2), job);
}

/// A large file, with the bytes after the first four written at the place that those give.
std::string patched(const std::string& file, std::string_view bytes) {
  std::string payload = file.substr(kHeaderBytes);
  ByteReader reader(bytes);
  const size_t place = reader.get<uint32_t>() % payload.size();
  return seal({std::string_view(file).substr(0, 8), "", 1},
              payload.replace(place, reader.rest().size(), reader.rest()));
}

void model(std::string_view bytes) {
  static const std::string kDots = dots::writeModel(*dots::builtInModel());
  static const std::string kCascadia = cascadia::Model::shipped()->toBytes();
  if (bytes.size() % 2 == 0) {
    Effort effort = leastEffort();
    effort.work = 300;
    const service::GameFile file = readGameFile("size: 3x3\nmoves: a1-b1 b2-c2 c3-c4", Purpose::Play);
    dots::makeBestBot(dots::readModel(patched(kDots, bytes)))->advise(*file.position, effort);
  } else {
    cascadia::Model::fromBytes(patched(kCascadia, bytes));
  }
}

void training(std::string_view bytes) {
  static const std::string kFresh = cascadia::Trainer({}).checkpoint();
  cascadia::Trainer::fromCheckpoint(patched(kFresh, bytes));
}

/// The games of a shard of training.
void lessons(std::string_view bytes) {
  const ScratchFolder scratch;
  const cascadia::TrainingFolder folder(scratch.path);
  const std::string path = scratch.path / "lessons-0-1-of-1";
  cascadia::Trainer trainer({.games = 2});
  static const std::string kPlayed = [&] {
    folder.playShard(trainer, 1, 1, 1, 1);
    return readFile(path, 1 << 20);
  }();
  std::ofstream(path, std::ios::binary) << patched(kPlayed, bytes);
  folder.gather(trainer);
}

}  // namespace

void feed(std::string_view reader, std::string_view bytes) {
  static const std::map<std::string_view, void (*)(std::string_view)> kReaders{
      {"game", game},   {"request", request},   {"notebook", notebook},
      {"shard", shard}, {"book", book},         {"checkpoint", checkpoint},
      {"model", model}, {"training", training}, {"lessons", lessons}};
  try {
    kReaders.at(reader)(bytes);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace kibitzer::fuzz
