#include "client/window/events.h"

#include <SFML/System/Utf.hpp>

namespace othismos {
namespace {

bool is_modifier(Key key) { return key >= Key::LControl && key <= Key::RSystem; }

bool is_move(const Event& event) {
  const auto* pointed = std::get_if<Pointed>(&event.what);
  return pointed != nullptr && pointed->kind == Pointed::Kind::move;
}

}  // namespace

void EventQueue::pass(float seconds) { clock_ += std::min(seconds, 0.1F); }

void EventQueue::add(const sf::Event& event) {
  using enum Pointed::Kind;
  switch (event.type) {
    case sf::Event::KeyPressed: return press_key(event.key);
    case sf::Event::KeyReleased: held_.erase(event.key.code); return;
    case sf::Event::TextEntered: return type(event.text.unicode);
    case sf::Event::LostFocus: return forget_held();
    case sf::Event::MouseMoved: return point({move, {event.mouseMove.x, event.mouseMove.y}});
    case sf::Event::MouseLeft:
      if (!dragging_) point({move, {-100, -100}});
      return;
    case sf::Event::MouseButtonPressed: return press_button(event.mouseButton);
    case sf::Event::MouseButtonReleased:
      if (event.mouseButton.button != sf::Mouse::Left) return;
      dragging_ = false;
      return point({release, {event.mouseButton.x, event.mouseButton.y}});
    case sf::Event::MouseWheelScrolled: {
      const auto& turn = event.mouseWheelScroll;
      if (turn.wheel == sf::Mouse::VerticalWheel)
        point({wheel, {turn.x, turn.y}, turn.delta > 0 ? -1 : 1});
      return;
    }
    default: return;
  }
}

void EventQueue::add(const Pressed& pressed) { events_.push_back({pressed, clock_}); }

void EventQueue::forget_held() {
  held_.clear();
  shortcut_ = false;
}

std::optional<Event> EventQueue::next(float pixels_per_unit) {
  if (events_.empty()) return std::nullopt;
  Event event = std::move(events_.front());
  events_.pop_front();
  if (auto* pointed = std::get_if<Pointed>(&event.what))
    pointed->at = pointed->at * (1 / pixels_per_unit);
  return event;
}

void EventQueue::press_key(const sf::Event::KeyEvent& key) {
  // Remote desktops and Windows keyboards report AltGr as Control with Alt. It only writes.
  const bool alt_gr = key.control && key.alt;
  shortcut_ = !alt_gr && (key.control || key.alt || key.system);
  if (key.code == Key::Unknown || is_modifier(key.code)) return;
  const bool repeated = !held_.insert(key.code).second;
  // The likes of Alt+F4 and Alt+Tab are the desktop's.
  if (key.alt || key.system) return;
  add(Pressed{Chord{key.code, key.shift, key.control}, repeated});
}

void EventQueue::type(char32_t letter) {
  const bool is_control_code = letter < U' ' || (letter >= 0x7F && letter < 0xA0);
  if (shortcut_ || is_control_code) return;
  Typed typed;
  sf::Utf8::encode(letter, std::back_inserter(typed.text));
  events_.push_back({std::move(typed), clock_});
}

void EventQueue::press_button(const sf::Event::MouseButtonEvent& button) {
  switch (button.button) {
    case sf::Mouse::Left:
      dragging_ = true;
      return point({Pointed::Kind::press, {button.x, button.y}});
    case sf::Mouse::Right: return add(Pressed{MouseButton::right});
    case sf::Mouse::Middle: return add(Pressed{MouseButton::middle});
    case sf::Mouse::XButton1: return add(Pressed{MouseButton::back});
    case sf::Mouse::XButton2: return add(Pressed{MouseButton::forward});
    default: return;
  }
}

void EventQueue::point(const Pointed& pointed) {
  const Event event{pointed, clock_};
  if (is_move(event) && !events_.empty() && is_move(events_.back())) events_.pop_back();
  events_.push_back(event);
}

}  // namespace othismos
