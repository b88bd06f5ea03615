#include "server/match/open_table.h"

#include "server/match/keys.h"
#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/rules/version.h"

namespace othismos {
namespace {

Refusal no_seat() { return refuse(Refusal::NOT_SEATED, "You have no seat in this match."); }

}  // namespace

Verdict OpenTable::on(const PeerPointer& peer, const SitDown& order) {
  return reseat(peer, [&](stored::Match& changed) -> Verdict {
    if (take_seat(changed, peer->account(), peer->name(), std::nullopt)) return {};
    wire::SetReady readiness;
    readiness.set_ready(order.ready);
    return set_ready(changed, seat_of(changed, peer->account()).value(), readiness);
  });
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::JoinMatch& order) {
  const auto& expected = record().expected();
  if (!expected.empty() && !has(expected, peer->account().text) && !seat(*peer) &&
      !is_any_invite(order.invite(), record()))
    return refuse(Refusal::FULL, "{}",
                  record().rematch_of().empty()
                      ? "The seats there are kept for others."
                      : "The seats of a rematch are kept for those who played.");
  if (record().terms().rated() && !order.rated() && !seat(*peer))
    return refuse(Refusal::WRONG_VERSION, "That table is rated. Update the game to sit at it.");
  const auto wanted = order.has_seat() ? std::optional(order.seat()) : std::nullopt;
  return reseat(peer, [&](stored::Match& changed) {
    return take_seat(changed, peer->account(), peer->name(), wanted);
  });
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::LeaveMatch&) {
  if (const auto own = seat(*peer)) vacate(*own);
  return on(peer, Drop{});
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::SetReady& order) {
  const auto own = seat(*peer);
  if (!own) return no_seat();
  return reseat(peer, [&](stored::Match& changed) { return set_ready(changed, *own, order); });
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::DeclineChallenge&) {
  if (record().challenged() != peer->account().text)
    return refuse(Refusal::NOT_FOUND, "You have no such challenge.");
  close(wire::Outcome::DECLINED);
  return {};
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::SetPlayer& order) {
  const auto own = seat(*peer);
  if (!own) return no_seat();
  return reseat(peer, [&](stored::Match& changed) { return set_player(changed, *own, order); });
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::RemovePlayer& order) {
  if (auto refusal = check_removal(record(), peer->account(), order.seat())) return refusal;
  const Seat seat{order.seat()};
  send_away(seat, [&] { give_up_seat(record(), seat); });
  return {};
}

Verdict OpenTable::on(const PeerPointer& peer, const wire::SetInviteOnly& order) {
  return set_invite_only(peer, order.invite_only());
}

void OpenTable::tick() {
  const Moment now = services().now();
  if (record().has_begin_by()) {
    if (now >= Moment(record().begin_by()) && !all_ready(record())) close(wire::Outcome::NO_SHOW);
    return;
  }
  const auto earlier = std::exchange(absent_since_, {});
  for (const Seat one : seats_in(record())) {
    if (!may_lose_seat(one)) continue;
    const AccountId account{held(one).account()};
    const Moment since = earlier.contains(account) ? earlier.at(account) : now;
    absent_since_[account] = since;
    if (now - since >= std::chrono::seconds(services().patience().table_absence)) vacate(one);
  }
}

void OpenTable::excuse(Moment lost) {
  if (!record().has_begin_by()) return;
  record().set_begin_by(record().begin_by() + lost.count());
  record_changed();
}

bool OpenTable::counting_down() const {
  return std::ranges::any_of(seats_in(record()), [&](Seat one) { return may_lose_seat(one); });
}

bool OpenTable::deal(Parties& parties, const Activity::Pointer& position) try {
  for (const Seat one : seats_in(record())) {
    if (held(one).player() == wire::HARD_AI && !position)
      parties.at(one.value) = own_retinue(room().content(), record(), one);
  }
  stored::Match begun = record();
  begun.set_founders(begun.seats_size());
  begun.set_rules_version(rules_version);
  begun.set_status(wire::Table::PLAYING);
  begun.clear_expected();
  // What counts on a ladder is there for anyone to see.
  if (begun.terms().rated()) begun.mutable_terms()->clear_invite_only();
  begun.clear_challenged();
  begun.clear_challenged_name();
  if (begun.has_origin() && !position)
    throw std::runtime_error("the match that it follows is gone");
  const std::string key = dice_key_of(begun);
  const Match& dealt = position ? room().match.emplace(room().edition, begun, key, position)
                                : room().match.emplace(room().edition, begun, key, parties);
  begun.set_title(dealt.activity().title());
  const auto seated = [&](const std::string& one) { return seat_of(begun, {one}).has_value(); };
  if (!std::ranges::all_of(record().expected(), seated)) withdraw_offer();
  record() = std::move(begun);
  return true;
} catch (const std::exception& fault) {
  services().report_fault(id(), fault.what());
  return false;
}

void OpenTable::close(wire::Outcome::Cause cause) {
  if (cause != wire::Outcome::PLAYED) record().mutable_outcome()->set_cause(cause);
  for (const stored::Seat& seat : record().seats()) {
    if (cause == wire::Outcome::NO_SHOW && !seat.ready() && record().tournament().empty())
      services().charge_call_off({seat.account()});
  }
  record().set_status(wire::Table::OVER);
  record().set_abandoned(true);
  services().outbox().write([match = id()](Tables& tables) { tables.matches.erase(match); });
  withdraw_offer();
  announce();
}

Verdict OpenTable::reseat(const PeerPointer& peer,
                          const std::function<Verdict(stored::Match&)>& change) {
  stored::Match changed = record();
  if (auto refusal = change(changed)) return refusal;
  if (auto refusal = check_table(room().content(), changed)) return refusal;
  if (auto refusal =
          seat(*peer) ? Verdict() : check_kind_of_player(record().terms(), peer->is_bot()))
    return refusal;
  record() = std::move(changed);
  fan_out().follow_seats();
  save();
  admit(peer, {});
  return {};
}

void OpenTable::vacate(Seat seat) {
  if (record().has_begin_by()) {
    for (const Seat one : seats_in(record())) held(one).set_ready(one != seat);
    return close(wire::Outcome::NO_SHOW);
  }
  fan_out().remove_account({held(seat).account()});
  give_up_seat(record(), seat);
  has_people(record()) ? record_changed() : close();
}

// The maker's table waits for them, unless it is a rematch, which the others are waiting on.
bool OpenTable::may_lose_seat(Seat seat) const {
  if (record().has_begin_by() || held(seat).account().empty() || fan_out().present(seat))
    return false;
  if (by_post(record()) && held(seat).ready()) return false;
  return held(seat).account() != record().creator() || !record().rematch_of().empty();
}

void OpenTable::withdraw_offer() {
  if (!record().rematch_of().empty()) services().withdraw_rematch({record().rematch_of()}, id());
}

}  // namespace othismos
