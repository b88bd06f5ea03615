// Who is awaited, and until when. It is small, and stays in memory while its match sleeps.
#pragma once

#include <chrono>

#include "server/match/match.h"

namespace othismos {

// Of the server's running time, so that an outage is charged to nobody.
using Moment = std::chrono::milliseconds;

class Clocks {
 public:
  // With no time for a turn, nobody is ever late.
  explicit Clocks(std::chrono::seconds turn) : turn_(turn) {}

  // After each step: winds the clock of each seat whose turn has begun.
  void follow(const Match& match, Moment now);
  void note_own_command(Seat seat, std::uint64_t sequence) {
    dials_.at(seat.value).acted_at = sequence;
  }

  bool running() const { return turn_.count() > 0; }
  bool awaits(Seat seat) const { return seat.value < count(dials_) && dials_[seat.value].awaited; }
  bool late(Seat seat, Moment now) const {
    return running() && awaits(seat) && now >= dials_[seat.value].due;
  }
  int seconds_left(Seat seat, Moment now) const;
  // The sequence of the last command that the seat's player gave in person.
  std::uint64_t acted_at(Seat seat) const { return dials_.at(seat.value).acted_at; }

  void record(stored::Entry& entry) const;
  void restore(const stored::Entry& entry);

 private:
  struct Dial {
    bool awaited = false;
    std::int64_t turn = 0;
    Moment due{};
    std::uint64_t acted_at = 0;
  };

  Moment turn_;
  std::vector<Dial> dials_;
};

}  // namespace othismos
