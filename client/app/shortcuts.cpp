#include "client/app/shortcuts.h"

namespace othismos {
namespace {

Shortcut shortcut_to_tab(const Router& router, const TabTraits& tab) {
  const auto calls = [&](const MatchScreens* screens) {
    return screens->summons() && tab_of(*screens->summons()) == &tab;
  };
  const bool open = !of_a_match(tab.screen) || router.match_offering(tab.screen);
  return {.name = tab.name,
          .label = tab.label,
          .destination = {tab.screen},
          .action = tab.action,
          .closed = open ? "" : tab.closed,
          .shown = tab_of(router.shown()) == &tab,
          .calls = std::ranges::any_of(router.begun_matches(), calls)};
}

Shortcut shortcut_to_match(const Router& router, const MatchScreens& screens) {
  return {.name = screens.joined().match(),
          .label = screens.joined().feed()->table.title(),
          .destination = {.match = screens.joined().match()},
          .shown = &screens == router.shown_match(),
          .calls = screens.summons().has_value()};
}

Shortcut summons_to(const Router& router, const MatchScreens& screens) {
  Shortcut summons = shortcut_to_match(router, screens);
  const Screen there = screens.summons().value();
  summons.destination.screen = there;
  // Its tab may lead to another match.
  if (router.match_offering(there) == &screens) summons.action = tab_of(there)->action;
  return summons;
}

}  // namespace

Shortcuts shortcuts_in(const Router& router) {
  Shortcuts all;
  for (const TabTraits& tab : screen_tabs) all.tabs.push_back(shortcut_to_tab(router, tab));
  for (const MatchScreens* screens : router.begun_matches())
    all.matches.push_back(shortcut_to_match(router, *screens));
  if (std::ssize(all.matches) > (router.shown_match() ? 1 : 0)) {
    // The one that has lain longest, so that the action goes round them all.
    all.next_match = router.shown_match() ? all.matches.back() : all.matches.front();
    all.next_match->action = Action::next_match;
  }
  const std::vector<MatchScreens*> calling = router.callers();
  if (!calling.empty() && !is_interlude(router.shown()))
    all.summons = summons_to(router, *calling.front());
  return all;
}

void take_shortcut(Router& router, const Destination& destination) {
  if (destination.match.empty()) return router.open_tab(destination.screen.value());
  router.turn_to(destination.match, destination.screen);
}

}  // namespace othismos
