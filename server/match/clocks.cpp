#include "server/match/clocks.h"

namespace othismos {

void Clocks::follow(const Match& match, Moment now) {
  dials_.resize(match.seats());
  for (Seat seat; seat.value < count(dials_); ++seat.value) {
    Dial& dial = dials_[seat.value];
    const bool was_awaited = std::exchange(dial.awaited, match.activity().awaits(seat));
    if (!dial.awaited || !running()) continue;
    const std::int64_t turn = match.activity().turn_of(seat);
    if (std::exchange(dial.turn, turn) != turn || !was_awaited) dial.due = now + turn_;
  }
}

void Clocks::note_command(Seat seat, std::uint64_t sequence, bool in_person) {
  Dial& dial = dials_.at(seat.value);
  dial.stood_in = !in_person;
  if (in_person) dial.acted_at = sequence;
}

Moment Clocks::next_due() const {
  Moment next = no_deadline;
  for (const Dial& dial : dials_) {
    if (running() && dial.awaited) next = std::min(next, dial.due);
  }
  return next;
}

int Clocks::seconds_left(Seat seat, Moment now) const {
  if (!running() || !awaits(seat)) return 0;
  // After a crash the running time may be a little behind what it was.
  const Moment left = std::clamp(dials_[seat.value].due - now, Moment{}, turn_);
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count());
}

void Clocks::record(stored::Entry& entry) const {
  for (int seat = 0; const auto& [awaited, turn, due, acted_at, stood_in] : dials_) {
    stored::SeatProgress& progress = *entry.mutable_progress(seat++);
    progress.set_awaited(awaited);
    progress.set_turn(turn);
    progress.set_due(due.count());
    progress.set_acted_at(acted_at);
    progress.set_stood_in(stood_in);
  }
}

void Clocks::restore(const stored::Entry& entry) {
  dials_.clear();
  for (const stored::SeatProgress& progress : entry.progress())
    dials_.push_back({progress.awaited(), progress.turn(), Moment(progress.due()),
                      progress.acted_at(), progress.stood_in()});
}

}  // namespace othismos
