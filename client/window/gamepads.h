// The gamepads that are plugged in. SDL is used for these alone, for its database of their layouts.
#pragma once

#include <map>
#include <memory>

#include "client/input/bindings.h"
#include "client/window/pad_state.h"

union SDL_Event;

namespace othismos {

class Gamepads {
 public:
  // If SDL can't start, that is said on standard error, and there are never any presses.
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  // Of all pads, since the last call.
  std::vector<Pressed> poll(float seconds);
  void stop_repeating();
  // Of the pad last used.
  PadLettering lettering() const { return lettering_; }

  // For the driver: presses and lets go on a virtual pad, which is plugged in at the first call.
  void tap_virtual(PadButton button);

 private:
  struct Pad;

  void read_events();
  void read(const SDL_Event& event);
  void plug_in(int index);

  bool started_ = false;
  std::map<int, std::unique_ptr<Pad>> pads_;  // By SDL's instance number.
  int virtual_ = -1;
  PadLettering lettering_ = PadLettering::xbox;
};

}  // namespace othismos
