#pragma once

#include <string>

#include "match/report/summary.h"
#include "match/tournament/standings.h"

namespace kibitzer::match {

/// Its sections are the seats, the parts of the crosstable, and last the ranking.
Summary summarise(const Tournament& tournament, const Standings& standings, Language language);
/// Why an entrant is withdrawn, its forfeits and its late moves.
std::vector<Note> notesOnEntrant(const Tournament& tournament, const Standings& standings, int entrant,
                                 Language language);
/// "ana v bo, deal 3".
std::string gameName(const Tournament& tournament, const Tournament::Key& key, Language language);

/// One line, without its end.
std::string jsonReport(const Tournament& tournament, const Standings& standings);
/// A row for each entrant, with the crosstable in the last columns.
std::string csvReport(const Tournament& tournament, const Standings& standings);
/// A row for each game that counts.
std::string gamesCsv(const Tournament& tournament, const Standings& standings);
/// A page that needs no other file, with a part for each entrant.
std::string htmlReport(const Tournament& tournament, const Standings& standings, Language language);

}  // namespace kibitzer::match
