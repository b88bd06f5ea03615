// Works a client by the names of its widgets, and waits for what is shown. No click or confirm is
// tried twice. A wait that lasts half a minute throws, and says what was on the screen.
#pragma once

#include <functional>
#include <memory>

#include "client/input/actions.h"
#include "tests/driver/controls.h"

namespace othismos {

class Driver {
 public:
  explicit Driver(std::unique_ptr<ClientControls> controls) : controls_(std::move(controls)) {}

  // As it is once all input so far has been taken. The next call of anything here replaces it.
  const Report& look();
  // As the enum Screen spells it.
  std::string screen();
  std::string title();
  bool sees(const std::string& name);
  // Whether that is written anywhere on the screen.
  bool reads(const std::string& part);
  // Those whose names start so.
  std::vector<Report::Widget> all(const std::string& prefix);
  // The screen, for a person to read.
  std::string describe();

  // Until it is there, open or not.
  Report::Widget find(const std::string& name);
  // Until it is there and open.
  Report::Widget await(const std::string& name);
  void await_gone(const std::string& name);
  void await_text(const std::string& part);
  void await_screen(const std::string& screen);
  void await_that(const std::string& what, const std::function<bool()>& holds);

  // These wait for the widget, and wheel it into sight. Two clicks are never taken for a double.
  void point(const std::string& name);
  void click(const std::string& name);
  void double_click(const std::string& name);
  void drag(const std::string& from, const std::string& to);
  void wheel(const std::string& name, int notches);
  // These two are wherever the mouse is.
  void click();
  void right_click();

  // By its usual key.
  void press(Action action);
  void press(Chord chord);
  // As X names it: "F5", "ctrl+a", "Return". Only a window has the likes of "dead_acute".
  void press_key(const std::string& name);
  void type(const std::string& text);

  void pad(PadButton button);
  // By its usual button.
  void pad(Action action);
  // Takes the focus to that widget with the gamepad alone, leaving a board if need be.
  void pad_to(const std::string& name);
  // And then confirms.
  void pad_press(const std::string& name);

  std::string clipboard();
  void copy(const std::string& text);
  // In pixels.
  void resize(Point size);

 protected:
  ClientControls& controls() const { return *controls_; }

 private:
  [[noreturn]] void give_up(const std::string& why);
  // Null unless it was there at the last look.
  const Report::Widget* last_seen(const std::string& name) const;
  Report::Widget wheel_into_sight(const std::string& name);

  std::unique_ptr<ClientControls> controls_;
  DriverAnswer seen_;
};

}  // namespace othismos
