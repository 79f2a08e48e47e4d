#include "comparison_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "match/report/report.h"
#include "match/report/summary.h"
#include "render/game_tree.h"
#include "render/html.h"
#include "render/table.h"
#include "service/coach/board_html.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using match::Section;
using service::MethodView;

std::optional<double> lossOfMethod(const service::Comparison& comparison, const MethodView& view) {
  return view.worth ? std::optional(std::max(0.0, comparison.judgesChoice.value - view.worth->value)) : std::nullopt;
}

std::string shortValue(const RatedMove& move) {
  if (move.kind != ValueKind::AtLeast && move.kind != ValueKind::AtMost) return valueText(move);
  return worded(Message(move.kind == ValueKind::AtLeast ? "compare.at_least" : "compare.at_most",
                        {{"value", fmt::format("{:g}", move.value)}}));
}

Section methodsTable(const ComparedPosition& compared) {
  Section section = Section::of(
      "compare.methods",
      {"compare.method", "compare.move", "compare.own_value", "report.positions", "compare.time", "compare.worth"},
      userLanguage());
  section.headings.emplace_back();
  for (const MethodView& view : compared.comparison.methods) {
    const std::string_view kind = !view.worth                               ? ""
                                  : view.worth->kind == ValueKind::Exact    ? "compare.exact"
                                  : view.worth->kind == ValueKind::Estimate ? "compare.estimate"
                                                                            : "compare.bound";
    section.rows.push_back({view.label, compared.file.position->shown(view.choice.move), shortValue(view.choice),
                            text::grouped(view.examined), text::duration(view.seconds),
                            view.worth ? shortValue(*view.worth) : "?", kind.empty() ? "" : worded(Message(kind))});
  }
  return section;
}

Message worthExplained(const ComparedPosition& compared) {
  const RatedMove& best = compared.comparison.judgesChoice;
  return Message("compare.worth_explained", {{"move", compared.file.position->shown(best.move)},
                                             {"value", shortValue(best)},
                                             {"seed", std::to_string(compared.comparison.seed)}});
}

Section stepsTable(const Position& position, const MethodView& view) {
  Section section = Section::of("compare.methods", {"compare.step", "compare.move", "compare.why"}, userLanguage());
  section.title = worded(Message("compare.how", {{"bot", view.label}}));
  for (const TraceStep& step : view.trace)
    section.rows.push_back({worded(step.stage), position.shown(step.move), worded(step.note)});
  return section;
}

std::vector<render::TreeRow> treeRows(const Position& position, const MethodView& view) {
  using Shape = render::TreeRow::Shape;
  std::vector<render::TreeRow> rows;
  for (const TreeNode& node : view.tree) {
    const std::string_view bound = node.kind == ValueKind::AtMost ? "≤" : node.kind == ValueKind::AtLeast ? "≥" : "";
    rows.push_back({node.depth, position.shown(node.move), node.cutOff ? "" : fmt::format("{}{}", bound, node.value),
                    node.cutOff       ? Shape::CutOff
                    : node.maximising ? Shape::Maximum
                                      : Shape::Minimum});
  }
  return rows;
}

Message treeTitle(const MethodView& view) {
  return Message("compare.tree",
                 {{"bot", view.label}, {"count", std::ranges::max(view.tree, {}, &TreeNode::depth).depth}});
}

/// A row for each method, over all the positions that it was tried on.
Section summaryTable(std::span<const ComparedPosition> compared) {
  struct Sums {
    std::string label;
    double positions = 0, judged = 0, best = 0, loss = 0, examined = 0, seconds = 0;
  };
  std::vector<Sums> methods;
  for (const ComparedPosition& each : compared) {
    for (const MethodView& view : each.comparison.methods) {
      const auto known = std::ranges::find(methods, view.label, &Sums::label);
      Sums& sums = known != methods.end() ? *known : methods.emplace_back(Sums{view.label});
      const std::optional<double> loss = lossOfMethod(each.comparison, view);
      sums = {view.label,
              sums.positions + 1,
              sums.judged + (loss ? 1 : 0),
              sums.best + (loss == 0.0 ? 1 : 0),
              sums.loss + loss.value_or(0),
              sums.examined + static_cast<double>(view.examined),
              sums.seconds + view.seconds};
    }
  }
  Section section = Section::of("compare.all",
                                {"compare.method", "compare.judged", "compare.best_moves", "compare.mean_loss",
                                 "report.positions", "report.time_a_move"},
                                userLanguage());
  for (const Sums& sums : methods) {
    section.rows.push_back({sums.label, match::figure(sums.judged, 0), match::percent(sums.best / sums.judged),
                            match::figure(sums.loss / sums.judged),
                            text::grouped(static_cast<uint64_t>(sums.examined / sums.positions)),
                            text::duration(sums.seconds / sums.positions)});
  }
  return section;
}

Message summaryExplained(std::span<const ComparedPosition> compared) {
  const auto proved = std::ranges::count_if(
      compared, [](const ComparedPosition& each) { return each.comparison.judgesChoice.kind == ValueKind::Exact; });
  return Message(
      "compare.loss_explained",
      {{"proved", proved}, {"all", compared.size()}, {"seed", std::to_string(compared.front().comparison.seed)}});
}

/// Words are read from the left, and the columns from `firstFigure` to `lastFigure` from the right.
std::string wordsTable(const Section& section, size_t firstFigure, size_t lastFigure) {
  std::vector<render::Table::Column> columns;
  for (const std::string& heading : section.headings) {
    const bool figure = columns.size() >= firstFigure && columns.size() <= lastFigure;
    columns.push_back({heading, figure ? render::Table::Align::Right : render::Table::Align::Left});
  }
  render::Table table(columns);
  for (const std::vector<std::string>& row : section.rows) table.add(row);
  return table.text(outputStyle()) + '\n';
}

std::string positionInFull(const ComparedPosition& compared, bool trace, bool tree) {
  const Position& position = *compared.file.position;
  const auto heading = [](const std::string& words) {
    return outputStyle().paint(text::printable(words), {.bold = true}) + '\n';
  };
  std::string lines = position.picture(outputStyle(), "") + '\n';
  bool anyTree = false;
  for (const MethodView& view : compared.comparison.methods) {
    if (const Section steps = stepsTable(position, view); trace && !steps.rows.empty())
      lines += heading(steps.title) + wordsTable(steps, 1, 0);
    if (!tree || view.tree.empty()) continue;
    anyTree = true;
    lines += heading(worded(treeTitle(view))) +
             render::treeText(treeRows(position, view), worded(Message("compare.cut_off"))) + '\n';
  }
  if (tree)
    lines += paragraph(worded(Message(anyTree ? "compare.tree_explained" : "compare.no_tree",
                                      {{"most", service::kMostTreeNodes}}))) +
             '\n';
  return lines + wordsTable(methodsTable(compared), 2, 5) + paragraph(worded(worthExplained(compared)));
}

std::string positionHtml(const ComparedPosition& compared) {
  const Position& position = *compared.file.position;
  const auto say = [](const Message& words) { return render::escapeHtml(worded(words)); };
  const auto table = [](Section section) {
    section.rows.insert(section.rows.begin(), section.headings);
    return render::htmlTable(section.rows);
  };
  std::string html = fmt::format("<h2>{}</h2>\n<figure>{}</figure>\n{}<p>{}</p>\n", render::escapeHtml(compared.name),
                                 service::boardHtml(position, compared.comparison.judgesChoice.move, {}, compared.name),
                                 table(methodsTable(compared)), say(worthExplained(compared)));
  for (const MethodView& view : compared.comparison.methods) {
    if (const Section steps = stepsTable(position, view); !steps.rows.empty())
      html += fmt::format("<details class=\"steps\"><summary>{}</summary>{}</details>\n",
                          render::escapeHtml(steps.title), table(steps));
    if (view.tree.empty()) continue;
    html += fmt::format("<details><summary>{}</summary><p>{}</p><div class=\"scroll\">{}</div></details>\n",
                        say(treeTitle(view)), say(Message("compare.tree_explained")),
                        render::treeSvg(treeRows(position, view), worded(treeTitle(view))));
  }
  return html;
}

}  // namespace

std::string comparisonText(std::span<const ComparedPosition> compared, bool trace, bool tree) {
  if (compared.size() == 1) return positionInFull(compared.front(), trace, tree);
  std::string lines;
  for (const ComparedPosition& each : compared.first(trace || tree ? compared.size() : 0))
    lines += text::printable(each.name) + '\n' + positionInFull(each, trace, tree) + '\n';
  return lines + summaryTable(compared).text(outputStyle()) + paragraph(worded(summaryExplained(compared)));
}

std::string comparisonCsv(std::span<const ComparedPosition> compared) {
  using service::Json;
  Json rows = Json::array();
  for (const ComparedPosition& each : compared) {
    for (const MethodView& view : each.comparison.methods) {
      const std::optional<double> loss = lossOfMethod(each.comparison, view);
      rows.push_back({{"position", each.name},
                      {"method", view.label},
                      {"move", view.choice.move},
                      {"value", service::number(view.choice.value)},
                      {"examined", view.examined},
                      {"seconds", service::number(view.seconds)},
                      {"worth", view.worth ? service::number(view.worth->value) : Json()},
                      {"worth_kind", view.worth ? Json(std::string(service::kindName(view.worth->kind))) : Json()},
                      {"loss", loss ? service::number(*loss) : Json()}});
    }
  }
  return match::csvOf(rows);
}

std::string comparisonPage(std::span<const ComparedPosition> compared) {
  constexpr std::string_view kPageStyle =
      "figure svg { max-height: 20rem; max-width: 34rem } summary { cursor: pointer; padding: .4rem 0 }\n"
      ".steps td, .steps th { text-align: left } .steps td:last-child { white-space: normal; min-width: 14rem }";
  const std::string title = worded(Message("compare.title"));
  std::string body = fmt::format("{}<h1>{}</h1>\n", match::kMatchPageMark, render::escapeHtml(title));
  if (compared.size() > 1)
    body += summaryTable(compared).html() + match::Note{worded(summaryExplained(compared))}.html();
  std::vector<const Game*> games;
  for (const ComparedPosition& each : compared) {
    const Game* game = &each.file.position->game();
    if (std::ranges::count(games, game) == 0) body += service::symbolsHtml(*games.emplace_back(game));
    body += positionHtml(each);
  }
  return render::htmlPage(title, body, userLanguage().code, kPageStyle);
}

}  // namespace kibitzer::cli
