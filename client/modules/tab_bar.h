// The strip under every masthead: a tab for each screen, the banner, and the way to other matches.
#pragma once

#include "client/modules/module.h"

namespace othismos {

struct Tab {
  Screen screen;
  const char* name;
  const char* closed;
};

// F1 opens the first, F2 the second, and so on.
inline constexpr std::array<Tab, 8> tabs{{{Screen::menu, "Menu", ""},
                                          {Screen::lobby, "Lobby", ""},
                                          {Screen::party, "Party", ""},
                                          {Screen::battle, "Battle", "You are in no battle."},
                                          {Screen::world, "Map", "You are in no campaign."},
                                          {Screen::town, "Town", "You are in no town."},
                                          {Screen::journal, "Journal", "You are in no campaign."},
                                          {Screen::cards, "Cards", ""}}};

// The index of the tab that a screen comes under.
int tab_of(Screen screen);

struct TabState {
  bool open = true;
  bool shown = false;
  bool calls = false;  // It is the player's turn there.
};

// Each of these returns whether it was chosen.
bool draw_tab(Ui& ui, int index, const TabState& state);
bool draw_summons(Ui& ui, bool on_the_strip, const std::string& words);
bool draw_next_match(Ui& ui, const std::string& title);

void paint_notice(Canvas& canvas, const std::string& words);

constexpr Key key_of_tab(int index) { return static_cast<Key>(Key::F1 + index); }

}  // namespace othismos
