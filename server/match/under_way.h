// A room's second phase: the match is played.
#pragma once

#include "server/match/umpire.h"

namespace othismos {

class UnderWay final : public RoomPhase {
 public:
  using RoomPhase::on;

  explicit UnderWay(RoomState& room)
      : RoomPhase(room), steps_(room, *this), umpire_(room, *this, steps_) {}

  static Refusal refusal() { return refuse(Refusal::WRONG_TIME, "The match has already begun."); }

  Verdict on(const PeerPointer& peer, const wire::JoinMatch& order);
  Verdict on(const PeerPointer& peer, const wire::LeaveMatch& order);
  Verdict on(const PeerPointer& peer, const wire::Command& command);
  Verdict on(const PeerPointer& peer, const wire::SetDrawOffer& order);
  Verdict on(const PeerPointer& peer, const wire::CallOff& order);
  Verdict on(const PeerPointer& peer, const Preview& order);
  Verdict on(const PeerPointer& peer, const wire::GetSnapshot& order);
  Verdict on(const PeerPointer& peer, const wire::GetDanger& order);
  Verdict on(const PeerPointer& peer, const wire::GetDetails& order);
  Verdict on(const PeerPointer& peer, const wire::Mark& mark);
  Verdict on(const PeerPointer& peer, const wire::SetPlayer& order);
  Verdict on(const PeerPointer& peer, const wire::SetPause& order);
  Verdict on(const PeerPointer& peer, const wire::SetAutoplay& order);
  Verdict on(const PeerPointer& peer, const wire::RemovePlayer& order);
  Verdict on(const PeerPointer& peer, const wire::SetInviteOnly& order);
  void tick();
  void forget(Seat seat);

  Steps& steps() { return steps_; }
  const Steps& steps() const { return steps_; }

 private:
  void describe(wire::Table& table, const Viewer& viewer) const override;
  void admit(const PeerPointer& peer, Vantage vantage) override { admit(peer, vantage, false); }
  void admit(const PeerPointer& peer, Vantage vantage, bool recap);

  // Refuses unless the peer is here, in a seat; and then, unless it has not conceded.
  Verdict check_seated(const Peer& peer) const;
  Verdict check_contending(const Peer& peer) const;
  void set_away(Seat seat, bool away);

  Steps steps_;
  Umpire umpire_;
};

}  // namespace othismos
