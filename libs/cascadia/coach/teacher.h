#pragma once

#include "cascadia/coach/course.h"
#include "cascadia/notation/scene.h"

namespace kibitzer::cascadia {

/// The answer to any legal move in a step of a lesson.
Feedback answerMove(const Task& task, const Scene& scene, const Move& move);

/// A move that does the task, or leads towards it.
Move hintFor(const Task& task, const State& state);

}  // namespace kibitzer::cascadia
