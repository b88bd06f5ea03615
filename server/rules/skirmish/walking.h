// The active unit's move, and what befalls it on the way. A condition takes hold where it falls, so
// a move can end short of its goal.
#pragma once

#include "server/rules/skirmish/movement.h"

namespace othismos::skirmish {

// Unless it draws a free attack, the move can be undone, and its traps wait until it is final.
void walk(const Play& play, const Route& route);
void walk_for_good(const Play& play, const Route& route);
void undo_move(const Play& play);
void make_move_final(const Play& play);

}  // namespace othismos::skirmish
