#pragma once

#include <SFML/Window.hpp>
#include <deque>

#include "client/paint/canvas.h"
#include "client/state/preferences.h"

namespace othismos {

// What the player did in one frame.
struct Input {
  Point pointer{-1, -1};
  bool held = false;
  bool moved = false;
  bool click = false;
  bool right_click = false;
  int wheel = 0;  // Notches, downwards.
  Key key = Key::Unknown;
  bool shift = false;
  bool control = false;
  sf::String typed;
  bool quit = false;
};

// Hands out one press a frame, so that quick presses on a slow machine all count, in their order.
class InputQueue {
 public:
  Input next(sf::Window& window, const Canvas& canvas);
  bool waiting(sf::Window& window);

 private:
  std::deque<sf::Event> events_;
  Input last_;
};

}  // namespace othismos
