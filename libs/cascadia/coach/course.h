#pragma once

#include "game/course.h"

namespace kibitzer::cascadia {

/// What a step of a lesson asks of the learner.
struct Task {
  enum class Kind : uint8_t {
    Read,
    PlaceToken,  ///< any draft that keeps its token
    Wildlife,    ///< `target` more points on the card of the animal `which`
    Corridor,    ///< `target` more tiles in the largest corridor of the terrain `which`
    Nature,      ///< `target` more nature tokens
    Points,      ///< `target` more base points
    Total,       ///< `target` more points, with the bonuses as the boards stand
    Win,         ///< on the game's last move
    Clear,
    Wipe,     ///< of at least `target` tokens
    Sound,    ///< a move that the engine finds no fault with
    PlayOut,  ///< any moves, to the end of the game
  };

  Kind kind = Kind::Read;
  int target = 0;
  int which = 0;
};

using Course = CourseOf<Task>;

// The words of each step are in messages/*/engine/cascadia_lessons.json.
void addTurn(Course& course);
void addCorridors(Course& course);
void addCards(Course& course);
void addNature(Course& course);
void addPatience(Course& course);
void addPairs(Course& course);
void addBonuses(Course& course);
void addLastTurn(Course& course);

}  // namespace kibitzer::cascadia
