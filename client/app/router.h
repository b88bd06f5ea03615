// Owns the modules, and decides which of them is shown.
#pragma once

#include "client/app/match_screens.h"
#include "client/app/screen_stack.h"

namespace othismos {

class Router {
 public:
  using Modules = std::map<Screen, std::unique_ptr<Module>>;

  // `modules` has each screen that belongs to no match.
  Router(const Services& services, Modules modules, Screen first);

  void hear(const wire::ServerFrame& frame);
  // Lets the matches go on, and the one in hand claim the screen. Call each frame.
  void follow(float seconds);
  // Gives way if the shown screen has nothing left to show. None of the modules may be at work.
  void refresh();
  void pace_autoplay(float seconds);

  // One that needs a server is opened once the client has reached it.
  void open(Screen screen);
  void back();
  void resume();
  // Takes that match in hand, on that screen or else as it was left.
  void turn_to(const std::string& match, std::optional<Screen> screen);
  // In a campaign, the party is the company in its camp; and with no game on, the cards are the
  // parlour.
  void open_tab(Screen screen);

  Screen shown() const { return shown_; }
  Module& module() const { return *module_; }
  // Null unless the shown screen is a match's.
  MatchScreens* shown_match() const { return shown_match_; }
  bool connected() const;
  // That of the match or the table that is shown, or else the server's. Null if there is none.
  const Lore* lore_in_view() const;
  // The one in hand first.
  std::vector<MatchScreens*> begun_matches() const;
  // The first that offers the screen. Null if none does.
  MatchScreens* match_offering(Screen screen) const;
  // Those in which it is the player's turn on a screen that is not shown.
  std::vector<MatchScreens*> callers() const;

 private:
  void show(Screen screen);
  bool can_open(Screen screen) const;
  void await_server(Screen screen);
  std::optional<Screen> shown_of(const MatchScreens& screens) const;

  Services services_;
  Client& client_;
  Modules modules_;
  std::map<std::string, std::unique_ptr<MatchScreens>> matches_;
  ScreenStack stack_;
  Screen shown_ = Screen::menu;
  Module* module_ = nullptr;
  MatchScreens* shown_match_ = nullptr;
  std::optional<Screen> awaiting_server_;
};

}  // namespace othismos
