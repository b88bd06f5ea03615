#include "client/ui/input.h"

namespace othismos {
namespace {

// Returns whether the event ends the frame's input.
bool take_event(const sf::Event& event, const Canvas& canvas, Input& input) {
  switch (event.type) {
    case sf::Event::Closed: input.quit = true; return true;
    case sf::Event::MouseMoved:
      input.pointer = canvas.to_design({event.mouseMove.x, event.mouseMove.y});
      input.moved = true;
      return false;
    case sf::Event::MouseButtonPressed:
      input.pointer = canvas.to_design({event.mouseButton.x, event.mouseButton.y});
      input.held = input.click = event.mouseButton.button == sf::Mouse::Left;
      input.right_click = event.mouseButton.button == sf::Mouse::Right;
      return true;
    case sf::Event::MouseButtonReleased: input.held = false; return true;
    case sf::Event::MouseWheelScrolled:
      input.wheel += event.mouseWheelScroll.delta > 0 ? -1 : 1;
      return false;
    case sf::Event::KeyPressed:
      input.key = event.key.code;
      input.shift = event.key.shift;
      input.control = event.key.control;
      return true;
    case sf::Event::TextEntered: input.typed += event.text.unicode; return false;
    default: return false;
  }
}

}  // namespace

bool InputQueue::waiting(sf::Window& window) {
  for (sf::Event event{}; window.pollEvent(event);) events_.push_back(event);
  return !events_.empty();
}

Input InputQueue::next(sf::Window& window, const Canvas& canvas) {
  waiting(window);
  Input input{.pointer = last_.pointer, .held = last_.held};
  // A key's letter belongs to the same frame as its press.
  for (bool done = false; !events_.empty(); events_.pop_front()) {
    if (done && events_.front().type != sf::Event::TextEntered) break;
    done = take_event(events_.front(), canvas, input) || done;
  }
  return last_ = input;
}

}  // namespace othismos
