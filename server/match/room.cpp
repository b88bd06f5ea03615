#include "server/match/room.h"

#include <future>

#include "server/match/seats.h"

namespace othismos {

Room::Room(RoomServices& services, stored::Match record)
    : state_(services, std::move(record)),
      phase_(std::in_place_type<OpenTable>, state_),
      last_stirred_(services.now()) {
  if (state_.record.status() == wire::Table::PLAYING)
    phase_.emplace<UnderWay>(state_).steps().resume();
  if (over()) phase_.emplace<Ended>(state_);
}

bool Room::awaits(const AccountId& account) const {
  const auto* play = std::get_if<UnderWay>(&phase_);
  const auto own = seat_of(record(), account);
  return play && own && play->steps().clocks().awaits(*own);
}

bool Room::holds_heroes_of(const AccountId& account) {
  auto* play = std::get_if<UnderWay>(&phase_);
  const auto own = seat_of(record(), account);
  return play && own && play->steps().holds_heroes_of(*own);
}

wire::Table Room::table_for(const Peer& peer) const {
  return std::visit([&](const RoomPhase& present) { return present.table_for(peer); }, phase_);
}

bool Room::tick(bool may_load) {
  constexpr int ticks_between_counts = 5;
  if (++ticks_ % ticks_between_counts == 0) phase().announce_spectators();
  std::visit([](auto& present) { present.tick(); }, phase_);
  const bool was_loaded = loaded();
  const auto* play = std::get_if<UnderWay>(&phase_);
  // A table may have closed.
  if (play ? play->steps().needs_thought() && (was_loaded || may_load)
           : over() && std::holds_alternative<OpenTable>(phase_))
    advance();
  return loaded() && !was_loaded;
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
  if (auto* table = std::get_if<OpenTable>(&phase_)) {
    const bool ready = !over() && all_ready(record());
    const auto parties = ready ? table->deal() : std::nullopt;
    if (ready && !parties) table->close();
    if (over()) phase_.emplace<Ended>(state_);
    if (parties) phase_.emplace<UnderWay>(state_).steps().begin(*parties);
  }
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
          if (auto* still = std::get_if<UnderWay>(&room->phase_))
            still->guarded([&] { still->steps().act_on(thought, task->get_future().get()); });
          room->advance();
        });
  });
}

}  // namespace othismos
