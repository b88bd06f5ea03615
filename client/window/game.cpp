#include "client/window/game.h"

#include <SFML/Window/Clipboard.hpp>
#include <iostream>

#include "client/window/window_size.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

constexpr float frame_seconds = 1.F / 60;
// A burst of input is taken in one frame, unless that would freeze the picture for longer.
constexpr float longest_burst = 0.1F;
// After that long with no input and no change, the picture is painted only at that interval.
constexpr float idle_after = 0.5F;
constexpr float idle_interval = 0.12F;
// Waking to look for input is then most of what it costs, so later it does that less often too.
constexpr float dozing_after = 3;
constexpr float dozing_frame_seconds = 1.F / 25;
// SFML does not tell when a window has been uncovered, so even the same picture is shown again.
constexpr float reshow_interval = 1;

sf::String from_utf8(const std::string& words) {
  return sf::String::fromUtf8(words.begin(), words.end());
}

Clipboard system_clipboard() {
  return {.read =
              [] {
                const auto bytes = sf::Clipboard::getString().toUtf8();
                return std::string(bytes.begin(), bytes.end());
              },
          .write = [](const std::string& words) { sf::Clipboard::setString(from_utf8(words)); }};
}

Point size_of_window(const sf::Window& window) { return {window.getSize().x, window.getSize().y}; }

}  // namespace

Game::Game(Options options, const XDisplay& display, const Keyring& keyring, const Start& start,
           Stopwatch& stopwatch)
    : options_(std::move(options)),
      display_(display),
      stopwatch_(stopwatch),
      preferences_(settings_folder() / "settings.json"),
      clipboard_(system_clipboard()),
      app_(typesetter_, preferences_, keyring, speakers_, clipboard_, start) {
  if (!preferences_.trouble().empty()) std::cerr << preferences_.trouble() << '\n';
  if (!options_.driver.empty()) driver_.emplace(options_.driver);
}

void Game::play() {
  for (sf::Clock clock; !finished();) {
    const double half = options_.seconds / 2;
    if (half > 0 && stopwatch_.seconds() > half && !stopwatch_.restarted()) stopwatch_.restart();
    fit_window();
    step(std::min(clock.restart().asSeconds(), 0.25F));
    preferences_.keep();
    if (!gamepads_) gamepads_.emplace();
    // What is left of the frame goes on drawings that will be wanted later.
    const std::chrono::microseconds spare(
        (sf::seconds(frame_seconds / 2) - clock.getElapsedTime()).asMicroseconds());
    atlas_.drawings().draw_ahead(std::chrono::steady_clock::now() + spare);
    const float length = unchanged_ > dozing_after ? dozing_frame_seconds : frame_seconds;
    sf::sleep(sf::seconds(length) - clock.getElapsedTime());
  }
}

bool Game::finished() const {
  return closed_ || app_.wants_to_quit() ||
         (options_.seconds > 0 && stopwatch_.seconds() >= options_.seconds);
}

void Game::fit_window() {
  const bool full = preferences_.chosen.full_screen;
  if (full_screen_ == full) return;
  if (full) {
    if (window_.isOpen()) options_.size = size_of_window(window_);
    fill_screen();
  } else {
    open_window();
  }
  full_screen_ = full;
  events_.forget_held();
  title_.clear();
  unshown_ = reshow_interval;
}

void Game::open_window() {
  const Point desktop(display_.screen().width, display_.screen().height);
  const Point size = options_.size.value_or(usual_window_size(desktop));
  window_.create({static_cast<unsigned>(size.x), static_cast<unsigned>(size.y)}, "Othismos");
  // SFML centres its height on the desktop's width, and a window manager may leave it there.
  const int spare = std::max(0, static_cast<int>(desktop.y - size.y));
  if (window_.getPosition().y > spare) window_.setPosition({window_.getPosition().x, spare / 2});
}

// Without RANDR a display lists no modes, and SFML would crash looking for one. A window with no
// border then covers the screen.
void Game::fill_screen() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  if (desktop.isValid()) return window_.create(desktop, "Othismos", sf::Style::Fullscreen);
  window_.create(display_.screen(), "Othismos", sf::Style::None);
  window_.setPosition({0, 0});
}

// While nothing moves, the picture is painted only a few times a second, and shown only once.
void Game::step(float seconds) {
  hear_driver();
  stopwatch_.begin_frame();
  app_.update(seconds);
  speakers_.update(app_.art());
  unpainted_ += seconds;
  unshown_ += seconds;
  unchanged_ += seconds;
  gather_input(seconds);
  const bool quiet = events_.empty();
  if (!quiet) unchanged_ = 0;
  const bool idle = unchanged_ > idle_after && unpainted_ < idle_interval;
  if (idle && !request_ && title_ == app_.title()) return;

  const bool changed = paint();
  stopwatch_.end_frame(std::exchange(screen_, app_.screen()) != app_.screen());
  show(changed);
  // Some of what an event does is seen only in the frame after it.
  if (request_ && quiet) answer_driver();
}

void Game::hear_driver() {
  if (!driver_ || !gamepads_ || request_) return;
  request_ = driver_->next();
  if (!request_) return;
  catch_up_with_x();
  if (request_->tap) gamepads_->tap_virtual(*request_->tap);
  if (request_->copy) clipboard_.write(*request_->copy);
}

void Game::answer_driver() {
  if (!driver_ || !request_) return;
  catch_up_with_x();
  const char* display = std::getenv("DISPLAY");
  driver_->answer({.report = app_.report(),
                   .screen = screen_,
                   .title = title_,
                   .size = size_of_window(window_) * (1 / pixels_per_unit_),
                   .pixels_per_unit = pixels_per_unit_,
                   .clock = events_.clock(),
                   .drawn = atlas_.drawings().sharp() && !atlas_.overflowed(),
                   .clipboard = request_->paste ? clipboard_.read() : "",
                   .display = display != nullptr ? display : "",
                   .window = window_.getSystemHandle(),
                   .has_focus = window_.hasFocus()});
  request_.reset();
}

void Game::gather_input(float seconds) {
  events_.pass(seconds);
  for (sf::Event event{}; window_.pollEvent(event);) {
    closed_ = closed_ || event.type == sf::Event::Closed;
    if (event.type == sf::Event::Resized) {
      unchanged_ = 0;
      unshown_ = reshow_interval;
    }
    events_.add(event);
  }
  if (!gamepads_) return;
  const std::vector<Pressed> presses = gamepads_->poll(seconds);
  if (presses.empty()) return;
  // Every program hears a gamepad, whichever has the focus.
  if (!window_.hasFocus()) return gamepads_->stop_repeating();
  for (const Pressed& pressed : presses) events_.add(pressed);
}

// The screen takes one event each time it is laid out. Showing a picture costs far more than that,
// so of a burst's pictures only the last is shown.
bool Game::paint() {
  const sf::Clock clock;
  bool changed = false;
  for (bool more = true; more;) {
    atlas_.drawings().use(app_.art());
    const Ui::Frame frame = begin_picture();
    app_.show(frame, events_.next(pixels_per_unit_), canvas_);
    changed = canvas_.changed() || changed;
    more = !events_.empty() && !finished() && clock.getElapsedTime().asSeconds() < longest_burst;
    if (more) app_.update(0);
  }
  return changed;
}

Ui::Frame Game::begin_picture() {
  const Preferences& chosen = preferences_.chosen;
  const Point pixels = size_of_window(window_);
  pixels_per_unit_ = limited_pixels_per_unit(pixels, chosen.scale);
  canvas_.theme = {.text_scale = ratio(chosen.text_scale, 100)};
  typesetter_.begin_frame(pixels_per_unit_);
  canvas_.begin(pixels_per_unit_);
  return {.size = pixels * (1 / pixels_per_unit_),
          .theme = canvas_.theme,
          .still = chosen.still,
          .lettering = gamepads_ ? gamepads_->lettering() : PadLettering::xbox,
          .seconds = std::exchange(unpainted_, 0)};
}

void Game::show(bool changed) {
  if (std::exchange(title_, app_.title()) != app_.title()) window_.setTitle(from_utf8(title_));
  if (changed) unchanged_ = 0;
  // It has holes, so the last picture stays for a frame longer.
  if (atlas_.overflowed()) {
    unchanged_ = 0;
    return;
  }
  if (!changed && unshown_ < reshow_interval) return;
  unshown_ = 0;
  const int draw_calls = canvas_.show();
  window_.display();
  stopwatch_.note_shown(draw_calls);
}

// The answer to any question comes after all earlier events, and after all earlier drawing is done.
void Game::catch_up_with_x() const { sf::Mouse::getPosition(window_); }

}  // namespace othismos
