#include "client/modules/tab_bar.h"

#include <fmt/format.h>

namespace othismos {
namespace {

constexpr Box first_tab(15, 69, 86, 22);

// Tabs take no part in the order of focus: each has its own key.
void paint_tab(Ui& ui, Box box, const std::string& key, const std::string& name,
               const TabState& state) {
  const Colour ink = state.shown  ? palette::glaze
                     : state.open ? palette::cream
                                  : palette::dust.faded(0.6F);
  ui.canvas.fill(box.part(-2, 0, box.width + 4, box.height), palette::glaze);
  ui.canvas.fill(box, state.shown                  ? palette::cream
                      : state.open && ui.over(box) ? palette::umber
                                                   : palette::glaze);
  ui.canvas.text(key, box.at(6, 11),
                 {12, state.open && !state.shown ? palette::clay : ink, Align::left, true});
  ui.canvas.text(name, box.at(box.width / 2 + 9, 11),
                 {15, ink, Align::centre, true, 0, box.width - 28});
  if (!state.calls || state.shown) return;
  ui.canvas.draw("dot", Box::around(box.at(box.width - 3, 2), 14), {palette::glaze});
  ui.canvas.draw("dot", Box::around(box.at(box.width - 3, 2), 10), {palette::gold});
}

}  // namespace

int tab_of(Screen screen) {
  if (screen == Screen::camp) screen = Screen::party;
  if (screen == Screen::parlour) screen = Screen::cards;
  if (screen == Screen::tale) screen = Screen::world;
  if (screen >= Screen::transition) screen = Screen::battle;
  return static_cast<int>(std::ranges::find(tabs, screen, &Tab::screen) - tabs.begin());
}

bool draw_tab(Ui& ui, int index, const TabState& state) {
  const Box box = first_tab.across(index, 2);
  paint_tab(ui, box, ui.key_name(key_of_tab(index)), tabs[index].name, state);
  if (!state.open) ui.tip(box, tabs[index].closed);
  return state.open && ui.clicked(box);
}

bool draw_summons(Ui& ui, bool on_the_strip, const std::string& words) {
  const Box box = on_the_strip ? Box(724, 64, 356, 30) : Box(914, 98, 356, 30);
  ui.canvas.fill(box, palette::gold);
  ui.canvas.fill(box, palette::cream.faded(0.4F + 0.4F * std::sin(4 * ui.time())));
  ui.canvas.frame(box, palette::glaze);
  ui.canvas.text(words, box.centre(), {17, palette::glaze, Align::centre, true, 0, box.width - 16});
  return ui.clicked(box);
}

bool draw_next_match(Ui& ui, const std::string& title) {
  const Box box(1087, 69, 178, 22);
  paint_tab(ui, box, ui.key_name(Key::F9), title, {});
  ui.tip(box, "Your next match. They all go on meanwhile.");
  return ui.clicked(box);
}

void paint_notice(Canvas& canvas, const std::string& words) {
  const Type type{17, palette::cream, Align::centre, true, 0, 1200};
  const float width = std::min(type.fit, canvas.measure(words, type)) + 40;
  const Box box(640 - width / 2, 98, width, 30);
  canvas.fill(box, palette::wine);
  canvas.frame(box, palette::glaze);
  canvas.text(words, box.centre(), type);
}

}  // namespace othismos
