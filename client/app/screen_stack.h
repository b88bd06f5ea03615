// The way by which the player came to the screen that is shown.
#pragma once

#include <vector>

#include "client/app/screen_traits.h"

namespace othismos {

// The menu is always at the bottom, and no screen is in it twice. A match's places follow one
// another by the match's own rules, so the stack holds only the latest of them.
class ScreenStack {
 public:
  Screen top() const { return screens_.back(); }
  // The bottom first.
  const std::vector<Screen>& screens() const { return screens_; }

  // On top; or, if it is in the stack already, back down to it.
  void open(Screen screen);
  // Does nothing at the menu.
  void pop();
  // Takes out all the screens that need this, wherever they are.
  void drop(ScreenNeed need);

 private:
  std::vector<Screen> screens_{Screen::menu};
};

}  // namespace othismos
