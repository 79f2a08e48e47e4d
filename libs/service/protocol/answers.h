#pragma once

#include "service/protocol/fields.h"

// The answers that every game gives, which are also what the commands print with --json. Players count from 1.
namespace kibitzer::protocol {

/// Those of all games together.
Words sheetLineKeys();

// The choices of the first three are in the order of the enums that they spell.
KIBITZER_WORD(ValueKind, Words{"exact", "at_least", "at_most", "estimate", "immediate"});
KIBITZER_WORD(Grade, Words{"ungraded", "forced", "best", "good", "inaccuracy", "mistake", "blunder"});
KIBITZER_WORD(Outcome, Words{"go_on", "passed", "try_again"});
KIBITZER_WORD(SheetLine, sheetLineKeys());

template <class Word, class Enum>
Word wordOf(Enum value) {
  return Word(Word::choices().at(static_cast<size_t>(value)));
}

/// A move in the game's own terms. It is there only if the request asked for `parts`, and the game has them.
struct MoveParts : Any {
  static constexpr std::string_view kName = "MoveParts";
};

struct Error {
  std::string message;
  std::string code;
  Map<Raw> arguments;
  std::optional<int> line;
  KIBITZER_FIELDS(Error, message, code, arguments, line)
};

struct ErrorAnswer {
  Error error;
  KIBITZER_FIELDS(ErrorAnswer, error)
};

struct SpelledMove {
  std::string move;
  MoveParts parts{};
  KIBITZER_FIELDS(SpelledMove, move, parts)
};

struct DecodedText {
  std::string text;
  KIBITZER_FIELDS(DecodedText, text)
};

// Advice

struct Area {
  std::vector<std::string> places;
  int player = 0;
  KIBITZER_FIELDS(Area, places, player)
};

/// What a reason rests on. Each part is there only where it applies.
struct Grounds {
  std::optional<std::string> against;
  std::optional<bool> close;
  std::optional<Map<double>> gap;
  std::optional<std::vector<std::string>> continuation;
  std::optional<std::vector<Area>> areas;
  KIBITZER_FIELDS(Grounds, against, close, gap, continuation, areas)
};

struct RatedMove {
  std::string move;
  double value = 0;
  ValueKind kind;
  std::optional<int> score;
  std::optional<double> win;
  std::optional<double> uncertainty;
  std::string reason;
  std::optional<std::string> idea{};  ///< this and `places` come with a coach's reason
  std::optional<std::vector<std::string>> places{};
  Flat<Grounds> grounds{};
  std::optional<double> loss{};  ///< of a move under `asked` or `pairs`
  std::optional<int> atLeast{};  ///< this and `atMost` come from a solver
  std::optional<int> atMost{};
  MoveParts parts{};
  KIBITZER_FIELDS(RatedMove, move, value, kind, score, win, uncertainty, reason, idea, places, grounds, loss, atLeast,
                  atMost, parts)
};

struct Advice {
  std::string game;
  std::string bot;
  int turn = 0;
  bool over = false;
  std::optional<uint64_t> seed;
  uint64_t examined = 0;
  double seconds = 0;
  std::vector<RatedMove> moves;
  std::vector<std::string> warnings;
  std::optional<bool> noOpinion{};  ///< present only when it is true
  std::optional<std::vector<RatedMove>> pairs{};
  std::optional<std::vector<RatedMove>> asked{};
  KIBITZER_FIELDS(Advice, game, bot, turn, over, seed, examined, seconds, moves, warnings, noOpinion, pairs, asked)
};

struct Solution {
  Flat<Advice> advice;
  bool finished = false;
  int atLeast = 0;
  int atMost = 0;
  std::vector<std::string> play;
  KIBITZER_FIELDS(Solution, advice, finished, atLeast, atMost, play)
};

struct TraceStep {
  std::string stage;
  Nullable<std::string> move;
  std::string note;
  KIBITZER_FIELDS(TraceStep, stage, move, note)
};

struct Method {
  std::string bot;
  Flat<RatedMove> choice;
  uint64_t examined = 0;
  double seconds = 0;
  Nullable<double> worth{};
  Nullable<ValueKind> worthKind{};
  Nullable<double> loss{};
  std::optional<std::vector<TraceStep>> trace{};
  KIBITZER_FIELDS(Method, bot, choice, examined, seconds, worth, worthKind, loss, trace)
};

struct Comparison {
  std::string game;
  int turn = 0;
  uint64_t seed = 0;
  RatedMove best;
  std::vector<Method> methods;
  std::vector<std::string> warnings;
  KIBITZER_FIELDS(Comparison, game, turn, seed, best, methods, warnings)
};

// Scores

struct GoalCheck {
  std::string goal;
  bool met = false;
  KIBITZER_FIELDS(GoalCheck, goal, met)
};

struct PlayerScore {
  std::string name;
  int seat = 0;
  Flat<Map<int, SheetLine>> lines;
  int total = 0;
  std::optional<std::vector<SheetLine>> unknown;  ///< the lines that count as 0 for lack of what they depend on
  std::optional<std::string> rating;
  std::optional<std::vector<GoalCheck>> goals;
  KIBITZER_FIELDS(PlayerScore, name, seat, lines, total, unknown, rating, goals)
};

struct Doubt {
  std::string kind;
  std::string message;
  std::optional<int> player;
  std::optional<int> count;
  KIBITZER_FIELDS(Doubt, kind, message, player, count)
};

struct OtherReading {
  std::string key;
  std::string value;
  std::vector<int> totals;
  KIBITZER_FIELDS(OtherReading, key, value, totals)
};

struct Sheet {
  std::vector<PlayerScore> players;
  std::vector<int> winners;
  bool settled = false;  ///< not named `final`, which tells the last answer to a request from the interim ones
  std::vector<Doubt> doubts;
  std::vector<OtherReading> otherReadings;
  std::vector<std::string> warnings;
  KIBITZER_FIELDS(Sheet, players, winners, settled, doubts, otherReadings, warnings)
};

struct Resignation {
  int player = 0;
  int ply = 0;
  std::string standIn;
  KIBITZER_FIELDS(Resignation, player, ply, standIn)
};

struct Forfeit {
  int player = 0;
  std::string cause;
  KIBITZER_FIELDS(Forfeit, player, cause)
};

struct Score {
  std::string game;
  bool over = false;
  Nullable<int> turn;
  Flat<Sheet> sheet;
  std::optional<std::vector<Resignation>> resigned{};
  std::optional<Forfeit> forfeit{};
  KIBITZER_FIELDS(Score, game, over, turn, sheet, resigned, forfeit)
};

// Boards

/// A key of a new game. Its value is one of `choices`, or made of numbers from `least` to `most`.
struct Setting {
  std::string key;
  std::optional<std::string> default_{};  // NOLINT(readability-identifier-naming): the word is reserved
  std::optional<std::vector<std::string>> choices{};
  std::optional<int> least{};
  std::optional<int> most{};
  KIBITZER_FIELDS(Setting, key, default_, choices, least, most)
};

struct GameInfo {
  std::string title;
  std::vector<std::string> bots;
  std::optional<int> minPlayers;
  std::optional<int> maxPlayers;
  std::vector<Setting> settings;
  Flat<Any> own;  ///< what the game's adapter adds
  KIBITZER_FIELDS(GameInfo, title, bots, minPlayers, maxPlayers, settings, own)
};

struct About {
  std::string version;
  Map<GameInfo> games;
  KIBITZER_FIELDS(About, version, games)
};

struct Played {
  int player = 0;
  std::string move;
  MoveParts parts{};
  KIBITZER_FIELDS(Played, player, move, parts)
};

struct View {
  std::string game;
  std::string position;
  std::string snapshot;
  int players = 0;
  int turn = 0;
  bool over = false;
  std::vector<std::string> seats;
  std::vector<Played> history;
  Score score;
  std::optional<int> records;  ///< how many the file lists, if they are several and it chooses none
  Flat<Any> own;               ///< what the game's adapter adds
  KIBITZER_FIELDS(View, game, position, snapshot, players, turn, over, seats, history, score, records, own)
};

// Coaching

struct Reason {
  std::string reason;
  std::string idea;
  std::vector<std::string> places;
  Flat<Grounds> grounds{};
  std::optional<Map<std::string>> translations{};  ///< `reason` in the other languages
  KIBITZER_FIELDS(Reason, reason, idea, places, grounds, translations)
};

struct JudgedMove {
  Flat<Played> played;
  std::string best;
  MoveParts bestParts;
  double loss = 0;
  ValueKind kind;
  double noise = 0;
  Grade grade;
  double accuracy = 0;
  bool changesResult = false;
  std::vector<double> standings;
  Flat<Reason> reason;
  std::optional<Reason> better;
  std::optional<std::string> theme;
  KIBITZER_FIELDS(JudgedMove, played, best, bestParts, loss, kind, noise, grade, accuracy, changesResult, standings,
                  reason, better, theme)
};

struct Fortune {
  double expected = 0;
  double luck = 0;
  double lost = 0;
  double score = 0;
  KIBITZER_FIELDS(Fortune, expected, luck, lost, score)
};

struct ReviewedPlayer {
  int seat = 0;
  std::string name;
  int total = 0;
  Nullable<double> accuracy;
  int judged = 0;
  double loss = 0;
  FullMap<int, Grade> grades{};
  std::optional<Fortune> fortune{};
  KIBITZER_FIELDS(ReviewedPlayer, seat, name, total, accuracy, judged, loss, grades, fortune)
};

struct Review {
  std::string game;
  bool over = false;
  uint64_t seed = 0;
  uint64_t examined = 0;
  double seconds = 0;
  std::vector<double> standings;
  bool zeroSum = false;
  std::vector<JudgedMove> moves{};
  std::vector<ReviewedPlayer> players{};
  std::vector<int> turningPoints;
  std::vector<std::string> warnings;
  std::optional<std::string> report{};
  std::optional<Map<double>> strongPlay{};  ///< this and `sheet` come with final boards that have no moves
  std::optional<Sheet> sheet{};
  KIBITZER_FIELDS(Review, game, over, seed, examined, seconds, standings, zeroSum, moves, players, turningPoints,
                  warnings, report, strongPlay, sheet)
};

/// The interim answer of a review.
struct Progress {
  int done = 0;
  int total = 0;
  std::optional<int> ply{};  ///< how many moves came before `judged`
  std::optional<JudgedMove> judged{};
  KIBITZER_FIELDS(Progress, done, total, ply, judged)
};

struct Report {
  std::string report;
  KIBITZER_FIELDS(Report, report)
};

struct Mistake {
  int ply = 0;  ///< how many moves came before it
  std::string theme;
  double loss = 0;
  KIBITZER_FIELDS(Mistake, ply, theme, loss)
};

/// What a review says of one player.
struct Performance {
  std::string title;  ///< of the game
  std::optional<double> accuracy;
  int judged = 0;
  double loss = 0;
  std::optional<double> luck;
  std::vector<Mistake> mistakes;
  KIBITZER_FIELDS(Performance, title, accuracy, judged, loss, luck, mistakes)
};

struct RatedGame {
  Flat<Performance> performance;
  std::optional<int> rating;  ///< from this game and the few before it
  KIBITZER_FIELDS(RatedGame, performance, rating)
};

struct MistakeExample {
  int game = 0;  ///< from 1
  int ply = 0;
  double loss = 0;
  KIBITZER_FIELDS(MistakeExample, game, ply, loss)
};

struct MistakeKind {
  std::string theme;
  std::string title;
  std::string lesson;
  std::string lessonTitle;
  double loss = 0;                       ///< in all games together
  std::vector<MistakeExample> examples;  ///< all of them, the dearest first
  KIBITZER_FIELDS(MistakeKind, theme, title, lesson, lessonTitle, loss, examples)
};

/// One player over many games.
struct Insights {
  std::string game;
  std::vector<RatedGame> games{};
  std::optional<double> accuracy{};
  std::optional<int> rating{};  ///< after the last game
  double loss = 0;              ///< this and `luck` are means of a game
  std::optional<double> luck{};
  std::vector<MistakeKind> kinds{};  ///< the dearest first
  std::optional<std::string> report{};
  KIBITZER_FIELDS(Insights, game, games, accuracy, rating, loss, luck, kinds, report)
};

struct Step {
  std::string text;
  std::string position;
  bool asks = false;
  std::vector<std::string> places;
  KIBITZER_FIELDS(Step, text, position, asks, places)
};

struct Lesson {
  std::string key;
  std::string title;
  std::string summary;
  std::vector<Step> steps;
  KIBITZER_FIELDS(Lesson, key, title, summary, steps)
};

struct Lessons {
  std::vector<Lesson> lessons;
  KIBITZER_FIELDS(Lessons, lessons)
};

struct Feedback {
  Outcome outcome;
  Flat<Reason> reason;
  Flat<SpelledMove> move;
  std::vector<std::string> replies;
  std::string position;
  KIBITZER_FIELDS(Feedback, outcome, reason, move, replies, position)
};

struct Puzzle {
  std::string id;
  std::string theme;
  int difficulty = 0;
  std::string position;
  std::vector<std::string> answers;
  KIBITZER_FIELDS(Puzzle, id, theme, difficulty, position, answers)
};

struct Theme {
  std::string key;
  std::string title;
  int count = 0;
  KIBITZER_FIELDS(Theme, key, title, count)
};

struct PuzzleList {
  std::vector<Puzzle> puzzles;
  KIBITZER_FIELDS(PuzzleList, puzzles)
};

struct Puzzles {
  std::vector<Theme> themes;
  Flat<PuzzleList> list;
  KIBITZER_FIELDS(Puzzles, themes, list)
};

struct FoundPuzzle {
  Nullable<Puzzle> puzzle;
  KIBITZER_FIELDS(FoundPuzzle, puzzle)
};

struct CheckedAnswer {
  bool correct = false;
  Flat<SpelledMove> move;
  std::optional<double> loss;  ///< this and `kind` come with a wrong answer
  std::optional<ValueKind> kind;
  Flat<Reason> reason;
  KIBITZER_FIELDS(CheckedAnswer, correct, move, loss, kind, reason)
};

struct Level {
  std::string bot;
  int rating = 0;
  std::string manner;
  KIBITZER_FIELDS(Level, bot, rating, manner)
};

struct Levels {
  std::vector<Level> levels;
  KIBITZER_FIELDS(Levels, levels)
};

}  // namespace kibitzer::protocol
