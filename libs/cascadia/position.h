#pragma once

#include <string>
#include <string_view>

#include "cascadia/notation/findings.h"
#include "cascadia/notation/record.h"
#include "cascadia/rules/scoring.h"
#include "game/position.h"

namespace kibitzer::cascadia {

class CascadiaPosition final : public Position {
 public:
  CascadiaPosition(Record record, Findings findings) : record_(std::move(record)), findings_(std::move(findings)) {}

  /// The position behind the interface, for a bot. Throws InputError if it was read to be scored and cannot be played
  /// on.
  static const CascadiaPosition& playable(const Position& position);

  const State& state() const { return record_.now().state; }
  const Scene& scene() const { return record_.now(); }
  const Record& record() const { return record_; }
  const Findings& findings() const { return findings_; }
  /// A legal move as it is typed.
  std::string spell(const Move& move) const;
  /// The legal move that the text names. Throws InputError with the cause.
  Move parse(std::string_view move) const;

  const Game& game() const override;
  std::unique_ptr<Position> clone() const override { return std::make_unique<CascadiaPosition>(*this); }

  int players() const override { return state().players; }
  int turn() const override { return state().turn; }
  void requirePlayable() const override { findings_.requirePlayable(); }
  bool over() const override { return state().over(); }
  std::string playerName(int seat) const override { return scene().playerName(seat); }
  void rename(int seat, const std::string& name) override { record_.rename(seat, name); }
  ScoreSheet score() const override;
  std::vector<Warning> warnings() const override { return findings_.warnings(); }

  bool hasSecrets() const override;
  void hideSecretsFrom(std::optional<int> seat) override { record_.hideSecretsFrom(seat); }

  /// None in a position that cannot be played on.
  std::vector<std::string> legalMoves() const override;
  void play(std::string_view move, const Deal& deal) override;
  bool undo() override { return record_.undo(); }
  std::vector<PlayedMove> history() const override;

  std::string gameText() const override;
  std::string positionText() const override;

  std::string picture(const render::Style& style, std::string_view markedMove) const override;
  std::string describe(std::string_view move) const override;
  Menu menu(const render::Style& style, std::string_view moveSoFar) const override;

 private:
  Record record_;
  Findings findings_;
};

}  // namespace kibitzer::cascadia
