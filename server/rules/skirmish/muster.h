// From a match's options to its first state: the map, the forces, surprise and distance.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A seat, and the heroes that its player has made. Ready-made ones fill any places left.
struct Entrant {
  Side side = Side::first;
  std::vector<Hero> heroes;
};

// `seats` gives each seat's side.
Verdict check_options(const Content& content, const Options& options,
                      const std::vector<Side>& seats);

// The options must have passed their check.
State muster(const Content& content, const Options& options, const std::vector<Entrant>& entrants,
             Dice& dice, Cues& cues);

// A state with no units yet.
State empty_field(const Setup& setup);

// Rolls surprise and the starting distance.
void make_contact(const Play& play);

}  // namespace othismos::skirmish
