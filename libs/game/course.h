#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "game/coach.h"

namespace kibitzer {

/// A game's lessons, with what each step asks of the learner in that game's own terms.
template <class Task>
class CourseOf {
 public:
  struct Step {
    std::string_view position;
    Task task = {};
    Places places = {};
  };

  /// With the prefix "dots.lesson.", the words of the lesson "rules" have the codes `dots.lesson.rules.title`,
  /// `dots.lesson.rules.summary`, `dots.lesson.rules.step1`, and so on.
  explicit CourseOf(std::string_view codePrefix) : codePrefix_(codePrefix) {}

  void add(std::string_view key, std::initializer_list<Step> steps) {
    Lesson& lesson = lessons_.emplace_back(Lesson{key, codePrefix_ + std::string(key), {}});
    tasks_.emplace_back();
    for (const Step& step : steps) {
      const std::string code = lesson.code + ".step" + std::to_string(lesson.steps.size() + 1);
      lesson.steps.push_back({code, step.position, step.task.kind != Task::Kind::Read, step.places});
      tasks_.back().push_back(step.task);
    }
  }

  std::span<const Lesson> lessons() const { return lessons_; }
  const Task& taskOf(const Lesson& lesson, int step) const {
    return tasks_.at(std::ranges::find(lessons_, lesson.key, &Lesson::key) - lessons_.begin()).at(step);
  }

 private:
  std::string codePrefix_;
  std::vector<Lesson> lessons_;
  std::vector<std::vector<Task>> tasks_;
};

}  // namespace kibitzer
