// The client in the test's own process, with no window. It takes a frame whenever the loop runs.
#pragma once

#include "client/app/app.h"
#include "client/state/soundscapes.h"
#include "tests/driver/controls.h"
#include "tests/player/blank_canvas.h"
#include "tests/player/launch.h"

namespace othismos {

class HeadlessClient : public ClientControls {
 public:
  HeadlessClient(EventLoop& loop, const Launch& launch);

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

  void pass(float seconds);
  bool wants_to_quit() const { return app_->wants_to_quit(); }
  const std::vector<std::string>& noises() const { return sounds_.noises; }
  // Of each of those.
  const std::vector<float>& delays() const { return sounds_.delays; }
  const Soundscape& soundscape() const { return sounds_.soundscape; }
  // As it would be in a window of that many pixels, with no time passed.
  Report report_at(Point pixels, int text_scale);
  void show_as_usual();

 private:
  struct NotedSounds : Soundscapes {
    void play(const Noise& noise) override {
      if (muted) return;
      noises.push_back(noise.names.front());
      delays.push_back(noise.delay);
    }
    std::vector<std::string> noises;
    std::vector<float> delays;
  };

  float scale() const;
  void frame(float seconds, const std::optional<Event>& event = {});
  void show(Ui::Frame frame, float pixels_per_unit, const std::optional<Event>& event);
  void give(decltype(Event::what) what);
  // Once a piece of input has been given.
  void settle();

  EventLoop& loop_;
  std::filesystem::path home_;
  Point pixels_;
  Typesetter typesetter_;
  BlankCanvas canvas_{typesetter_};
  PreferencesFile preferences_;
  Keyring keyring_;
  NotedSounds sounds_;
  std::string copied_;
  Clipboard clipboard_;
  Start start_;
  std::unique_ptr<App> app_;
  std::optional<Report> report_;  // Of the last frame, once it has been asked for.
  Point mouse_;
  double clock_ = 0;
  Timer next_frame_;
};

}  // namespace othismos
