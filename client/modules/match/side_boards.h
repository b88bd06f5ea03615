// What a spectator's screen shows of each side: its players and clocks, its score, and its roster.
#pragma once

#include "client/link/link.h"
#include "client/ui/widgets.h"

namespace othismos {

struct Roster {
  struct Member {
    std::string name;
    int health = 0;  // 0 for one who has fallen or fled.
    int most_health = 0;
    bool active = false;
    std::string secrets;  // What it carries, if the view has that.
  };
  std::string score;
  std::string note;  // What the score is of.
  std::vector<Member> members;
};

// `table` has the seats' sides in this battle, and `whole` the clocks. It is named "side:SIDE".
Element side_plate(const wire::Table& table, const Feed& whole, int side, const Roster& roster);
// It is named "roster:SIDE", and is empty if there are no members.
Element roster_panel(const wire::Table& table, int side, const Roster& roster);

}  // namespace othismos
