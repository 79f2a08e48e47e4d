#include "cascadia/eval/landmark_view.h"

#include <algorithm>

namespace kibitzer::cascadia {
namespace {

using CardKind = LandmarkCard::Kind;

/// Roughly what a card gains in a turn. It decides only which cards the networks are shown first.
float usualGain(LandmarkCard card) {
  constexpr std::array kByLetter{0.1F, 0.1F, 0.1F, 0.17F, 0.12F, 0.12F, 0.15F, 0.1F, 0.08F, 0.04F, -0.05F, 0.0F};
  return kByLetter[card.letter];
}

}  // namespace

void LandmarkView::look(RuleSet set, const Board& board, const LandmarkRows& faceUp, int turnsLeft) {
  set_ = set;
  board_ = &board;
  tileMatters_ = set == RuleSet::Threes;
  for (const Terrain terrain : kTerrains) {
    const Habitat& habitat = habitats_[terrain] = Habitat(board, terrain);
    const std::optional<LandmarkCard> taken = board.landmarkOf(terrain);
    growth_[terrain] = taken ? taken->growth(habitat.count(*taken, board.tokens())) : 0;
    tileMatters_ |= taken && taken->counts() && taken->kind() >= CardKind::Corridors;
    promising_[terrain].clear();
    for (const int letter : EachBit(taken ? 0U : faceUp[terrain])) {
      const LandmarkCard card{terrain, static_cast<uint8_t>(letter)};
      const int count = habitat.count(card, board.tokens());
      const auto now = static_cast<float>(card.points(count) + card.growth(count));
      // The letter breaks ties, so that every standard library gives one order.
      promising_[terrain].push_back(
          {now + usualGain(card) * static_cast<float>(turnsLeft) + 1e-3F * static_cast<float>(letter), card});
    }
    std::ranges::sort(promising_[terrain], std::greater{}, &std::pair<float, LandmarkCard>::first);
  }
}

int LandmarkView::pointsAfter(const Draft& draft, PerTerrain<int>& counts) const {
  const bool restricted = set_ == RuleSet::Unmatched || set_ == RuleSet::Threes || set_ == RuleSet::Fives;
  int points = 0;
  for (const Terrain terrain : kTerrains) {
    const std::optional<LandmarkCard> card = cardOf(terrain, draft.landmark);
    if (!card && !restricted) continue;
    const auto add = [&](const Habitat& habitat) {
      counts[terrain] = card ? habitat.count(*card, draft.tokens) : 0;
      const TerrainScore score = set_ == RuleSet::Threes ? habitat.score(set_, card, draft.tokens)
                                                         : scoreTerrain(set_, habitat.largest(), card, counts[terrain]);
      points += score.sum() - habitat.largest();
    };
    if (draft.site == nullptr || !draft.laid.tile.shows(terrain)) {
      add(habitats_[terrain]);
      continue;
    }
    Habitat grown = habitats_[terrain];
    grown.lay(*draft.site, draft.laid, board_->size());
    add(grown);
  }
  return points;
}

bool LandmarkView::reward(std::optional<LandmarkCard> taking, Ground& ground) const {
  ground.rewards = {};
  unsigned rewarded = 0;
  for (const Terrain terrain : kTerrains) {
    const std::optional<LandmarkCard> card = cardOf(terrain, taking);
    const unsigned animals = card ? card->animals() : 0;
    for (const int animal : EachBit(animals)) ground.rewards[animal].add(ground.window.showing(terrain));
    rewarded |= animals;
  }
  return rewarded != 0;
}

PerTerrain<LandmarkCode> LandmarkView::codes(std::optional<LandmarkCard> taking, const PerTerrain<int>& counts,
                                             const Window& window, const WildlifeFacts& facts) const {
  const auto codeOf = [](int card, int state) {
    return LandmarkCode{static_cast<uint8_t>(card), static_cast<uint8_t>(state)};
  };
  PerTerrain<LandmarkCode> all{};
  for (const Terrain terrain : kTerrains) {
    if (const std::optional<LandmarkCard> card = cardOf(terrain, taking)) {
      // The empty tiles on which a token would count.
      Area waiting = card->kind() == CardKind::Variety     ? facts.empty
                     : card->kind() == CardKind::Keystones ? facts.empty & facts.keystones
                                                           : 0;
      for (const int animal : EachBit(card->animals())) waiting |= facts.ready[animal];
      const int count = card->kind() == CardKind::Animals     ? 0
                        : card->kind() == CardKind::Keystones ? counts[terrain] % 2
                                                              : counts[terrain];
      const int room = card->kind() > CardKind::Keystones ? facts.terrains[terrain].secondOpenings
                                                          : countBits(waiting & window.showing(terrain));
      all[terrain] = codeOf(1 + card->letter, std::min(count, 11) * 4 + std::min(room, 3));
    } else if (!promising_[terrain].empty()) {
      const auto [worth, best] = promising_[terrain][0];
      const int size = std::min<int>(facts.terrains[terrain].size, kLandmarkCorridor);
      all[terrain] =
          codeOf(1 + LandmarkCard::kLetters + best.letter, size * 8 + std::clamp(static_cast<int>(worth), 0, 7));
    }
  }
  return all;
}

}  // namespace kibitzer::cascadia
