#pragma once

#include "tests/player/player.h"

namespace othismos {

// Only with large text are the parts of a screen under tabs.
inline void turn_to_pane(Player& player, const std::string& tab) {
  if (player.sees(tab)) player.click(tab);
}

}  // namespace othismos
