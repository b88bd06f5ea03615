// A node whose threads are queues that a test works by hand.
#pragma once

#include <deque>

#include "server/net/shard.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/sqlite/database.h"

namespace othismos {

// `post` is the jobs that wait for the shards' own threads, and `link` the letters to other nodes.
enum class Thread { committer, ai, hasher, replayer, reader, post, link };
inline constexpr std::array all_threads{Thread::committer, Thread::ai,     Thread::hasher,
                                        Thread::replayer,  Thread::reader, Thread::post,
                                        Thread::link};

// SQLite in PostgreSQL's place, for several nodes in one thread, with leases on the test's clock.
class SharedStore final : public Store {
 public:
  SharedStore(const std::filesystem::path& folder, const Moment& clock);

  void read(const Work& work) override;
  void commit(const Work& work) override;
  bool shared() const override { return true; }
  std::uintmax_t used_bytes() override { return file_size(folder_.database()); }

  // The next commit is stored, and then tried again, as when its answer is lost.
  bool loses_an_answer = false;

 private:
  DataFolder folder_;
  Database database_;
};

class TestNode final : public Surroundings {
 public:
  // Given each letter that leaves it, with its address.
  using Carrier = std::function<void(const std::string&, const std::string&)>;

  TestNode(const NodeAddress& self, Store& store, Stock stock, const Policy& policy,
           const Moment& clock, const NodeId& former);

  Node& node() { return *node_; }

  // Does a job's work, or hands its result back: half a job. `choice` picks among the shards. False
  // if the thread has none.
  bool advance(Thread thread, int choice, const Carrier& carry);

  Moment uptime() const override { return clock_ - began_; }
  void post(int shard, Job job) override;
  void offload(int shard, Labour kind, Job work, Job then) override;
  void send(int shard, const std::string& address, const std::string& letter) override;
  void hang_up(int, const std::string&) override {}

  // As by SIGSTOP.
  bool frozen = false;

 private:
  struct Task {
    Job work;
    Job then;
  };

  const Moment& clock_;
  Moment began_;
  std::map<Thread, std::deque<Task>> tasks_;
  std::vector<std::deque<Job>> posts_;
  std::deque<std::pair<std::string, std::string>> letters_;
  std::optional<Node> node_;
};

}  // namespace othismos
