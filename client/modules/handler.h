// Owns the modules, and passes update and draw to the one that is shown.
#pragma once

#include <set>

#include "client/modules/match_screens.h"
#include "client/modules/menu.h"
#include "client/state/preferences_file.h"

namespace othismos {

class Handler {
 public:
  // With an errand, it skips the overture and runs the errand at once.
  Handler(Drawings& drawings, PreferencesFile& preferences, const Keyring& keyring,
          const Menu::Start& start);

  void update(float seconds);
  void draw(Ui& ui);
  bool wants_to_quit() const { return quit_; }
  // For the window's title bar.
  std::string title() const;

 private:
  void hear(const wire::ServerFrame& frame);
  void drop_ended_matches();
  void show(Screen screen);
  bool connected() const;
  // In the match that is shown.
  bool stood_in_for() const;
  // That of the match or the table that is shown, or else the server's. Null if there is none.
  const Lore* lore_in_view() const;
  // Those of the matches that have begun, the one in hand first.
  std::vector<MatchScreens*> begun_matches() const;
  // The first that offers the screen. Null if none does.
  MatchScreens* match_offering(Screen screen) const;
  // Those in which it is the player's turn on a screen that is not shown.
  std::vector<MatchScreens*> callers() const;
  void turn_to(const MatchScreens& screens, Screen screen);
  void open_tab(Screen screen);
  void draw_tabs(Ui& ui);
  void draw_matches(Ui& ui, bool painted);
  void notify(const std::string& words);
  void take_note(const wire::ServerFrame& frame);
  void draw_notice(Ui& ui);
  void draw_talk(Ui& ui);
  bool has_own_talk() const;

  Drawings& drawings_;
  Preferences& preferences_;
  Sounds sounds_;
  Client client_;
  std::map<Screen, std::unique_ptr<Module>> modules_;
  std::map<std::string, std::unique_ptr<MatchScreens>> matches_;
  Screen shown_ = Screen::overture;
  Screen came_from_ = Screen::menu;   // To the settings or the reference.
  std::optional<std::string> draft_;  // Of something to say.
  Module* module_ = nullptr;          // The one that is shown.
  std::set<std::string> awaiting_;    // The matches that awaited the player in the last frame.
  std::string notice_;
  float notice_seconds_ = 0;
  bool quit_ = false;
};

}  // namespace othismos
