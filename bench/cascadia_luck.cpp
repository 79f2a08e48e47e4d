// Reviews games of one bot against itself, and reports the mean parts of its scores and the grades of its moves.
// Usage: cascadia_luck_bench BOT GAMES SEED BOT_WORK REVIEW_WORK [SETTING...]
// A SETTING is a line of a file, such as "players: 4". A REVIEW_WORK of 0 is the review's default.
#include <array>
#include <ctime>

#include "cascadia_support.h"
#include "game/coach.h"

namespace kibitzer::cascadia {
namespace {

void run(Words words) {
  if (words.size() < 5)
    throw std::invalid_argument("usage: cascadia_luck_bench BOT GAMES SEED BOT_WORK REVIEW_WORK [SETTING...]");
  const std::unique_ptr<Bot> bot = game().makeBot({words[0]});
  const uint64_t games = number(words[1]);
  if (games < 2) throw std::invalid_argument("a standard error needs two games or more");
  Effort playing;
  playing.work = number(words[3]);
  playing.explain = false;
  Effort reviewing;
  if (number(words[4]) > 0) reviewing.work = number(words[4]);

  constexpr std::array kParts{&ScoreBreakdown::expected, &ScoreBreakdown::luck, &ScoreBreakdown::lost,
                              &ScoreBreakdown::score};
  std::array<Mean, kParts.size()> parts;
  std::array<int, 6> grades{};
  Mean accuracy;
  Mean seconds;
  for (uint64_t round = 0; round < games; ++round) {
    Random random(deriveSeed(number(words[2]), round));
    const Deal deal{random.next()};
    CascadiaPosition position = dealtGame(words.subspan(5), deal);
    while (!position.over()) {
      playing.seed = random.next();
      position.play(bot->advise(position, playing).moves[0].move, deal);
    }
    reviewing.seed = random.next();
    const std::clock_t start = std::clock();
    const Review review = game().coach()->review(position, reviewing, {});
    seconds.add(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    for (size_t part = 0; part < kParts.size(); ++part) {
      double sum = 0;
      for (const ScoreBreakdown& breakdown : review.breakdowns) sum += breakdown.*kParts[part];
      parts[part].add(sum / position.players());
    }
    double sum = 0;
    for (const Judgement& move : review.moves) {
      ++grades.at(static_cast<size_t>(move.grade));
      sum += move.accuracy;
    }
    accuracy.add(100 * sum / static_cast<double>(review.moves.size()));
  }
  fmt::print("{}, {} games: expected {}, luck {}, lost {}, score {}\n", words[0], games, parts[0].text(),
             parts[1].text(), parts[2].text(), parts[3].text());
  fmt::print("  moves: {} best, {} good, {} inaccuracies, {} mistakes, {} blunders; accuracy {}%; a review {} s\n",
             grades[1], grades[2], grades[3], grades[4], grades[5], accuracy.text(), seconds.text());
}

}  // namespace
}  // namespace kibitzer::cascadia

int main(int count, char** words) { return kibitzer::cascadia::runProgram(count, words, kibitzer::cascadia::run); }
