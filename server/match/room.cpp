#include "server/match/room.h"

#include <future>

#include "server/match/seating.h"

namespace othismos {
namespace {

std::string framed(wire::Update update) {
  wire::ServerFrame frame;
  *frame.mutable_update() = std::move(update);
  return frame.SerializeAsString();
}

Outbox::Bytes shared_frame(wire::Update update) {
  return std::make_shared<const std::string>(framed(std::move(update)));
}

Refusal not_begun() { return refuse(Refusal::WRONG_TIME, "The match has not begun."); }
Refusal not_in_room() { return refuse(Refusal::NOT_SEATED, "Join or watch the match first."); }

}  // namespace

Room::Room(Host& host, Match::EditionPointer edition, stored::Match record,
           std::span<const stored::Entry> entries)
    : host_(host), edition_(std::move(edition)), record_(std::move(record)) {
  if (record_.status() != wire::Table::OPEN) match_.emplace(edition_, record_, entries);
}

bool Room::idle() const {
  return members_.empty() && (match_ ? match_->activity().over() : !has_people(record_));
}

bool Room::holds_heroes_of(const std::string& account) const {
  const auto held = seat_of(record_, account);
  return held && !record_.seats(held->value).conceded() && match_ &&
         record_.status() == wire::Table::PLAYING &&
         !match_->activity().heroes_at_stake(*held).empty();
}

wire::Table Room::table_for(const Peer& peer) const {
  wire::Table table;
  table.set_match(record_.id());
  table.set_title(match_ ? match_->activity().title()
                         : mode_of(record_.options()).title_of(content(), record_.options()));
  *table.mutable_options() = record_.options();
  table.set_status(halted_ ? wire::Table::HALTED : record_.status());
  table.set_has_room(match_ && !halted_ && match_->activity().newcomers_entrance());
  table.set_content(record_.content());
  for (const stored::Seat& one : record_.seats()) {
    auto& view = *table.add_seats();
    view.set_side(one.side());
    view.set_player(one.player());
    view.set_name(one.name());
    view.set_ready(one.ready());
    view.set_stood_in_for(one.away());
    view.set_conceded(one.conceded());
    view.set_present(one.player() != wire::PERSON);
  }
  for (const PeerPointer& member : members_) {
    if (const auto held = seat(*member)) {
      table.mutable_seats(held->value)->set_present(true);
    } else {
      table.set_spectators(table.spectators() + 1);
    }
  }
  if (const auto held = seat(peer)) table.set_your_seat(held->value);
  return table;
}

void Room::admit(const PeerPointer& peer) {
  if (!has(members_, peer)) members_.push_back(peer);
  if (const auto held = seat(*peer)) set_away(*held, false);
  // A crowd arriving shouldn't cost each of them a message for every other.
  announce(seat(*peer).has_value());
  if (!seat(*peer)) send_table(peer);
  send_snapshot(peer);
  prod();
}

void Room::leave(const PeerPointer& peer) {
  if (const auto held = seat(*peer); held && !match_) {
    give_up_seat(record_, *held);
    host_.outbox().write(has_people(record_) ? Write(record_) : MatchErasure{record_.id()});
  }
  std::erase(members_, peer);
  if (const auto held = seat(*peer); held && !present(*held)) set_away(*held, true);
  announce(!match_ || seat(*peer));
  prod();
  if (idle()) host_.release(*this);
}

void Room::drop(const PeerPointer& peer) {
  if (std::erase(members_, peer) > 0) announce(seat(*peer).has_value());
  if (idle()) host_.release(*this);
}

Verdict Room::reseat(const PeerPointer& peer,
                     const std::function<Verdict(stored::Match&)>& change) {
  stored::Match changed = record_;
  if (auto refusal = change(changed)) return refusal;
  if (!match_) {
    if (auto refusal = check_options(content(), changed)) return refusal;
    record_ = std::move(changed);
    host_.outbox().write(record_);
  }
  admit(peer);
  if (!match_ && all_ready(record_)) guarded([this] { start(); });
  return {};
}

Verdict Room::join(const PeerPointer& peer, std::optional<int> wanted) {
  auto entrance =
      match_ && !halted_ && !seat(*peer) ? match_->activity().newcomers_entrance() : std::nullopt;
  if (!entrance)
    return reseat(peer, [&](stored::Match& match) { return take_seat(match, *peer, wanted); });
  stored::Seat& added = *record_.add_seats();
  added.set_account(peer->account());
  added.set_name(peer->name());
  added.set_ready(true);
  host_.outbox().write(record_);
  // If it was watching, it must not get a player's delta on a spectator's view.
  std::erase(members_, peer);
  guarded([&] {
    entrance->set_id(1);
    match_.value().add_seat(Side::first);
    match_.value().play({record_.seats_size() - 1}, *entrance);
    publish();
  });
  admit(peer);
  return {};
}

Verdict Room::hand_over(const PeerPointer& peer, const wire::SetPlayer& order) {
  if (!match_)
    return reseat(peer, [&](stored::Match& match) { return set_player(match, *peer, order); });
  const bool known = order.seat() >= 0 && order.seat() < record_.seats_size();
  if (!seat(*peer) || !known || present({order.seat()}) ||
      !match_->activity().goes_on_without_absentees()) {
    return refuse(Refusal::NOT_ALLOWED,
                  "The AI stands in only for an absent player, in a campaign.");
  }
  set_away({order.seat()}, true);
  announce(true);
  prod();
  return {};
}

Verdict Room::command(const PeerPointer& peer, const wire::Command& command) {
  const auto held = seat(*peer);
  if (!held) return refuse(Refusal::NOT_SEATED, "Spectators can't give commands.");
  if (!has(members_, peer)) return not_in_room();
  if (!match_) return not_begun();
  if (halted_ && command.has_concede()) release_seat(*held);
  if (halted_) return refuse(Refusal::SERVER_FAULT, "The match is halted by a fault.");
  if (match_->already_applied(*held, command)) return send_snapshot(peer);
  Verdict verdict;
  guarded([&] {
    verdict = match_.value().check(*held, command);
    if (verdict) return;
    match_.value().play(*held, command);
    publish();
    if (command.has_concede()) release_seat(*held);
  });
  return verdict;
}

Verdict Room::preview(const PeerPointer& peer, const wire::Command& command) {
  const auto held = seat(*peer);
  if (!held) return refuse(Refusal::NOT_SEATED, "Spectators can't give commands.");
  if (!match_) return not_begun();
  wire::ServerFrame frame;
  *frame.mutable_previewed() = match_->preview(*held, command);
  host_.outbox().send(peer, frame);
  return {};
}

Verdict Room::send_snapshot(const PeerPointer& peer) {
  if (!has(members_, peer)) return not_in_room();
  if (!match_) return not_begun();
  const auto held = seat(*peer);
  host_.outbox().send(peer, shared_frame(match_->snapshot(audience(*peer))),
                      held && !halted_ ? framed(match_->own_part(*held)) : "");
  return {};
}

Verdict Room::say(const PeerPointer& peer, const std::string& text) {
  if (!has(members_, peer)) return not_in_room();
  wire::ServerFrame frame;
  wire::Said& said = *frame.mutable_said();
  said.set_match(record_.id());
  said.set_name(peer->name());
  said.set_text(text);
  said.set_spectator(!seat(*peer));
  const bool aside = said.spectator() && record_.status() == wire::Table::PLAYING;
  const auto bytes = serialise(frame);
  for (const PeerPointer& member : members_) {
    if (!aside || !seat(*member)) host_.outbox().send(member, bytes);
  }
  return {};
}

void Room::prod() {
  if (!match_ || thinking_ || halted_) return;
  for (Seat one; one.value < record_.seats_size(); ++one.value) {
    if (led_by_ai(one) && match_->activity().awaits(one)) return think(one);
  }
}

bool Room::present(Seat one) const {
  return std::ranges::any_of(members_,
                             [&](const PeerPointer& member) { return seat(*member) == one; });
}

// With every player gone, a campaign waits for them all.
bool Room::led_by_ai(Seat one) const {
  const stored::Seat& held = record_.seats(one.value);
  const auto playing = [&](const PeerPointer& member) {
    return seat(*member) && !record_.seats(seat(*member)->value).conceded();
  };
  return held.player() != wire::PERSON || (held.away() && std::ranges::any_of(members_, playing));
}

void Room::set_away(Seat one, bool away) {
  stored::Seat& held = *record_.mutable_seats(one.value);
  if (!match_ || !match_->activity().goes_on_without_absentees() || held.away() == away) return;
  held.set_away(away);
  host_.outbox().write(record_);
}

std::optional<Seat> Room::seat(const Peer& peer) const { return seat_of(record_, peer.account()); }

Audience Room::audience(const Peer& peer) const {
  const auto held = seat(peer);
  return held ? Audience(side_numbered(record_.seats(held->value).side())) : std::nullopt;
}

void Room::announce(bool to_spectators) {
  for (const PeerPointer& member : members_) {
    if (to_spectators || seat(*member)) send_table(member);
  }
}

void Room::send_table(const PeerPointer& peer) {
  wire::ServerFrame frame;
  *frame.mutable_table() = table_for(*peer);
  host_.outbox().send(peer, frame);
}

void Room::start() {
  Parties parties;
  for (const stored::Seat& one : record_.seats()) {
    parties.push_back(one.account().empty() ? std::vector<Hero>{}
                                            : host_.heroes_for(one.account(), *this));
  }
  match_.emplace(edition_, record_, parties);
  record_.set_status(wire::Table::PLAYING);
  host_.outbox().write(record_);
  announce(true);
  publish();
}

void Room::publish() {
  const Match& match = match_.value();
  Outbox& outbox = host_.outbox();
  if (outbox.durable()) outbox.write(EntryWrite{record_.id(), match.entry()});
  std::map<Audience, Outbox::Bytes> deltas;
  for (const PeerPointer& member : members_) {
    Outbox::Bytes& delta = deltas[audience(*member)];
    if (!delta) delta = shared_frame(match.delta(audience(*member)));
    const auto held = seat(*member);
    outbox.send(member, delta, held ? framed(match.own_part(*held)) : "");
  }
  if (match.activity().over()) return finish();
  prod();
}

void Room::finish() {
  record_.set_status(wire::Table::OVER);
  host_.outbox().write(record_);
  for (Seat one; one.value < record_.seats_size(); ++one.value) bring_home(one);
  announce(true);
  if (idle()) host_.release(*this);
}

// A player who has conceded need not wait for the allies who fight on.
void Room::release_seat(Seat seat) {
  if (record_.status() == wire::Table::OVER) return;
  bring_home(seat);
  record_.mutable_seats(seat.value)->set_conceded(true);
  host_.outbox().write(record_);
  announce(true);
}

void Room::bring_home(Seat seat) {
  const stored::Seat& held = record_.seats(seat.value);
  const auto heroes = match_.value().activity().heroes_at_stake(seat);
  if (!heroes.empty() && !held.conceded()) host_.bring_home(held.account(), heroes);
}

void Room::think(Seat seat) {
  thinking_ = true;
  const Match& match = match_.value();
  const wire::Player player = record_.seats(seat.value).player();
  const auto thought = std::make_shared<std::packaged_task<wire::Command()>>(
      match.thinker(seat, {player == wire::PERSON ? wire::NORMAL_AI : player}));
  const auto act = [this, seat, thought] {
    const wire::Command command = thought->get_future().get();
    Match& now = match_.value();
    // Someone else has played meanwhile, so the thought may no longer hold.
    if (command.sequence() != now.sequence() || !led_by_ai(seat)) return prod();
    if (const auto refusal = now.check(seat, command)) {
      throw std::logic_error("the AI's command was refused: " + refusal->reason());
    }
    now.play(seat, command);
    publish();
  };
  host_.think([thought] { (*thought)(); },
              [room = shared_from_this(), act] {
                room->thinking_ = false;
                if (!room->halted_) room->guarded(act);
              });
}

// A fault in one match's rules stops that match, and no other.
void Room::guarded(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception& fault) {
    halted_ = true;
    host_.report_fault(*this, fault.what());
    announce(true);
  }
}

}  // namespace othismos
