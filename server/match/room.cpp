#include "server/match/room.h"

#include "server/match/keys.h"
#include "server/match/seating.h"

namespace othismos {

Room::Room(Host& host, stored::Match record)
    : host_(host),
      record_(std::move(record)),
      clocks_(std::chrono::seconds(record_.terms().turn_seconds())),
      last_stirred_(host.now()) {
  if (!under_way()) return;
  guarded([this] { clocks_.restore(host_.store().last_entry(record_.id()).value()); });
}

bool Room::idle() const {
  return !attended() &&
         (record_.status() == wire::Table::OPEN ? !has_people(record_) : !under_way());
}

bool Room::awaits(const std::string& account) const {
  const auto own = seat_of(record_, account);
  return own && clocks_.awaits(*own);
}

bool Room::holds_heroes_of(const std::string& account) {
  const auto own = seat_of(record_, account);
  if (!own || held(*own).conceded() || !under_way() || !record_.options().skirmish().monsters())
    return false;
  bool holds = true;
  guarded([&] { holds = !match().activity().heroes_at_stake(*own).empty(); });
  return holds;
}

wire::Table Room::table_seen_from(Vantage vantage) const {
  wire::Table table = table_of(record_);
  if (halted_ && under_way()) table.set_status(wire::Table::HALTED);
  table.set_has_room(match_ && under_way() && !halted_ && match_->activity().newcomers_entrance());
  table.set_spectators(gallery_.size());
  if (vantage.side) table.set_viewing_side(number(*vantage.side));
  if (vantage.delayed && under_way()) table.set_delay_seconds(host_.patience().broadcast_delay);
  for (const Player& player : players_) table.mutable_seats(player.seat.value)->set_present(true);
  for (Seat one; one.value < record_.seats_size() && under_way(); ++one.value) {
    table.mutable_seats(one.value)->set_awaited(clocks_.awaits(one));
    table.mutable_seats(one.value)->set_seconds_left(clocks_.seconds_left(one, now()));
  }
  return table;
}

wire::Table Room::table_for(const Peer& peer) const {
  wire::Table table = table_seen_from(gallery_.vantage_of(peer).value_or(Vantage{}));
  if (const auto own = seat(peer)) {
    table.set_your_seat(own->value);
    table.set_invite(invite_to(record_, std::nullopt));
    // Not sooner: before the start, a player could take the code and change sides.
    if (under_way()) table.set_side_invite(invite_to(record_, side_of(*own)));
  }
  return table;
}

Verdict Room::check_invite(const Peer& peer, const std::string& invite) const {
  const auto opens = [&](Audience view) { return is_invite(invite, record_, view); };
  if (!record_.terms().invite_only() || seat(peer) || holds(peer) || opens(std::nullopt) ||
      std::ranges::any_of(both_sides, opens))
    return {};
  return no_such_match();
}

Verdict Room::join(const PeerPointer& peer, const wire::JoinMatch& order) {
  if (seat(*peer) && record_.status() != wire::Table::OPEN) {
    admit(peer, {}, order.recap());
  } else if (auto entrance =
                 under_way() && !halted_ ? match().activity().newcomers_entrance() : std::nullopt) {
    enlist(peer, *entrance);
  } else {
    const auto wanted = order.has_seat() ? std::optional(order.seat()) : std::nullopt;
    return reseat(peer, [&](stored::Match& match) { return take_seat(match, *peer, wanted); });
  }
  return {};
}

Verdict Room::watch(const PeerPointer& peer, const wire::WatchMatch& order) {
  Vantage vantage;
  if (order.has_side() && !seat(*peer)) {
    if (order.side() != 0 && order.side() != 1)
      return refuse(Refusal::NOT_FOUND, "The sides are 0 and 1.");
    vantage = {side_numbered(order.side()), record_.status() != wire::Table::OVER};
    if (vantage.delayed && !record_.terms().broadcast())
      return refuse(Refusal::NOT_ALLOWED,
                    "This match is not broadcast, so a side's view must wait for its end.");
  }
  for (const Side side : both_sides) {
    if (is_invite(order.invite(), record_, side) && vantage.side.value_or(side) == side)
      vantage = {side};
  }
  admit(peer, vantage);
  return {};
}

void Room::leave(const PeerPointer& peer) {
  const auto own = seat(*peer);
  if (own && record_.status() == wire::Table::OPEN) {
    std::erase_if(players_, [&](const Player& player) { return player.seat == own; });
    give_up_seat(record_, *own);
    host_.outbox().write(has_people(record_) ? Write(record_) : MatchErasure{record_.id()});
    announce(true);
  }
  show_out(peer);
  if (!own || !under_way() || present(*own) || !record_.options().has_campaign() || by_post())
    return;
  set_away(*own, true);
  prod();
}

void Room::drop(const PeerPointer& peer) {
  // With no store to read it back from, an ended match must wait a while for those who were cut
  // off.
  lingers_ = lingers_ || (holds(*peer) && !host_.outbox().durable());
  show_out(peer);
}

void Room::show_out(const PeerPointer& peer) {
  gallery_.remove(peer);
  if (std::erase_if(players_, [&](const Player& player) { return player.peer == peer; }) > 0)
    announce(true);
  last_stirred_ = host_.now();
  if (idle() && !lingers_) host_.release(*this);
}

Verdict Room::reseat(const PeerPointer& peer,
                     const std::function<Verdict(stored::Match&)>& change) {
  stored::Match changed = record_;
  if (auto refusal = change(changed)) return refusal;
  if (auto refusal = check_options(content(), changed)) return refusal;
  record_ = std::move(changed);
  record_.set_title(mode_of(record_.options()).title_of(content(), record_.options()));
  // An account may be here over several connections, and its seat may have moved.
  for (Player& player : players_) player.seat = seat(*player.peer).value();
  save();
  admit(peer);
  if (all_ready(record_)) guarded([this] { start(); });
  return {};
}

Verdict Room::say(const PeerPointer& peer, const std::string& text) {
  if (!holds(*peer)) return not_in_room();
  wire::ServerFrame frame;
  wire::Said& said = *frame.mutable_said();
  said.set_match(record_.id());
  said.set_name(peer->name());
  said.set_text(text);
  said.set_spectator(!seat(*peer));
  const auto bytes = serialise(frame);
  for (const Player& player : players_) {
    if (!said.spectator() || !under_way()) host_.outbox().send(player.peer, bytes);
  }
  for (const Vantage vantage : gallery_.vantages())
    host_.outbox().send_to_all(gallery_.crowd(vantage), bytes, Pace::batched);
  return {};
}

Verdict Room::mark(const PeerPointer& peer, wire::Mark mark) {
  if (auto refusal = check_playing(*peer)) return refusal;
  mark.DiscardUnknownFields();
  mark.set_name(peer->name());
  wire::ServerFrame frame;
  *frame.mutable_mark() = std::move(mark);
  for (const Player& player : players_) {
    if (side_of(player.seat) == side_of(seat(*peer).value()))
      host_.outbox().send(player.peer, frame);
  }
  return {};
}

Verdict Room::set_lesson_step(const PeerPointer& peer, std::uint32_t step) {
  if (!seat(*peer) || record_.lesson().empty())
    return refuse(Refusal::NOT_ALLOWED, "That is no lesson of yours.");
  record_.set_lesson_step(step);
  save();
  return {};
}

void Room::offer_rematch(const std::string& match) {
  record_.set_rematch(match);
  save();
  announce(false);
}

std::optional<Seat> Room::seat(const Peer& peer) const { return seat_of(record_, peer.account()); }

bool Room::present(Seat seat) const {
  return std::ranges::count(players_, seat, &Player::seat) > 0;
}

bool Room::holds(const Peer& peer) const {
  return std::ranges::any_of(players_,
                             [&](const Player& player) { return player.peer.get() == &peer; }) ||
         gallery_.vantage_of(peer);
}

Verdict Room::check_playing(const Peer& peer) const {
  if (!seat(peer)) return refuse(Refusal::NOT_SEATED, "That is for players, and you are watching.");
  if (!holds(peer) || gallery_.vantage_of(peer)) return not_in_room();
  if (under_way()) return {};
  return refuse(Refusal::WRONG_TIME, "The match {}.",
                record_.status() == wire::Table::OPEN ? "has not begun" : "is over");
}

void Room::admit(const PeerPointer& peer, Vantage vantage, bool recap) {
  const auto own = seat(*peer);
  if (record_.founders() > 0) guarded([this] { match(); });
  if (own) {
    gallery_.remove(peer);
    if (!holds(*peer)) players_.push_back({peer, *own});
    set_away(*own, false);
    announce(true);
    if (recap && match_) guarded([&] { send_recap(peer, *own); });
  } else {
    gallery_.add(peer, vantage);
    // A crowd arriving shouldn't cost anyone a message for each of them.
    if (gallery_.size() <= 10) announce(false);
    send_table(peer);
  }
  send_snapshot(peer);
  prod();
}

void Room::enlist(const PeerPointer& peer, wire::Command entrance) {
  // If it was watching, it must not get this step on a spectator's view.
  gallery_.remove(peer);
  guarded([&] {
    match().add_seat(Side::first);
    stored::Seat& added = *record_.add_seats();
    added.set_account(peer->account());
    added.set_name(peer->name());
    added.set_ready(true);
    save();
    entrance.set_id(1);
    step({record_.seats_size() - 1}, entrance, true);
  });
  admit(peer);
}

void Room::save() { host_.outbox().write(record_); }

void Room::announce(bool to_spectators) {
  for (const Player& player : players_) send_table(player.peer);
  for (const Vantage vantage : to_spectators ? gallery_.vantages() : std::vector<Vantage>()) {
    wire::ServerFrame frame;
    *frame.mutable_table() = table_seen_from(vantage);
    host_.outbox().send_to_all(gallery_.crowd(vantage), serialise(frame), Pace::now);
  }
}

void Room::send_table(const PeerPointer& peer) {
  wire::ServerFrame frame;
  *frame.mutable_table() = table_for(*peer);
  host_.outbox().send(peer, frame);
}

}  // namespace othismos
