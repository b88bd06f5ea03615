// Lessons, settings and replays in the real window.
#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "client/link/invite.h"
#include "client/link/lens.h"
#include "client/link/plans.h"
#include "client/link/world_view.h"
#include "tests/support/guest.h"
#include "tests/support/window.h"

namespace othismos {
namespace {

const std::string brisk = R"({"pace": 800, "reduced_motion": true})";
// The band of the guide's card.
bool guide_is_up(Window& window) { return window.colour_at({1150, 540}) == "2C5560"; }

// The window starts a lesson, and a second link sits in the same seat.
struct Pupil {
  explicit Pupil(const std::string& key) {
    window.insist([&] { window.click({150, 480}); }, [&] { return window.titled("Lessons"); });
    window.press(key);
    run_until(loop, [&] { return !shadow.catch_up().frames.back().listing().tables().empty(); });
    shadow.ask(watch_frame(shadow.heard.back().listing().tables(0).match()));
    window.insist([] {}, [&] { return guide_is_up(window); });
  }

  // Presses the key until the seat has given a command.
  void order(const std::string& key) {
    window.order(shadow, [&] { window.press(key); });
  }

  void read_the_rest() {
    window.insist([&] { window.press("n"); }, [&] { return !guide_is_up(window); });
  }

  void let_it_play(const std::function<bool()>& done) {
    window.press("p");
    run_until(loop, done);
  }

  void leave() {
    window.insist([&] { window.press("space"); }, [&] { return window.shows_result(); });
    window.press("Return");
  }

  ServerProcess server{{"--memory"}};
  EventLoop loop;
  Window window{loop, server.address, {}, brisk};
  Guest shadow{loop, window.credentials()};
};

TEST_CASE("The window finishes the lessons of the skirmish and the phalanx") {
  Pupil pupil(GENERATE("1", "2"));
  const std::string first_step = pupil.window.digest_of("300x20+940+534");
  pupil.order("e");
  pupil.window.insist([] {},
                      [&] { return pupil.window.digest_of("300x20+940+534") != first_step; });
  pupil.read_the_rest();
  pupil.let_it_play([&] { return pupil.shadow.feed().over; });
  pupil.leave();
  pupil.window.await_title("Lessons");
  CHECK(pupil.shadow.feed().table.status() == wire::Table::OVER);
}

TEST_CASE("The window finishes the lesson of pursuit") {
  Pupil pupil("3");
  const Feed& feed = pupil.shadow.feed();
  pupil.read_the_rest();
  const WorldView world(feed.view);
  const auto& goal = world.place(present_step(world.quests.at(0))->place());
  for (int tries = 0; tries < 100 && !feed.over; ++tries) {
    Window& window = pupil.window;
    if (window.titled("Map")) window.click({20 + goal.x(), 100 + goal.y()});
    if (window.titled("Tale"))
      window.press(feed.prompt && !feed.prompt->campaign().votes().empty() ? "1" : "Return");
    if (window.titled("Battle") && own_battle(feed) != 0) {
      pupil.let_it_play([&] { return own_battle(feed) == 0; });
      pupil.leave();
    }
    pupil.loop.run_for(Milliseconds(400));
  }
  CHECK(WorldView(feed.view).quests.at(0).status() == wire::Quest::FINISHED);
}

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

TEST_CASE("An invite is found among whatever was pasted with it") {
  const Invite invite{"[2001:db8::7]:7480", false, "0a1b", "ffee"};
  CHECK(find_invite("come and see: <" + invite.text() + ">.").value().text() == invite.text());
  CHECK_FALSE(find_invite("example.org:7480"));
}

}  // namespace
}  // namespace othismos
