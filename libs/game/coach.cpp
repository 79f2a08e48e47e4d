#include "game/coach.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace kibitzer {

int Coach::ratingOfAccuracy(double accuracy, std::span<const double> ofLevels) const {
  constexpr int kStep = 50;
  const auto above =
      std::clamp<size_t>(std::ranges::upper_bound(ofLevels, accuracy) - ofLevels.begin(), 1, ofLevels.size() - 1);
  const double share = std::clamp((accuracy - ofLevels[above - 1]) / (ofLevels[above] - ofLevels[above - 1]), 0.0, 1.0);
  return kStep *
         static_cast<int>(std::lround(std::lerp(levels()[above - 1].rating, levels()[above].rating, share) / kStep));
}

Feedback Coach::teach(const Lesson& /*lesson*/, int /*step*/, const Position& /*position*/,
                      std::string_view /*move*/) const {
  throw std::logic_error("a coach that has lessons must override teach()");
}

std::string Coach::lessonHint(const Lesson& /*lesson*/, int /*step*/, const Position& /*position*/) const {
  throw std::logic_error("a coach that has lessons must override lessonHint()");
}

}  // namespace kibitzer
