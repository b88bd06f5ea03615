// A client's mouse, keyboard and gamepad, and a sight of its screen. Places are in design units.
#pragma once

#include "client/window/driver_messages.h"

namespace othismos {

class ClientControls {
 public:
  ClientControls() = default;
  ClientControls(const ClientControls&) = delete;
  ClientControls& operator=(const ClientControls&) = delete;
  virtual ~ClientControls() = default;

  // As it is once all input so far has been taken. Throws if the client has gone.
  virtual DriverAnswer ask(const DriverRequest& request) = 0;
  // Lets a moment pass.
  virtual void wait() = 0;

  virtual void move_mouse(Point to) = 0;
  // The first is never taken for the second of an earlier pair.
  virtual void click(int times) = 0;
  virtual void hold_button(bool down) = 0;
  virtual void right_click() = 0;
  virtual void turn_wheel(int notches) = 0;
  // As X names it.
  virtual void press_key(const std::string& name) = 0;
  virtual void type(const std::string& text) = 0;
  virtual void tap(PadButton button) = 0;
  virtual void resize(Point pixels) = 0;

  // Whatever else may explain a failure.
  virtual std::string evidence() { return ""; }
};

}  // namespace othismos
