#include "terminal/advice_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "render/table.h"
#include "service/coach/coaching.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

bool assumesSolo(const Position& position) {
  return std::ranges::count(position.score().doubts, "no_players", &Doubt::kind) > 0;
}

class AdviceWriter {
 public:
  AdviceWriter(const Position& position, const service::TimedAdvice& timed, const render::Style& style)
      : position_(position), advice_(timed.advice), reasons_(timed.reasons), style_(style) {}

  // What was asked about is last, where it stays on the screen.
  std::string whole() const {
    const RatedMove& best = advice_.moves.front();
    const Reason reason = reasons_.moves.empty() ? Reason() : reasons_.moves.front();
    std::string lines = fmt::format(
        "{}\nAdvice for {}{}: {}\n{}", tintedPicture(position_, style_, best.move, reason.places),
        text::printable(position_.playerName(position_.turn())),
        assumesSolo(position_) ? ", if this is a solo game" : "",
        style_.paint(position_.shown(best.move), {.bold = true}), paragraph(position_.describe(best.move), 2));
    if (toPass())
      lines += paragraph(worded(Message("command.chance_of_passing", {{"percent", std::lround(100 * *best.win)}})), 2);
    if (!advice_.pairs.empty())
      lines += heading("advice.pairs") + table(advice_.pairs, true, false) + heading("advice.best_moves");
    lines += (advice_.pairs.empty() ? "\n" : "") + table(advice_.moves, false, true);
    if (!advice_.asked.empty()) lines += heading("advice.asked") + table(advice_.asked, true, true);
    for (size_t at = 0; at < reasons_.asked.size(); ++at)
      lines += continuationText(position_, advice_.asked[at].move, reasons_.asked[at], style_);
    return lines;
  }

 private:
  /// Alone there is nobody to beat, so a chance is that of passing a scenario.
  bool toPass() const { return advice_.moves.front().win && position_.players() == 1; }
  std::string heading(std::string_view code) const {
    return '\n' + style_.paint(worded(Message(code)), {.bold = true}) + '\n';
  }

  /// On a terminal each reason stands below its move. In a pipe, each move keeps to one line.
  std::string table(std::span<const RatedMove> moves, bool withLosses, bool withReasons) const {
    using render::Table;
    const bool below = terminalWidth().has_value();
    Table table({{""},
                 {"move", Table::Align::Left},
                 {"value"},
                 {"loss"},
                 {"kind", Table::Align::Left},
                 {"score"},
                 {toPass() ? "pass" : "win"},
                 {"why", Table::Align::Left}});
    int rank = 0;
    std::string_view lastReason;
    for (const RatedMove& move : moves) {
      const bool best = move.move == advice_.moves.front().move;
      const double loss = advice_.lossOf(move);
      table.add({withLosses ? "" : std::to_string(++rank), position_.shown(move.move), valueText(move),
                 withLosses ? fmt::format("{:.{}f}", loss, move.uncertainty || loss != std::round(loss) ? 2 : 0) : "",
                 std::string(kindText(move.kind)), move.score ? std::to_string(*move.score) : "",
                 move.win ? fmt::format("{:.0f}%", 100 * *move.win) : "", below || !withReasons ? "" : move.reason},
                {.bold = best});
      if (!below || !withReasons || move.reason.empty()) continue;
      const std::string why = paragraph(move.reason == lastReason ? "(the same)" : text::printable(move.reason), 7);
      table.addBelow(best || withLosses ? why : dimmed(why, style_));
      lastReason = move.reason;
    }
    return table.text(style_);
  }

  const Position& position_;
  const Advice& advice_;
  const Reasons& reasons_;
  const render::Style& style_;
};

}  // namespace

std::string adviceText(const Position& position, const service::TimedAdvice& timed, const render::Style& style) {
  return AdviceWriter(position, timed, style).whole();
}

}  // namespace kibitzer::cli
