// The line beside the tabs, or under the title: the clock, or else why the match stands still or
// plays itself.
#pragma once

#include "client/link/link.h"

namespace othismos {

struct ClockLine {
  std::string words;  // Empty if there is nothing to say.
  bool urgent = false;
};

// `menu_control` opens the menu, and may be empty. `idle` is as IdleWatch tells it.
ClockLine clock_line(const Feed& feed, const std::string& menu_control, bool idle);

// By how much a broadcast trails, if it does.
ClockLine delay_line(const wire::Table& table);
// Another seat that has offered a draw, to which the player has not agreed. Null if there is none.
const wire::SeatView* draw_offerer(const wire::Table& table);

// Notices a player who has kept others waiting for a while.
class IdleWatch {
 public:
  // Half of the usual wait after which an ally may hand the seat to the AI.
  static constexpr float patience_seconds = 30;

  // `awaited` is whether the player could give an order now. Returns true as they become idle.
  bool update(const Feed& feed, bool awaited, float seconds);
  bool idle() const { return seconds_ >= patience_seconds; }

 private:
  float seconds_ = 0;
  std::uint64_t last_command_ = 0;
};

}  // namespace othismos
