#pragma once

#include "dots/notation/record.h"
#include "game/position.h"

namespace kibitzer::dots {

class DotsPosition final : public Position {
 public:
  explicit DotsPosition(Record record, std::vector<Warning> warnings = {});

  const Board& board() const { return board_; }
  const Record& record() const { return record_; }
  Notation notation() const { return record_.notation; }

  const Game& game() const override;
  std::unique_ptr<Position> clone() const override { return std::make_unique<DotsPosition>(*this); }

  int players() const override { return board_.players(); }
  int turn() const override { return board_.turn(); }
  bool turnKnown() const override { return !record_.turnUnknown; }
  void requirePlayable() const override {
    if (record_.turnUnknown) throw InputError(*record_.turnUnknown);
  }
  bool over() const override { return board_.over(); }
  std::string playerName(int seat) const override;
  void rename(int seat, const std::string& name) override;
  ScoreSheet score() const override;
  std::vector<Warning> warnings() const override { return warnings_; }

  std::vector<std::string> legalMoves() const override;
  void play(std::string_view move, const Deal& deal) override;
  bool undo() override;
  std::vector<PlayedMove> history() const override;

  std::string gameText() const override;
  std::string positionText() const override;

  void useNotation(const text::Line& key) override { record_.notation = readNotation(key, board_.grid()); }
  std::string shown(std::string_view move) const override;
  std::optional<std::string_view> notationHelp() const override;

  std::string picture(const render::Style& style, std::string_view markedMove) const override;
  std::string describe(std::string_view move) const override;
  Menu menu(const render::Style& style, std::string_view moveSoFar) const override;

 private:
  Record record_;
  Board board_;
  std::vector<Warning> warnings_;
};

/// The board of a position that belongs to this game.
inline const Board& boardOf(const Position& position) { return dynamic_cast<const DotsPosition&>(position).board(); }
inline Notation notationOf(const Position& position) { return dynamic_cast<const DotsPosition&>(position).notation(); }

}  // namespace kibitzer::dots
