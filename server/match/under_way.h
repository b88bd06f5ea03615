// A room's second phase: the match is played.
#pragma once

#include "server/match/stand_ins.h"

namespace othismos {

// A move for the AI to work out, on any thread.
struct Thought {
  Seat seat;
  std::int64_t turn = 0;
  std::function<wire::Command()> work;
};

class UnderWay final : public RoomPhase {
 public:
  using RoomPhase::on;

  explicit UnderWay(RoomState& room);
  UnderWay(const UnderWay&) = delete;
  UnderWay& operator=(const UnderWay&) = delete;
  ~UnderWay() override = default;

  // One or the other comes first.
  void begin(const Parties& parties);
  void resume();

  static Refusal refusal() { return refuse(Refusal::WRONG_TIME, "The match has already begun."); }

  Verdict on(const PeerPointer& peer, const wire::JoinMatch& order);
  Verdict on(const PeerPointer& peer, const wire::LeaveMatch& order);
  Verdict on(const PeerPointer& peer, const wire::Command& command);
  Verdict on(const PeerPointer& peer, const Preview& order);
  Verdict on(const PeerPointer& peer, const wire::GetSnapshot& order);
  Verdict on(const PeerPointer& peer, const wire::GetDanger& order);
  Verdict on(const PeerPointer& peer, const wire::Mark& mark);
  Verdict on(const PeerPointer& peer, const wire::SetPlayer& order);
  Verdict on(const PeerPointer& peer, const wire::SetPause& order);
  Verdict on(const PeerPointer& peer, const wire::SetAutoplay& order);
  Verdict on(const PeerPointer& peer, const wire::RemovePlayer& order);
  Verdict on(const PeerPointer& peer, const wire::SetInviteOnly& order);
  void tick();
  void forget(Seat seat);

  bool needs_thought() const { return stand_ins_.next().has_value(); }
  // These two may throw.
  Thought next_thought();
  void act_on(const Thought& thought, const wire::Command& command);

  bool awaits(Seat seat) const { return clocks_.awaits(seat); }
  bool holds_heroes_of(Seat seat);
  // When a clock next runs out, in the server's running time.
  Moment next_due() const;
  // Shows the rest of a broadcast, and brings home the heroes that are still out.
  void wind_up();

 private:
  void describe(wire::Table& table, const Viewer& viewer) const override;
  void admit(const PeerPointer& peer, Vantage vantage) override { admit(peer, vantage, false); }
  void admit(const PeerPointer& peer, Vantage vantage, bool recap);
  void enlist(const PeerPointer& peer, wire::Command entrance);
  std::optional<Seat> seat_to_reuse(const wire::Command& entrance);

  // Refuses unless the peer is here, in a seat; and then, unless it has not conceded.
  Verdict check_seated(const Peer& peer) const;
  Verdict check_contending(const Peer& peer) const;
  Verdict play(Seat seat, const wire::Command& command);
  Verdict concede(Seat seat, std::uint64_t id, bool in_person);
  void step(Seat seat, const wire::Command& command, bool in_person);
  void end_autoplay(const std::vector<std::pair<Seat, int>>& bouts);
  void release(Seat seat);
  void bring_home(Seat seat);
  void set_away(Seat seat, bool away);

  // Loads the match if need be.
  LatestStep latest();
  Moment now() const;

  Clocks clocks_;
  StandIns stand_ins_;
  std::map<Seat, std::uint64_t> autoplay_ended_at_;
  bool broadcasting_ = false;
};

}  // namespace othismos
