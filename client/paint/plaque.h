// The shape of panels and buttons: a box with its corners cut off.
#pragma once

#include "client/paint/canvas.h"

namespace othismos {

// How much a plaque of that size loses at each corner, along either side.
float cut_of(Box box);
void fill_plaque(Canvas& canvas, Box box, float cut, Colour colour);
// Just inside its edge.
void frame_plaque(Canvas& canvas, Box box, float cut, Colour colour, float thickness);
// The band across the top of a card.
void fill_plaque_head(Canvas& canvas, Box head, Colour colour);
// The dark edge and the shadow that lift a plaque off any ground. It fills the box too.
void underlay_plaque(Canvas& canvas, Box box);
// All of a dark one, for what paints its own.
void paint_plaque(Canvas& canvas, Box box);

}  // namespace othismos
