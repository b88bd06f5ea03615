#include "client/app/screen_traits.h"

#include <algorithm>
#include <stdexcept>

namespace othismos {

// A switch with no default, so that the compiler finds a screen that has been left out.
ScreenTraits traits_of(Screen screen) {
  using enum ScreenNeed;
  using enum ScreenRole;
  switch (screen) {
    case Screen::overture: return {"overture", "", {}, nothing, interlude};
    case Screen::menu: return {"menu", "Menu", Screen::menu, nothing, place};
    case Screen::servers: return {"servers", "Servers", {}, nothing, place};
    case Screen::settings: return {"settings", "Settings", {}, nothing, aside};
    case Screen::replays: return {"replays", "Replays", {}, nothing, place};
    case Screen::trial: return {"trial", "Trying", {}, nothing, place};
    case Screen::lobby: return {"lobby", "Lobby", Screen::lobby, server, place};
    case Screen::people: return {"people", "People", Screen::lobby, server, place};
    case Screen::ladder: return {"ladder", "Ladder", Screen::lobby, server, place};
    case Screen::profile: return {"profile", "Profile", Screen::lobby, server, aside};
    case Screen::tournaments: return {"tournaments", "Tournaments", Screen::lobby, server, place};
    case Screen::bracket: return {"bracket", "Tournament", Screen::lobby, server, place};
    case Screen::docket: return {"docket", "Order", Screen::lobby, server, place};
    case Screen::party: return {"party", "Party", Screen::party, server, place};
    case Screen::levy: return {"levy", "Levy", {}, server, place};
    case Screen::parlour: return {"parlour", "Parlour", Screen::cards, server, place};
    case Screen::school: return {"school", "Lessons", {}, server, place};
    case Screen::reference: return {"reference", "Reference", {}, server, aside};
    case Screen::camp: return {"camp", "Camp", Screen::party, match, aside};
    case Screen::world: return {"world", "Map", Screen::world, match, place};
    case Screen::town: return {"town", "Town", Screen::town, match, place};
    case Screen::dungeon: return {"dungeon", "Dungeon", Screen::town, match, place};
    case Screen::journal: return {"journal", "Journal", Screen::journal, match, aside};
    case Screen::tale: return {"tale", "Tale", Screen::world, match, place};
    case Screen::cards: return {"cards", "Cards", Screen::cards, match, place};
    case Screen::draft: return {"draft", "Draft", Screen::battle, match, place};
    case Screen::transition: return {"transition", "To arms", Screen::battle, match, interlude};
    case Screen::battle: return {"battle", "Battle", Screen::battle, match, place};
    case Screen::phalanx: return {"phalanx", "Phalanx", Screen::battle, match, place};
  }
  throw std::logic_error("There is no such screen.");
}

const TabTraits* tab_of(Screen screen) {
  const std::optional<Screen> tab = traits_of(screen).tab;
  return tab ? std::ranges::find(screen_tabs, *tab, &TabTraits::screen) : nullptr;
}

}  // namespace othismos
