// Turns what SFML reports into the client's own events.
#pragma once

#include <SFML/Window/Event.hpp>
#include <deque>
#include <optional>
#include <set>

#include "client/input/events.h"

namespace othismos {

class EventQueue {
 public:
  // SFML does not say when a thing happened, so events are stamped by a clock of this queue's. A
  // long frame counts as a short one, or it would split a double click in two.
  void pass(float seconds);
  double clock() const { return clock_; }

  void add(const sf::Event& event);
  void add(const Pressed& pressed);
  // The window has lost the focus or gone, so the keys that are down will not be heard to rise.
  void forget_held();

  bool empty() const { return events_.empty(); }
  std::optional<Event> next(float pixels_per_unit);

 private:
  void press_key(const sf::Event::KeyEvent& key);
  void type(char32_t letter);
  void press_button(const sf::Event::MouseButtonEvent& button);
  void point(const Pointed& pointed);

  std::deque<Event> events_;  // Their places are still in pixels.
  std::set<Key> held_;
  bool dragging_ = false;
  bool shortcut_ = false;  // The last key was pressed with Control or Alt, so it writes nothing.
  double clock_ = 0;
};

}  // namespace othismos
