// The window, and the loop of frames.
#pragma once

#include <iostream>

#include "client/modules/handler.h"
#include "client/window/display.h"
#include "client/window/stopwatch.h"
#include "shared/folders.h"

namespace othismos {

class Game {
 public:
  Game(sf::VideoMode mode, const XDisplay& display, const Keyring& keyring,
       const Menu::Start& start, Stopwatch& stopwatch)
      : mode_(mode),
        display_(display),
        stopwatch_(stopwatch),
        handler_(atlas_.drawings(), preferences_, keyring, start) {
    if (!preferences_.trouble().empty()) std::cerr << preferences_.trouble() << '\n';
  }

  // For ever, if no time is given.
  void play(double seconds) {
    for (sf::Clock clock; !handler_.wants_to_quit() && !ui_.input().quit &&
                          (seconds == 0 || stopwatch_.seconds() < seconds);) {
      if (seconds > 0 && stopwatch_.seconds() > seconds / 2 && !stopwatch_.restarted())
        stopwatch_.restart();
      fit_window();
      step(std::min(clock.restart().asSeconds(), 0.25F));
      preferences_.keep();
      // What is left of the frame goes on drawings that will be wanted later.
      const std::chrono::microseconds spare(
          (frame_time / 2.F - clock.getElapsedTime()).asMicroseconds());
      atlas_.drawings().draw_ahead(std::chrono::steady_clock::now() + spare);
      sf::sleep(frame_time - clock.getElapsedTime());
    }
  }

 private:
  static inline const sf::Time frame_time = sf::seconds(1.F / 60);

  void fit_window() {
    const bool full = preferences_.chosen.full_screen;
    if (std::exchange(full_screen_, full) == full) return;
    full ? fill_screen() : window_.create(mode_, "Othismos");
    title_.clear();
    unshown_ = 1;
  }

  // Without RANDR a display lists no modes, and SFML would crash looking for one. A window with no
  // border then covers the screen.
  void fill_screen() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (desktop.isValid()) return window_.create(desktop, "Othismos", sf::Style::Fullscreen);
    window_.create(display_.screen(), "Othismos", sf::Style::None);
    window_.setPosition({0, 0});
  }

  // While nothing moves, the picture is made only a few times a second, and shown only once.
  void step(float seconds) {
    stopwatch_.begin_frame();
    handler_.update(seconds);
    undrawn_ += seconds;
    unshown_ += seconds;
    unchanged_ = inputs_.waiting(window_) ? 0 : unchanged_ + seconds;
    if (unchanged_ > 0.5F && undrawn_ < 0.12F && title_ == handler_.title()) return;
    const int scale = preferences_.chosen.scale;
    canvas_.begin(scale == 0 ? 100 : ratio(std::max(100, scale), 100));
    ui_.begin(inputs_.next(window_, canvas_), std::exchange(undrawn_, 0));
    const bool new_screen = std::exchange(title_, handler_.title()) != title_;
    handler_.draw(ui_);
    ui_.finish();
    const bool changed = canvas_.changed();
    stopwatch_.end_frame(new_screen);
    if (new_screen) window_.setTitle(sf::String::fromUtf8(title_.begin(), title_.end()));
    if (changed) unchanged_ = 0;
    // Now and then all the same, since SFML does not tell when a window has been uncovered.
    if (!changed && unshown_ < 1) return;
    unshown_ = 0;
    const int draw_calls = canvas_.show();
    window_.display();
    stopwatch_.note_shown(draw_calls);
  }

  sf::VideoMode mode_;
  const XDisplay& display_;
  Stopwatch& stopwatch_;
  PreferencesFile preferences_{settings_folder() / "settings.json"};
  sf::RenderWindow window_;
  Atlas atlas_{shipped_folder() / "assets"};
  Canvas canvas_{window_, atlas_};
  Ui ui_{canvas_, preferences_.chosen};
  InputQueue inputs_;
  Handler handler_;
  std::optional<bool> full_screen_;
  std::string title_;
  float undrawn_ = 0;  // These three are in seconds.
  float unshown_ = 0;
  float unchanged_ = 0;
};

}  // namespace othismos
