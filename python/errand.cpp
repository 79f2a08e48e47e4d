#include "errand.h"

#include <pybind11/pybind11.h>

#include <chrono>
#include <exception>
#include <thread>

namespace kibitzer::python {

void Errand::run(const std::function<void(std::stop_token)>& work) {
  std::exception_ptr failure;
  std::exception_ptr interruption;
  {
    const pybind11::gil_scoped_release released;
    std::jthread worker([&](const std::stop_token& stop) {
      try {
        work(stop);
      } catch (...) {
        failure = std::current_exception();
      }
      const std::scoped_lock lock(mutex_);
      done_ = true;
      changed_.notify_one();
    });
    for (Question question; wait(question); question = {}) {
      const pybind11::gil_scoped_acquire held;
      if (question.valid()) question();
      if (!interruption && PyErr_CheckSignals() != 0) {
        interruption = std::make_exception_ptr(pybind11::error_already_set());
        worker.request_stop();
      }
    }
  }
  if (interruption) std::rethrow_exception(interruption);
  if (failure) std::rethrow_exception(failure);
}

std::string Errand::ask(std::function<std::string()> question) {
  std::unique_lock lock(mutex_);
  std::future<std::string> answer = questions_.emplace_back(std::move(question)).get_future();
  changed_.notify_one();
  lock.unlock();
  return answer.get();
}

bool Errand::wait(Question& next) {
  constexpr std::chrono::milliseconds kBetweenLooks{50};
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kBetweenLooks, [&] { return done_ || !questions_.empty(); });
  if (!questions_.empty()) {
    next = std::move(questions_.front());
    questions_.pop_front();
  }
  return !done_;
}

}  // namespace kibitzer::python
