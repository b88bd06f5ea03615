// What the handler must know of each screen, and of the tabs that they come under.
#pragma once

#include <array>
#include <optional>

#include "client/input/actions.h"
#include "client/modules/common/navigation.h"

namespace othismos {

struct TabTraits {
  Screen screen;  // Where it leads.
  const char* name;
  const char* label;
  Action action;
  const char* closed;  // Why it leads nowhere, when it doesn't.
};

inline constexpr std::array<TabTraits, 8> screen_tabs{{
    {Screen::menu, "menu", "Menu", Action::show_menu, ""},
    {Screen::lobby, "lobby", "Lobby", Action::show_lobby, ""},
    {Screen::party, "party", "Party", Action::show_party, ""},
    {Screen::battle, "battle", "Battle", Action::show_battle, "You are in no battle."},
    {Screen::world, "map", "Map", Action::show_map, "You are in no campaign."},
    {Screen::town, "town", "Town", Action::show_town, "You are in no town."},
    {Screen::journal, "journal", "Journal", Action::show_journal, "You are in no campaign."},
    {Screen::cards, "cards", "Cards", Action::show_cards, ""},
}};

// What must be there for a screen to show anything. Each match has its own of those that need one.
enum class ScreenNeed : std::uint8_t { nothing, server, match };

enum class ScreenRole : std::uint8_t {
  place,      // Somewhere that the player goes.
  aside,      // Looked at in the midst of something else, which is not put away for it.
  interlude,  // It passes by itself, and nothing is laid round it or comes back to it.
};

struct ScreenTraits {
  const char* name;           // As the enum spells it.
  const char* title;          // For the window's title bar.
  std::optional<Screen> tab;  // The screen of the tab that it comes under.
  ScreenNeed needs;
  ScreenRole role;
};

ScreenTraits traits_of(Screen screen);
// Null if it comes under none.
const TabTraits* tab_of(Screen screen);

inline bool of_a_match(Screen screen) { return traits_of(screen).needs == ScreenNeed::match; }
// A battle of either kind, or the way into one.
inline bool of_a_battle(Screen screen) { return traits_of(screen).tab == Screen::battle; }
// The map, a town or a dungeon: where a company is between its battles and its tales.
inline bool is_abroad(Screen screen) {
  return screen == Screen::world || traits_of(screen).tab == Screen::town;
}
inline bool is_aside(Screen screen) { return traits_of(screen).role == ScreenRole::aside; }
inline bool is_interlude(Screen screen) { return traits_of(screen).role == ScreenRole::interlude; }

}  // namespace othismos
