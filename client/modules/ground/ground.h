// Paints a battlefield.
#pragma once

#include <set>

#include "client/modules/ground/board.h"
#include "client/paint/canvas.h"

namespace othismos {

// Props stand above the floors, so that a region can be painted between them.
void paint_floors(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);
void paint_props(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);
// Carries the floors of its edges on to the rim of the window, in shadow.
void paint_surroundings(Canvas& canvas, const Board& board, const wire::Ground& ground,
                        const Lore& lore);
// The exits and the shrines, which matter only in a battle.
void paint_goals(Canvas& canvas, const Board& board, const wire::Ground& ground);
// The floors and the props.
void paint_ground(Canvas& canvas, const Board& board, const wire::Ground& ground, const Lore& lore);

// A wash over the cells, with a line around them.
void paint_region(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour wash,
                  Colour line);

}  // namespace othismos
