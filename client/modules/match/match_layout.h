// Where the parts of a match's screen go. The stage's box depends on the window and the size of the
// text, and on nothing that the other parts hold, so a board never moves under the mouse.
#pragma once

#include "client/ui/widgets.h"

namespace othismos {

struct MatchParts {
  Element stage;
  Element card;
  Element list;
  Element forecast;
  Element guide;
  Element chronicle;
  Elements orders;
  Elements extras;
  Elements lesser_buttons;  // Help and Talk, which the menu has too.
  Element menu_button;
  Element replay_bar;
  Element result;
  std::string advice;
  // These three are only for panels that float.
  Element log_button;
  Element pause;
  std::optional<Point> subject;
};

// With the parts docked beside the stage.
Element lay_out_match(const View& view, MatchParts parts);

}  // namespace othismos
