#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct AtTheLibrary {
  ScratchFolder data;
  ServerProcess server{{"--data", data.path(), "--load-test"}};
  EventLoop loop;
  Player player{loop, {.server = server.address}};
};

TEST_CASE_METHOD(AtTheLibrary, "The reference is read by the gamepad and searched by typing") {
  player.pad_press("reference");
  player.await("entry:1");
  player.pad(Action::next);
  CHECK(player.await("shelf:1").lit);
  player.pad_to("entry:1");
  player.await_that("the second entry is read", [&] {
    return player.await("article").text.starts_with(player.await("entry:1").text);
  });
  player.click("search");
  player.type("minotaur");
  CHECK(player.await("entry:0").text == "Minotaur");
  player.type("x");
  player.await_text("Nothing of that name.");
  player.click("back");
  player.await_screen("menu");
}

TEST_CASE_METHOD(AtTheLibrary, "A finished lesson is marked and its replay is watched and kept") {
  player.click("lessons");
  CHECK_THAT(player.await("lesson:0").text, Contains("Begin"));
  player.press(Action::choice_1);
  player.await_screen("battle");
  Guest shadow(loop, player.credentials());
  shadow.return_to_match();
  shadow.play(concession());
  player.await("verdict");
  player.press(Action::confirm);
  player.await_screen("school");
  player.await_that("it is marked", [&] { return player.reads("Again"); });

  player.press(Action::show_menu);
  player.click("replays");
  player.await_text("Defeat");
  CHECK_FALSE(player.sees("saved:0"));
  player.click("finished:0");
  player.await_screen("battle");
  player.press(Action::show_menu);
  player.click("replays");
  player.click("saved:0");
  player.await_screen("battle");
}

}  // namespace
}  // namespace othismos
