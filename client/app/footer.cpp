#include "client/app/chrome_parts.h"

namespace othismos {
namespace {

// A mark as well as a colour, for whoever can't tell the colours apart.
struct ToneLook {
  const char* mark;
  Colour tint;
  Colour ground;
};

ToneLook look_of(Tone tone) {
  switch (tone) {
    case Tone::success: return {"spark", palette::laurel, Colour{0x35421F}};
    case Tone::trouble: return {"warning", {}, palette::wine};
    case Tone::news: break;
  }
  return {"diamond", palette::foam, palette::sea};
}

Element control_hint(const View& view, Action action, const char* label) {
  if (view.hint(action).empty()) return {};
  return row({key_cap(action), text(label, style::faint)}).gap(Space::tight);
}

// With large text much is out of sight, and only a mouse has a wheel.
Element scrolling_hint(const View& view) {
  if (!view.can_scroll || view.device == Device::mouse) return {};
  return control_hint(
      view, view.device == Device::gamepad ? Action::scroll_down : Action::page_down, "More");
}

// What a folded masthead has no room for.
Element masthead_remainder(const Page& page) {
  const TextStyle style{.size = TextSize::small, .colour = palette::clay, .one_line = true};
  return row({text(page.subtitle, style).name("subtitle"), spacer(),
              text(page.score, style).name("score")})
      .grow();
}

Element footer_button(const std::string& name, Action action, const char* label,
                      const Callback& press) {
  if (!press) return {};
  return row({key_cap(action), text(label, style::small)})
      .gap(Space::tight)
      .pad(Space::tight, Space::hair)
      .highlight(palette::umber)
      .name("footer:" + name)
      .on_press(press)
      .unfocusable();
}

Element footer_start(const View& view, const Page& page, const Chrome& chrome) {
  if (chrome.notice) return notice_words(view, *chrome.notice);
  const bool folded = view.cramped() && !(page.subtitle.empty() && page.score.empty());
  return folded ? masthead_remainder(page) : row(control_hints(view)).gap(Space::loose).grow();
}

}  // namespace

Colour ground_of(Tone tone) { return look_of(tone).ground; }

// A server may send any amount, and the page must keep its room.
Element notice_words(const View& view, const Notice& notice) {
  const ToneLook look = look_of(notice.tone);
  const TextStyle style{.size = TextSize::small, .bold = !view.cramped()};
  return row({picture(look.mark, 1_em, {look.tint}),
              scroll("notice-lines", text(notice.words, style).name("notice"))
                  .unfocusable()
                  .most_height(3.6_em)
                  .grow()})
      .grow();
}

Elements control_hints(const View& view) {
  if (view.device == Device::mouse) return {};
  const bool steps = (view.on_board || view.on_chooser) && !view.hint(Action::next).empty();
  const Element stepping = row({key_cap(Action::previous), key_cap(Action::next),
                                text(view.on_board ? "Targets" : "Panels", style::faint)});
  Elements hints{view.can_choose ? control_hint(view, Action::confirm, "Choose") : Element(),
                 steps ? Element(stepping).gap(Space::tight) : Element(),
                 view.has_board
                     ? control_hint(view, Action::buttons, view.on_board ? "Buttons" : "Board")
                     : Element()};
  std::erase_if(hints, [](const Element& hint) { return !hint; });
  return hints;
}

Element footer_line(const View& view, const Page& page, const Chrome& chrome) {
  if (chrome.interlude && !chrome.notice) return {};
  Element line = row({footer_start(view, page, chrome)})
                     .pad(Space::normal, Space::none)
                     .least_height(1.5_em)
                     .fill(chrome.notice ? ground_of(chrome.notice->tone) : palette::panel);
  if (chrome.interlude) return line;
  if (view.cramped() || page.title.empty()) line.add(summons_banner(view, chrome, !view.cramped()));
  if (view.cramped() && !chrome.notice) line.add(scrolling_hint(view));
  if (!view.cramped()) line.add(footer_button("talk", Action::talk, "Talk", chrome.talk));
  if (!view.cramped() || !(chrome.notice || chrome.shortcuts.summons))
    line.add(footer_button("back", Action::back, "Back", chrome.back));
  return line.add(footer_button("screens", Action::screens, "Screens", chrome.open_switcher));
}

}  // namespace othismos
