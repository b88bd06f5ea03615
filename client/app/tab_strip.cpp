#include "client/app/chrome_parts.h"
#include "client/paint/plaque.h"

namespace othismos {
namespace {

// With less, the strip leaves out the controls, the closed tabs and the matches' titles.
constexpr Em full_strip = 70_em;

TextStyle tab_type(Colour ink) { return {.size = TextSize::small, .colour = ink, .bold = true}; }

Element match_title(const Shortcut& shortcut, Colour ink) {
  TextStyle style = tab_type(ink);
  style.one_line = true;
  return text(shortcut.label, style).most_width(11_em);
}

// Tabs take no part in the order of focus: each has its own key, and a gamepad has the switcher.
Element strip_item(std::string name, Elements parts, const Shortcut& shortcut,
                   const Chrome& chrome) {
  return row(std::move(parts))
      .gap(Space::tight)
      .pad(Space::tight, Space::hair)
      .anchor(Anchor::start, Anchor::stretch)
      .name(std::move(name))
      .on_press([go = chrome.go, to = shortcut.destination] { go(to); })
      .unfocusable();
}

Element screen_tab(const View& view, const Shortcut& tab, const Chrome& chrome) {
  const bool full = view.wider_than(full_strip);
  const bool open = tab.closed.empty() || tab.shown;
  if (!open && !full) return {};
  Colour ink = open ? palette::cream : palette::dust.faded(0.7F);
  if (tab.shown) ink = palette::glaze;
  const Element cap =
      full ? key_cap(tab.action.value(), open && !tab.shown ? palette::clay : ink) : Element();
  Element item = strip_item("tab:" + tab.name, {cap, text(tab.label, tab_type(ink))}, tab, chrome)
                     .fill(tab.shown ? palette::cream : palette::glaze)
                     .lit(tab.shown);
  if (!open) item.closed(tab.closed);
  if (open && !tab.shown) item.highlight(palette::umber);
  if (tab.calls && !tab.shown) item.in_front(paint_turn_dot).tip("It is your turn there.");
  return item;
}

Element next_match_tab(const View& view, const Chrome& chrome) {
  const std::optional<Shortcut>& next = chrome.shortcuts.next_match;
  if (!next) return {};
  const bool titled =
      view.wider_than(full_strip) && (!chrome.shortcuts.summons || view.wider_than(84_em));
  const Element label =
      titled ? match_title(*next, palette::cream) : text("Next", tab_type(palette::cream));
  return strip_item("next-match", {key_cap(Action::next_match), label}, *next, chrome)
      .fill(palette::glaze)
      .highlight(palette::umber)
      .tip("Your next match: " + next->label + ". They all go on meanwhile.");
}

Element meander_band() {
  return painted([](Canvas& canvas, Box box) {
           canvas.fill(box.inset(2), palette::terracotta);
           meander(canvas, box.inset(3), palette::glaze);
         })
      .anchor(Anchor::stretch, Anchor::stretch)
      .grow();
}

}  // namespace

void paint_turn_dot(Canvas& canvas, Box box) {
  const Box dot =
      Box::around(box.at(box.width - box.height / 6, box.height / 5), box.height * 0.55F);
  canvas.draw("dot", dot, {palette::glaze});
  canvas.draw("dot", dot.inset(dot.width / 7), {palette::gold});
}

Element summons_banner(const View& view, const Chrome& chrome, bool with_title) {
  const std::optional<Shortcut>& summons = chrome.shortcuts.summons;
  if (!summons) return {};
  const float glow = 0.4F + 0.4F * std::sin(4 * view.time);
  const auto control = view.device == Device::gamepad ? Action::screens : summons->action;
  return strip_item("summons",
                    {control ? key_cap(*control, palette::glaze) : Element(),
                     text(with_title ? "Your turn:" : "Turn elsewhere", tab_type(palette::glaze)),
                     with_title ? match_title(*summons, palette::glaze) : Element()},
                    *summons, chrome)
      .anchor(Anchor::start, Anchor::centre)
      .tip("It is your turn in " + summons->label + ".")
      .behind([glow](Canvas& canvas, Box box) {
        fill_plaque(canvas, box, cut_of(box), mixed(palette::gold, palette::cream, glow));
      });
}

Element tab_strip(const View& view, const Page& page, const Chrome& chrome) {
  Element tabs = row().gap(Space::hair).anchor(Anchor::start, Anchor::stretch);
  for (const Shortcut& tab : chrome.shortcuts.tabs) tabs.add(screen_tab(view, tab, chrome));
  return row({tabs, meander_band(), summons_banner(view, chrome, view.wider_than(full_strip)),
              next_match_tab(view, chrome), page.clock})
      .gap(Space::tight)
      .pad(Space::normal, Space::none)
      .least_height(1.5_em);
}

}  // namespace othismos
