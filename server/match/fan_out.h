// Who is connected to a match, and what each of them is sent.
#pragma once

#include <list>

#include "server/match/clocks.h"
#include "server/match/spectators.h"

namespace othismos {

// Someone in a seat, or else someone watching from a vantage.
struct Viewer {
  std::optional<Seat> seat;
  Vantage vantage;
};

// A match at its latest step, and all else that goes into an update.
struct LatestStep {
  const Match& match;
  const Clocks& clocks;
  Moment now;
  bool prompts = false;
};

class FanOut {
 public:
  struct Player {
    PeerPointer peer;
    Seat seat;
  };

  FanOut(Outbox& outbox, const stored::Match& record) : outbox_(outbox), record_(record) {}

  // Each replaces any place that the peer had.
  void add_player(const PeerPointer& peer, Seat seat);
  void add_spectator(const PeerPointer& peer, Vantage vantage);
  void remove(const PeerPointer& peer);
  // Returns its connections, of which it may have several, playing and watching.
  std::vector<PeerPointer> remove_account(const AccountId& account);
  // After the seats of an open table have changed hands.
  void follow_seats();

  const std::vector<Player>& players() const { return players_; }
  const Spectators& spectators() const { return spectators_; }
  std::optional<Seat> seat_played_by(const Peer& peer) const;
  bool holds(const Peer& peer) const;
  bool present(Seat seat) const;
  bool empty() const { return players_.empty() && spectators_.size() == 0; }

  void send_to_spectators(const std::function<wire::ServerFrame(Vantage)>& frame_for, Pace pace);
  void send_line(const wire::ServerFrame& frame, const std::function<bool(const Peer&)>& hears);
  void send_step(const LatestStep& latest);
  // The peer must be here.
  void send_snapshot(const PeerPointer& peer, const LatestStep& latest);

  // Keeps a step of a broadcast until it may be shown.
  void hold_back(const LatestStep& step, Moment until);
  // Shows the delayed spectators each step that is due.
  void release_held(Moment now);
  // The last that they have been shown; 0 for none.
  std::uint64_t delayed_sequence() const { return delayed_ ? delayed_->match.sequence() : 0; }

 private:
  struct HeldStep {
    // With its clocks as they were so long after it.
    LatestStep after(Moment time) const { return {match, clocks, taken_at + time}; }

    Match match;
    Clocks clocks;
    Moment taken_at;  // In the match's own time.
    Moment due;
  };

  FrameBytes snapshot_for(Sight sight, const LatestStep& latest);
  std::string own_part(const Peer& peer, Seat seat, const LatestStep& latest) const;

  Outbox& outbox_;
  const stored::Match& record_;
  std::vector<Player> players_;
  Spectators spectators_;
  FrameBytes public_snapshot_;
  std::list<HeldStep> held_;
  Moment released_at_{};
  std::optional<HeldStep> delayed_;  // The match as the delayed spectators have it.
};

}  // namespace othismos
