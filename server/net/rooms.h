// A shard's rooms. It takes a match from the store when someone wants it or its time has come, and
// gives it back when nobody does. One that sleeps costs nothing but its rows.
#pragma once

#include "server/net/relay/host.h"

namespace othismos {

class Rooms {
 public:
  explicit Rooms(Shard& shard) : shard_(shard) {}

  bool holds(const MatchId& id) const { return hosts_.contains(id); }
  // Those that are open to events.
  std::vector<const Room*> all() const;

  void take(const RoutePointer& from, cluster::Visit& visit);
  // Tells the visitor to look for the match again.
  void turn_away(const RoutePointer& from, const cluster::Visit& visit);
  void drop_visitors_from(const RoutePointer& route);

  // A new one, which has been stored as this node's.
  void add(RoomPast past, Berth berth);
  // Unless it is awake, here or anywhere.
  void wake(const MatchId& id);

  // Called each second.
  void tick();
  // Gives every clock back a time for which nobody could play.
  void excuse(Moment lost);
  void end_longest_deserted();
  // For other nodes to take at once, or the next server.
  void release_all();
  // Once for each match.
  void report_damage(const MatchId& id, const std::string& cause);

 private:
  using HostPointer = std::shared_ptr<Host>;

  void load(const MatchId& id, const Sleep& sleep);
  void open(const MatchId& id, RoomPast past, const Sleep& sleep);
  // Without touching the store.
  void close(const MatchId& id);
  void release(const MatchId& id, const Sleep& sleep);
  bool has_slept_long(const Room& room) const;
  bool is_done_with(const Room& room) const;
  Room* longest_deserted() const;
  void publish_counts() const;

  Shard& shard_;
  std::map<MatchId, HostPointer> hosts_;
  std::set<MatchId> damaged_;
};

}  // namespace othismos
