// What the player has chosen in Settings.
#pragma once

#include "client/input/bindings.h"

namespace othismos {

struct Preferences {
  int effects = 80;  // These four are in percent.
  int music = 40;
  int pace = 100;
  int text_scale = 100;
  int scale = 0;       // The most that the picture is enlarged, in percent; 0 for no limit.
  bool still = false;  // Reduced motion.
  bool full_screen = false;
  Bindings bindings;

  bool operator==(const Preferences&) const = default;
};

}  // namespace othismos
