#include "server/net/node/committer.h"

namespace othismos {

std::pair<Job, Job> Committer::submit(const std::vector<Write>& writes, Job stored) {
  const auto submission = std::make_shared<Submission>(Submission{writes});
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(submission);
  return {[this, submission] {
            // Another shard's commit may have taken it along.
            if (!submission->stored) commit_waiting();
          },
          [submission, stored = std::move(stored)] {
            if (submission->stored) stored();
          }};
}

void Committer::shrink() try { store_.shrink(); } catch (const std::exception&) {
  fail(std::current_exception());
}

std::exception_ptr Committer::failure() {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void Committer::fail(std::exception_ptr cause) {
  const std::scoped_lock lock(mutex_);
  if (!failure_) failure_ = std::move(cause);
}

void Committer::commit_waiting() try {
  std::vector<std::shared_ptr<Submission>> taken;
  {
    const std::scoped_lock lock(mutex_);
    if (failure_) return;
    taken.swap(waiting_);
  }
  const auto began = std::chrono::steady_clock::now();
  ++serial_;
  store_.commit([&](Tables& tables) {
    if (store_.shared() && !tables.nodes.begin_commit(node_, serial_)) return;
    for (const auto& submission : taken) {
      for (const Write& write : submission->writes) write(tables);
    }
    tables.nodes.send_nudges();
    if (tables.nodes.has_proclaimed()) proclaimed_ = true;
  });
  for (const auto& submission : taken) submission->stored = true;
  const auto time = std::chrono::steady_clock::now() - began;
  ++totals_.commits;
  totals_.slow_commits += time > slow_commit ? 1 : 0;
  totals_.microseconds += time / std::chrono::microseconds(1);
} catch (const std::exception&) {
  fail(std::current_exception());
}

}  // namespace othismos
