// The talents that go off by themselves. They answer the cues of what has just been done, once it
// is all done, and may set off others. Each must recharge before it goes again, so a chain ends.
#pragma once

#include "server/rules/skirmish/aiming.h"

namespace othismos::skirmish {

struct Reaction {
  UnitId unit;
  const Talent* talent = nullptr;
  Aim aim;
};

// An enemy that is ready to answer a move.
struct Watcher {
  Body body;
  int range = 0;

  // If not, it can't be set off by one who comes there.
  bool covers(Body comer) const { return steps_between(body, comer) <= range; }
};

std::vector<Watcher> watchers_of(const State& state, const Unit& unit);

// Those of its enemies that the unit would set off by coming to where it now stands.
std::vector<Reaction> reactions_to_coming(const State& state, const Unit& unit);

// Each of these adds to the cues, which `react` should then be given.
void meet_comer(const Play& play, const Unit& unit);
void trigger(const Play& play, Unit& unit, Trigger on);
void follow_up(const Play& play, Unit& attacker, const Talent& talent, const Unit& target);

// Answers every cue from that one on.
void react(const Play& play, std::size_t first);

}  // namespace othismos::skirmish
