// The X display, asked what it can do before SFML, which crashes on what it lacks, goes near it.
#pragma once

#include <SFML/Window/VideoMode.hpp>
#include <memory>

namespace othismos {

// It stays open as long as this object, as an X server may reset when its last client goes.
class XDisplay {
 public:
  // Throws std::runtime_error, with a sentence for the player, if no window can be drawn there.
  XDisplay();

  sf::VideoMode screen() const;

 private:
  // Xlib's headers define macros with names such as Status and None, so its type is not named here.
  std::unique_ptr<void, void (*)(void*)> display_;
};

}  // namespace othismos
