// The real program and the files in its home.
#include <nlohmann/json.hpp>

#include "server/content/bundle.h"
#include "shared/system/folders.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The window reports a damaged settings file and leaves it as it is") {
  EventLoop loop;
  const std::string damaged = R"({"music": 30,)";
  Player player(loop, {.settings = damaged, .window = true});
  player.await_text("settings.json is mended or moved");
  player.await_screen("menu");
  player.press(Action::settings);
  player.await_screen("settings");
  const std::string before = player.await("music").text;
  player.click("music:more");
  CHECK(player.await("music").text != before);
  player.press(Action::show_menu);
  player.await_screen("menu");
  CHECK_THAT(player.errors(), Contains("settings.json is mended or moved"));
  CHECK(player.settings() == damaged);
}

// After a window has used the key that they give to the lobby, and has left the full screen.
nlohmann::json as_written_back(const std::string& settings) {
  EventLoop loop;
  Player player(loop, {.settings = settings, .window = true});
  player.await("online");
  player.press_key("l");
  player.await_screen("lobby");
  player.press(Action::full_screen);
  player.await_that("the settings to be kept", [&] { return player.settings() != settings; });
  return nlohmann::json::parse(player.settings());
}

TEST_CASE("The window opens the released version's settings whole") {
  const std::string released = read_file(source_folder / "tests/released/format-1/settings.json");
  // It writes what it had read, with each exchanged key as the actions that it did.
  nlohmann::json expected = nlohmann::json::parse(released);
  expected["full_screen"] = false;
  expected["text_scale"] = 100;
  expected.erase("keys");
  expected["keyboard"] = {{"end_turn", "R"},
                          {"advance", "R"},
                          {"march_north_east", "R"},
                          {"show_lobby", "L"},
                          {"start_over", "E"}};
  CHECK(as_written_back(released) == expected);
}

TEST_CASE("The window keeps settings that it doesn't know and those added while it runs") {
  EventLoop loop;
  const std::string first = R"({"music": 30, "language": "el"})";
  const std::string edited = replaced(first, "}", R"(, "pad": {"buttons": [1, null]}})");
  Player player(loop, {.settings = first, .window = true});
  player.await_screen("menu");
  write_private_file(player.folder() / "settings.json", edited);
  player.press(Action::full_screen);
  player.await_that("the settings to be kept", [&] { return player.settings() != edited; });
  nlohmann::json kept = nlohmann::json::parse(player.settings());
  CHECK(kept["full_screen"] == true);
  CHECK(kept["music"] == 30);
  CHECK(kept["language"] == "el");
  CHECK(kept["pad"] == R"({"buttons": [1, null]})"_json);
}

TEST_CASE("A hosted server's log is kept to its last words for the player alone") {
  EventLoop loop;
  Player player(loop, {.window = true});
  player.await("online");
  const std::filesystem::path log = player.folder() / "server.log";
  CHECK_THAT(read_file(log), Contains("listening on 127.0.0.1:"));
  player.click("quit");
  run_until(loop, [&] { return read_file(log).find("stopping") != std::string::npos; });
  CHECK(player.has_quit());
  using std::filesystem::perms;
  CHECK(status(log).permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE("The settings that were released with format 2 open whole") {
  const std::string released = read_file(source_folder / "tests/released/format-2/settings.json");
  nlohmann::json expected = nlohmann::json::parse(released);
  expected["full_screen"] = false;
  CHECK(as_written_back(released) == expected);
}

}  // namespace
}  // namespace othismos
