#include "background_call.h"

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>

namespace kibitzer::python {
namespace {

constexpr std::chrono::milliseconds kBetweenLooks{50};

// The GIL guards these.
int running = 0;
int inPython = 0;  ///< those of the running calls whose question is being answered
std::thread::id exitingThread;

void throwIfInterrupted() {
  if (exitingThread != std::thread::id() && exitingThread != std::this_thread::get_id()) {
    PyErr_SetNone(PyExc_SystemExit);
  } else if (PyErr_CheckSignals() == 0) {
    return;
  }
  throw pybind11::error_already_set();
}

class Counted {
 public:
  explicit Counted(int& count) : count_(count) { ++count_; }
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted() { --count_; }

 private:
  int& count_;
};

}  // namespace

void BackgroundCall::run(const std::function<void(std::stop_token)>& work) {
  throwIfInterrupted();
  const Counted counted(running);
  std::exception_ptr failure;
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
      try {
        if (!raised_) throwIfInterrupted();
      } catch (const pybind11::error_already_set&) {
        raised_ = std::current_exception();
      }
      if (raised_) worker.request_stop();
    }
  }
  if (raised_) std::rethrow_exception(raised_);
  if (failure) std::rethrow_exception(failure);
}

void BackgroundCall::runHere(const std::function<void(const std::function<void()>&)>& work) {
  throwIfInterrupted();
  const Counted counted(running);
  const pybind11::gil_scoped_release released;
  auto lastLook = std::chrono::steady_clock::now();
  work([&] {
    if (std::chrono::steady_clock::now() - lastLook < kBetweenLooks) return;
    const pybind11::gil_scoped_acquire held;
    throwIfInterrupted();
    lastLook = std::chrono::steady_clock::now();
  });
}

std::string BackgroundCall::ask(const std::function<std::string()>& question) {
  const auto unlessRaised = [&] {
    if (raised_) std::rethrow_exception(raised_);
    try {
      const Counted counted(inPython);
      return question();
    } catch (...) {
      raised_ = std::current_exception();
      throw;
    }
  };
  std::unique_lock lock(mutex_);
  std::future<std::string> answer = questions_.emplace_back(unlessRaised).get_future();
  changed_.notify_one();
  lock.unlock();
  return answer.get();
}

void BackgroundCall::forgetOthers() { running = inPython = 0; }

void BackgroundCall::endOthers() {
  exitingThread = std::this_thread::get_id();
  // A seated function may be waiting for something that never comes. Its thread then does no harm.
  const auto patienceEnds = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (running > (std::chrono::steady_clock::now() < patienceEnds ? 0 : inPython)) {
    throwIfInterrupted();
    const pybind11::gil_scoped_release released;
    std::this_thread::sleep_for(kBetweenLooks);
  }
}

bool BackgroundCall::wait(Question& next) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kBetweenLooks, [&] { return done_ || !questions_.empty(); });
  if (!questions_.empty()) {
    next = std::move(questions_.front());
    questions_.pop_front();
  }
  return !done_;
}

}  // namespace kibitzer::python
