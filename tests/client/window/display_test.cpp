// The real window, with real input, on displays of several kinds.

#include "tests/player/player.h"
#include "tests/player/windowed_client.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

void await_painted(Player& player, Box area) {
  player.await_that("the window to cover " + size_text(area.size()),
                    [&] { return player.painted_area() == area; });
}

TEST_CASE("The window fills a screen that has no RANDR") {
  EventLoop loop;
  Player player(loop, {.settings = R"({"full_screen": true, "reduced_motion": true})",
                       .size = {640, 360},
                       .window = true,
                       .desktop = Point(1280, 720),
                       .screen_flags = {"-extension", "RANDR"}});
  player.press(Action::settings);
  player.await_screen("settings");
  await_painted(player, {0, 0, 1280, 720});
  player.press(Action::full_screen);
  await_painted(player, {320, 180, 640, 360});
  CHECK(player.title() == "Othismos: Settings");
}

TEST_CASE("A missing display gives a plain message") {
  const ScratchFolder home;
  Process client(
      {"env", "-u", "DISPLAY", "XDG_DATA_HOME=" + home.path().string(), program("othismos")});
  CHECK(client.wait() == 1);
  CHECK_THAT(client.errors(), Contains("no display"));
}

TEST_CASE("A display with no GLX gives a plain message") {
  const Process screen(virtual_screen({1280, 720}, {"-extension", "GLX"}));
  const ScratchFolder home;
  Process client({"env", "DISPLAY=:" + screen.first_line(), "XDG_DATA_HOME=" + home.path().string(),
                  program("othismos")});
  CHECK(client.wait() == 1);
  CHECK_THAT(client.errors(), Contains("no OpenGL (GLX)"));
}

TEST_CASE("A resize lays the screen out anew and fills the window") {
  EventLoop loop;
  Player player(loop, {.window = true, .desktop = Point(2000, 1000)});
  CHECK(player.await("lead").box.centre().x == Approx(640).margin(8));
  // At this height a unit is still a pixel.
  player.resize({1900, 800});
  await_painted(player, {0, 0, 1900, 800});
  CHECK(player.await("lead").box.centre().x == Approx(950).margin(8));
  CHECK(player.look().faults.empty());
  // And at this one it is half of one, which the mouse must allow for.
  player.resize({640, 360});
  await_painted(player, {0, 0, 640, 360});
  player.click("settings");
  player.await_screen("settings");
}

TEST_CASE("A real double click acts once") {
  EventLoop loop;
  Player player(loop, {.window = true});
  player.double_click("campaign");
  CHECK(player.look().modal == "campaign-choices");
  // A click of its own in the same place does act.
  player.click();
  CHECK(player.look().modal.empty());
}

TEST_CASE("Hints change with the device") {
  EventLoop loop;
  Player player(loop, {.window = true});
  player.click("battle");
  player.press(Action::down);
  CHECK_THAT(player.await("close").text, Contains("Esc"));
  const std::string for_keys = player.digest("close");
  player.pad(PadButton::up);
  CHECK_THAT(player.await("close").text, !Contains("Esc"));
  CHECK(player.digest("close") != for_keys);
  player.press(Action::up);
  CHECK(player.digest("close") == for_keys);
  player.pad(Action::back);
  CHECK(player.look().modal.empty());
  player.pad_press("settings");
  player.await_screen("settings");
}

}  // namespace
}  // namespace othismos
