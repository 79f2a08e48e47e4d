#include "game/episode.h"

#include "cascadia/episode/actions.h"
#include "cascadia/episode/observer.h"
#include "cascadia/position.h"
#include "cascadia/rules/scenarios.h"
#include "cascadia/view/sheet.h"

namespace kibitzer::cascadia {
namespace {

static_assert(kMaxPlayers <= Standing::kMostSeats);

class CascadiaEpisode final : public Episode {
 public:
  explicit CascadiaEpisode(CascadiaPosition position) : position_(std::move(position)) { beginMove(); }

  std::unique_ptr<Episode> clone() const override { return std::make_unique<CascadiaEpisode>(*this); }
  void restart(const Position* dealt) override {
    position_ = CascadiaPosition::playable(*dealt);
    beginMove();
  }
  std::unique_ptr<Position> position() const override { return position_.clone(); }

  bool hasChance() const override { return true; }
  bool canBeWon() const override { return !state().solo() || state().scenario != 0; }

  const Standing& standing() const override { return standing_; }
  std::span<const int8_t> mask() const override { return builder_.mask(); }
  void observe(int seat, ObservationWriter& writer) const override {
    writeObservation(position_.scene(), scores_, builder_, seat, writer);
  }
  std::span<const int> chosen() const override { return builder_.chosen(); }

  void step(int action, const Deal& deal) override {
    if (!builder_.choose(state(), action)) return;
    position_.play(position_.spell(builder_.move()), deal);
    beginMove();
  }

  std::string nameOf(int action) const override { return actionName(action); }

  std::optional<std::string> moveEndedBy(int action) const override {
    MoveBuilder builder = builder_;
    if (!builder.choose(state(), action)) return std::nullopt;
    return position_.spell(builder.move());
  }

  std::vector<int> actionsOf(std::string_view move) const override {
    MoveBuilder builder;
    builder.begin(state());
    return builder.actionsOf(state(), position_.parse(move));
  }

 private:
  const State& state() const { return position_.state(); }

  void beginMove() {
    builder_.begin(state());
    scores_ = scoresOf(position_.scene());
    standing_ = {.turn = state().turn, .over = state().over()};
    for (int seat = 0; seat < state().players; ++seat) standing_.scores[seat] = scores_[seat].total();
    if (!standing_.over || !canBeWon()) return;
    standing_.winners = state().solo() ? static_cast<unsigned>(passes(state())) : leaders(state(), scores_);
  }

  CascadiaPosition position_;
  MoveBuilder builder_;
  Scores scores_;  ///< without the cards that are still secret
  Standing standing_;
};

}  // namespace

std::unique_ptr<Episode> episodeOf(const Position& position) {
  return std::make_unique<CascadiaEpisode>(CascadiaPosition::playable(position));
}

}  // namespace kibitzer::cascadia
