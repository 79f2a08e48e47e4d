#pragma once

#include <array>
#include <cstdint>

namespace kibitzer::match {

struct Interval {
  double low = 0;
  double high = 0;
};

/// The mean of values that come in independent groups, such as the games of one deal. Values within a group may hang
/// together in any way. What cannot be told from so few values is NaN.
class Mean {
 public:
  void add(double value);
  /// Ends a group. Only ended groups count, and an empty one is none.
  void endGroup();

  int64_t groups() const { return groups_; }
  double value() const { return sum_ / count_; }
  /// The standard deviation of single values.
  double deviation() const;
  /// The standard deviation of the groups' means.
  double groupDeviation() const;
  /// The standard error, with the group as the unit. With one group only, its values have to stand in as units.
  double error() const;
  /// Student's 95% interval.
  Interval interval() const;
  /// Wilson's 95% interval, for values from 0 to 1. It stays honest when every game went the same way.
  Interval shareInterval() const;

 private:
  struct Sums {
    double count = 0, sum = 0, squares = 0;
  };

  Sums open_;
  int64_t groups_ = 0;
  double count_ = 0, sum_ = 0, squares_ = 0;
  double sumSum_ = 0, sumCount_ = 0, countCount_ = 0;  ///< of the products of each group's sum and count
};

/// The rating difference at which a player takes this share of the points; infinite for 0 and 1.
double eloOf(double share);
double shareOf(double elo);

struct SprtQuestion {
  double elo = 30;       ///< the least lead that must not be missed
  double error = 0.05;   ///< the greatest chance of either wrong verdict
  bool noWorse = false;  ///< whether it is enough not to be `elo` behind; being level must then not be missed
};

/// A sequential test of whether A is stronger than B, fed with A's share of the points of each deal.
///
/// It bets against each hypothesis with a spread of stakes. While the hypothesis is true no bet gains on average, so by
/// Ville's inequality the capital ever grows to 1/error with a chance of at most `error`. That holds from the first
/// deal and for any distribution, which the usual normal approximation of the likelihood ratio does not.
class Sprt {
 public:
  enum class Verdict { Undecided, Stronger, NotStronger };

  explicit Sprt(const SprtQuestion& question);
  /// Changes nothing once there is a verdict.
  void add(double share);
  Verdict verdict() const;

  /// Logarithms of the capital won against "A is no stronger", and against "A leads by `elo` or more".
  double evidenceFor() const;
  double evidenceAgainst() const;
  double bound() const;

 private:
  /// As parts of the greatest stake that cannot be ruined.
  static constexpr std::array kStakes{0.06, 0.12, 0.24, 0.48, 0.9};
  using Capital = std::array<double, kStakes.size()>;  ///< logarithms

  SprtQuestion question_;
  Capital for_{};
  Capital against_{};
};

}  // namespace kibitzer::match
