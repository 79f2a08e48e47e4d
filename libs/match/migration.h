#pragma once

#include <vector>

#include "match/outcome.h"
#include "match/outside/redactor.h"
#include "match/plan.h"

namespace kibitzer::match {

/// Spells out the settings that had another default in format 1.
void addFormat1Defaults(const Game& game, service::Settings& settings);

/// Brings a stored match of format 1 to today's form, in memory. No score changes. Format 1 held the commands of
/// outside bots, which must go no further.
class Format1Migration {
 public:
  explicit Format1Migration(Plan& plan);
  void apply(Outcome& outcome) const;

 private:
  std::vector<Redactor> redactors_;
};

}  // namespace kibitzer::match
