// The map of a battle in a dungeon: the part of the floor that it is fought on.
#pragma once

#include "server/rules/dungeon/delve.h"
#include "server/rules/skirmish/definitions.h"

namespace othismos::campaign {

// Throws open the doors round the company and that foe, and shows what is behind them, so that a
// battle there holds nothing unseen.
void sound_alarm(const Delving& rules, Delve& delve, int foe);

// After the alarm. The script may be null.
Map arena_of(const Delving& rules, const Delve& delve, int foe, const skirmish::Script* script);

}  // namespace othismos::campaign
