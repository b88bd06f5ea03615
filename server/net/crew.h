// A node's real threads and links. The first shard's thread is the caller's own.
#pragma once

#include <atomic>
#include <thread>

#include "server/net/node/surroundings.h"
#include "server/net/relay/links.h"

namespace othismos {

class Crew final : public Surroundings {
 public:
  // With no key, there are no other nodes.
  Crew(int shards, const std::optional<LinkKey>& key);

  EventLoop& loop(int shard) { return posts_.at(shard)->loop; }
  void set_ai_pace(Milliseconds pause) { ai_pace_ = pause; }

  // Runs every loop but the first. One goes on after `failed` has been told what it threw.
  void start(const std::function<void(std::exception_ptr)>& failed);
  // Waits for the work in hand, and drops the rest. The loops are still there, but never run again.
  void stop();

  Moment uptime() const override;
  void post(int shard, Job job) override { loop(shard).post(std::move(job)); }
  void offload(int shard, Labour kind, Job work, Job then) override;
  void send(int shard, const std::string& address, const std::string& letter) override;
  void hang_up(int shard, const std::string& address) override;

 private:
  struct Post {
    EventLoop loop;
    std::optional<Links> links;
    std::jthread thread;
  };

  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::atomic<Milliseconds> ai_pace_;
  std::vector<std::unique_ptr<Post>> posts_;
  std::map<Labour, Workers> workers_;
};

}  // namespace othismos
