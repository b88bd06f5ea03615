#include "server/match/ended.h"

#include <ctime>

namespace othismos {

void Ended::conclude() {
  wire::Outcome& outcome = *record().mutable_outcome();
  outcome.set_ended_at(std::time(nullptr));
  const Audience winner =
      record().abandoned() ? std::nullopt : room().loaded().activity().standing().winner;
  if (winner) outcome.set_winner(number(*winner));
  for (stored::Seat& seat : *record().mutable_seats()) seat.clear_offers_draw();
  record().set_status(wire::Table::OVER);
  record_changed();
}

Verdict Ended::on(const PeerPointer& peer, const wire::JoinMatch& order) {
  if (!seat(*peer)) return refusal();
  admit(peer, {}, order.recap());
  return {};
}

// The command that ended it may be sent again, after an outage.
Verdict Ended::on(const PeerPointer& peer, const wire::Command& command) {
  const auto own = fan_out().seat_played_by(*peer);
  if (!own || !room().match || !room().match->already_applied(*own, command)) return refusal();
  return on(peer, wire::GetSnapshot());
}

Verdict Ended::on(const PeerPointer& peer, const wire::GetSnapshot&) {
  if (!fan_out().holds(*peer)) return not_in_room();
  if (!room().match) return refusal();
  fan_out().send_snapshot(peer, {*room().match, Clocks()});
  return {};
}

// A player who is still being shown the battle has done nothing wrong in saying how far.
Verdict Ended::on(const PeerPointer&, const wire::SetAutoplay& order) {
  return order.has_shown() ? Verdict() : refusal();
}

void Ended::admit(const PeerPointer& peer, Vantage vantage, bool recap) {
  RoomPhase::admit(peer, vantage);
  const auto own = seat(*peer);
  if (own && recap && room().match) send_recap(peer, *own, room().match->sequence());
  guarded([&] { on(peer, wire::GetSnapshot()); });
}

}  // namespace othismos
