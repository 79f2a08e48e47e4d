#include "match/report/csv.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "text/words.h"

namespace kibitzer::match {
namespace {

using service::Json;

std::string csvCell(const Json& value) {
  if (!value.is_string()) return value.is_null() ? "" : service::toLine(value);
  const std::string text = text::printable(value.get<std::string>());
  // A spreadsheet would run what starts like a formula.
  std::string cell = text::trim(text).find_first_of("=+-@") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace

std::string csvOf(const Json& objects) {
  std::vector<std::string> columns;
  for (const Json& object : objects) {
    for (const auto& [name, cell] : object.get_ref<const Json::object_t&>()) {
      if (!cell.is_structured() && std::ranges::count(columns, name) == 0) columns.push_back(name);
    }
  }
  std::string csv;
  const auto addRow = [&](const auto& cellOf) {
    for (const std::string& name : columns) csv += csvCell(cellOf(name)) + (&name == &columns.back() ? '\n' : ',');
  };
  addRow([](const std::string& name) { return Json(name); });
  for (const Json& object : objects) addRow([&](const std::string& name) { return object.value(name, Json()); });
  return csv;
}

void GameRows::add(const Outcome& outcome, int64_t deal, std::span<const std::string> names) {
  seats_ = names.size();
  if (facts_.empty()) {
    for (const auto& [name, count] : outcome.facts) facts_.push_back(name);
  }
  std::string row = fmt::format("{},{}", outcome.game + 1, deal + 1);
  for (const std::string& name : names) row += ',' + csvCell(name);
  for (const SeatOutcome& seat : outcome.seats) row += fmt::format(",{}", seat.total);
  const bool shared = std::ranges::count(outcome.seats, true, &SeatOutcome::first) != 1;
  const auto winner = std::ranges::find(outcome.seats, true, &SeatOutcome::first) - outcome.seats.begin() + 1;
  row += fmt::format(",{},{}", shared ? 0 : winner, outcome.forfeit ? outcome.forfeit->seat + 1 : 0);
  for (const auto& [name, count] : outcome.facts) row += fmt::format(",{}", count);
  rows_.append(row + '\n');
}

std::string GameRows::text() const {
  std::string csv = "game,deal";
  for (const std::string_view column : {"bot", "score"}) {
    for (size_t seat = 1; seat <= seats_; ++seat) csv += fmt::format(",{}{}", column, seat);
  }
  csv += ",winner,forfeit";
  for (const std::string& name : facts_) csv += ',' + csvCell(name);
  csv += '\n';
  rows_.replay([&](std::string_view piece) { csv += piece; });
  return csv;
}

}  // namespace kibitzer::match
