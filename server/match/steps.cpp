#include "server/match/steps.h"

#include "server/match/seats.h"
#include "server/match/terms.h"
#include "server/rules/version.h"
#include "server/store/party_codec.h"

namespace othismos {

Refusal halted_by_a_fault() {
  return refuse(Refusal::SERVER_FAULT, "The match is halted by a fault.");
}

Steps::Steps(RoomState& room, RoomPhase& phase)
    : room_(room), phase_(phase), clocks_(room.record.terms()), stand_ins_(room, clocks_) {}

void Steps::begin(const Parties& parties) {
  broadcasting_ = true;
  clocks_.follow(room_.loaded(), now());
  phase_.record_changed();
  phase_.guarded([&] { publish({room_.record.creator()}, parties); });
}

void Steps::resume(const stored::Entry& last) {
  clocks_.restore(last);
  if (!room_.match || !stakes_parties(room_.record)) return;
  // The records of database 1 do not say whose parties are at stake.
  for (const Seat one : seats_in(room_.record)) {
    if (room_.held(one).has_stakes_party() || !is_contender(room_.held(one))) continue;
    room_.held(one).set_stakes_party(!room_.match->activity().heroes_at_stake(one).empty());
    room_.save();
  }
}

Verdict Steps::play(Seat seat, const wire::Command& command) {
  if (room_.halted) return halted_by_a_fault();
  if (room_.record.has_paused_at()) return refuse(Refusal::WRONG_TIME, "The match is paused.");
  if (clocks_.late(seat, now()))
    return refuse(Refusal::NOT_YOUR_TURN, "Your time is up{}.",
                  clocks_.banked() ? "" : ", so the AI plays this turn");
  Verdict verdict;
  phase_.guarded([&] {
    verdict = room_.loaded().check(seat, command);
    if (verdict) return;
    if (stand_ins_.note_own_command(seat)) phase_.record_changed();
    step(seat, command, true);
  });
  return room_.halted ? halted_by_a_fault() : verdict;
}

// Even a halted match lets its player go.
Verdict Steps::concede(Seat seat, std::uint64_t id, bool in_person) {
  Verdict verdict;
  phase_.guarded([&] {
    if (room_.halted) return;
    wire::Command concession = latest().match.numbered(seat);
    concession.set_id(std::max(id, concession.id()));
    concession.mutable_concede();
    verdict = room_.loaded().check(seat, concession);
    if (!verdict) step(seat, concession, in_person);
  });
  // The rules refuse a seat with nobody left standing, but its player can still be sent away.
  if (verdict && in_person) return verdict;
  // One who is sent away has no seat by the time that the others' heroes come home.
  if (!in_person || !room_.match || !room_.match->activity().over()) release(seat);
  return room_.halted ? halted_by_a_fault() : Verdict();
}

void Steps::draw(Seat seat) {
  wire::Command command = latest().match.numbered(seat);
  command.mutable_draw();
  step(seat, command, false);
}

void Steps::enlist(const PeerPointer& peer, Newcomer kind, wire::Command entrance) {
  // If it was watching, it must not get this step on a spectator's view.
  room_.fan_out.remove(peer);
  const Seat taken = seat_to_reuse(entrance).value_or(Seat{room_.record.seats_size()});
  if (taken.value == room_.record.seats_size()) {
    room_.loaded().add_seat(Side::first);
    room_.record.add_seats();
  }
  room_.held(taken).Clear();
  room_.held(taken).set_name(distinct_name(room_.record, peer->account(), peer->name()));
  room_.held(taken).set_account(peer->account().text);
  room_.held(taken).set_ready(true);
  room_.held(taken).set_helper(kind == Newcomer::helper);
  room_.save();
  entrance.MergeFrom(room_.loaded().numbered(taken));
  step(taken, entrance, true);
}

Thought Steps::next_thought() {
  const Seat seat = stand_ins_.next().value();
  const bool person = room_.held(seat).player() == wire::PERSON;
  const Tactics tactics{.level = person ? wire::HARD_AI : room_.held(seat).player(),
                        .cautious = person && !room_.held(seat).autoplay()};
  const Match& live = latest().match;
  if (room_.held(seat).conceded()) {
    wire::Command concession = live.numbered(seat);
    concession.mutable_concede();
    return {seat, live.activity().turn_of(seat), [concession] { return concession; }};
  }
  return {seat, live.activity().turn_of(seat), live.thinker(seat, tactics)};
}

void Steps::act_on(const Thought& thought, const wire::Command& command) {
  const Seat seat = thought.seat;
  // The seat of a campaign's monsters may have been called to another battle meanwhile.
  if (!stand_ins_.leads(seat) || room_.loaded().activity().turn_of(seat) != thought.turn) return;
  const Verdict refusal = room_.loaded().check(seat, command);
  // Someone else has played meanwhile, and the thought no longer holds.
  if (refusal && command.sequence() != room_.loaded().sequence()) return;
  if (refusal) throw std::logic_error("the AI's command was refused: " + refusal->reason());
  const bool late = clocks_.late(seat, now());
  step(seat, command, false);
  if (late && !clocks_.late(seat, now()) && stand_ins_.note_missed_turn(seat))
    phase_.record_changed();
}

void Steps::excuse(Moment lost) {
  if (next_due() == no_deadline) return;
  room_.record.set_paused_for(room_.record.paused_for() + lost.count());
  // Clients count the seconds down by themselves.
  phase_.record_changed();
}

Moment Steps::next_due() const {
  const Moment due = clocks_.next_due();
  return due == no_deadline || room_.record.has_paused_at()
             ? no_deadline
             : due + Moment(room_.record.paused_for());
}

void Steps::wind_up() {
  phase_.guarded([this] { room_.fan_out.release_held(no_deadline); });
  phase_.guarded([this] {
    for (const Seat one : seats_in(room_.record)) bring_home(one);
  });
}

LatestStep Steps::latest() {
  const Match& live = room_.loaded();
  if (!std::exchange(broadcasting_, true)) hold_for_broadcast();
  return {live, clocks_, now(), !room_.halted};
}

Moment Steps::now() const { return match_time(room_.record, room_.services.now()); }

// That of a guest who has conceded and gone.
std::optional<Seat> Steps::seat_to_reuse(const wire::Command& entrance) {
  for (Seat one{room_.record.founders()}; one.value < room_.record.seats_size(); ++one.value) {
    if (room_.held(one).conceded() && !room_.fan_out.present(one) &&
        !room_.loaded().activity().check(one, entrance))
      return one;
  }
  return std::nullopt;
}

void Steps::step(Seat seat, const wire::Command& command, bool in_person) {
  Match& live = room_.loaded();
  std::vector<std::pair<Seat, int>> bouts;
  for (Seat one; one.value < room_.record.seats_size(); ++one.value) {
    if (room_.held(one).autoplay()) bouts.emplace_back(one, live.activity().bout_of(one));
  }
  live.play(seat, command);
  // No one version of the rules can play it again now.
  if (room_.record.rules_version() != rules_version && room_.record.rules_version() != 0) {
    room_.record.clear_rules_version();
    room_.save();
  }
  clocks_.follow(live, now(), seat);
  clocks_.note_command(seat, live.sequence(), in_person);
  // Before the step is sent, or it would lack the player's next prompt.
  end_autoplay(bouts);
  const std::string& mover = room_.held(seat).account();
  publish({mover.empty() ? room_.record.creator() : mover});
}

// The step that ends one battle may begin the next, which the player must get to see.
void Steps::end_autoplay(const std::vector<std::pair<Seat, int>>& bouts) {
  for (const auto& [seat, bout] : bouts) {
    if (bout != 0 && room_.loaded().activity().bout_of(seat) == bout) continue;
    room_.held(seat).set_autoplay(false);
    autoplay_ended_at_[seat] = room_.loaded().sequence();
    room_.save();
    phase_.announce_to_players();
  }
}

// A player who has conceded need not wait for the allies who fight on.
void Steps::release(Seat seat) {
  phase_.guarded([&] { bring_home(seat); });
  room_.held(seat).set_conceded(true);
  // A pause stands until one who plays on ends it.
  if (!room_.record.has_paused_at() || !maker_of(room_.record))
    settle_pause(room_.record, room_.services.now());
  phase_.record_changed();
}

void Steps::bring_home(Seat seat) {
  if (!is_contender(room_.held(seat)) || !stakes_parties(room_.record)) return;
  const auto heroes = room_.loaded().activity().heroes_at_stake(seat);
  if (!heroes.empty()) room_.services.bring_home({room_.held(seat).account()}, heroes);
}

void Steps::publish(const AccountId& payer, const Parties& parties) {
  const LatestStep step = latest();
  if (room_.services.keeps_journals()) {
    stored::Entry entry = step.match.entry();
    clocks_.record(entry);
    for (const auto& [heroes, levy] : parties) {
      *entry.add_parties() = encode(Party{heroes});
      *entry.add_levies() = levy;
    }
    EntryWrite write({room_.record.id()}, entry);
    room_.services.charge(payer, write.bytes.size());
    room_.services.outbox().write(
        [kept = std::move(write)](Tables& tables) { tables.journal.append(kept); });
  }
  room_.fan_out.send_step(step);
  hold_for_broadcast();
}

void Steps::hold_for_broadcast() {
  if (!room_.record.terms().broadcast()) return;
  const std::chrono::seconds delay(room_.services.patience().broadcast_delay);
  room_.fan_out.hold_back({room_.loaded(), clocks_, now()}, room_.services.now() + delay);
}

}  // namespace othismos
