// What the player has chosen in Settings.
#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <array>
#include <map>
#include <optional>
#include <string>

namespace othismos {

using Key = sf::Keyboard::Key;

// Empty for a key that can't be bound.
std::string name_of(Key key);
std::optional<Key> key_named(const std::string& name);

struct Preferences {
  int effects = 80;  // These three are in percent.
  int music = 40;
  int pace = 100;
  int scale = 0;       // The most that the picture is enlarged, in percent; 0 to fill the window.
  bool still = false;  // Reduced motion.
  bool full_screen = false;
  std::map<Key, Key> keys;  // For a usual key, the one that does its work.

  Key bound(Key usual) const { return keys.contains(usual) ? keys.at(usual) : usual; }
  // Whatever had that key gets this one's, so nothing is ever left without.
  void bind(Key usual, Key key);

  bool operator==(const Preferences&) const = default;
};

}  // namespace othismos
