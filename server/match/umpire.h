// The ends that a duel can come to off the board: a draw by agreement, a call-off, and in a rated
// match a loss on time or by desertion.
#pragma once

#include <map>

#include "server/match/steps.h"

namespace othismos {

class Umpire {
 public:
  Umpire(RoomState& room, RoomPhase& phase, Steps& steps)
      : room_(room), phase_(phase), steps_(steps) {}

  // These two are for a seat that has not conceded.
  Verdict offer_draw(Seat seat, bool offered);
  Verdict call_off(Seat seat);
  // Plays the seat's own command.
  Verdict play(Seat seat, const wire::Command& command);
  void tick();
  void describe(wire::Table& table, std::optional<Seat> viewer) const;

 private:
  Verdict check_rivalry() const;
  Verdict check_draw() const;
  Verdict check_call_off() const;
  bool has_begun() const;
  bool any_on(Side side, const std::function<bool(Seat)>& holds) const;
  bool rival_is_here(Seat seat) const;
  // Returns whether there were any.
  bool withdraw_offers(Side side);
  void mind(Seat seat);
  void forfeit(Seat seat, wire::Outcome::Cause cause);
  void end_with_no_result();

  RoomState& room_;
  RoomPhase& phase_;
  Steps& steps_;
  std::map<Seat, Moment> deserts_at_;  // In the match's own time.
  // Whether a draw could be offered, and the match called off, when the players were last told.
  mutable std::optional<std::pair<bool, bool>> announced_;
};

}  // namespace othismos
