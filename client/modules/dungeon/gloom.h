// The dark that lies over a floor.
#pragma once

#include "client/modules/dungeon/dungeon_model.h"
#include "client/modules/ground/board.h"
#include "client/paint/canvas.h"

namespace othismos {

// Black where nothing has been seen, cold where it is remembered, and warm about the torch.
void paint_gloom(Canvas& canvas, const Board& board, const DungeonModel& model, bool torch,
                 float time);

// All that has been seen, small.
void paint_floor_plan(Canvas& canvas, Box box, const wire::Delve& delve);

}  // namespace othismos
