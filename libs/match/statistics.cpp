#include "match/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>
#include <span>

namespace kibitzer::match {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

/// How many standard errors a 95% interval reaches each way.
double reach(int64_t units) {
  namespace policies = boost::math::policies;
  using Student = boost::math::students_t_distribution<double, policies::policy<policies::promote_double<false>>>;
  return units < 2 ? kUnknown : quantile(Student(static_cast<double>(units - 1)), 0.975);
}

double logOfMean(std::span<const double> logarithms) {
  const double greatest = *std::max_element(logarithms.begin(), logarithms.end());
  double sum = 0;
  for (const double logarithm : logarithms) sum += std::exp(logarithm - greatest);
  return greatest + std::log(sum / static_cast<double>(logarithms.size()));
}

}  // namespace

void Mean::add(double value) {
  open_.count += 1;
  open_.sum += value;
  open_.squares += value * value;
}

void Mean::endGroup() {
  if (open_.count == 0) return;
  ++groups_;
  count_ += open_.count;
  sum_ += open_.sum;
  squares_ += open_.squares;
  sumSum_ += open_.sum * open_.sum;
  sumCount_ += open_.sum * open_.count;
  countCount_ += open_.count * open_.count;
  open_ = {};
}

double Mean::deviation() const {
  return count_ < 2 ? kUnknown : std::sqrt(std::max(0.0, squares_ - sum_ * value()) / (count_ - 1));
}

double Mean::groupDeviation() const {
  return groups_ < 2 ? kUnknown : error() * std::sqrt(static_cast<double>(groups_));
}

double Mean::error() const {
  if (groups_ < 2) return deviation() / std::sqrt(count_);
  const double mean = value();
  const double residuals = std::max(0.0, sumSum_ - 2 * mean * sumCount_ + mean * mean * countCount_);
  return std::sqrt(residuals * static_cast<double>(groups_) / static_cast<double>(groups_ - 1)) / count_;
}

Interval Mean::interval() const {
  const double half = reach(groups_) * error();
  return {value() - half, value() + half};
}

Interval Mean::shareInterval() const {
  if (groups_ < 2) return {0, 1};
  const double share = value();
  const double variance = error() * error();
  // The number of coin tosses that would have this error. Where the groups all agree, each counts as one toss.
  const double tosses = variance > 1e-15 ? share * (1 - share) / variance : static_cast<double>(groups_);
  const double pull = std::pow(reach(groups_), 2) / tosses;
  const double centre = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {share == 0 ? 0 : centre - half, share == 1 ? 1 : centre + half};
}

double eloOf(double share) { return 400 * std::log10(share / (1 - share)); }
double shareOf(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

Sprt::Sprt(const SprtQuestion& question) : question_(question) {}

void Sprt::add(double share) {
  if (verdict() != Verdict::Undecided) return;
  const double failing = shareOf(question_.noWorse ? -question_.elo : 0);
  const double leading = shareOf(question_.noWorse ? 0 : question_.elo);
  for (size_t bet = 0; bet < kStakes.size(); ++bet) {
    for_[bet] += std::log1p(kStakes[bet] * (share - failing) / failing);
    against_[bet] += std::log1p(kStakes[bet] * (leading - share) / (1 - leading));
  }
}

Sprt::Verdict Sprt::verdict() const {
  if (evidenceFor() >= bound()) return Verdict::Stronger;
  return evidenceAgainst() >= bound() ? Verdict::NotStronger : Verdict::Undecided;
}

double Sprt::evidenceFor() const { return logOfMean(for_); }
double Sprt::evidenceAgainst() const { return logOfMean(against_); }
double Sprt::bound() const { return -std::log(question_.error); }

}  // namespace kibitzer::match
