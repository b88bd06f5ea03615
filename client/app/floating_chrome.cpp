// What the tabs and the footer become on a page whose stage fills the window.
#include "client/app/chrome_parts.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

Element screens_button(const Chrome& chrome) {
  const bool calls = std::ranges::any_of(
      chrome.shortcuts.tabs, [](const Shortcut& tab) { return tab.calls && !tab.shown; });
  Element made = button("screens",
                        {.label = "Screens",
                         .action = Action::screens,
                         .tip = calls ? "It is your turn on another screen."
                                      : "The lobby, the party, the map and your other matches.",
                         .size = TextSize::small},
                        chrome.open_switcher);
  if (calls) made.in_front(paint_turn_dot);
  return raised(made);
}

Element floating_stand_in(const View& view, const Chrome& chrome) {
  if (!chrome.take_seat_back) return {};
  return column({raised(plaque(stand_in_row(view, chrome)))}).align(Anchor::centre);
}

Element floating_notice(const View& view, const Chrome& chrome) {
  if (!chrome.notice) return {};
  return column(
             {floating_panel(notice_words(view, *chrome.notice), ground_of(chrome.notice->tone))})
      .align(Anchor::centre);
}

Element floating_hints(const View& view) {
  const Elements hints = control_hints(view);
  if (hints.empty()) return {};
  return over_stage(plaque(flow(hints)))
      .pad(Space::normal, Space::tight)
      .fill(palette::glaze.faded(0.85F))
      .anchor(Anchor::end, Anchor::start);
}

}  // namespace

bool float_chrome(const View& view, const Page& page, const Chrome& chrome) {
  if (!fill_slot(page.body, Slot::screens, [&] { return screens_button(chrome); })) return false;
  fill_slot(page.body, Slot::summons, [&] {
    return raised(summons_banner(view, chrome, true)).anchor(Anchor::end, Anchor::start);
  });
  fill_slot(page.body, Slot::stand_in, [&] { return floating_stand_in(view, chrome); });
  fill_slot(page.body, Slot::notices, [&] { return floating_notice(view, chrome); });
  fill_slot(page.body, Slot::hints, [&] { return floating_hints(view); });
  return true;
}

}  // namespace othismos
