// Someone at the client, who finds things by their names and waits for what is shown. Nothing is
// ever tried twice. A wait that lasts half a minute throws, and says what was on the screen.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/input/actions.h"
#include "client/input/events.h"
#include "client/state/sounds.h"
#include "client/ui/report.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {

// Settings under which the client keeps nobody waiting.
constexpr const char* brisk = R"({"pace": 800, "reduced_motion": true})";

struct Launch {
  std::optional<Address> server;  // With none, it hosts its own.
  std::string name = "Leonidas";
  std::string settings = brisk;  // Its file, unless this is empty.
  std::string quick;             // These three are as the flags of those names.
  std::string watch;
  std::string replay;
  std::filesystem::path home;  // One that an earlier player left, in place of a fresh one.
  Point size{1280, 720};
  // The real program on a display of its own, worked through X and SDL. Otherwise the same client
  // runs in this process, with no window.
  bool window = false;
  int text_scale = 0;  // In percent, in place of that of the settings.
  // These are for a window. Its display has the window's size unless one is given.
  std::optional<Point> desktop;
  Words screen_flags;  // For Xvfb.
};

class Player {
 public:
  // The loop, which serves the test's guests, runs while the player waits.
  Player(EventLoop& loop, const Launch& launch);
  ~Player();

  // As it is once all input so far has been taken.
  const Report& look();
  // As the enum Screen spells it.
  std::string screen();
  bool sees(const std::string& name);
  // Whether that is written anywhere on the screen.
  bool reads(const std::string& part);
  // Those whose names start so.
  std::vector<Report::Widget> all(const std::string& prefix);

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

  // Lays the screen out at four sizes and two text scales, and fails the test on any of the
  // report's faults. Then it is as it was. It is for a player with no window.
  void check_layout();
  // With a window, it leaves a picture in build/screenshots. Without, it does nothing.
  void shoot(const std::string& name);

  // With these a guest shares the player's account, and sees what the player sees.
  Link::Settings credentials() const;
  std::filesystem::path home() const;
  std::string clipboard();
  void copy(const std::string& text);
  // The text of its settings file.
  std::string settings() const;
  std::string title();
  bool has_quit();
  // In pixels.
  void resize(Point size);

  // These are for a player with no window. Its time runs whenever the loop does, and far faster
  // than the server's.
  void pass(float seconds);
  const std::vector<Sounds::Noise>& noises() const;

  // These are for a window: its standard error, and a hash of a widget's pixels.
  std::string errors() const;
  std::string digest(const std::string& name);
};

}  // namespace othismos
