#include "server/match/room.h"

#include <future>

#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {

Room::Room(RoomServices& services, RoomPast past)
    : state_(services, past),
      phase_(std::in_place_type<OpenTable>, state_),
      last_stirred_(services.now()) {
  if (state_.record.status() == wire::Table::PLAYING)
    phase_.emplace<UnderWay>(state_).steps().resume(past.last_entry);
  if (over()) phase_.emplace<Ended>(state_);
  if (past.fault) phase().halt(*past.fault);
}

Poster Room::poster() const {
  Poster poster = poster_for_seekers(record(), !company().players().empty());
  poster.listed = !over() && !company().empty() && is_listed(record());
  poster.attendance = state_.attendance();
  poster.merit = merit_of(record(), company().spectators().size());
  return poster;
}

bool Room::ready_to_begin() const {
  return record().status() == wire::Table::OPEN && !halted() && all_ready(record());
}

void Room::begin(stored::Match marked, Parties parties, const Activity::Pointer& position) {
  auto& table = std::get<OpenTable>(phase_);
  state_.record = std::move(marked);
  if (table.deal(parties, position)) {
    phase_.emplace<UnderWay>(state_).steps().begin(parties);
  } else {
    table.close();
  }
  advance();
}

void Room::tick() {
  constexpr int ticks_between_counts = 5;
  if (++ticks_ % ticks_between_counts == 0) phase().announce_spectators();
  std::visit([](auto& present) { present.tick(); }, phase_);
  if (company().spectators().size() == 0) state_.tide.reset();
  if (state_.tide) state_.tide->tick(state_.services, state_.fan_out, state_.match.value());
  const auto* play = std::get_if<UnderWay>(&phase_);
  // A table may have closed, and a match been lost on time.
  if (play ? play->steps().needs_thought() || is_decided()
           : over() && std::holds_alternative<OpenTable>(phase_))
    advance();
}

void Room::excuse(Moment lost) {
  if (auto* table = std::get_if<OpenTable>(&phase_)) table->excuse(lost);
  if (auto* play = std::get_if<UnderWay>(&phase_)) play->steps().excuse(lost);
}

void Room::abandon() {
  if (auto* table = std::get_if<OpenTable>(&phase_)) table->close();
  if (std::holds_alternative<UnderWay>(phase_)) state_.record.set_abandoned(true);
  advance();
}

void Room::forget(const AccountId& account) {
  if (record().challenged() == account.text) return abandon();
  const auto own = seat_of(record(), account);
  if (!own) return;
  std::visit([&](auto& present) { present.forget(*own); }, phase_);
  advance();
  if (record().founders() == 0) return;
  make_anonymous(state_.record, *own);
  if (record().creator() == account.text) state_.record.clear_creator();
  phase().record_changed();
}

void Room::offer_rematch(const MatchId& match) {
  state_.record.set_rematch(match.text);
  // A table that was closed before it began is not to be stored again.
  if (record().founders() > 0) phase().record_changed();
}

std::optional<Moment> Room::deserted_since() const {
  const auto* table = std::get_if<OpenTable>(&phase_);
  const auto* play = std::get_if<UnderWay>(&phase_);
  const bool busy =
      thinking_ || (table && table->counting_down()) || (play && play->steps().needs_thought());
  return busy || !company().empty() ? std::nullopt : std::optional(last_stirred_);
}

Moment Room::wake_at() const {
  constexpr std::chrono::days life_of_a_table(2);
  if (std::holds_alternative<OpenTable>(phase_))
    return record().has_begin_by() ? Moment(record().begin_by()) : last_stirred_ + life_of_a_table;
  const auto* play = std::get_if<UnderWay>(&phase_);
  return play ? play->steps().next_due() : no_deadline;
}

// A clock that has run out is seen to by the next tick.
void Room::wake() {
  if (std::holds_alternative<OpenTable>(phase_) && !record().has_begin_by()) abandon();
}

RoomPhase& Room::phase() {
  return std::visit([](RoomPhase& present) -> RoomPhase& { return present; }, phase_);
}

void Room::advance() {
  last_stirred_ = state_.services.now();
  if (over() && std::holds_alternative<OpenTable>(phase_)) {
    phase_.emplace<Ended>(state_);
    if (!record().tournament().empty()) count_result();
  }
  if (std::holds_alternative<UnderWay>(phase_)) is_decided() ? finish() : think();
}

bool Room::is_decided() const {
  return record().abandoned() || (state_.match && state_.match->activity().over());
}

void Room::finish() {
  std::get<UnderWay>(phase_).steps().wind_up();
  phase_.emplace<Ended>(state_).conclude();
  if (record().terms().rated()) count_result();
}

void Room::count_result() {
  state_.services.count_result(record(), [room = shared_from_this()](const stored::Match& counted) {
    if (room->retired_ || counted.abandoned()) return;
    for (const Seat one : seats_in(counted)) {
      const stored::Seat& seat = counted.seats(one.value);
      if (!seat.has_rating_change()) continue;
      *room->state_.held(one).mutable_rating() = seat.rating();
      room->state_.held(one).set_rating_change(seat.rating_change());
    }
    // It is stored with them already, but this room may since have stored its own copy over that.
    room->phase().record_changed();
  });
}

void Room::think() {
  auto& play = std::get<UnderWay>(phase_);
  if (thinking_ || !play.steps().needs_thought()) return;
  play.guarded([&] {
    const Thought thought = play.steps().next_thought();
    const auto task = std::make_shared<std::packaged_task<wire::Command()>>(thought.work);
    thinking_ = true;
    state_.services.think(
        std::ranges::any_of(record().seats(), is_contender) ? Haste::at_once : Haste::paced,
        [task] { (*task)(); },
        [room = shared_from_this(), thought, task] {
          room->thinking_ = false;
          if (room->retired_) return;
          if (auto* still = std::get_if<UnderWay>(&room->phase_))
            still->guarded([&] { still->steps().act_on(thought, task->get_future().get()); });
          room->advance();
        });
  });
}

}  // namespace othismos
