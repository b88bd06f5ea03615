// A node's counts, which any thread may read.
#pragma once

#include <array>
#include <atomic>
#include <climits>
#include <memory>

#include "server/net/node/surroundings.h"

namespace othismos {

// Only its own shard writes to one, but for `longest_deserted`, which whoever needs a berth takes.
struct alignas(64) ShardCounts {
  std::atomic<std::int64_t> commands = 0;
  std::atomic<std::int64_t> refusals = 0;
  std::atomic<std::int64_t> faults = 0;
  std::atomic<std::int64_t> rooms = 0;
  std::atomic<std::int64_t> loaded = 0;
  std::atomic<std::int64_t> halted = 0;
  std::atomic<std::int64_t> silent_routes = 0;
  std::atomic<Moment> ticked_at;  // In uptime.
  // With no store for it to sleep in: since when the match has been deserted that is first to go.
  std::atomic<Moment> longest_deserted = no_deadline;
};

// An unfinished match that is awake holds one, and so counts against the server's limit.
using Berth = std::shared_ptr<const void>;

class Census {
 public:
  explicit Census(int shard_count) : shards(shard_count) {}

  Berth berth() const { return berths_; }
  std::int64_t awake() const { return berths_.use_count() - 1; }

  std::int64_t sum(std::atomic<std::int64_t> ShardCounts::* count) const {
    std::int64_t all = 0;
    for (const ShardCounts& shard : shards) all += shard.*count;
    return all;
  }

  // Under way, or waiting for a thread.
  std::atomic<int>& in_hand(Labour kind) { return in_hand_.at(static_cast<std::size_t>(kind)); }
  // On every node.
  std::int64_t all_players() const { return players + players_elsewhere; }

  std::vector<ShardCounts> shards;
  std::atomic<std::int64_t> sessions_ever = 0;
  std::atomic<std::int64_t> connections = 0;
  // Connections past this are closed at once, so that the server never runs out of files.
  std::atomic<std::int64_t> capacity = INT_MAX;
  std::atomic<std::int64_t> players = 0;

  // As the store last told.
  std::atomic<std::int64_t> players_elsewhere = 0;
  std::atomic<std::int64_t> awake_elsewhere = 0;
  std::atomic<std::int64_t> nodes = 1;
  std::atomic<std::int64_t> asleep = 0;
  std::atomic<std::uintmax_t> stored_bytes = 0;

 private:
  Berth berths_ = std::make_shared<char>();
  std::array<std::atomic<int>, kinds_of_labour> in_hand_{};
};

}  // namespace othismos
