#include "client/app/screen_stack.h"

#include <set>

#include "tests/support/catch.h"

namespace othismos {
namespace {

std::string stack_in_words(const ScreenStack& stack) {
  std::string words;
  for (const Screen screen : stack.screens())
    words += (words.empty() ? "" : " ") + std::string(traits_of(screen).name);
  return words;
}

ScreenStack stack_after(const std::vector<Screen>& opened) {
  ScreenStack stack;
  for (const Screen screen : opened) stack.open(screen);
  return stack;
}

TEST_CASE("Stack: screens pile up on the menu and come off down to it") {
  ScreenStack stack = stack_after({Screen::lobby, Screen::party, Screen::settings});
  CHECK(stack_in_words(stack) == "menu lobby party settings");
  stack.pop();
  CHECK(stack.top() == Screen::party);
  for (int pops = 0; pops < 5; ++pops) stack.pop();
  CHECK(stack_in_words(stack) == "menu");
}

TEST_CASE("Stack: opening a screen that is in it goes back down to it") {
  using enum Screen;
  CHECK(stack_in_words(stack_after({lobby, party, settings, lobby})) == "menu lobby");
  CHECK(stack_in_words(stack_after({lobby, lobby})) == "menu lobby");
  CHECK(stack_in_words(stack_after({lobby, battle, menu})) == "menu");
}

TEST_CASE("Stack: it holds one place of a match and that match's asides over it") {
  using enum Screen;
  CHECK(stack_in_words(stack_after({lobby, world, town, battle})) == "menu lobby battle");
  CHECK(stack_in_words(stack_after({town, camp, journal})) == "menu town camp journal");
  CHECK(stack_in_words(stack_after({town, camp, settings, world})) == "menu world");
  CHECK(stack_in_words(stack_after({battle, party})) == "menu battle party");
}

TEST_CASE("Stack: nothing comes back to an interlude") {
  using enum Screen;
  CHECK(stack_in_words(stack_after({overture, settings})) == "menu settings");
  CHECK(stack_in_words(stack_after({lobby, transition, party})) == "menu lobby party");
}

TEST_CASE("Stack: the screens of a match that is gone are taken out from under the rest") {
  ScreenStack stack = stack_after({Screen::lobby, Screen::world, Screen::camp, Screen::settings});
  stack.drop(ScreenNeed::match);
  CHECK(stack_in_words(stack) == "menu lobby settings");
  stack.drop(ScreenNeed::nothing);
  CHECK(stack_in_words(stack) == "menu lobby");
}

TEST_CASE("Traits: each tab is its own screen's and each screen of a match has a tab") {
  for (const TabTraits& tab : screen_tabs) CHECK(tab_of(tab.screen) == &tab);
  std::set<std::string> names;
  for (int index = 0; index <= static_cast<int>(Screen::phalanx); ++index) {
    const auto screen = static_cast<Screen>(index);
    CHECK(names.insert(traits_of(screen).name).second);
    // A summons names its tab's control.
    if (of_a_match(screen)) CHECK(tab_of(screen));
  }
  CHECK(tab_of(Screen::camp)->screen == Screen::party);
  CHECK(tab_of(Screen::phalanx)->screen == Screen::battle);
  CHECK_FALSE(tab_of(Screen::settings));
}

}  // namespace
}  // namespace othismos
