#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "coach/grading.h"
#include "match/report/summary.h"
#include "service/advise.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using service::Json;

struct Marks {
  std::string theme;
  std::string title;
  int positions = 0;
  int best = 0;
  int faults = 0;
  double loss = 0;
  bool proved = true;

  void add(const GradedMove& move) {
    ++positions;
    best += move.best ? 1 : 0;
    faults += move.move.empty() ? 1 : 0;
    loss += move.judgement.loss;
    proved &= move.judgement.kind == ValueKind::Exact;
  }
  double share() const { return 1.0 * best / positions; }
  double meanLoss() const { return loss / (positions - faults); }
  Json json() const {
    return {{"positions", positions},
            {"best", best},
            {"share", service::number(share())},
            {"mean_loss", service::number(meanLoss())},
            {"proved", proved},
            {"faults", faults}};
  }
};

std::string themeOf(const GradedMove& move) { return move.listed->puzzle ? move.listed->puzzle->theme : "other"; }

/// The costliest kind first, and all of them together last.
std::vector<Marks> marksOf(const Grading& grading) {
  std::vector<Marks> kinds;
  Marks all{"all", worded(Message("grade.all"))};
  for (const GradedMove& move : grading.moves) {
    const auto& puzzle = move.listed->puzzle;
    if (std::ranges::count(kinds, themeOf(move), &Marks::theme) == 0)
      kinds.push_back({themeOf(move), puzzle ? puzzle->themeTitle(userLanguage()) : worded(Message("grade.other"))});
    std::ranges::find(kinds, themeOf(move), &Marks::theme)->add(move);
    all.add(move);
  }
  std::ranges::stable_sort(kinds, std::greater(), &Marks::loss);
  kinds.push_back(all);
  return kinds;
}

std::vector<GradedMove> worstFirst(std::vector<GradedMove> moves) {
  std::erase_if(moves, [](const GradedMove& move) { return move.best; });
  std::ranges::stable_sort(moves, std::greater(),
                           [](const GradedMove& move) { return std::pair(move.move.empty(), move.judgement.loss); });
  return moves;
}

std::string caseText(const GradedMove& graded) {
  const Position& position = *graded.listed->file.position;
  const Judgement& judgement = graded.judgement;
  const std::string board = position.picture(outputStyle(), graded.move);
  if (graded.move.empty())
    return board + paragraph(text::printable(
                       worded(Message("grade.fault", {{"position", graded.listed->name}, {"cause", graded.fault}}))));
  const std::string loss = fmt::format("{}{:.3g}", judgement.kind == ValueKind::Exact ? "" : "~", judgement.loss);
  std::string lines =
      board + paragraph(text::printable(worded(Message("grade.lost", {{"position", graded.listed->name},
                                                                      {"move", position.shown(graded.move)},
                                                                      {"loss", loss}}))) +
                        ' ' + judgement.reason.text(userLanguage()));
  if (judgement.better)
    lines += paragraph(worded(Message("grade.better", {{"move", position.shown(judgement.best)}})) + ' ' +
                       judgement.better->text(userLanguage()));
  return lines;
}

Json gradedJson(const GradedMove& graded) {
  const Judgement& judgement = graded.judgement;
  const bool moved = !graded.move.empty();
  return {{"position", graded.listed->name},
          {"theme", themeOf(graded)},
          {"move", moved ? Json(graded.move) : Json()},
          {"is_best", graded.best},
          {"loss", moved ? service::number(judgement.loss) : Json()},
          {"kind", moved ? Json(std::string(service::kindName(judgement.kind))) : Json()},
          {"best", judgement.best},
          {"seconds", service::number(graded.seconds)},
          {"fault", moved ? Json() : Json(graded.fault)},
          {"reason", judgement.reason.text(userLanguage())}};
}

}  // namespace

// The marks are last, where they stay on the screen.
std::string Grading::text(size_t worstCases) const {
  const auto heading = [](const Message& words) {
    return outputStyle().paint(text::printable(worded(words)), {.bold = true}) + '\n';
  };
  const std::vector<GradedMove> worst = worstFirst(moves);
  std::string lines;
  for (const GradedMove& graded : std::span(worst).first(std::min(worstCases, worst.size())))
    lines += caseText(graded) + '\n';
  if (!lines.empty()) lines = heading(Message("grade.worst")) + lines;
  auto table = match::Section::of(
      "report.results", {"grade.kind", "report.positions", "compare.best_moves", "compare.mean_loss", "grade.faults"},
      userLanguage());
  for (const Marks& marks : marksOf(*this)) {
    table.rows.push_back({marks.title, std::to_string(marks.positions), match::percent(marks.share()),
                          (marks.proved ? "" : "~") + match::figure(marks.meanLoss()),
                          marks.faults > 0 ? std::to_string(marks.faults) : ""});
  }
  return lines + heading(Message("grade.title", {{"bot", bot}, {"count", moves.size()}})) + table.text(outputStyle()) +
         paragraph(worded(Message("grade.explained", {{"seed", std::to_string(seed)}})));
}

std::string Grading::json() const {
  const std::vector<Marks> marks = marksOf(*this);
  Json json{{"bot", bot}, {"seed", seed}};
  json.update(marks.back().json());
  json["themes"] = json["moves"] = Json::array();
  for (const Marks& kind : std::span(marks).first(marks.size() - 1))
    json["themes"].emplace_back(Json{{"theme", kind.theme}}).update(kind.json());
  for (const GradedMove& graded : moves)
    json["moves"].emplace_back(gradedJson(graded))["text"] = graded.listed->file.position->positionText();
  return service::toLine(json);
}

std::string Grading::csv() const {
  Json rows = Json::array();
  for (const GradedMove& graded : moves) rows.push_back(gradedJson(graded));
  return match::csvOf(rows);
}

}  // namespace kibitzer::cli
