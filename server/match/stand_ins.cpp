#include "server/match/stand_ins.h"

#include "server/match/seats.h"
#include "server/match/terms.h"

namespace othismos {

bool StandIns::leads(Seat seat) const {
  if (!clocks_.awaits(seat) || room_.halted || room_.record.has_paused_at()) return false;
  const stored::Seat& held = room_.record.seats(seat.value);
  // It was conceded while the match was halted, so the rules have yet to hear of it.
  if (held.conceded()) return true;
  if (clocks_.banked()) return false;
  // With every player gone and no clock, a match waits for them all.
  return held.player() != wire::PERSON || late(seat) || (held.autoplay() && kept_up_with(seat)) ||
         ((held.away() || (held.helper() && !room_.fan_out.present(seat))) && someone_waits());
}

std::optional<Seat> StandIns::next() const {
  for (Seat seat; seat.value < room_.record.seats_size(); ++seat.value) {
    if (leads(seat)) return seat;
  }
  return std::nullopt;
}

bool StandIns::can_hand_over(Seat by, Seat seat) const {
  const stored::Seat& own = room_.record.seats(by.value);
  const stored::Seat& held = room_.record.seats(seat.value);
  const bool allies = by != seat && own.side() == held.side();
  if (!allies || !is_principal(own) || !is_contender(held) || by_post(room_.record) ||
      clocks_.banked())
    return false;
  // The AI stands in at once for a helper who has gone.
  return room_.fan_out.present(seat) ? idle_.contains(seat) : !held.helper();
}

bool StandIns::tick() {
  if (clocks_.banked()) return false;
  bool changed = false;
  for (const Seat seat : seats_in(room_.record)) {
    changed = mind(seat) || changed;
    if (room_.match && room_.fan_out.present(seat) && room_.record.seats(seat.value).autoplay() &&
        pacing_[seat].by_ticks)
      pacing_[seat].shown = room_.match->sequence();
  }
  return changed;
}

bool StandIns::note_own_command(Seat seat) {
  stored::Seat& held = *room_.record.mutable_seats(seat.value);
  awaited_since_.erase(seat);
  const bool changed = idle_.erase(seat) > 0 || held.away() || held.missed_turns() > 0;
  held.set_away(false);
  held.clear_missed_turns();
  return changed;
}

bool StandIns::note_missed_turn(Seat seat) {
  constexpr int most_missed = 3;
  stored::Seat& held = *room_.record.mutable_seats(seat.value);
  if (!is_contender(held) || held.away()) return false;
  held.set_missed_turns(held.missed_turns() + 1);
  held.set_away(held.missed_turns() >= most_missed);
  return true;
}

void StandIns::pace(Seat seat, std::optional<std::uint64_t> shown) {
  pacing_[seat] = {shown.value_or(room_.match.value().sequence()), !shown};
}

bool StandIns::late(Seat seat) const {
  return clocks_.late(seat, match_time(room_.record, room_.services.now()));
}

bool StandIns::someone_waits() const {
  return std::ranges::any_of(room_.fan_out.players(), [&](const FanOut::Player& player) {
    const stored::Seat& held = room_.record.seats(player.seat.value);
    return is_principal(held) && !held.away();
  });
}

bool StandIns::kept_up_with(Seat seat) const {
  // A lost connection must not play a battle out, but nor should it keep another player waiting.
  if (!room_.fan_out.present(seat) && someone_waits()) return true;
  const auto pacing = pacing_.find(seat);
  return pacing != pacing_.end() && room_.match.value().asked_at(seat) <= pacing->second.shown;
}

bool StandIns::ally_is_here(Seat seat) const {
  return std::ranges::any_of(room_.fan_out.players(), [&](const FanOut::Player& player) {
    const stored::Seat& other = room_.record.seats(player.seat.value);
    return player.seat != seat && is_principal(other) &&
           other.side() == room_.record.seats(seat.value).side();
  });
}

bool StandIns::mind(Seat seat) {
  stored::Seat& held = *room_.record.mutable_seats(seat.value);
  if (!clocks_.awaits(seat) || !is_contender(held) || held.away() || !someone_waits() ||
      room_.record.has_paused_at()) {
    awaited_since_.erase(seat);
    return idle_.erase(seat) > 0;
  }
  const Moment now = room_.services.now();
  const bool present = room_.fan_out.present(seat);
  auto& [since, was_present] = awaited_since_.try_emplace(seat, now, present).first->second;
  // An absence counts from when it began. Coming back is not yet a move.
  if (std::exchange(was_present, present) && !present) since = now;
  const Patience& patience = room_.services.patience();
  if (present && !ally_is_here(seat)) {
    // One who keeps nobody waiting is not idle.
    since = now;
    return idle_.erase(seat) > 0;
  }
  if (present)
    return now - since >= std::chrono::seconds(patience.idle_ally) && idle_.insert(seat).second;
  held.set_away(clocks_.running() ? late(seat) && !by_post(room_.record)
                                  : now - since >= std::chrono::seconds(patience.absence));
  return held.away();
}

}  // namespace othismos
