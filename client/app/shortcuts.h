// The ways to other screens and matches that are on offer wherever the player is.
#pragma once

#include "client/app/router.h"

namespace othismos {

// A tab; or with a match, that match on that screen or else as it was left.
struct Destination {
  std::optional<Screen> screen;
  std::string match;
};

struct Shortcut {
  std::string name;
  std::string label;
  Destination destination;
  std::optional<Action> action;
  std::string closed;  // Why it leads nowhere, if it doesn't.
  bool shown = false;
  bool calls = false;  // It is the player's turn there.
};

struct Shortcuts {
  std::vector<Shortcut> tabs;
  std::vector<Shortcut> matches;  // All that have begun.
  std::optional<Shortcut> next_match;
  std::optional<Shortcut> summons;  // To a turn that is not on the screen.
};

Shortcuts shortcuts_in(const Router& router);
void take_shortcut(Router& router, const Destination& destination);

}  // namespace othismos
