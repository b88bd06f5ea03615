#include "server/match/under_way.h"

#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {

Verdict UnderWay::on(const PeerPointer& peer, const wire::JoinMatch& order) {
  if (seat(*peer)) {
    admit(peer, {}, order.recap());
    return {};
  }
  const Newcomer kind = order.helper() ? Newcomer::helper : Newcomer::player;
  std::optional<wire::Command> entrance;
  guarded([&] { entrance = steps_.latest().match.activity().newcomers_entrance(kind); });
  if (!entrance || room().halted) return refusal();
  guarded([&] { steps_.enlist(peer, kind, *entrance); });
  admit(peer, {});
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::LeaveMatch&) {
  on(peer, Drop{});
  const auto own = seat(*peer);
  if (!own || fan_out().present(*own)) return {};
  if (held(*own).helper()) {
    forget(*own);
    make_anonymous(record(), *own);
    record_changed();
  } else if (traits_of(record().options()).drop_in && !by_post(record())) {
    set_away(*own, true);
  }
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::Command& command) {
  if (auto refusal = check_seated(*peer)) return refusal;
  const Seat own = seat(*peer).value();
  // The id may also be one that the AI has used, standing in. A concession holds all the same.
  const bool repeated = room().match && room().match->already_applied(own, command) &&
                        !steps_.clocks().stood_in(own) &&
                        command.has_concede() == held(own).conceded();
  if (repeated) return on(peer, wire::GetSnapshot());
  if (auto refusal = check_contending(*peer)) return refusal;
  return command.has_concede() ? steps_.concede(own, command.id(), true)
                               : umpire_.play(own, command);
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::SetDrawOffer& order) {
  if (auto refusal = check_contending(*peer)) return refusal;
  return umpire_.offer_draw(seat(*peer).value(), order.offered());
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::CallOff&) {
  if (auto refusal = check_contending(*peer)) return refusal;
  return umpire_.call_off(seat(*peer).value());
}

Verdict UnderWay::on(const PeerPointer& peer, const Preview& order) {
  if (auto refusal = check_seated(*peer)) return refusal;
  wire::ServerFrame frame;
  *frame.mutable_previewed() = room().loaded().preview(seat(*peer).value(), order.command);
  services().outbox().send(peer, frame);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::GetSnapshot&) {
  if (!fan_out().holds(*peer)) return not_in_room();
  if (!room().match) return halted_by_a_fault();
  fan_out().send_snapshot(peer, steps_.latest());
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::GetDanger&) {
  if (auto refusal = check_seated(*peer)) return refusal;
  wire::ServerFrame frame;
  wire::Danger& danger = *frame.mutable_danger() =
      room().loaded().activity().danger(seat(*peer).value());
  danger.set_match(record().id());
  danger.set_sequence(room().loaded().sequence());
  services().outbox().send(peer, frame);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::GetDetails& order) {
  if (auto refusal = check_seated(*peer)) return refusal;
  if (room().halted) return halted_by_a_fault();
  if (!wire::GetDetails::Part_IsValid(order.part()))
    return refuse(Refusal::NOT_FOUND, "A prompt has no such part.");
  const Match& live = room().loaded();
  const Seat own = seat(*peer).value();
  if (!live.activity().awaits(own)) return refuse(Refusal::NOT_YOUR_TURN, "You have no prompt.");
  wire::ServerFrame frame;
  wire::Details& details = *frame.mutable_details();
  details.set_match(record().id());
  details.set_sequence(live.sequence());
  live.activity().offer_in_part(own, order.part(), *details.mutable_prompt());
  services().outbox().send(peer, frame);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::Mark& mark) {
  if (auto refusal = check_seated(*peer)) return refusal;
  const stored::Seat& own = held(seat(*peer).value());
  wire::ServerFrame frame;
  *frame.mutable_mark() = mark;
  frame.mutable_mark()->DiscardUnknownFields();
  frame.mutable_mark()->set_name(own.name());
  for (const auto& player : fan_out().players()) {
    if (held(player.seat).side() == own.side()) services().outbox().send(player.peer, frame);
  }
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::SetPlayer& order) {
  if (auto refusal = check_contending(*peer)) return refusal;
  const auto other = seat_numbered(record(), order.seat());
  if (!other || !steps_.stand_ins().can_hand_over(seat(*peer).value(), *other)) {
    return refuse(Refusal::NOT_ALLOWED,
                  "The AI stands in only for an absent ally, or one idle for {} seconds, and not "
                  "on a long clock.",
                  services().patience().idle_ally);
  }
  set_away(*other, true);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::SetPause& order) {
  if (auto refusal = check_contending(*peer)) return refusal;
  if (!record().tournament().empty())
    return refuse(Refusal::NOT_ALLOWED,
                  "Others are waiting on a tournament's match, so it has no pause.");
  // One who goes on withdraws everyone's wish, or the next pause would need nobody's consent.
  for (stored::Seat& one : *record().mutable_seats()) {
    if (!order.wanted() && record().has_paused_at()) one.set_wants_pause(false);
  }
  held(seat(*peer).value()).set_wants_pause(order.wanted());
  settle_pause(record(), services().now());
  record_changed();
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::SetAutoplay& order) {
  if (auto refusal = check_contending(*peer)) return refusal;
  if (room().halted) return halted_by_a_fault();
  const Seat own = seat(*peer).value();
  if (order.on() && record().terms().rated())
    return refuse(Refusal::NOT_ALLOWED, "The AI plays for nobody in a rated match.");
  const auto shown = order.has_shown() ? std::optional(order.shown()) : std::nullopt;
  // It was sent before its player saw the battle end, and is not meant for the next.
  if (order.on() && shown && *shown < steps_.autoplay_ended_at(own)) return {};
  if (order.on() && room().loaded().activity().bout_of(own) == 0)
    return refuse(Refusal::WRONG_TIME, "You are in no battle.");
  steps_.stand_ins().pace(own, shown);
  if (order.on() && shown && held(own).autoplay()) return {};
  held(own).set_autoplay(order.on());
  held(own).set_away(false);
  record_changed();
  // The prompt goes, or comes back.
  return on(peer, wire::GetSnapshot());
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::RemovePlayer& order) {
  if (auto refusal = check_removal(record(), peer->account(), order.seat())) return refusal;
  const Seat other{order.seat()};
  send_away(other, [&] {
    if (!held(other).conceded()) steps_.concede(other, 0, false);
    make_anonymous(record(), other);
  });
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::SetInviteOnly& order) {
  return set_invite_only(peer, order.invite_only());
}

void UnderWay::tick() {
  if (room().halted) return;
  guarded([this] { fan_out().release_held(services().now()); });
  if (steps_.stand_ins().tick()) record_changed();
  guarded([this] { umpire_.tick(); });
}

void UnderWay::forget(Seat seat) {
  if (!held(seat).conceded()) steps_.concede(seat, 0, false);
}

void UnderWay::describe(wire::Table& table, const Viewer& viewer) const {
  if (viewer.vantage.delayed) table.set_delay_seconds(services().patience().broadcast_delay);
  show_clocks(table, steps_.clocks(), steps_.now());
  umpire_.describe(table, viewer.seat);
  for (const Seat one : seats_in(record())) {
    table.mutable_seats(one.value)->set_can_hand_over(
        viewer.seat && !held(one).away() && steps_.stand_ins().can_hand_over(*viewer.seat, one));
  }
}

void UnderWay::admit(const PeerPointer& peer, Vantage vantage, bool recap) {
  guarded([this] { steps_.latest(); });
  const auto own = seat(*peer);
  if (own && held(*own).away()) {
    held(*own).set_away(false);
    save();
  }
  RoomPhase::admit(peer, vantage);
  if (own && recap && room().match) send_recap(peer, *own, steps_.clocks().acted_at(*own));
  guarded([&] { on(peer, wire::GetSnapshot()); });
}

Verdict UnderWay::check_seated(const Peer& peer) const {
  if (!seat(peer)) return refuse(Refusal::NOT_SEATED, "That is for players, and you are watching.");
  return fan_out().seat_played_by(peer) ? Verdict() : not_in_room();
}

Verdict UnderWay::check_contending(const Peer& peer) const {
  if (auto refusal = check_seated(peer)) return refusal;
  if (!held(seat(peer).value()).conceded()) return {};
  return refuse(Refusal::NOT_ALLOWED, "You have conceded.");
}

void UnderWay::set_away(Seat seat, bool away) {
  if (held(seat).away() == away) return;
  held(seat).set_away(away);
  record_changed();
}

}  // namespace othismos
