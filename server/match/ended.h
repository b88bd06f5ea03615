// A room's last phase: the match is over, and can only be looked at.
#pragma once

#include "server/match/phase.h"

namespace othismos {

class Ended final : public RoomPhase {
 public:
  using RoomPhase::on;
  using RoomPhase::RoomPhase;

  // For a match that was under way until now.
  void conclude();

  static Refusal refusal() { return refuse(Refusal::WRONG_TIME, "The match is over."); }

  Verdict on(const PeerPointer& peer, const wire::JoinMatch& order);
  Verdict on(const PeerPointer& peer, const wire::LeaveMatch&) { return on(peer, Drop{}); }
  Verdict on(const PeerPointer& peer, const wire::Command& command);
  Verdict on(const PeerPointer& peer, const wire::GetSnapshot& order);
  static Verdict on(const PeerPointer& peer, const wire::SetAutoplay& order);
  void tick() {}
  void forget(Seat /*seat*/) {}

 private:
  void admit(const PeerPointer& peer, Vantage vantage) override { admit(peer, vantage, false); }
  void admit(const PeerPointer& peer, Vantage vantage, bool recap);
};

}  // namespace othismos
