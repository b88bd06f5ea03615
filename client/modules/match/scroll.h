// The parts of a forecast card.
#pragma once

#include "client/ui/canvas.h"

namespace othismos {

// Returns the room under its heading.
Box scroll_card(Canvas& canvas, Box box, const std::string& title, Colour band = palette::wine);

void paint_figure(Canvas& canvas, Point at, const std::string& value, const std::string& name,
                  Colour colour);

struct Loss {
  std::string name;
  int health = 0;
  int most_health = 0;
  int least = 0;
  int most = 0;
  std::string fall;  // The chance of it. Empty if there is none.
};

// A line of figures over a bar: solid for what is sure to be left, hatched for what may go.
void paint_loss(Canvas& canvas, Box box, const Loss& loss);

}  // namespace othismos
