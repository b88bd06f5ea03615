// Makes one commit of all that a node's shards have waiting.
#pragma once

#include <atomic>
#include <mutex>

#include "server/match/outbox.h"

namespace othismos {

class Committer {
 public:
  struct Totals {
    std::atomic<std::int64_t> commits = 0;
    std::atomic<std::int64_t> slow_commits = 0;
    std::atomic<std::int64_t> microseconds = 0;
  };
  static constexpr std::chrono::milliseconds slow_commit{100};

  Committer(Store& store, NodeId node) : store_(store), node_(std::move(node)) {}

  // From any thread. Returns the work for the committing thread, and what is to follow it on the
  // caller's. That does `stored`, unless the commit failed. The writes must last until then.
  std::pair<Job, Job> submit(const std::vector<Write>& writes, Job stored);
  // On the committing thread.
  void shrink();

  // Once there is one, nothing more is stored.
  std::exception_ptr failure();
  void fail(std::exception_ptr cause);
  const Totals& totals() const { return totals_; }

  // Whether a commit has held an edict since this was last asked.
  bool take_proclaimed() { return proclaimed_.exchange(false); }

 private:
  struct Submission {
    const std::vector<Write>& writes;
    bool stored = false;
  };

  void commit_waiting();

  Store& store_;
  NodeId node_;
  std::int64_t serial_ = 0;
  Totals totals_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Submission>> waiting_;
  std::exception_ptr failure_;
  std::atomic<bool> proclaimed_ = false;
};

}  // namespace othismos
