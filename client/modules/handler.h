// Owns the modules, and passes update and draw to the one that is shown.
#pragma once

#include "client/modules/menu.h"

namespace othismos {

class Handler {
 public:
  // With an errand, it skips the overture and runs the errand at once.
  Handler(Atlas& atlas, const Keyring& keyring, const Menu::Start& start);

  void update(float seconds);
  void draw(Ui& ui);
  bool wants_to_quit() const { return quit_; }

  // For the window's title bar.
  std::string title() const;

 private:
  void hear(const wire::ServerFrame& frame);
  void show(Screen screen);
  bool awaited() const;
  bool can_show(Screen screen) const;
  void announce(float seconds);
  void draw_tabs(Ui& ui);
  void draw_banner(Ui& ui);

  Atlas& atlas_;
  Client client_;
  std::map<Screen, std::unique_ptr<Module>> modules_;
  Screen shown_ = Screen::overture;
  std::set<std::string> announced_;
  float meeting_seconds_ = 0;
  std::string notice_;
  float notice_seconds_ = 0;
  bool quit_ = false;
};

}  // namespace othismos
