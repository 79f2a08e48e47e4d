#include "service/conversation.h"

#include "service/request_size.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

constexpr size_t kMaxQueuedBytes = 4 * text::kMaxInputBytes;
constexpr size_t kMaxQueuedPhotoBytes = 4 * kMaxPhotoRequestBytes;
constexpr size_t kBytesBesideText = 1024;

}  // namespace

Conversation::Conversation(Engine engine, Send send, Schedule schedule)
    : engine_(std::move(engine)), send_(std::move(send)), schedule_(std::move(schedule)) {
  if (!schedule_) worker_ = std::thread([this] { answerAll(); });
}

Conversation::~Conversation() {
  {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
  if (worker_.joinable()) worker_.join();
}

void Conversation::submit(std::string_view line) {
  if (line.size() <= text::kMaxInputBytes && text::trim(line).empty()) return;
  Request request = Request::read(line);
  std::unique_lock lock(mutex_);
  if (abandoned_) return;
  if (const protocol::CancelRequest* cancel = request.asCancel()) {
    for (Waiting& waiting : queue_) {
      const bool named = !cancel->target || waiting.request.id == cancel->target->json;
      if (named && waiting.request.asCancel() == nullptr) waiting.stop = true;
    }
  }
  changed_.wait(lock, [&] { return hasRoom(); });
  Waiting& added = queue_.emplace_back();
  added.request = std::move(request);
  added.photoBytes = line.size() > text::kMaxInputBytes ? line.size() : 0;
  added.bytes = line.size() - added.photoBytes + kBytesBesideText;
  queuedPhotoBytes_ += added.photoBytes;
  queuedBytes_ += added.bytes;
  if (queue_.size() == 1) scheduleNext();
  changed_.notify_all();
}

bool Conversation::full() {
  const std::scoped_lock lock(mutex_);
  return !hasRoom();
}

size_t Conversation::photoBytes() {
  const std::scoped_lock lock(mutex_);
  return queuedPhotoBytes_;
}

size_t Conversation::queuedBytes() {
  const std::scoped_lock lock(mutex_);
  return queuedBytes_ + queuedPhotoBytes_;
}

bool Conversation::hasRoom() const {
  return queuedBytes_ < kMaxQueuedBytes && queuedPhotoBytes_ < kMaxQueuedPhotoBytes;
}

void Conversation::discount(const Waiting& waiting) {
  queuedBytes_ -= waiting.bytes;
  queuedPhotoBytes_ -= waiting.photoBytes;
}

void Conversation::cancelIfOver(double seconds) {
  const std::scoped_lock lock(mutex_);
  if (!queue_.empty() && queue_.front().begun && queue_.front().begun->seconds() > seconds) queue_.front().stop = true;
}

void Conversation::abandon() {
  const std::scoped_lock lock(mutex_);
  abandoned_ = true;
  for (; queue_.size() > 1; queue_.pop_back()) discount(queue_.back());
  if (!queue_.empty()) queue_.front().stop = true;
}

void Conversation::answerNext(const std::optional<InputError>& refusal) {
  const Send send = [this](const std::string& line) {
    const std::scoped_lock lock(sending_);
    send_(line);
  };
  std::unique_lock lock(mutex_);
  Waiting& next = queue_.front();
  next.begun.emplace();
  if (refusal) next.request.fault = refusal;
  lock.unlock();
  engine_.answer(next.request, next.stop, send, &abandoned_);
  if (schedule_) engine_.releaseBot();
  lock.lock();
  discount(next);
  queue_.pop_front();
  scheduleNext();
  changed_.notify_all();
}

void Conversation::scheduleNext() {
  if (!schedule_ || queue_.empty()) return;
  const Request& next = queue_.front().request;
  schedule_(!next.fault && next.handler->searches);
}

void Conversation::answerAll() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || !queue_.empty(); });
    if (queue_.empty()) return;
    lock.unlock();
    answerNext();
  }
}

}  // namespace kibitzer::service
