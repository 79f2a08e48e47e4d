#pragma once

#include <span>
#include <vector>

namespace kibitzer::match {

/// The games between two players, and the points that the first took from them.
struct Encounter {
  int first = 0;
  int second = 0;
  double games = 0;
  double points = 0;
};

struct Rating {
  double elo = 0;    ///< above the mean of all
  double error = 0;  ///< one standard error
};

/// A wide prior suits pairings that were fixed in advance. Where like was paired with like, it would take streaks of
/// luck for strength, so there its width is fitted to the games too.
enum class Prior { Wide, Fitted };

/// Fits the Bradley-Terry model to all games at once. A normal prior keeps a clean sweep finite.
std::vector<Rating> fitRatings(int players, std::span<const Encounter> encounters, Prior prior = Prior::Wide);

}  // namespace kibitzer::match
