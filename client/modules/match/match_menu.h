#pragma once

#include "client/link/seats.h"
#include "client/modules/module.h"
#include "client/modules/seat_controls.h"
#include "client/state/joined_match.h"

namespace othismos {

// What can be done with a match, as opposed to in it: pausing, inviting, leaving, conceding.
class MatchMenu {
 public:
  bool is_open() const { return open_; }
  void open() { open_ = true; }
  std::optional<Screen> draw(Ui& ui, JoinedMatch& joined);

 private:
  void draw_players(Ui& ui, const wire::Table& table, Client& client);

  bool open_ = false;
  bool conceding_ = false;  // Pressed once, and waiting to be sure.
  RemoveButton remove_;
};

// Over the tabs' strip: the clock, or else why the match stands still or plays itself.
void paint_clock(Canvas& canvas, const Feed& feed);

}  // namespace othismos
