#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/bot.h"
#include "game/reason.h"
#include "render/diagram.h"

namespace kibitzer {

/// One for each move of the lists of an Advice.
struct Reasons {
  std::vector<Reason> moves;
  std::vector<Reason> asked;
  std::vector<Reason> pairs;
};

/// The engine had no opinion of an Ungraded move, and a Forced one had no alternative that mattered. A loss within the
/// noise is at worst Good.
enum class Grade { Ungraded, Forced, Best, Good, Inaccuracy, Mistake, Blunder };

/// Whether a move says anything about its player.
constexpr bool isJudged(Grade grade) { return grade > Grade::Forced; }

/// One move of a game, on what its player could know.
struct Judgement {
  std::string best;
  double loss = 0;                       ///< the best move's value less the played move's
  ValueKind kind = ValueKind::Estimate;  ///< Exact only if the loss is proved
  double noise = 0;                      ///< an estimated loss up to this may be the engine's own error
  Grade grade = Grade::Best;
  double accuracy = 1;            ///< from 0 to 1
  bool changesResult = false;     ///< it gave up a win or a tie
  std::vector<double> standings;  ///< after the move, each seat's expected final margin or score
  Reason reason;                  ///< of the played move
  std::optional<Reason> better;   ///< of the best move, if the played one lost anything
  std::string theme;              ///< the kind of an inaccuracy or worse, as the key of a Theme
};

/// Where a score came from: expected + luck - lost == score.
struct ScoreBreakdown {
  int seat = 0;
  double expected = 0;  ///< at the start
  double luck = 0;      ///< from the draws and the other players' picks
  double lost = 0;      ///< by the seat's own decisions
  double score = 0;     ///< final, or still expected if the game is not over
};

struct MeanLine {
  std::string key;  ///< of a line of the sheet, or "total"
  double points = 0;
};

struct Review {
  std::vector<double> standings;           ///< at the start
  std::vector<Judgement> moves;            ///< one for each move of the history
  std::vector<ScoreBreakdown> breakdowns;  ///< none in a game without chance
  uint64_t examined = 0;
  std::vector<MeanLine> strongPlay =
      {};  ///< for final boards without moves: the means of the engine under the same rules
};

/// A kind of position, of which there are puzzles and in which players go wrong.
struct Theme {
  std::string_view key;
  std::string_view titleCode;
  std::string_view lesson;  ///< the key of the lesson that teaches it

  std::string title(Language language) const { return Message(titleCode).text(language); }
};

struct Puzzle {
  std::string position;  ///< a file's text
  std::string theme;
  int difficulty = 1;                ///< 1 to 5
  std::vector<std::string> answers;  ///< every move that is as good as the best, spelled as legal moves are
};

struct LessonStep {
  std::string code;           ///< of its text in the catalogue
  std::string_view position;  ///< a file's text
  bool asksForMoves = true;   ///< false for a step that is only read
  Places places = {};

  std::string text(Language language) const { return Message(code).text(language); }
};

struct Lesson {
  std::string_view key;
  std::string code;  ///< how the codes of its words start
  std::vector<LessonStep> steps;

  std::string title(Language language) const { return Message(code + ".title").text(language); }
  std::string summary(Language language) const { return Message(code + ".summary").text(language); }
};

/// The teacher's answer to one move of a learner.
struct Feedback {
  enum class Outcome { GoOn, Passed, TryAgain };

  Outcome outcome = Outcome::GoOn;
  Reason reason;
  std::vector<std::string> replies = {};  ///< the opponent's moves in answer, to be played after the learner's
};

struct Level {
  std::string_view bot;  ///< "level1"
  int rating = 0;        ///< Elo, measured by matches between neighbours
  std::string_view mannerCode;

  /// How it plays, in a few words.
  std::string manner(Language language) const { return Message(mannerCode).text(language); }
};

/// What a game offers for teaching. No function keeps anything between calls, and any thread may call them.
/// A game without puzzles, lessons or levels needs only explain() and review().
class Coach {
 public:
  /// Told how many of how many parts are done; called by one thread at a time.
  using Progress = std::function<void(int done, int total)>;
  /// Told of each move of a review as soon as it is judged, by one thread at a time. Its standings may still be
  /// missing.
  using Judged = std::function<void(int ply, const Judgement&)>;

  virtual ~Coach() = default;

  /// The reasons for any bot's advice, which was given with this effort. It takes at most a quarter of the work that
  /// the advice took, and calls proved only what the kind of a value says is proved.
  virtual Reasons explain(const Position& position, const Advice& advice, const Effort& effort) const = 0;
  /// The position's picture with a reason's places tinted. Without colour it is the same, so that it still reads back.
  virtual std::string picture(const Position& position, const render::Style& style, std::string_view markedMove,
                              const Places& /*places*/) const {
    return position.picture(style, markedMove);
  }
  /// The position for a report, with a legal move made, or none. The move and the places are in the page's colour
  /// `--accent`. A game that has no diagram gets its text picture there.
  virtual std::optional<render::Diagram> diagram(const Position&, std::string_view /*move*/, const Places&) const {
    return std::nullopt;
  }
  /// An `<svg>` element that defines the symbols of the diagrams.
  virtual std::string_view diagramSymbols() const { return {}; }

  /// The effort is for each move; with neither time nor work, the game chooses. Stopped early, it judges the rest
  /// with the least effort.
  virtual Review review(const Position& game, const Effort& effort, const Judged&) const = 0;
  /// The rating of the levels whose moves a review finds this accurate.
  virtual std::optional<int> rating(double /*accuracy*/) const { return std::nullopt; }

  virtual std::span<const Theme> themes() const { return {}; }
  /// The position as a puzzle, if its best moves are few and certain. Given the move that was played there, it is
  /// enough that this is certainly a mistake. With neither time nor work, the game chooses.
  virtual std::optional<Puzzle> puzzleAt(const Position&, const Effort&,
                                         const std::optional<std::string>& /*played*/) const {
    return std::nullopt;
  }

  virtual std::span<const Lesson> lessons() const { return {}; }
  /// Answers any legal `move` in `position`, which is the step's position with the moves made in it so far.
  virtual Feedback teach(const Lesson& lesson, int step, const Position& position, std::string_view move) const;
  /// A move that leads towards passing the step.
  virtual std::string lessonHint(const Lesson& lesson, int step, const Position& position) const;

  /// Weakest first.
  virtual std::span<const Level> levels() const { return {}; }

 protected:
  /// Between the ratings of the levels, given the accuracy of each, which must rise. It is a multiple of 50.
  int ratingOfAccuracy(double accuracy, std::span<const double> ofLevels) const;
};

}  // namespace kibitzer
