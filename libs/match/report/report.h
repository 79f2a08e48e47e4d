#pragma once

#include <string>

#include "match/match.h"
#include "render/style.h"

namespace kibitzer::match {

/// It starts the body of every page about bots, by which a command knows one that it may replace.
constexpr const char* kMatchPageMark = "<!-- bots -->\n";

std::string textReport(const Result& result, const render::Style& style, Language language = kEnglish);
/// One line, without its end, and without a shard's records.
std::string jsonSummary(const Result& result);
/// One line, in pieces: the summary, and the records if they were kept.
void writeJsonReport(const Result& result, const Spool::Sink& write);
/// A row for each bot.
std::string csvReport(const Result& result);
/// The same rows, as objects.
service::Json botRows(const Result& result);
/// A page that needs no other file.
std::string htmlReport(const Result& result, Language language);

// What the JSON of a tournament has too.
service::Json resultsJson(std::span<const Results> bySeat);
service::Json conductJson(const Conduct& bot);
/// Adds a plain field for each figure of a bot's `seats`, for CSV.
void flattenSeats(service::Json& bot);

}  // namespace kibitzer::match
