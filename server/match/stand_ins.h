// Which seats the AI is to play, in a match under way.
#pragma once

#include "server/match/phase.h"

namespace othismos {

class StandIns {
 public:
  StandIns(RoomState& room, const Clocks& clocks) : room_(room), clocks_(clocks) {}

  // The seat is awaited, and it is for the AI to answer now.
  bool leads(Seat seat) const;
  std::optional<Seat> next() const;
  bool can_hand_over(Seat by, Seat seat) const;

  // These three return whether the table has changed.
  bool tick();
  bool note_own_command(Seat seat);
  bool note_missed_turn(Seat seat);

  // Autoplay goes no further than its player has been shown; with nothing, a move each tick.
  void pace(Seat seat, std::optional<std::uint64_t> shown);

 private:
  struct Pacing {
    std::uint64_t shown = 0;
    bool by_ticks = true;
  };

  bool late(Seat seat) const;
  bool someone_waits() const;
  bool kept_up_with(Seat seat) const;
  bool ally_is_here(Seat seat) const;
  bool mind(Seat seat);

  RoomState& room_;
  const Clocks& clocks_;
  // Players for whom another is waiting, and whether they are here.
  std::map<Seat, std::pair<Moment, bool>> awaited_since_;
  std::set<Seat> idle_;
  std::map<Seat, Pacing> pacing_;
};

}  // namespace othismos
