#include "server/match/clocks.h"

namespace othismos {

void Clocks::follow(const Match& match, Moment now, std::optional<Seat> mover) {
  dials_.resize(match.seats(), {.bank = banked_ ? allowed_ : Moment{}});
  for (Seat seat; seat.value < count(dials_); ++seat.value) {
    Dial& dial = dials_[seat.value];
    const bool was_awaited = std::exchange(dial.awaited, match.activity().awaits(seat));
    if (!running()) continue;
    const std::int64_t turn = dial.awaited ? match.activity().turn_of(seat) : dial.turn;
    if (std::exchange(dial.turn, turn) == turn && was_awaited == dial.awaited) continue;
    if (banked_ && was_awaited)
      dial.bank =
          std::clamp(dial.due - now, {}, dial.bank) + (mover == seat ? increment_ : Moment{});
    if (dial.awaited) dial.due = now + (banked_ ? dial.bank : allowed_);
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
  if (!running() || seat.value >= count(dials_)) return 0;
  const Dial& dial = dials_[seat.value];
  // After a crash the running time may be a little behind what it was.
  const Moment left =
      dial.awaited ? std::clamp(dial.due - now, {}, banked_ ? dial.bank : allowed_) : dial.bank;
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count());
}

void Clocks::record(stored::Entry& entry) const {
  for (int seat = 0; const auto& [awaited, turn, due, acted_at, stood_in, bank] : dials_) {
    stored::SeatProgress& progress = *entry.mutable_progress(seat++);
    progress.set_awaited(awaited);
    progress.set_turn(turn);
    progress.set_due(due.count());
    progress.set_acted_at(acted_at);
    progress.set_stood_in(stood_in);
    progress.set_bank(bank.count());
  }
}

void Clocks::restore(const stored::Entry& entry) {
  dials_.clear();
  for (const stored::SeatProgress& progress : entry.progress())
    dials_.push_back({progress.awaited(), progress.turn(), Moment(progress.due()),
                      progress.acted_at(), progress.stood_in(), Moment(progress.bank())});
}

}  // namespace othismos
