// A Ui with one made-up screen, and no client behind it.
#pragma once

#include "client/ui/ui.h"
#include "client/ui/widgets.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {

class UiBench {
 public:
  explicit UiBench(std::function<Element(const View&)> build) : build_(std::move(build)) {}

  // Shows a frame, that long after the last.
  const Report& look(float seconds = 0, const std::optional<Event>& event = std::nullopt) {
    clock_ += seconds;
    typesetter_.begin_frame(1);
    ui_.begin({.size = size, .theme = theme, .seconds = seconds});
    ui_.lay_out(screen, build_(ui_.view()));
    if (event) {
      ui_.give({event->what, clock_});
      ui_.lay_out(screen, build_(ui_.view()));
    }
    ui_.paint(canvas_);
    return report_ = ui_.report();
  }

  Report::Widget widget(const std::string& name) {
    const auto found = std::ranges::find(look().widgets, name, &Report::Widget::name);
    INFO(name);
    REQUIRE(found != report_.widgets.end());
    return *found;
  }
  Box box(const std::string& name) { return widget(name).box; }
  std::string focus() { return look().focused; }

  void press(const Control& control, bool repeated = false) {
    look(0, Event{Pressed{control, repeated}});
  }
  void press(Key key) { press(Chord{key}); }
  void type(const std::string& letters) { look(0, Event{Typed{letters}}); }
  void point(Pointed pointed, float after = 0) { look(after, Event{pointed}); }
  void click(Point at, float after = 1) {
    point({Pointed::Kind::press, at}, after);
    point({Pointed::Kind::release, at});
  }

  Point size{1280, 720};
  Theme theme;
  Bindings bindings;
  std::string screen = "first";

 private:
  std::function<Element(const View&)> build_;
  Typesetter typesetter_;
  BlankCanvas canvas_{typesetter_};
  Ui ui_{typesetter_, bindings, {}};
  Report report_;
  double clock_ = 0;
};

}  // namespace othismos
