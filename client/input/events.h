// What the player does, with no word of which library reported it.
#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <cstdint>
#include <string>
#include <variant>

#include "client/paint/geometry.h"

namespace othismos {

// Only the numbering is SFML's: nothing here links to it.
using Key = sf::Keyboard::Key;

struct Chord {
  Key key = Key::Unknown;
  bool shift = false;
  bool control = false;

  bool operator==(const Chord&) const = default;
};

enum class MouseButton : std::uint8_t { right, middle, back, forward };

// By place, as on an Xbox pad. The left stick counts as the cross.
enum class PadButton : std::uint8_t {
  south,
  east,
  west,
  north,
  select,
  start,
  left_shoulder,
  right_shoulder,
  left_trigger,
  right_trigger,
  left_stick,
  right_stick,
  up,
  down,
  left,
  right,
  right_stick_up,
  right_stick_down,
  right_stick_left,
  right_stick_right,
};

// Whatever an action can be bound to. The left mouse button always points, so it is none.
using Control = std::variant<Chord, MouseButton, PadButton>;

enum class Device : std::uint8_t { mouse, keyboard, gamepad };

struct Pressed {
  Control control;
  bool repeated = false;  // It is being held down.
};

// UTF-8, after any dead keys. It follows the press of its key.
struct Typed {
  std::string text;
};

// Of the mouse and its left button. The place is in design units.
struct Pointed {
  enum class Kind : std::uint8_t { move, press, release, wheel };

  Kind kind = Kind::move;
  Point at;
  int wheel = 0;  // Notches, downwards.
};

struct Event {
  std::variant<Pressed, Typed, Pointed> what;
  double seconds = 0;  // When it came, by any steady clock.
};

}  // namespace othismos
