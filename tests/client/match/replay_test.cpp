#include "tests/client/match/seated.h"

namespace othismos {
namespace {

int replay_position(Player& player) { return std::stoi(player.await("position").text); }

struct OpenReplay {
  explicit OpenReplay(const std::string& mode = "skirmish") {
    server.stop();
    // At this pace it can't get far before it is paused.
    player.emplace(loop, Launch{.server = server.address,
                                .settings = R"({"pace": 50, "reduced_motion": true})",
                                .replay = released_replay(mode)});
    player->await("play");
    player->press(Action::pause);
    player->await_text("Play");
  }

  ServerProcess server{{"--memory"}};
  EventLoop loop;
  std::optional<Player> player;
};

TEST_CASE_METHOD(OpenReplay, "A replay opens with no server and seeks to its end and back") {
  CHECK(player->screen() == "battle");
  player->press(Action::to_end);
  player->await("verdict");
  CHECK_FALSE(chronicle_of(*player).empty());
  player->press(Action::to_start);
  player->await_gone("verdict");
  CHECK(player->screen() == "battle");
  CHECK(replay_position(*player) == 0);
}

TEST_CASE_METHOD(OpenReplay, "A replay is sought by the mouse and by a gamepad") {
  const std::string count = player->await("position").text;
  const int last = std::stoi(count.substr(count.find('/') + 1));
  const Box track = player->await("seek").box;
  player->click("seek");
  player->await_that("the middle",
                     [&] { return std::abs(2 * replay_position(*player) - last) <= 1; });
  CHECK(player->await("seek").box == track);
  const int middle = replay_position(*player);
  player->pad(Action::step_back);
  player->await_that("a step back", [&] { return replay_position(*player) == middle - 1; });
  player->pad_to("seek");
  player->pad(Action::right);
  player->await_that("a leap", [&] { return replay_position(*player) == middle - 1 + last / 20; });
}

TEST_CASE("The chronicle tells what led up to the place that was sought") {
  OpenReplay replay(GENERATE("skirmish", "campaign"));
  Player& player = *replay.player;
  player.click("seek");
  player.await_that("the middle", [&] { return replay_position(player) > 10; });
  player.await_that("a chronicle", [&] { return !chronicle_of(player).empty(); });
  const int middle = replay_position(player);
  player.press(Action::step_back);
  player.await_that("a step back", [&] { return replay_position(player) == middle - 1; });
  player.await_that("a chronicle", [&] { return !chronicle_of(player).empty(); });
}

TEST_CASE("A replay opens on the player's side and leads back to the rematch") {
  const ScratchFolder data;
  const ServerProcess server({"--data", data.path()});
  EventLoop loop;
  Seated seated(loop, server.address);
  Guest other(loop, {.address = server.address, .name = "Xerxes"});
  other.ask(plan_duel("skirmish"));
  const std::string match = other.match();
  seated.shadow().ask(join_frame(match));
  seated.shadow().ask(ready_frame(match, true));
  Player& player = seated.reopen("battle");
  other.play(concession());

  player.click("watch-replay");
  CHECK_THAT(player.await("other-side").tip, StartsWith("As Leonidas saw it."));
  player.click("other-side");
  player.await_that("the other side",
                    [&] { return player.await("other-side").tip.starts_with("As Xerxes"); });
  wire::ClientFrame rematch;
  rematch.mutable_rematch()->set_match(match);
  other.ask(rematch);
  player.await_text("Back to the result");
  player.click("way-on");
  CHECK(player.await("rematch").text == "Accept a rematch");
  player.click("rematch");
  run_until(loop, [&] {
    return std::ranges::any_of(other.link.feeds(), [&](const auto& feed) {
      return feed.first != match &&
             feed.second.table.seats(0).ready() != feed.second.table.seats(1).ready();
    });
  });
}

TEST_CASE("A gamepad pauses a replay in the middle of a blow") {
  EventLoop loop;
  Player player(loop, {.settings = R"({"pace": 25, "reduced_motion": true})",
                       .replay = released_replay("skirmish")});
  player.await_that("some steps", [&] { return std::stoi(player.await("position").text) > 4; });
  player.pad(Action::pause);
  CHECK_THAT(player.await("play").text, Contains("Play"));
}

TEST_CASE("A replay file that the desktop opens is played") {
  EventLoop loop;
  Player player(loop, {.window = true, .opened = released_replay("skirmish")});
  player.await_that("some steps", [&] { return replay_position(player) > 0; });
}

}  // namespace
}  // namespace othismos
