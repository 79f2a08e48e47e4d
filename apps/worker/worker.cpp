// The engine as a browser's worker runs it. web/src/site/workers/engine.ts is the other half.

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "core/clock.h"
#include "core/embedded.h"
#include "helpers.h"
#include "service/engine.h"

namespace kibitzer {
namespace {

/// A page has three engines, and all of them with their models are to fit in 256 MB.
constexpr size_t kUsualMiB = 40;
/// An answer with `work` is to be the same as the command's, which it is until a table is full.
constexpr size_t kMostMiB = 128;

/// Its functions exist only on the engine's own thread.
struct Host {
  void (*send)(const char* line);
  bool (*wantsStop)();
};

Host host;
std::atomic<bool> stop = false;
std::map<std::string, std::string> files;
std::atomic<const char*> missingFile = nullptr;
std::string requestLine;
std::mutex outboxMutex;
std::vector<std::string> outbox;  ///< the answers that the host has yet to get

void flushOutbox() {
  const std::scoped_lock lock(outboxMutex);
  for (const std::string& answer : std::exchange(outbox, {})) host.send(answer.c_str());
}

void send(const std::string& answer) {
  if (missingFile != nullptr) return;
  {
    const std::scoped_lock lock(outboxMutex);
    outbox.push_back(answer);
  }
  if (!onHelper()) flushOutbox();
}

void admit(service::BotSpec& bot) {
  service::Thinking& thinking = bot.thinking;
  if (thinking.model) throw service::modelPathRefused();
  thinking.threads = std::min(thinking.threads.value_or(threadsAtHand()), threadsAtHand());
  thinking.memoryMiB = std::min(thinking.memoryMiB.value_or(thinking.work ? kMostMiB : kUsualMiB), kMostMiB);
}

}  // namespace

void listenForStop() {
  if (onHelper()) return;
  flushOutbox();
  if (!stop && host.wantsStop()) stop = true;
}

std::string_view fetchedFile(const char* symbol) {
  if (const auto found = files.find(symbol); found != files.end()) return found->second;
  missingFile = symbol;
  throw std::runtime_error("a file has not been fetched yet");
}

extern "C" {

void connectHost(void (*sendLine)(const char*), bool (*wantsStop)()) { host = {sendLine, wantsStop}; }

void addHelper() { startHelper(); }
int readyThreads() { return threadsAtHand(); }

/// Where the host is to write the bytes of an embedded file.
char* roomForFile(const char* symbol, size_t size) {
  return files.try_emplace(symbol, size, '\0').first->second.data();
}

/// Where the host is to write a request. One with a photo would not fit on the stack.
char* roomForRequest(size_t size) {
  requestLine.resize(size);
  return requestLine.data();
}

/// Answers that request, or else names the embedded file to add before asking again.
const char* answerRequest() {
  static service::Engine engine({}, admit);
  stop = false;
  missingFile = nullptr;
  const service::Request request = service::Request::read(requestLine);
  std::string().swap(requestLine);
  engine.answer(request, stop, send);
  flushOutbox();
  return missingFile;
}
}

}  // namespace kibitzer
