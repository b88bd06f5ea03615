// What a tournament says to someone who looks at it.
#pragma once

#include "client/link/club_frames.h"

namespace othismos {

// "Knockout · Skirmish · 10 min + 15 s"
std::string kind_of_tournament(const wire::Tournament& tournament);
// "Starts in 4:30 · 3 of 8 entered", "Under way" or "Ann has won".
std::string state_of_tournament(const wire::Tournament& tournament);
int rounds_in(const wire::Tournament& tournament);
// The first that is undecided, or else the last.
int present_round(const wire::Tournament& tournament);
// "Round 2", or in a knockout "Semi-finals".
std::string round_name(const wire::Tournament& tournament, int round);

// One of a bout's two lines.
struct Contender {
  std::string name;  // Or why there is none.
  std::string mark;  // Its score.
  bool known = false;
  bool won = false;
  bool lost = false;
  bool own = false;
};
std::array<Contender, 2> contenders_in(const wire::Tournament& tournament,
                                       const wire::Tournament::Bout& bout,
                                       const std::string& own_account);
// Indices of its entrants: by place, with those who are still in before the rest.
std::vector<int> standings_of(const wire::Tournament& tournament);

}  // namespace othismos
