// The cream card at the side of a board, and what goes on it. Its ink is the glaze.
#pragma once

#include "client/ui/widgets.h"
#include "proto/wire.h"

namespace othismos {

// It is named "forecast".
Element forecast_card(std::string title, const Element& content, Colour band = palette::wine);
Element card_text(std::string words, Colour ink = palette::glaze, bool bold = false);
// A large value over its name.
Element card_figure(std::string value, std::string name, Colour ink);

// A blow that could be struck, in either kind of battle.
struct Prospect {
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
  // Each paints a medallion.
  Painter striker_likeness;
  Painter target_likeness;
};

// The card is gone once the pointer leaves the target, so it gives its sum in place of a tip.
Element prospect(const Prospect& blow);

}  // namespace othismos
