#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <vector>

#include "game/coach.h"

namespace kibitzer {

/// A game's lessons, with what each step asks of the learner in that game's own terms.
template <class Task>
class CourseOf {
 public:
  struct Step {
    text::Phrase text;
    std::string_view position;
    Task task = {};
    Places places = {};
  };

  void add(std::string_view key, text::Phrase title, text::Phrase summary, std::initializer_list<Step> steps) {
    Lesson& lesson = lessons_.emplace_back(Lesson{key, title, summary, {}});
    tasks_.emplace_back();
    for (const Step& step : steps) {
      lesson.steps.push_back({step.text, step.position, step.task.kind != Task::Kind::Read, step.places});
      tasks_.back().push_back(step.task);
    }
  }

  std::span<const Lesson> lessons() const { return lessons_; }
  const Task& taskOf(const Lesson& lesson, int step) const {
    return tasks_.at(std::ranges::find(lessons_, lesson.key, &Lesson::key) - lessons_.begin()).at(step);
  }

 private:
  std::vector<Lesson> lessons_;
  std::vector<std::vector<Task>> tasks_;
};

}  // namespace kibitzer
