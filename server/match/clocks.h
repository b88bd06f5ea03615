// Who is awaited, and until when. It can be had without loading the match's state.
#pragma once

#include "server/match/match.h"
#include "server/store/moment.h"

namespace othismos {

class Clocks {
 public:
  // With no time for a turn and no bank, nobody is ever late.
  explicit Clocks(const wire::Terms& terms = {})
      : allowed_(std::chrono::seconds(terms.rated() ? terms.bank_seconds() : terms.turn_seconds())),
        increment_(std::chrono::seconds(terms.increment_seconds())),
        banked_(terms.rated()) {}

  // After each step: winds the clock of each seat whose turn has begun. Only a turn that its own
  // seat has ended earns an increment.
  void follow(const Match& match, Moment now, std::optional<Seat> mover = {});
  void note_command(Seat seat, std::uint64_t sequence, bool in_person);

  bool running() const { return allowed_.count() > 0; }
  bool banked() const { return banked_; }
  bool awaits(Seat seat) const { return seat.value < count(dials_) && dials_[seat.value].awaited; }
  bool late(Seat seat, Moment now) const {
    return running() && awaits(seat) && now >= dials_[seat.value].due;
  }
  int seconds_left(Seat seat, Moment now) const;
  // When the first running clock runs out, if any does.
  Moment next_due() const;
  // The sequence of the last command that the seat's player gave in person.
  std::uint64_t acted_at(Seat seat) const {
    return seat.value < count(dials_) ? dials_[seat.value].acted_at : 0;
  }
  // The seat's last command was given by another.
  bool stood_in(Seat seat) const {
    return seat.value < count(dials_) && dials_[seat.value].stood_in;
  }

  void record(stored::Entry& entry) const;
  void restore(const stored::Entry& entry);

 private:
  struct Dial {
    bool awaited = false;
    std::int64_t turn = 0;
    Moment due{};
    std::uint64_t acted_at = 0;
    bool stood_in = false;
    Moment bank{};  // As it was when its last turn began or ended.
  };

  Moment allowed_;  // For each turn, or in a bank at first.
  Moment increment_;
  bool banked_;
  std::vector<Dial> dials_;
};

}  // namespace othismos
