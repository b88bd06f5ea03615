#include "server/match/under_way.h"

#include "server/match/keys.h"
#include "server/match/seats.h"
#include "server/match/steps.h"
#include "server/match/terms.h"
#include "server/rules/version.h"

namespace othismos {
namespace {

Refusal halted() { return refuse(Refusal::SERVER_FAULT, "The match is halted by a fault."); }

}  // namespace

UnderWay::UnderWay(RoomState& room)
    : RoomPhase(room),
      clocks_(std::chrono::seconds(room.record.terms().turn_seconds())),
      stand_ins_(room, clocks_) {}

void UnderWay::begin(const Parties& parties) {
  broadcasting_ = true;
  clocks_.follow(match(), now());
  record_changed();
  guarded([&] { publish_step(room(), latest(), {record().creator()}, parties); });
}

void UnderWay::resume() {
  guarded([this] {
    const auto last = services().journal().last_entry(id());
    if (!last) throw std::runtime_error("its journal is empty");
    clocks_.restore(*last);
  });
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::JoinMatch& order) {
  if (seat(*peer)) {
    admit(peer, {}, order.recap());
    return {};
  }
  std::optional<wire::Command> entrance;
  guarded([&] { entrance = latest().match.activity().newcomers_entrance(); });
  if (!entrance || room().halted) return refusal();
  guarded([&] { enlist(peer, *entrance); });
  admit(peer, {});
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::LeaveMatch&) {
  on(peer, Drop{});
  const auto own = seat(*peer);
  if (own && !fan_out().present(*own) && traits_of(record().options()).drop_in &&
      !by_post(record()))
    set_away(*own, true);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::Command& command) {
  if (auto refusal = check_seated(*peer)) return refusal;
  const Seat own = seat(*peer).value();
  // The id may also be one that the AI has used, standing in. A concession holds all the same.
  const bool repeated = room().match && room().match->already_applied(own, command) &&
                        !clocks_.stood_in(own) && command.has_concede() == held(own).conceded();
  if (repeated) return on(peer, wire::GetSnapshot());
  if (auto refusal = check_contending(*peer)) return refusal;
  return command.has_concede() ? concede(own, command.id(), true) : play(own, command);
}

Verdict UnderWay::on(const PeerPointer& peer, const Preview& order) {
  if (auto refusal = check_seated(*peer)) return refusal;
  wire::ServerFrame frame;
  *frame.mutable_previewed() = match().preview(seat(*peer).value(), order.command);
  services().outbox().send(peer, frame);
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::GetSnapshot&) {
  if (!fan_out().holds(*peer)) return not_in_room();
  if (!room().match) return halted();
  fan_out().send_snapshot(peer, latest());
  return {};
}

Verdict UnderWay::on(const PeerPointer& peer, const wire::GetDanger&) {
  if (auto refusal = check_seated(*peer)) return refusal;
  wire::ServerFrame frame;
  wire::Danger& danger = *frame.mutable_danger() = match().activity().danger(seat(*peer).value());
  danger.set_match(record().id());
  danger.set_sequence(match().sequence());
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
  if (!other || !stand_ins_.can_hand_over(seat(*peer).value(), *other)) {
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
  if (room().halted) return halted();
  const Seat own = seat(*peer).value();
  const auto shown = order.has_shown() ? std::optional(order.shown()) : std::nullopt;
  // It was sent before its player saw the battle end, and is not meant for the next.
  if (order.on() && shown && *shown < autoplay_ended_at_[own]) return {};
  if (order.on() && match().activity().bout_of(own) == 0)
    return refuse(Refusal::WRONG_TIME, "You are in no battle.");
  stand_ins_.pace(own, shown);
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
    if (!held(other).conceded()) concede(other, 0, false);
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
  if (stand_ins_.tick()) record_changed();
}

void UnderWay::forget(Seat seat) {
  if (!held(seat).conceded()) concede(seat, 0, false);
}

Thought UnderWay::next_thought() {
  const Seat seat = stand_ins_.next().value();
  const bool person = held(seat).player() == wire::PERSON;
  const Tactics tactics{.level = person ? wire::HARD_AI : held(seat).player(),
                        .cautious = person && !held(seat).autoplay()};
  const Match& live = latest().match;
  if (held(seat).conceded()) {
    wire::Command concession = live.numbered(seat);
    concession.mutable_concede();
    return {seat, live.activity().turn_of(seat), [concession] { return concession; }};
  }
  return {seat, live.activity().turn_of(seat), live.thinker(seat, tactics)};
}

void UnderWay::act_on(const Thought& thought, const wire::Command& command) {
  const Seat seat = thought.seat;
  // The seat of a campaign's monsters may have been called to another battle meanwhile.
  if (!stand_ins_.leads(seat) || match().activity().turn_of(seat) != thought.turn) return;
  const Verdict refusal = match().check(seat, command);
  // Someone else has played meanwhile, and the thought no longer holds.
  if (refusal && command.sequence() != match().sequence()) return;
  if (refusal) throw std::logic_error("the AI's command was refused: " + refusal->reason());
  const bool late = clocks_.late(seat, now());
  step(seat, command, false);
  if (late && !clocks_.late(seat, now()) && stand_ins_.note_missed_turn(seat)) record_changed();
}

bool UnderWay::holds_heroes_of(Seat seat) {
  if (held(seat).conceded() || !traits_of(record().options()).stakes_heroes) return false;
  bool holds = true;
  guarded([&] { holds = !match().activity().heroes_at_stake(seat).empty(); });
  return holds;
}

Moment UnderWay::next_due() const {
  const Moment due = clocks_.next_due();
  return due == no_deadline || record().has_paused_at() ? no_deadline
                                                        : due + Moment(record().paused_for());
}

void UnderWay::wind_up() {
  guarded([this] { fan_out().release_held(no_deadline); });
  guarded([this] {
    for (const Seat one : seats_in(record())) bring_home(one);
  });
}

void UnderWay::describe(wire::Table& table, const Viewer& viewer) const {
  const auto& live = room().match;
  if (room().halted) table.set_status(wire::Table::HALTED);
  table.set_has_room(live && !room().halted && live->activity().newcomers_entrance());
  if (viewer.vantage.delayed) table.set_delay_seconds(services().patience().broadcast_delay);
  // Not sooner: before the start, a player could take the code and change sides.
  if (viewer.seat) table.set_side_invite(invite_to(record(), side_of(record(), *viewer.seat)));
  for (const Seat one : seats_in(record())) {
    wire::SeatView& view = *table.mutable_seats(one.value);
    view.set_awaited(clocks_.awaits(one));
    view.set_seconds_left(clocks_.seconds_left(one, now()));
    view.set_can_hand_over(viewer.seat && !held(one).away() &&
                           stand_ins_.can_hand_over(*viewer.seat, one));
  }
}

void UnderWay::admit(const PeerPointer& peer, Vantage vantage, bool recap) {
  guarded([this] { latest(); });
  const auto own = seat(*peer);
  if (own && held(*own).away()) {
    held(*own).set_away(false);
    save();
  }
  RoomPhase::admit(peer, vantage);
  if (own && recap && room().match)
    guarded([&] { send_recap(room(), peer, *own, clocks_.acted_at(*own)); });
  guarded([&] { on(peer, wire::GetSnapshot()); });
}

void UnderWay::enlist(const PeerPointer& peer, wire::Command entrance) {
  // If it was watching, it must not get this step on a spectator's view.
  fan_out().remove(peer);
  const Seat taken = seat_to_reuse(entrance).value_or(Seat{record().seats_size()});
  if (taken.value == record().seats_size()) {
    match().add_seat(Side::first);
    record().add_seats();
  }
  held(taken).Clear();
  held(taken).set_name(distinct_name(record(), peer->account(), peer->name()));
  held(taken).set_account(peer->account().text);
  held(taken).set_ready(true);
  save();
  entrance.MergeFrom(match().numbered(taken));
  step(taken, entrance, true);
}

// That of a guest who has conceded and gone.
std::optional<Seat> UnderWay::seat_to_reuse(const wire::Command& entrance) {
  for (Seat one{record().founders()}; one.value < record().seats_size(); ++one.value) {
    if (held(one).conceded() && !fan_out().present(one) && !match().activity().check(one, entrance))
      return one;
  }
  return std::nullopt;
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

Verdict UnderWay::play(Seat seat, const wire::Command& command) {
  if (room().halted) return halted();
  if (record().has_paused_at()) return refuse(Refusal::WRONG_TIME, "The match is paused.");
  if (clocks_.late(seat, now()))
    return refuse(Refusal::NOT_YOUR_TURN, "Your time is up, so the AI plays this turn.");
  Verdict verdict;
  guarded([&] {
    verdict = match().check(seat, command);
    if (verdict) return;
    if (stand_ins_.note_own_command(seat)) record_changed();
    step(seat, command, true);
  });
  return room().halted ? halted() : verdict;
}

// Even a halted match lets its player go.
Verdict UnderWay::concede(Seat seat, std::uint64_t id, bool in_person) {
  Verdict verdict;
  guarded([&] {
    if (room().halted) return;
    wire::Command concession = latest().match.numbered(seat);
    concession.set_id(std::max(id, concession.id()));
    concession.mutable_concede();
    verdict = match().check(seat, concession);
    if (!verdict) step(seat, concession, in_person);
  });
  // The rules refuse a seat with nobody left standing, but its player can still be sent away.
  if (verdict && in_person) return verdict;
  // One who is sent away has no seat by the time that the others' heroes come home.
  if (!in_person || !room().match || !room().match->activity().over()) release(seat);
  return room().halted ? halted() : Verdict();
}

void UnderWay::step(Seat seat, const wire::Command& command, bool in_person) {
  Match& live = match();
  std::vector<std::pair<Seat, int>> bouts;
  for (Seat one; one.value < record().seats_size(); ++one.value) {
    if (held(one).autoplay()) bouts.emplace_back(one, live.activity().bout_of(one));
  }
  live.play(seat, command);
  // No one version of the rules can play it again now.
  if (record().rules_version() != rules_version && record().rules_version() != 0) {
    record().clear_rules_version();
    save();
  }
  clocks_.follow(live, now());
  clocks_.note_command(seat, live.sequence(), in_person);
  // Before the step is sent, or it would lack the player's next prompt.
  end_autoplay(bouts);
  const std::string& mover = held(seat).account();
  publish_step(room(), latest(), {mover.empty() ? record().creator() : mover});
}

// The step that ends one battle may begin the next, which the player must get to see.
void UnderWay::end_autoplay(const std::vector<std::pair<Seat, int>>& bouts) {
  for (const auto& [seat, bout] : bouts) {
    if (bout != 0 && match().activity().bout_of(seat) == bout) continue;
    held(seat).set_autoplay(false);
    autoplay_ended_at_[seat] = match().sequence();
    save();
    announce_to_players();
  }
}

// A player who has conceded need not wait for the allies who fight on.
void UnderWay::release(Seat seat) {
  guarded([&] { bring_home(seat); });
  held(seat).set_conceded(true);
  // A pause stands until one who plays on ends it.
  if (!record().has_paused_at() || !maker_of(record())) settle_pause(record(), services().now());
  record_changed();
}

void UnderWay::bring_home(Seat seat) {
  if (!is_contender(held(seat)) || !traits_of(record().options()).stakes_heroes) return;
  const auto heroes = match().activity().heroes_at_stake(seat);
  if (!heroes.empty()) services().bring_home({held(seat).account()}, heroes);
}

void UnderWay::set_away(Seat seat, bool away) {
  if (held(seat).away() == away) return;
  held(seat).set_away(away);
  record_changed();
}

LatestStep UnderWay::latest() {
  const Match& live = match();
  if (!std::exchange(broadcasting_, true)) hold_for_broadcast(room());
  return {live, clocks_, now(), !room().halted};
}

Moment UnderWay::now() const { return match_time(record(), services().now()); }

}  // namespace othismos
