// The steps of a match under way, whoever takes them: each is played, timed, stored and shown, and
// what follows from it is done to the seats.
#pragma once

#include "server/match/stand_ins.h"

namespace othismos {

// A move for the AI to work out, on any thread.
struct Thought {
  Seat seat;
  std::int64_t turn = 0;
  std::function<wire::Command()> work;
};

class Steps {
 public:
  Steps(RoomState& room, RoomPhase& phase);
  Steps(const Steps&) = delete;
  Steps& operator=(const Steps&) = delete;
  ~Steps() = default;

  // One or the other comes first.
  void begin(const Parties& parties);
  void resume(const stored::Entry& last);

  Verdict play(Seat seat, const wire::Command& command);
  Verdict concede(Seat seat, std::uint64_t id, bool in_person);
  // These four may throw.
  void draw(Seat seat);
  void enlist(const PeerPointer& peer, Newcomer kind, wire::Command entrance);
  Thought next_thought();
  void act_on(const Thought& thought, const wire::Command& command);
  // Shows the rest of a broadcast, and brings home the heroes that are still out.
  void wind_up();

  // Throws std::runtime_error if the match could not be loaded.
  LatestStep latest();
  bool needs_thought() const { return stand_ins_.next().has_value(); }
  std::uint64_t autoplay_ended_at(Seat seat) { return autoplay_ended_at_[seat]; }
  const Clocks& clocks() const { return clocks_; }
  StandIns& stand_ins() { return stand_ins_; }
  const StandIns& stand_ins() const { return stand_ins_; }
  // In the match's own time.
  Moment now() const;
  // When a clock next runs out, in the server's running time.
  Moment next_due() const;
  // Gives the clocks back a time for which nobody could play.
  void excuse(Moment lost);

 private:
  std::optional<Seat> seat_to_reuse(const wire::Command& entrance);
  void step(Seat seat, const wire::Command& command, bool in_person);
  void end_autoplay(const std::vector<std::pair<Seat, int>>& bouts);
  void release(Seat seat);
  void bring_home(Seat seat);
  // The first step has what each seat brought.
  void publish(const AccountId& payer, const Parties& parties = {});
  void hold_for_broadcast();

  RoomState& room_;
  RoomPhase& phase_;
  Clocks clocks_;
  StandIns stand_ins_;
  std::map<Seat, std::uint64_t> autoplay_ended_at_;
  bool broadcasting_ = false;
};

Refusal halted_by_a_fault();

}  // namespace othismos
