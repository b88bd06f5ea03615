// What can be done with a match, as opposed to in it: pausing, inviting, leaving, conceding.
#pragma once

#include "client/modules/common/module.h"
#include "client/state/joined_match.h"

namespace othismos {

class MatchMenu {
 public:
  MatchMenu(JoinedMatch& joined, Navigation& navigation)
      : joined_(joined), navigation_(navigation) {}

  bool is_open() const { return open_; }
  void open() { open_ = true; }
  void close() { open_ = false; }

  // The button that opens it, which is named "menu".
  Element opener();
  // A modal layer named "match-menu", or nothing while it is closed. `more` are buttons for which
  // the screen had no room.
  Element layer(const Elements& more = {});

 private:
  // A button that also closes the menu.
  Element entry(std::string name, const Button& look, Callback press);
  Elements players_entries();
  Elements truce_entries();
  Elements spectators_entries();
  Element profiles();
  Elements ways_out();
  Element seats();

  JoinedMatch& joined_;
  Navigation& navigation_;
  bool open_ = false;
};

}  // namespace othismos
