#include "client/app/chrome.h"

namespace othismos {
namespace {

Callback going_to(const Chrome& chrome, const Destination& destination) {
  return [go = chrome.go, destination] { go(destination); };
}

Element switcher_tab(const Shortcut& tab, const Chrome& chrome) {
  const bool calls = tab.calls && !tab.shown;
  Element item = button("switch:" + tab.name,
                        {.label = tab.label + (calls ? " •" : ""),
                         .closed = tab.shown ? "" : tab.closed,
                         .lit = tab.shown,
                         .tip = calls ? "It is your turn there." : ""},
                        going_to(chrome, tab.destination));
  if (tab.shown && !chrome.shortcuts.summons) item.first_focus();
  return item;
}

Element switcher_match(const Shortcut& match, const Chrome& chrome) {
  const std::optional<Shortcut>& summons = chrome.shortcuts.summons;
  const bool summoning = summons && summons->name == match.name;
  const TextStyle turn{.size = TextSize::small, .colour = palette::gold, .bold = true};
  Element item =
      list_item("switch-match:" + match.name,
                row({text(match.label, {.bold = true, .one_line = true}).grow(),
                     text(match.calls ? "Your turn" : "", turn)}),
                match.shown, going_to(chrome, (summoning ? *summons : match).destination));
  if (summoning) item.first_focus();
  return item;
}

Element switcher_extras(const Chrome& chrome) {
  const auto extra = [](const std::string& name, const char* label, const Callback& press) {
    if (!press) return Element();
    return button("switch:" + name, {.label = label, .size = TextSize::small}, press);
  };
  return grid(6.5_em, 4,
              {extra("talk", "Talk", chrome.talk),
               extra("settings", "Settings", going_to(chrome, {Screen::settings})),
               extra("reference", "Reference", going_to(chrome, {Screen::reference})),
               extra("mute", chrome.muted ? "Unmute" : "Mute", chrome.toggle_sound)});
}

}  // namespace

Element screen_switcher(const View& view, const Page& page, const Chrome& chrome,
                        Callback dismiss) {
  Element tabs = grid(6.5_em, 4);
  for (const Shortcut& tab : chrome.shortcuts.tabs) tabs.add(switcher_tab(tab, chrome));
  Element body = column({tabs});
  if (!chrome.shortcuts.matches.empty()) body.add(text("Your matches", style::label));
  for (const Shortcut& match : chrome.shortcuts.matches) body.add(switcher_match(match, chrome));
  Element club = flow().gap(Space::tight);
  for (const ClubTab& tab : chrome.club) {
    if (tab.screen == Screen::lobby) continue;
    club.add(button("switch:" + tab.name, {.label = tab.label, .size = TextSize::small},
                    going_to(chrome, {tab.screen}))
                 .grow());
  }
  body.add(rule()).add(chrome.club.empty() ? Element() : club).add(switcher_extras(chrome));
  // A folded screen may have shortened these, and a gamepad can't point at them for their tips.
  if (view.cramped()) {
    for (const std::string& words : {page.title, page.subtitle, page.status, page.score})
      body.add(text(words, style::faint));
  }
  return dialog("switcher", "Screens", body, {}, std::move(dismiss), 32_em);
}

}  // namespace othismos
