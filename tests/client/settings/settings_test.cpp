#include <catch2/catch.hpp>

#include "tests/player/tour.h"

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
