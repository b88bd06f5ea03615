// A node's commit of each second. It renews the lease, retires nodes whose leases have lapsed, and
// brings back what the shards must know. It lives on the first shard's thread.
#pragma once

#include "server/match/outbox.h"

namespace othismos {

class Node;

// The running time. It follows the uptime, but stops soon after the last heartbeat that came back:
// nobody is shown anything while commits wait, so no clock may be charged for that.
struct RunningTime {
  static constexpr Moment longest_run = std::chrono::seconds(3);

  Moment at(Moment uptime) const { return set_to + std::min(uptime - set_at, longest_run); }
  bool stalled(Moment uptime) const { return uptime - set_at > longest_run; }

  Moment set_to{};
  Moment set_at{};  // In uptime.
};

struct Pulse {
  // No other node can have taken this one's matches yet.
  bool vouches_at(Moment uptime) const {
    return uptime < began + lease_time - std::chrono::seconds(1);
  }

  RunningTime time;
  Moment excused{};  // To be given back to every clock.
  Moment began{};    // In uptime.
  std::vector<NodeRow> nodes;
  std::vector<cluster::Edict> edicts;
  std::vector<MatchId> due;
};

class Heartbeat {
 public:
  Heartbeat(Node& node, RunningTime time, std::int64_t last_edict);

  const RunningTime& time() const { return time_; }
  // If one is under way, another follows it.
  void beat();
  // The last beat gives up the lease, and any matches that are left. `done` follows it.
  void leave(Job done);

 private:
  Write next_write(Moment began);
  void spread(Moment began);
  void set_time(Moment uptime);
  void count_the_others();

  Node& node_;
  RunningTime time_;
  std::int64_t last_edict_;
  Moment in_touch_since_;  // These two are in uptime.
  Moment renewed_at_;
  std::vector<Write> writes_;
  std::vector<Write> last_writes_;
  Pulse pulse_;  // The committing thread's, during a beat.
  bool beating_ = false;
  bool again_ = false;
};

}  // namespace othismos
