// Settings, displays, hosting and replays in the real window.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "server/content/bundle.h"
#include "shared/folders.h"
#include "tests/support/guest.h"
#include "tests/support/window.h"

namespace othismos {
namespace {

TEST_CASE("The window keeps a key that is bound anew, and obeys it") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Window window(loop, server.address, {}, brisk);
  window.insist([&] { window.press("F12"); }, [&] { return window.titled("Settings"); });
  // The key for the lobby.
  window.click({1026, 355});
  window.insist([&] { window.press("l"); },
                [&] { return nlohmann::json::parse(window.settings()).contains("keys"); });
  CHECK(nlohmann::json::parse(window.settings())["keys"] == R"({"F2": "L", "L": "F2"})"_json);
  window.insist([&] { window.press("l"); }, [&] { return window.titled("Lobby"); });
}

TEST_CASE("The window reports a damaged settings file, and leaves it as it is") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  const std::string damaged = R"({"music": 30,)";
  Window window(loop, server.address, {}, damaged);
  window.insist([&] { window.press("F12"); }, [&] { return window.titled("Settings"); });
  window.click({400, 160});
  window.insist([&] { window.press("F1"); }, [&] { return window.titled("Menu"); });
  CHECK_THAT(window.errors(), Catch::Contains("settings.json is mended or moved"));
  CHECK(window.settings() == damaged);
}

TEST_CASE("The window opens the released version's settings whole") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  const std::string released = read_file(source_folder / "tests/released/format-1/settings.json");
  Window window(loop, server.address, {}, released);
  window.insist([&] { window.press("l"); }, [&] { return window.titled("Lobby"); });
  // What it then writes is what it had read.
  window.press("F11");
  run_until(loop, [&] { return window.settings() != released; });
  nlohmann::json expected = nlohmann::json::parse(released);
  expected["full_screen"] = false;
  CHECK(nlohmann::json::parse(window.settings()) == expected);
}

TEST_CASE("The window keeps settings that it doesn't know, even those added while it runs") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  const std::string first = R"({"music": 30, "language": "el"})";
  const std::string edited = replaced(first, "}", R"(, "pad": {"buttons": [1, null]}})");
  Window window(loop, server.address, {}, first);
  window.await_title("Menu");
  write_private_file(window.folder() / "settings.json", edited);
  window.press("F11");
  run_until(loop, [&] { return window.settings() != edited; });
  nlohmann::json kept = nlohmann::json::parse(window.settings());
  CHECK(kept["full_screen"] == true);
  CHECK(kept["music"] == 30);
  CHECK(kept["language"] == "el");
  CHECK(kept["pad"] == R"({"buttons": [1, null]})"_json);
}

TEST_CASE("The window fills a screen that has no RANDR") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Window window(loop, server.address, {"--size", "640x360"}, R"({"full_screen": true})",
                {"-extension", "RANDR"});
  window.insist([&] { window.press("F12"); }, [&] { return window.titled("Settings"); });
  // The masthead reaches the screen's far edge.
  window.insist([] {}, [&] { return window.colour_at({1275, 5}) == "C9652F"; });
  window.press("F11");
  window.insist([] {}, [&] { return window.colour_at({1275, 5}) == "000000"; });
  CHECK(window.titled("Settings"));
}

TEST_CASE("A display with no GLX gives a plain message") {
  const Process screen(virtual_screen({"-extension", "GLX"}));
  const ScratchFolder home;
  Process client({"env", "DISPLAY=:" + screen.first_line(), "XDG_DATA_HOME=" + home.path().string(),
                  program("othismos")});
  CHECK(client.wait() == 1);
  CHECK_THAT(client.errors(), Catch::Contains("no OpenGL (GLX)"));
}

TEST_CASE("A hosted server's log is kept to its last words, for the player alone") {
  EventLoop loop;
  Window window(loop, {}, {"--host", "127.0.0.1:0"}, brisk);
  window.await_title("Menu");
  const std::filesystem::path log = window.folder() / "server.log";
  CHECK_THAT(read_file(log), Catch::Contains("listening on 127.0.0.1:"));
  window.insist(
      [&] {
        window.click({530, 634});
      },
      [&] { return read_file(log).find("stopping") != std::string::npos; });
  using std::filesystem::perms;
  CHECK(status(log).permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE("The window opens a replay with no server, and seeks to its end and back") {
  ServerProcess server({"--memory"});
  server.stop();
  EventLoop loop;
  Window window(loop, server.address,
                {"--replay", source_folder / "tests/released/format-1/skirmish.othismos-replay"},
                brisk);
  window.await_title("Battle");
  const auto result_is_up = [&] { return window.shows_result(); };
  window.press("p");
  window.insist([&] { window.press("End"); }, result_is_up);
  window.insist([&] { window.press("Home"); }, [&] { return !result_is_up(); });
  CHECK(window.titled("Battle"));
}

}  // namespace
}  // namespace othismos
