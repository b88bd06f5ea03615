// The threads, links and time that a node is given. A test gives it queues that it works by hand.
#pragma once

#include <string>
#include <vector>

#include "server/store/moment.h"
#include "shared/event_loop.h"

namespace othismos {

// Each kind has its own threads, so that none holds up another. One thread commits, and one makes
// replays. Paced thoughts share the AI's, after a pause.
enum class Labour { commit, read, thought, paced_thought, password, replay };
constexpr std::size_t kinds_of_labour = 6;

class Surroundings {
 public:
  virtual ~Surroundings() = default;

  // These two are for any thread.
  virtual Moment uptime() const = 0;
  // Does the job on that shard's thread, later. Jobs from one thread keep their order.
  virtual void post(int shard, Job job) = 0;

  // The rest are for that shard's own thread.
  // Does `work` on another thread, and `then` back on this one.
  virtual void offload(int shard, Labour kind, Job work, Job then) = 0;
  // To another node. It may be lost, with no word.
  virtual void send(int shard, const std::string& address, const std::string& letter) = 0;
  // The next letter is to try a new connection.
  virtual void hang_up(int shard, const std::string& address) = 0;
};

}  // namespace othismos
