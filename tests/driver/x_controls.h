// Works a real client that was started with `--driver`: by xdotool, and by its virtual gamepad.
#pragma once

#include <filesystem>

#include "tests/driver/controls.h"

namespace othismos {

class XControls : public ClientControls {
 public:
  explicit XControls(std::filesystem::path socket) : socket_(std::move(socket)) {}

  // Whether a client is there.
  bool answers();

  DriverAnswer ask(const DriverRequest& request) override;
  void wait() override;
  void move_mouse(Point to) override;
  void click(int times) override;
  void hold_button(bool down) override;
  void right_click() override;
  void turn_wheel(int notches) override;
  void press_key(const std::string& name) override;
  void type(const std::string& text) override;
  void tap(PadButton button) override;
  void resize(Point pixels) override;

 private:
  void xdotool(std::vector<std::string> words) const;
  // With no window manager, nobody else gives a new window the focus.
  void focus();
  void outlast_double_click();

  std::filesystem::path socket_;
  DriverAnswer last_;
  // By the client's clock. An earlier process may have clicked just before this one's first answer.
  std::optional<double> clicked_at_;
  std::optional<Point> clicked_place_;
  Point mouse_;
};

}  // namespace othismos
