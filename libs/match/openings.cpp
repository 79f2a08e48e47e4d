#include "match/openings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "match/digest.h"
#include "service/games.h"

namespace kibitzer::match {

Openings readOpenings(std::string_view bytes, const Position& start) {
  std::vector<service::Opening> moves =
      service::adapterOf(start.game()).readOpenings(service::documentOf(bytes), start);
  if (moves.empty()) throw InputError(Message("match.openings_empty"));
  // The digest is of the moves, so that a match resumes after a change to a comment or to the notation.
  std::string listed;
  for (const service::Opening& opening : moves) listed += fmt::format("{}\n", fmt::join(opening, " "));
  return {static_cast<int>(moves.size()), digestOf(listed), std::move(moves)};
}

}  // namespace kibitzer::match
