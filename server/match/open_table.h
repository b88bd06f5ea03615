// A room's first phase: seats fill, and their players get ready.
#pragma once

#include "server/match/phase.h"

namespace othismos {

class OpenTable final : public RoomPhase {
 public:
  using RoomPhase::on;
  using RoomPhase::RoomPhase;

  static Refusal refusal() { return refuse(Refusal::WRONG_TIME, "The match has not begun."); }

  Verdict on(const PeerPointer& peer, const SitDown& order);
  Verdict on(const PeerPointer& peer, const wire::JoinMatch& order);
  Verdict on(const PeerPointer& peer, const wire::LeaveMatch& order);
  Verdict on(const PeerPointer& peer, const wire::SetReady& order);
  Verdict on(const PeerPointer& peer, const wire::DeclineChallenge& order);
  Verdict on(const PeerPointer& peer, const wire::SetPlayer& order);
  Verdict on(const PeerPointer& peer, const wire::RemovePlayer& order);
  Verdict on(const PeerPointer& peer, const wire::SetInviteOnly& order);
  void tick();
  void excuse(Moment lost);
  void forget(Seat seat) { vacate(seat); }

  // Someone is absent whose seat is still to be freed.
  bool counting_down() const;
  // Makes the match, from what its people bring, to which it adds what the AI does; or from the
  // position of its origin. False after a fault.
  bool deal(Parties& parties, const Activity::Pointer& position);
  // For good, with nothing kept. After a no-show, the seats that are not ready are to blame.
  void close(wire::Outcome::Cause cause = wire::Outcome::PLAYED);

 private:
  // Works on a copy, so that a refusal changes nothing.
  Verdict reseat(const PeerPointer& peer, const std::function<Verdict(stored::Match&)>& change);
  void vacate(Seat seat);
  bool may_lose_seat(Seat seat) const;
  void withdraw_offer();

  std::map<AccountId, Moment> absent_since_;
};

}  // namespace othismos
