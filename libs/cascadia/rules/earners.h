#pragma once

#include "cascadia/rules/cards.h"

// Ways to tell which tokens earn a card's points, for the rows of the table that do not use neededTokens.
namespace kibitzer::cascadia {

/// The groups, or the runs, that would score if they were alone.
Board::Cells scoringGroups(const Scorer& scorer, const Scoring<Board>& scoring);
Board::Cells scoringRuns(const Scorer& scorer, const Scoring<Board>& scoring);

Board::Cells tokensApart(const Scorer& scorer, const Scoring<Board>& scoring);
Board::Cells tokensInSight(const Scorer& scorer, const Scoring<Board>& scoring);
Board::Cells tokensApartInSight(const Scorer& scorer, const Scoring<Board>& scoring);
Board::Cells tokensPairedInSight(const Scorer& scorer, const Scoring<Board>& scoring);

}  // namespace kibitzer::cascadia
