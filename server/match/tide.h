// Who was ahead at each turn of a match, by the AI's estimate.
#pragma once

#include <set>

#include "server/match/fan_out.h"
#include "server/match/services.h"

namespace othismos {

// Adds a point for the position, if a turn has begun since the last one or the match has ended.
void extend_tide(wire::Tide& tide, const Activity& position, std::uint64_t sequence);
// For a match that is over.
void mark_turning_points(wire::Tide& tide);

// That of a match which is being watched. Estimates are made on other threads, and it is only at a
// tick that anyone is sent them.
class LiveTide : public std::enable_shared_from_this<LiveTide> {
 public:
  Verdict load(RoomServices& services, const Match::EditionPointer& edition,
               const stored::Match& record);
  // The whole of it, when it has been loaded.
  void promise_to(const PeerPointer& peer) { askers_.insert(peer); }
  void tick(RoomServices& services, FanOut& fan_out, const Match& match);

 private:
  wire::ServerFrame frame_from(int first) const;

  wire::Tide tide_;  // Another thread's, while it is busy.
  std::set<PeerPointer> askers_;
  std::uint64_t followed_ = 0;
  int sent_ = -1;  // Points. Nothing has been, if it is under 0.
  bool busy_ = false;
};

}  // namespace othismos
