// Settings and replays in the real window.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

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
