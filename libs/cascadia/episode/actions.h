#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cascadia/rules/legal.h"

// A move as a few small choices, each of which is a numbered action.
namespace kibitzer::cascadia {

/// The first action of each range.
namespace first_action {
constexpr int kDraft = 0;
constexpr int kOwn = kDraft + kSlots * kSlots;
constexpr int kOpen = kOwn + kOwnPairs * kOwnPairs;
constexpr int kClear = kOpen + kMaxPlayers;
constexpr int kWipe = kClear + 1;
constexpr int kPass = kWipe + static_cast<int>(kAllSlots);
constexpr int kSite = kPass + kSlots;
constexpr int kRotation = kSite + kMaxSites;
constexpr int kLandmark = kRotation + kDirections;
constexpr int kNoLandmark = kLandmark + kTerrainCount * LandmarkCard::kLetters;
constexpr int kSpot = kNoLandmark + 1;
constexpr int kNoSpot = kSpot + kFullBoard;
}  // namespace first_action
constexpr int kActionCount = first_action::kNoSpot + 1;

/// The choices of a move, in their order.
enum MoveStage : uint8_t { ChooseTaking, ChooseSite, ChooseRotation, ChooseLandmark, ChooseSpot };
constexpr int kStageCount = 5;

std::string actionName(int action);

/// Puts one legal move together. All that it knows of legality is what rules/legal.h lists.
class MoveBuilder {
 public:
  /// Starts on the next move of a state, which the other functions must then be given too.
  void begin(const State& state);
  /// Takes a legal action, and says whether move() is then complete.
  bool choose(const State& state, int action);
  /// The actions of a legal move, right after begin.
  std::vector<int> actionsOf(const State& state, const Move& move);

  MoveStage stage() const { return stage_; }
  /// Holds the parts that the stages so far have chosen. Its other parts mean nothing.
  const Move& move() const { return candidates_.front().move; }
  std::span<const int> chosen() const { return chosen_; }
  std::span<const int8_t> mask() const { return mask_; }
  /// In the order of their actions: row by row, from the left.
  const Rim& sites() const { return sites_; }

 private:
  /// A move with its action at each stage.
  struct Candidate {
    Move move;
    std::array<uint8_t, kStageCount> actions;
  };

  void listPlacements(const State& state, const Move& taking);

  MoveStage stage_ = ChooseTaking;
  Rim sites_;
  std::vector<Candidate> candidates_;  ///< those that agree with what was chosen
  std::vector<int> chosen_;
  std::array<int8_t, kActionCount> mask_{};
};

}  // namespace kibitzer::cascadia
