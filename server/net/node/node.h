// One process of a server: its shards, and all that they share. It knows nothing of sockets or
// threads. Any shard may use it, except where a comment says otherwise.
#pragma once

#include "server/net/node/census.h"
#include "server/net/node/committer.h"
#include "server/net/node/editions.h"
#include "server/net/node/heartbeat.h"
#include "server/net/node/ledger.h"
#include "server/net/node/replay_cache.h"

namespace othismos {

class Shard;

// Which of a node's shards has the match, whenever that node does. Every version must agree on it.
int shard_for(const MatchId& match, int shards);

class Node {
 public:
  // Joins the cluster, or takes up where the last server on that store left off. `former` is the id
  // that this process had before, if any.
  Node(NodeAddress self, Store& store, Stock stock, const Policy& policy,
       Surroundings& surroundings, const NodeId& former = {});
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  ~Node();

  const NodeAddress& self() const { return self_; }
  const NodeId& id() const { return self_.id; }
  Store& store() const { return store_; }
  Surroundings& surroundings() const { return surroundings_; }
  Moment uptime() const { return surroundings_.uptime(); }
  Committer& committer() { return committer_; }
  Editions& editions() { return editions_; }
  Ledger& ledger() { return ledger_; }
  Census& census() { return census_; }
  // For the thread that makes replays.
  ReplayCache& replay_cache() { return replay_cache_; }

  // For that shard's own thread.
  Shard& shard(int index) const { return *shards_.at(index); }
  // Later, on its thread.
  void on_shard(int index, std::function<void(Shard&)> job);
  void on_every_shard(const std::function<void(Shard&)>& job);
  void post(int index, const cluster::Letter& letter);

  void beat_soon();
  // Nothing if as many matches are awake as may be, and none can make way.
  Berth find_berth(int most);
  // Play has been waiting for the store for some seconds.
  bool stalled() const { return ticks_stalled_ >= ticks_before_a_stall_is_told; }
  bool draining() const { return draining_; }
  void mark_draining();

  // The rest are for the first shard's thread.
  // Called each second.
  void tick();
  // Done when it begins to drain.
  void on_draining(Job job) { on_draining_ = std::move(job); }
  Heartbeat& heartbeat() { return *heartbeat_; }
  // Why it should be sent no players just now, if it shouldn't.
  std::optional<std::string> trouble() const;

 private:
  // After a pause of the process itself, a heartbeat is back before the second tick.
  static constexpr int ticks_before_a_stall_is_told = 2;

  void watch_the_store();
  void keep_house();

  NodeAddress self_;
  Store& store_;
  Surroundings& surroundings_;
  Census census_;
  Ledger ledger_;
  Editions editions_;
  ReplayCache replay_cache_;
  Committer committer_;
  std::optional<Heartbeat> heartbeat_;
  std::vector<std::unique_ptr<Shard>> shards_;
  std::atomic<bool> draining_ = false;
  Job on_draining_ = [] {};
  std::int64_t ticks_ = 0;
  std::atomic<int> ticks_stalled_ = 0;
  bool measuring_ = false;
  bool warned_of_disk_ = false;
};

}  // namespace othismos
