// The window, and the loop of frames.
#pragma once

#include "client/app/app.h"
#include "client/window/display.h"
#include "client/window/driver_socket.h"
#include "client/window/events.h"
#include "client/window/gamepads.h"
#include "client/window/speakers.h"
#include "client/window/stopwatch.h"
#include "client/window/window_canvas.h"

namespace othismos {

class Game {
 public:
  struct Options {
    std::optional<Point> size;     // With none, one that suits the desktop.
    double seconds = 0;            // To play for; 0 for ever.
    std::filesystem::path driver;  // A socket to answer at, unless this is empty.
  };

  Game(Options options, const XDisplay& display, const Keyring& keyring, const Start& start,
       Stopwatch& stopwatch);

  void play();

 private:
  bool finished() const;
  void fit_window();
  void open_window();
  void fill_screen();
  void step(float seconds);
  void hear_driver();
  void answer_driver();
  void gather_input(float seconds);
  // Returns whether the picture has changed.
  bool paint();
  Ui::Frame begin_picture();
  void show(bool changed);
  void catch_up_with_x() const;

  Options options_;
  const XDisplay& display_;
  Stopwatch& stopwatch_;
  std::optional<DriverSocket> driver_;
  std::optional<DriverRequest> request_;  // Until it is answered.
  PreferencesFile preferences_;
  sf::RenderWindow window_;
  Typesetter typesetter_;
  Atlas atlas_;
  WindowCanvas canvas_{typesetter_, window_, atlas_};
  Speakers speakers_{preferences_.chosen};
  Clipboard clipboard_;
  App app_;
  EventQueue events_;
  std::optional<Gamepads> gamepads_;  // Finding them takes a while, so the first picture is first.
  std::optional<bool> full_screen_;
  bool closed_ = false;
  std::string title_;
  std::string screen_;
  float pixels_per_unit_ = 1;
  float unpainted_ = 0;  // These three are in seconds.
  float unshown_ = 0;
  float unchanged_ = 0;
};

}  // namespace othismos
