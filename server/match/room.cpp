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
  return poster;
}

bool Room::ready_to_begin() const {
  return record().status() == wire::Table::OPEN && !halted() && all_ready(record());
}

void Room::begin(stored::Match marked, Parties parties) {
  auto& table = std::get<OpenTable>(phase_);
  state_.record = std::move(marked);
  if (table.deal(parties)) {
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
  const auto* play = std::get_if<UnderWay>(&phase_);
  // A table may have closed.
  if (play ? play->steps().needs_thought() : over() && std::holds_alternative<OpenTable>(phase_))
    advance();
}

void Room::excuse(Moment lost) {
  if (auto* play = std::get_if<UnderWay>(&phase_)) play->steps().excuse(lost);
}

void Room::abandon() {
  if (auto* table = std::get_if<OpenTable>(&phase_)) table->close();
  if (std::holds_alternative<UnderWay>(phase_)) state_.record.set_abandoned(true);
  advance();
}

void Room::forget(const AccountId& account) {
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
  if (std::holds_alternative<OpenTable>(phase_)) return last_stirred_ + life_of_a_table;
  const auto* play = std::get_if<UnderWay>(&phase_);
  return play ? play->steps().next_due() : no_deadline;
}

// A clock that has run out is seen to by the next tick.
void Room::wake() {
  if (std::holds_alternative<OpenTable>(phase_)) abandon();
}

RoomPhase& Room::phase() {
  return std::visit([](RoomPhase& present) -> RoomPhase& { return present; }, phase_);
}

void Room::advance() {
  last_stirred_ = state_.services.now();
  if (over() && std::holds_alternative<OpenTable>(phase_)) phase_.emplace<Ended>(state_);
  if (!std::holds_alternative<UnderWay>(phase_)) return;
  record().abandoned() || (loaded() && state_.match->activity().over()) ? finish() : think();
}

void Room::finish() {
  std::get<UnderWay>(phase_).steps().wind_up();
  phase_.emplace<Ended>(state_).conclude();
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
