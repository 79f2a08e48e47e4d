#pragma once

#include <string>

#include "match/match.h"
#include "render/style.h"

namespace kibitzer::match {

std::string textReport(const Result& result, const render::Style& style);
/// One line, without its end, and without a shard's records.
std::string jsonSummary(const Result& result);
/// One line, in pieces: the summary, and the records if they were kept.
void writeJsonReport(const Result& result, const Spool::Sink& write);
/// A row for each bot.
std::string csvReport(const Result& result);
/// A page that needs no other file.
std::string htmlReport(const Result& result);

}  // namespace kibitzer::match
