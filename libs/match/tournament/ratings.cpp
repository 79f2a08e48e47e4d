#include "match/tournament/ratings.h"

#include <algorithm>
#include <boost/numeric/ublas/lu.hpp>
#include <boost/numeric/ublas/matrix.hpp>
#include <cmath>
#include <numbers>

namespace kibitzer::match {
namespace {

namespace ublas = boost::numeric::ublas;
// The library's own storage does not compile as C++20 in Boost 1.74.
using Matrix = ublas::matrix<double, ublas::row_major, std::vector<double>>;
using Vector = ublas::vector<double, std::vector<double>>;

constexpr double kEloOfALogit = 400 / std::numbers::ln10;
// The standard deviation of the prior, in Elo.
constexpr double kWidestPrior = 500;
constexpr double kNarrowestPrior = 50;

/// Of the logarithm of the posterior: its gradient, and minus its Hessian.
struct Slope {
  Vector gradient;
  Matrix information;
};

Slope slopeAt(const Vector& strengths, std::span<const Encounter> encounters, double priorPrecision) {
  Slope slope{-priorPrecision * strengths, priorPrecision * ublas::identity_matrix<double>(strengths.size())};
  for (const auto& [first, second, games, points] : encounters) {
    const double expected = 1 / (1 + std::exp(strengths(second) - strengths(first)));
    const double weight = games * expected * (1 - expected);
    slope.gradient(first) += points - games * expected;
    slope.gradient(second) -= points - games * expected;
    slope.information(first, first) += weight;
    slope.information(second, second) += weight;
    slope.information(first, second) -= weight;
    slope.information(second, first) -= weight;
  }
  return slope;
}

template <class Right>
Right solved(Matrix left, Right right) {
  ublas::permutation_matrix<size_t, std::vector<size_t>> pivots(left.size1());
  ublas::lu_factorize(left, pivots);
  ublas::lu_substitute(left, pivots, right);
  return right;
}

// Newton's method, with steps of at most one logit so that it cannot overshoot.
std::vector<Rating> ratingsUnder(double priorDeviation, int players, std::span<const Encounter> encounters) {
  const double priorPrecision = std::pow(kEloOfALogit / priorDeviation, 2);
  constexpr int kMostSteps = 100;
  Vector strengths = ublas::zero_vector<double>(players);
  for (int steps = 0; steps < kMostSteps; ++steps) {
    const Slope slope = slopeAt(strengths, encounters, priorPrecision);
    const Vector step = solved(slope.information, slope.gradient);
    strengths += step / std::max(1.0, ublas::norm_inf(step));
    if (ublas::norm_inf(step) < 1e-7) break;
  }
  const Matrix covariance = solved(slopeAt(strengths, encounters, priorPrecision).information,
                                   Matrix(ublas::identity_matrix<double>(players)));
  // Only the prior knows the mean of all, and its variance is no part of a rating above that mean.
  const double ofTheMean = 1 / (priorPrecision * players);
  std::vector<Rating> ratings(players);
  for (int player = 0; player < players; ++player)
    ratings[player] = {kEloOfALogit * strengths(player),
                       kEloOfALogit * std::sqrt(std::max(0.0, covariance(player, player) - ofTheMean))};
  return ratings;
}

}  // namespace

// The width is fitted by MacKay's update, which makes the games most likely.
std::vector<Rating> fitRatings(int players, std::span<const Encounter> encounters, Prior prior) {
  constexpr int kMostUpdates = 12;
  double deviation = kWidestPrior;
  std::vector<Rating> ratings = ratingsUnder(deviation, players, encounters);
  for (int update = 0; prior == Prior::Fitted && update < kMostUpdates; ++update) {
    double squares = 0;
    double determined = players - 1;  // how many of the ratings the games settle, and not the prior
    for (const auto& [elo, error] : ratings) {
      squares += elo * elo;
      determined -= std::pow(error / deviation, 2);
    }
    const double next = std::clamp(std::sqrt(squares / determined), kNarrowestPrior, kWidestPrior);
    if (std::abs(next / deviation - 1) < 0.02) break;
    deviation = next;
    ratings = ratingsUnder(deviation, players, encounters);
  }
  return ratings;
}

}  // namespace kibitzer::match
