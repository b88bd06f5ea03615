// The parts of a forecast card.
#pragma once

#include "client/ui/canvas.h"
#include "proto/wire.h"

namespace othismos {

// Returns the room under its heading.
Box scroll_card(Canvas& canvas, Box box, const std::string& title, Colour band = palette::wine);

void paint_figure(Canvas& canvas, Point at, const std::string& value, const std::string& name,
                  Colour colour);

// A blow that could be struck, in either kind of battle.
struct Prospect {
  std::string striker_art;
  std::string target_art;
  std::string target;
  int health = 0;
  int most_health = 0;
  int hit_percent = 0;
  int blows = 1;
  int least = 0;  // These two are the damage of one blow.
  int most = 0;
  wire::Odds kill;
  std::string sum;  // How the roll that is needed comes about. Empty if no die is rolled.
  std::vector<std::string> notes;
};

// The card is gone once the pointer leaves the target, so it gives its sum in place of a tip.
void paint_prospect(Canvas& canvas, Box room, const Prospect& blow);

}  // namespace othismos
