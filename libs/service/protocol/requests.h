#pragma once

#include "game/bot.h"
#include "service/protocol/answers.h"

// The requests that every game answers. Players count from 1.
namespace kibitzer::protocol {

constexpr int64_t kMaxSeconds = 100'000'000;
constexpr int kHardestPuzzle = 5;

using Seconds = Positive<kMaxSeconds>;
using MoveCount = Whole<1, Effort::kAllMoves>;
using Settings = Map<std::string>;
KIBITZER_WORD(GoalName, Words{"win", "base"});

/// A move as text, or as the object of its parts in a game that has such.
struct Move : Raw {
  static constexpr std::string_view kName = "Move";
};

/// How a bot is to think. These are also flags, and options in a bot's name.
struct ThinkingOptions {
  std::optional<Seconds> time{};
  std::optional<Whole<1, std::numeric_limits<int64_t>::max()>> work{};
  std::optional<Whole<1, 1024>> threads{};
  std::optional<Whole<1, (1 << 24)>> memory{};  ///< MiB
  std::optional<GoalName> goal{};
  std::optional<std::string> model{};
  KIBITZER_FIELDS(ThinkingOptions, time, work, threads, memory, goal, model)
};

/// What any request may have, whether or not its command uses it.
struct RequestOptions {
  std::optional<FileText> position{};
  std::optional<std::string> bot{};
  std::optional<bool> all{};
  std::optional<uint64_t> seed{};
  std::optional<bool> interim{};
  std::optional<bool> json{};  ///< has no effect, so that any flag of a command can be a key
  std::optional<std::string> language{};
  std::optional<bool> parts{};  ///< whether the moves of the answer also come as their parts
  Flat<ThinkingOptions> thinking{};
  KIBITZER_FIELDS(RequestOptions, position, bot, all, seed, interim, json, language, parts, thinking)
};

struct Empty {
  KIBITZER_FIELDS(Empty)
};

struct PositionRequest {
  FileText position;
  KIBITZER_FIELDS(PositionRequest, position)
};

struct AdviseRequest {
  FileText position;
  std::optional<MoveCount> top;
  std::optional<Raw> legal;  ///< a match sends the legal moves to every bot, and this engine needs none
  std::optional<std::vector<Move>> moves;
  std::optional<int64_t> before;
  KIBITZER_FIELDS(AdviseRequest, position, top, legal, moves, before)
};

struct SolveRequest {
  FileText position;
  std::optional<bool> noBook;
  std::optional<int64_t> before;
  KIBITZER_FIELDS(SolveRequest, position, noBook, before)
};

struct CancelRequest {
  std::optional<Raw> target;
  KIBITZER_FIELDS(CancelRequest, target)
};

struct DecodeRequest {
  FileText bytes;  ///< Base64
  KIBITZER_FIELDS(DecodeRequest, bytes)
};

struct GameRequest {
  std::string game;
  KIBITZER_FIELDS(GameRequest, game)
};

struct NewRequest {
  std::string game;
  std::optional<Settings> settings;
  std::optional<std::vector<std::string>> seats;
  KIBITZER_FIELDS(NewRequest, game, settings, seats)
};

struct PlyRequest {
  FileText position;
  std::optional<int64_t> ply;
  KIBITZER_FIELDS(PlyRequest, position, ply)
};

struct MoveRequest {
  FileText position;
  Move move;
  KIBITZER_FIELDS(MoveRequest, position, move)
};

struct ResignRequest {
  FileText position;
  std::optional<int64_t> player;
  KIBITZER_FIELDS(ResignRequest, position, player)
};

struct ReviewRequest {
  FileText position;
  std::optional<bool> report;
  std::optional<bool> translations;  ///< whether each reason also comes in the other languages
  KIBITZER_FIELDS(ReviewRequest, position, report, translations)
};

struct ReviewReportRequest {
  FileText position;
  Review review;
  KIBITZER_FIELDS(ReviewReportRequest, position, review)
};

struct InsightsRequest {
  std::string game;
  std::vector<Performance> games;  ///< the oldest first
  std::optional<std::string> name;
  std::optional<bool> report;
  KIBITZER_FIELDS(InsightsRequest, game, games, name, report)
};

struct PuzzleAtRequest {
  Flat<PlyRequest> at;
  std::optional<bool> mistake;  ///< whether the puzzle is to do better than the move that was played there
  KIBITZER_FIELDS(PuzzleAtRequest, at, mistake)
};

struct StepRequest {
  std::string game;
  std::string lesson;
  int64_t step = 0;
  KIBITZER_FIELDS(StepRequest, game, lesson, step)
};

struct TeachRequest {
  Flat<StepRequest> step;
  Move move;
  KIBITZER_FIELDS(TeachRequest, step, move)
};

struct PuzzleChoice {
  std::optional<std::string> theme;
  std::optional<Whole<1, kHardestPuzzle>> difficulty;
  KIBITZER_FIELDS(PuzzleChoice, theme, difficulty)
};

struct PuzzlesRequest {
  std::string game;
  Flat<PuzzleChoice> choice;
  KIBITZER_FIELDS(PuzzlesRequest, game, choice)
};

/// As much of a puzzle as is needed to check an answer.
struct PuzzleTask {
  std::string position;
  std::vector<std::string> answers;
  KIBITZER_FIELDS(PuzzleTask, position, answers)
};

struct CheckAnswerRequest {
  PuzzleTask puzzle;
  std::optional<Move> move;
  KIBITZER_FIELDS(CheckAnswerRequest, puzzle, move)
};

}  // namespace kibitzer::protocol
