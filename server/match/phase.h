// What the three phases of a room's life share. A phase takes an event through its `on` for that
// type. If it has none, the event is refused with its `refusal`.
#pragma once

#include "server/match/fan_out.h"
#include "server/match/services.h"
#include "server/match/tide.h"

namespace othismos {

// What a room is made from. All but the record may be missing, after a fault.
struct RoomPast {
  stored::Match record;
  Match::EditionPointer edition;
  std::optional<Match> match;  // Once it has begun.
  stored::Entry last_entry;
  std::optional<std::string> fault;
};

// All that outlasts a phase.
struct RoomState {
  RoomState(RoomServices& given, RoomPast& past)
      : services(given),
        record(std::move(past.record)),
        edition(std::move(past.edition)),
        fan_out(given.outbox(), record),
        match(std::move(past.match)) {}

  stored::Seat& held(Seat seat) { return *record.mutable_seats(seat.value); }
  void save();
  // These two throw std::runtime_error if what is stored could not be read.
  Match& loaded();
  const Content& content() const;
  cluster::Attendance attendance() const;

  RoomServices& services;
  stored::Match record;
  Match::EditionPointer edition;
  FanOut fan_out;
  std::optional<Match> match;
  std::shared_ptr<LiveTide> tide;  // Once a spectator has asked for it, and while any is here.
  bool halted = false;
  int spectators_announced = 0;
};

// The events that are not simply a wire message.
struct Preview {
  const wire::Command& command;
};
// Takes any open seat, or else watches.
struct SitDown {
  bool ready = false;
};
// The connection is lost, and its seat waits for it.
struct Drop {};

class RoomPhase {
 public:
  explicit RoomPhase(RoomState& room) : room_(room) {}
  virtual ~RoomPhase() = default;

  Verdict on(const PeerPointer& peer, const wire::WatchMatch& order);
  Verdict on(const PeerPointer& peer, const Drop&);
  Verdict on(const PeerPointer& peer, const cluster::Chat& speech);
  Verdict on(const PeerPointer& peer, const wire::GetPast& order);
  Verdict on(const PeerPointer& peer, const wire::GetTide& order);
  Verdict on(const PeerPointer& peer, const wire::SetLessonStep& order);

  // Stores the record, and tells everyone.
  void record_changed();
  void announce_to_players();
  void announce_spectators();
  // A fault in one match's rules, or in what is stored of it, stops that match and no other.
  void guarded(const std::function<void()>& work);
  void halt(const std::string& cause);

 protected:
  // Adds what only the phase knows.
  virtual void describe(wire::Table& /*table*/, const Viewer& /*viewer*/) const {}
  // Lets the peer in, to its seat if it has one, and tells it how things stand.
  virtual void admit(const PeerPointer& peer, Vantage vantage);
  // The last steps of the loaded match. The seat's player has seen those up to `seen`.
  void send_recap(const PeerPointer& peer, Seat seat, std::uint64_t seen);

  stored::Match& record() const { return room_.record; }
  MatchId id() const { return {record().id()}; }
  RoomServices& services() const { return room_.services; }
  FanOut& fan_out() const { return room_.fan_out; }
  RoomState& room() const { return room_; }
  stored::Seat& held(Seat seat) const { return room_.held(seat); }
  std::optional<Seat> seat(const Peer& peer) const;

  Verdict set_invite_only(const PeerPointer& peer, bool wanted);
  // Bars the seat's player, and tells them so. `vacate` takes the seat from them.
  void send_away(Seat seat, const std::function<void()>& vacate);

  void save() { room_.save(); }
  void announce();

 private:
  Verdict check_spectator(const Peer& peer) const;
  wire::ServerFrame table_frame(const Viewer& viewer) const;

  RoomState& room_;
};

Refusal not_in_room();

}  // namespace othismos
