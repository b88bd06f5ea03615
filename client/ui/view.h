// What a screen may know while it builds its elements.
#pragma once

#include "client/input/bindings.h"
#include "client/ui/element.h"

namespace othismos {

struct View {
  const Bindings* bindings = nullptr;
  Theme theme;
  Point size;  // Of the whole screen, in design units.
  // For what pulses or bobs. It stands still under reduced motion.
  float time = 0;
  bool still = false;             // Reduced motion.
  Device device = Device::mouse;  // The one last used.
  PadLettering lettering = PadLettering::xbox;
  // Whether the top layer has a board, and whether the focus is on it.
  bool has_board = false;
  bool on_board = false;
  // Whether `confirm` would do anything where the focus is, and whether it keeps left and right.
  bool can_choose = false;
  bool on_chooser = false;
  // Whether some list of the top layer has more than it shows.
  bool can_scroll = false;

  bool wider_than(Em width) const { return size.x >= theme.length(width); }
  bool taller_than(Em height) const { return size.y >= theme.length(height); }
  // Large text on a small screen: there is room for one thing at a time.
  bool cramped() const { return !wider_than(52_em) || !taller_than(23.5_em); }
  // The action's control on the device in use: "E", or "X". Empty if it has none there.
  std::string hint(Action action) const;
  // "Click", or the control that confirms.
  std::string choose_hint() const;
  // "Space skips ahead.", for `what` of "skips ahead". Empty if the action has no control.
  std::string hint(Action action, const std::string& what) const;
};

}  // namespace othismos
