#include "tests/harness/test_node.h"

namespace othismos {

SharedStore::SharedStore(const std::filesystem::path& folder, const Moment& clock)
    : folder_(folder), database_(folder_.database()) {
  database_.run_script("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
  database_.set_clock([&clock] { return clock; });
}

void SharedStore::read(const Work& work) {
  Tables tables(database_);
  database_.transact("BEGIN", [&] { work(tables); });
}

void SharedStore::commit(const Work& work) {
  read(work);
  if (std::exchange(loses_an_answer, false)) read(work);
}

TestNode::TestNode(const NodeAddress& self, Store& store, Stock stock, const Policy& policy,
                   const Moment& clock, const NodeId& former)
    : clock_(clock), began_(clock), posts_(self.shards) {
  node_.emplace(self, store, std::move(stock), policy, *this, former);
}

bool TestNode::advance(Thread thread, int choice, const Carrier& carry) {
  if (frozen) return false;
  if (thread == Thread::link) {
    if (letters_.empty()) return false;
    const auto [address, letter] = std::move(letters_.front());
    letters_.pop_front();
    carry(address, letter);
    return true;
  }
  for (int tried = 0; thread == Thread::post && tried < count(posts_); ++tried) {
    std::deque<Job>& jobs = posts_[(choice + tried) % posts_.size()];
    if (jobs.empty()) continue;
    const Job job = std::move(jobs.front());
    jobs.pop_front();
    job();
    return true;
  }
  std::deque<Task>& tasks = tasks_[thread];
  if (tasks.empty()) return false;
  if (tasks.front().work) {
    std::exchange(tasks.front().work, {})();
    return true;
  }
  const Job then = std::move(tasks.front().then);
  tasks.pop_front();
  then();
  return true;
}

void TestNode::post(int shard, Job job) { posts_.at(shard).push_back(std::move(job)); }

void TestNode::offload(int, Labour kind, Job work, Job then) {
  // In the order of Labour.
  constexpr std::array<Thread, kinds_of_labour> threads{
      Thread::committer, Thread::reader, Thread::ai, Thread::ai, Thread::hasher, Thread::replayer};
  tasks_[threads.at(static_cast<int>(kind))].push_back({std::move(work), std::move(then)});
}

void TestNode::send(int, const std::string& address, const std::string& letter) {
  letters_.emplace_back(address, letter);
}

}  // namespace othismos
