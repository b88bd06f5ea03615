// Paints a battlefield or a town: first what lies flat, then any marks, and then what stands.
#pragma once

#include <set>

#include "client/modules/ground/board.h"
#include "client/paint/canvas.h"

namespace othismos {

// One map, as it is to be painted now.
struct Landscape {
  const Board& board;
  const wire::Ground& ground;
  const Lore& lore;
  float time = 0;  // For water and leaves. It stands still under reduced motion.
};

// Someone or something that stands among the props.
struct Upright {
  Point feet;
  Box body;                  // What it covers of the screen.
  bool must_be_seen = true;  // Whatever hides it fades.
  // It is given an opacity under 1 while it hides one that must be seen.
  std::function<void(float opacity)> paint;
};

// Has the land drawn ahead. Returns whether it is ready.
bool prepare_land(Canvas& canvas, const Landscape& land);
// It fills the board's window, and so goes on beyond the map's edge.
void paint_land(Canvas& canvas, const Landscape& land);
// These and the land's own props, from the far to the near.
void paint_uprights(Canvas& canvas, const Landscape& land, std::vector<Upright> uprights);

// The exits and the shrines, which matter only in a battle.
void paint_goals(Canvas& canvas, const Board& board, const wire::Ground& ground);
// A small picture of the whole map, that fills the box.
void paint_map_picture(Canvas& canvas, Box box, const wire::Ground& ground, const Lore& lore);

// A wash over the cells, with a line around them.
void paint_region(Canvas& canvas, const Board& board, const std::set<int>& cells, Colour wash,
                  Colour line);

}  // namespace othismos
