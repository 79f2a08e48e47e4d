#include "dots/coach/lessons.h"

namespace kibitzer::dots {
namespace {

// The words of each step are in messages/*/engine/dots_lessons.json. tests/dots/coach_test.cpp proves their counts.

constexpr std::string_view kEmpty2x2 = "game: dots\nsize: 2x2\n";

constexpr std::string_view kBoxOnOffer = R"(game: dots
turn: 1
+-+ +
|
+-+ +
    |
+ + +
)";

constexpr std::string_view kFewSafeLines = R"(game: dots
turn: 1
+-+-+ +
|     |
+ +-+ +
|
+-+ + +
)";

constexpr std::string_view kOpenedFour = R"(game: dots
turn: 1
+-+-+ +
|   | |
+-+ + +
    | |
+-+-+ +
)";

void addRules(Course& course) {
  course.add("rules", {{kEmpty2x2, {Task::AnyLine}},
                       {kBoxOnOffer, {Task::TakeABox}, {"a1"}},
                       {kFewSafeLines, {Task::SafeLine}},
                       {kOpenedFour, {Task::PlayOut, 1}, {"a1", "b1", "b2", "a2"}}});
}

constexpr std::string_view kOneAndFive = R"(game: dots
turn: 1
+ + +-+
  |   |
+-+-+ +
      |
+-+-+-+
)";

constexpr std::string_view kThreeThenSix = R"(game: dots
turn: 1
+-+-+-+
|
+-+-+-+
      |
+-+-+ +
      |
+-+-+-+
)";

constexpr std::string_view kThreeSafeLines = R"(game: dots
turn: 1
+-+-+ +
      |
+ +-+-+
      |
+-+-+ +
      |
+-+-+-+
)";

void addGreedy(Course& course) {
  course.add("greedy", {{kOneAndFive, {Task::OneTurn, 1}},
                        {kThreeSafeLines, {Task::OneTurn, 1}},
                        {kThreeThenSix, {Task::PlayGreedily}, {"a1", "b1", "c1"}},
                        {kThreeThenSix, {Task::PlayOut, 1}, {"b1", "c1"}}});
}

constexpr std::string_view kTwoCornersLeft = R"(game: dots
turn: 1
+ +-+
|   |
+ + +
|   |
+-+ +
)";

void addSacrifice(Course& course) {
  course.add("sacrifice", {{kTwoCornersLeft, {Task::SafeLine}},
                           {kTwoCornersLeft, {Task::PlayOut, 2}, {"b1", "a2"}},
                           {kEmpty2x2, {Task::PlayOut, 2}}});
}

constexpr std::string_view kThreeFours = R"(game: dots
turn: 1
+-+-+-+-+
|
+-+-+-+-+

+-+-+-+-+

+-+-+-+-+
)";

constexpr std::string_view kFourFours = R"(game: dots
turn: 1
+-+-+-+-+
|   |
+-+ + +-+
    |
+-+-+-+-+
    |
+-+ + +-+
    |
+-+-+-+-+
)";

constexpr std::string_view kTwoAndFour = R"(game: dots
turn: 1
+-+-+ +
    | |
+-+ + +
    | |
+-+-+ +
)";

constexpr std::string_view kThreeThenOneAndFive = R"(game: dots
turn: 1
+-+-+-+
|
+-+-+-+
      |
+-+-+ +
  |   |
+ + +-+
)";

void addDoubleCross(Course& course) {
  course.add("double-cross", {{kThreeFours, {Task::OneTurn, 4}, {"c1", "d1"}},
                              {kFourFours, {Task::PlayOut, 4}},
                              {kTwoAndFour, {Task::OneTurn, 1}, {"c1", "c2"}},
                              {kThreeThenOneAndFive, {Task::PlayOut, 1}, {"a3"}}});
}

constexpr std::string_view kLoopThenSix = R"(game: dots
turn: 1
+-+-+-+ +
| |   | |
+ +-+ + +
|     | |
+-+-+-+ +
        |
+-+-+-+-+
)";

constexpr std::string_view kLoopThenTwoThrees = R"(game: dots
turn: 1
+-+-+ +-+-+
| | |
+ + +-+-+-+
|   |
+-+-+ +-+-+
)";

constexpr std::string_view kLoopAndFour = R"(game: dots
turn: 1
+-+-+ +-+
|   |   |
+ + +-+ +
|   |   |
+-+-+ +-+
)";

void addLoops(Course& course) {
  course.add("loops", {{kLoopThenSix, {Task::PlayOut, 4}, {"a1", "b1", "c1", "a2", "b2", "c2"}},
                       {kLoopThenTwoThrees, {Task::PlayOut, 1}, {"a1", "b1", "a2", "b2"}},
                       {kLoopAndFour, {Task::PlayOut}}});
}

constexpr std::string_view kWalledHalves = R"(game: dots
turn: 1
+-+ + +-+
    |
+ + + + +
| | | |
+ + + + +
)";

constexpr std::string_view kHalfAWall = R"(game: dots
turn: 1
+-+ + +-+
  | | |
+ + + + +
  |   |
+ + + + +
)";

constexpr std::string_view kTwinChains = R"(game: dots
turn: 1
+-+-+-+-+
|   |
+-+ + +-+
    |
+-+-+-+-+
)";

void addMirror(Course& course) {
  course.add(
      "mirror",
      {{kWalledHalves, {Task::Mirror}}, {kHalfAWall, {Task::OneTurn}}, {kTwinChains, {Task::PlayOut, 1}}, {kEmpty2x2}});
}

constexpr std::string_view kOneChainOfTwoWanted = R"(game: dots
size: 3x3
moves: d1-d2 b2-c2 a3-a4 a3-b3 c4-d4 c3-c4 c1-c2 c2-c3 b4-c4 a2-a3
)";

constexpr std::string_view kSecondChainGrowing = R"(game: dots
size: 3x3
moves: c3-c4 d2-d3 a3-a4 d1-d2 c4-d4 a2-b2 a3-b3 c1-d1 a1-b1 b2-c2 c2-c3
)";

constexpr std::string_view kGameToCount = R"(game: dots
size: 3x3
moves: a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4
moves: a1-a2 b1-b2 d1-d2 c1-c2 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4
)";

constexpr std::string_view kDearControl = R"(game: dots
size: 3x5
moves: d3-e3 b3-b4 b1-c1 a3-b3 d4-e4 e1-e2 c2-c3 c1-d1 c3-d3 e1-f1 a1-b1 b2-c2 d1-e1 a2-b2 c3-c4 e2-e3
)";

void addLongChainRule(Course& course) {
  course.add("long-chain-rule", {{kOneChainOfTwoWanted, {Task::OneTurn, 1}},
                                 {kSecondChainGrowing, {Task::OneTurn, 1}, {"a2", "b2"}},
                                 {kGameToCount},
                                 {kGameToCount},
                                 {kDearControl, {Task::OneTurn, 1}}});
}

}  // namespace

const Course& course() {
  static const Course kCourse = [] {
    Course made("dots.lesson.");
    for (const auto add : {addRules, addGreedy, addSacrifice, addDoubleCross, addLoops, addMirror, addLongChainRule}) {
      add(made);
    }
    return made;
  }();
  return kCourse;
}

}  // namespace kibitzer::dots
