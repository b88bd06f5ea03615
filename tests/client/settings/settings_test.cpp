#include "client/state/preferences_file.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A key that is bound anew is obeyed, hinted at, and kept over a restart") {
  EventLoop loop;
  Launch launch;
  {
    Player player(loop, launch);
    launch.home = player.home();
    player.press(Action::settings);
    player.click("keys:back");
    player.press(Chord{Key::Backspace});
    CHECK(player.await("done").text == "Backspace\nDone");
    player.await_that("the file",
                      [&] { return player.settings().find("Backspace") != std::string::npos; });
  }
  launch.settings.clear();
  Player player(loop, launch);
  player.press(Action::settings);
  player.press(Chord{Key::Escape});
  CHECK(player.screen() == "settings");
  player.press(Chord{Key::Backspace});
  player.await_screen("menu");
}

TEST_CASE("A gamepad alone enlarges the text and rebinds itself") {
  EventLoop loop;
  Player player(loop, {});
  player.pad_press("settings");
  const float height = player.await("done").box.height;
  player.pad_to("text-scale");
  player.pad(Action::left);
  CHECK(player.find("text-scale").text == "200%");
  CHECK(player.await("done").box.height > 1.5F * height);
  player.pad(Action::next);
  player.pad_press("pad:talk");
  player.pad(PadButton::right_stick_left);
  CHECK(player.await("pad:talk").text == "RS←");
}

TEST_CASE("Two windows keep each other's settings") {
  const ScratchFolder home;
  const std::filesystem::path file = home.path() / "settings.json";
  PreferencesFile first(file);
  PreferencesFile second(file);
  first.chosen.text_scale = 200;
  first.chosen.bindings.bind(Action::undo, Chord{Key::U});
  first.keep();
  second.chosen.full_screen = true;
  second.chosen.bindings.bind(Action::mute, Chord{Key::K});
  second.keep();

  Preferences both = first.chosen;
  both.full_screen = true;
  both.bindings.bind(Action::mute, Chord{Key::K});
  CHECK(PreferencesFile(file).chosen == both);
}

TEST_CASE("A binding that would leave other orders with no button is asked about first") {
  EventLoop loop;
  Player player(loop, {});
  player.pad_press("settings");
  const auto bind_talk_to = [&](PadButton button) {
    player.pad_press("pad:talk");
    player.pad(button);
  };
  bind_talk_to(PadButton::west);
  CHECK_THAT(player.await("question").text, Contains("End turn"));
  player.pad_press("decline");
  CHECK(player.await("pad:talk").text == "—");
  bind_talk_to(PadButton::west);
  player.pad_press("agree");
  CHECK(player.await("pad:talk").text == "X");
  // Its own button takes it off again.
  bind_talk_to(PadButton::west);
  CHECK(player.await("pad:talk").text == "—");
}

TOUR("settings") {
  EventLoop loop;
  Player player(loop, tour.launch());
  player.press(Action::settings);
  tour.stop(player, "settings");
  if (player.sees("pane:1")) player.click("pane:1");
  player.click("group:less");
  tour.stop(player, "settings-controls");
  player.click("keys:other_side");
  player.press(Chord{Key::Backspace, true, true});
  tour.stop(player, "settings-rebound");
  player.click("pad:other_side");
  tour.stop(player, "settings-rebinding");
}

}  // namespace
}  // namespace othismos
