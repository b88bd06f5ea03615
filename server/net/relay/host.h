// Serves the visits to one room, in the order in which they came. They wait while the room is being
// read from the store, and while its players' parties are.
#pragma once

#include <list>

#include "server/match/room.h"
#include "server/net/node/census.h"
#include "server/net/relay/visitor.h"

namespace othismos {

class Shard;

class Host : public std::enable_shared_from_this<Host> {
 public:
  explicit Host(Shard& shard) : shard_(shard) {}

  // Null until it opens, and while it is closed to events.
  Room* room() const { return mustering_ ? nullptr : room_.get(); }
  bool opened() const { return room_ != nullptr; }
  bool awaited() const { return !waiting_.empty(); }

  Room& open(RoomPast past, Berth berth);
  void take(const RoutePointer& from, cluster::Visit& visit);
  // As if each had departed.
  void drop_visitors_from(const RoutePointer& route);
  // Call when the room may have changed by itself, and once it is open.
  void carry_on();
  void excuse(Moment lost);
  // For a match that can't be opened.
  void refuse_all(const Refusal& refusal);
  // The match is not here, or is leaving. All who want it are sent to look again.
  void close();

 private:
  using VisitorPointer = std::shared_ptr<Visitor>;

  void serve(const RoutePointer& from, const cluster::Visit& visit);
  Verdict obey(const VisitorPointer& visitor, const cluster::Visit& visit);
  Verdict hear(const VisitorPointer& visitor, const wire::ClientFrame& frame);
  Verdict seat(const VisitorPointer& visitor, bool ready);
  // All that `work` sends to the visitor repeats the request's id.
  void answering(const VisitorPointer& visitor, std::uint64_t request, const Job& work);
  // `begin` is given the job that begins the match.
  void muster(const std::function<void(const Job&)>& begin);
  void post();

  Shard& shard_;
  std::shared_ptr<Room> room_;
  Berth berth_;
  std::map<std::pair<RoutePointer, std::uint64_t>, VisitorPointer> visitors_;
  std::list<std::pair<RoutePointer, cluster::Visit>> waiting_;
  std::string posted_;
  Moment posted_at_{};
  bool mustering_ = false;
};

}  // namespace othismos
