#pragma once

#include <deque>
#include <functional>
#include <list>
#include <string>
#include <unordered_map>
#include <utility>

namespace kibitzer::server {

/// Jobs that wait, in order for each client, while the clients take turns. The caller locks it.
class FairQueue {
 public:
  struct Job {
    std::string client;
    std::function<void()> run;
  };

  /// No client has more than `jobsOfClient` jobs taken and not finished.
  explicit FairQueue(int jobsOfClient) : jobsOfClient_(jobsOfClient) {}

  void add(Job job) {
    Client& client = clients_[job.client];
    if (client.waiting.empty() && client.taken < jobsOfClient_) turns_.push_back(job.client);
    client.waiting.push_back(std::move(job.run));
  }

  bool ready() const { return !turns_.empty(); }

  /// Only if it is ready.
  Job take() {
    Job job{std::move(turns_.front()), nullptr};
    turns_.pop_front();
    Client& client = clients_.at(job.client);
    job.run = std::move(client.waiting.front());
    client.waiting.pop_front();
    if (++client.taken < jobsOfClient_ && !client.waiting.empty()) turns_.push_back(job.client);
    return job;
  }

  void finish(const std::string& name) {
    Client& client = clients_.at(name);
    if (client.taken-- == jobsOfClient_ && !client.waiting.empty()) turns_.push_back(name);
    if (client.taken == 0 && client.waiting.empty()) clients_.erase(name);
  }

 private:
  struct Client {
    std::list<std::function<void()>> waiting;
    int taken = 0;
  };

  int jobsOfClient_;
  std::unordered_map<std::string, Client> clients_;
  std::deque<std::string> turns_;  ///< the clients that have a job that may be taken
};

}  // namespace kibitzer::server
