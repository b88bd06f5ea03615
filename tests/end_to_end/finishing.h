// The end of a guest's match.
#pragma once

#include <random>

#include "client/bots/policy.h"
#include "shared/replay_file.h"
#include "tests/support/guest.h"

namespace othismos {

// With any answers, until it is over.
inline void play_out(EventLoop& loop, Guest& guest) {
  std::mt19937 chance(1);
  for (;;) {
    run_until(loop, [&] { return guest.feed().prompt || guest.feed().over; });
    if (guest.feed().over) return;
    guest.play(choose_answer(guest.feed().view, guest.feed().prompt.value(), chance));
  }
}

inline wire::Replay fetch_replay(EventLoop& loop, Guest& guest) {
  wire::ClientFrame frame;
  frame.mutable_get_replay()->set_match(guest.match());
  guest.link.send(frame);
  const auto found = [&] {
    return std::ranges::find_if(guest.heard, &wire::ServerFrame::has_replay);
  };
  run_until(loop, [&] { return found() != guest.heard.end(); });
  return unpack_replay(found()->replay().bytes());
}

}  // namespace othismos
