#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <string>

namespace kibitzer::python {

/// One long call from Python. The work runs on a thread of its own, while the caller waits without the GIL. The caller
/// wakes to look for Ctrl-C and to run Python code for the work, so that code has the caller's thread-local state.
class BackgroundCall {
 public:
  /// To be called with the GIL. A signal handler's exception stops the work, and is thrown once that has ended.
  void run(const std::function<void(std::stop_token)>& work);
  /// For a call that is mostly too short to pay for a thread: the work runs on the caller's, without the GIL. It is
  /// given a function to call now and then, which throws a signal handler's exception.
  static void runHere(const std::function<void(const std::function<void()>&)>& work);
  /// For the work's threads: has the caller run `question` with the GIL, and gives its answer or its exception.
  /// After one exception no more questions are run.
  std::string ask(const std::function<std::string()>& question);
  /// For the interpreter's exit, which would abort on a daemon thread that is inside a call. Such calls, and those
  /// that other threads begin later, raise SystemExit.
  static void endOthers();
  /// For the child of a fork, which has none of the other threads.
  static void forgetOthers();

 private:
  using Question = std::packaged_task<std::string()>;

  /// Waits briefly for the next question, which is left empty if none comes. False once the work is done.
  bool wait(Question& next);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Question> questions_;
  bool done_ = false;
  std::exception_ptr raised_;  ///< the first from Python; only the caller's thread uses it
};

}  // namespace kibitzer::python
