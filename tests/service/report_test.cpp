#include <gmock/gmock.h>

#include "service/coach/review.h"

namespace kibitzer::service {
namespace {

/// A finished game of one move, which has no coach and so no diagram.
class PlainGame final : public Game, public Position {
 public:
  std::string_view name() const override { return "plain"; }
  std::string_view title() const override { return "Plain"; }
  std::string_view moveHelp() const override { return ""; }
  std::vector<std::string_view> fileKeys() const override { return {}; }
  std::unique_ptr<Position> read(const text::Document& /*document*/, Purpose /*purpose*/) const override {
    return clone();
  }
  std::unique_ptr<Position> start(const text::Document& /*settings*/, const Deal& /*deal*/) const override {
    return clone();
  }
  std::vector<std::string_view> botNames() const override { return {}; }
  std::unique_ptr<Bot> makeBot(const BotChoice& /*choice*/) const override { return nullptr; }

  const Game& game() const override { return *this; }
  std::unique_ptr<Position> clone() const override { return std::make_unique<PlainGame>(); }
  int players() const override { return 1; }
  int turn() const override { return 0; }
  bool over() const override { return true; }
  std::string playerName(int /*seat*/) const override { return "Player 1"; }
  ScoreSheet score() const override { return {true, {PlayerScore()}, {}, {}}; }
  std::vector<Warning> warnings() const override { return {}; }
  std::vector<std::string> legalMoves() const override { return {}; }
  void play(std::string_view /*move*/, const Deal& /*deal*/) override {}
  bool undo() override { return true; }
  std::vector<PlayedMove> history() const override { return {{0, "left"}}; }
  std::string gameText() const override { return "game: plain\n"; }
  std::string positionText() const override { return gameText(); }
  std::string picture(const render::Style& /*style*/, std::string_view markedMove) const override {
    return "a<b\n\n" + std::string(markedMove) + '\n';
  }
  std::string describe(std::string_view move) const override { return std::string(move); }
  Menu menu(const render::Style& /*style*/, std::string_view /*moveSoFar*/) const override { return {}; }
};

TEST(Report, AGameWithoutADiagramGetsItsTextPicture) {
  const GameFile file{std::make_unique<PlainGame>()};
  Review review;
  review.standings = {1};
  Judgement& move = review.moves.emplace_back();
  move.best = "right";
  move.loss = 1;
  move.grade = Grade::Blunder;
  move.standings = {0};
  const std::string page = reviewReport(file, ReviewedGame::of(file, review), kEnglish);
  EXPECT_THAT(page, testing::HasSubstr("<pre>a&#60;b\n\nleft\n</pre>"));
  EXPECT_THAT(page, testing::HasSubstr("<pre>a&#60;b\n\nright\n</pre>"));
}

}  // namespace
}  // namespace kibitzer::service
