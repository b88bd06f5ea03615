#include "tests/harness/files.h"
#include "tests/player/campaigner.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

void tour_greece(Tour& tour) {
  const ServerProcess server({"--memory", "--load-test"});
  EventLoop loop;
  Player player(loop, tour.launch({.server = server.address, .quick = "coop"}));
  player.await("set-out");
  tour.stop(player, "campaign-opening");
  Campaigner map(loop, player);
  map.await_day(1);
  for (int step = 0; step < 3; ++step) player.press(Action::look_left);
  tour.stop(player, "campaign");
  player.press(Action::look_right);
  tour.stop(player, "map-guarded-place");
  player.point("force:0");
  tour.stop(player, "map-company");
  for (int step = 0; step < 2; ++step) player.press(Action::zoom_in);
  tour.stop(player, "map-zoomed-in");
  for (int step = 0; step < 8; ++step) player.pad(Action::zoom_out);
  tour.stop(player, "map-whole");
}

void tour_with_allies(Tour& tour) {
  SmallWorld land(world_text("a-b b-c", "{ pursuer = 'fury', at = ['c'] }", hamlet_at_home),
                  {"--idle-ally", "1"});
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  Guest& scout = map.add_ally(std::string(23, 'W') + "1");
  Guest& sleeper = map.add_ally(std::string(23, 'W') + "2");
  player.await("force:2");
  player.click("follow");
  tour.stop(player, "map-whom-to-follow");
  player.click("leader:2");
  land.order(scout, wire::DayOrder::MARCH);
  run_until(land.loop, [&] { return map.table().seats(3).can_hand_over(); });
  tour.stop(player, "map-allies");

  land.order(sleeper, wire::DayOrder::REST);
  player.await("watch");
  tour.stop(player, "map-allies-battle");
  map.add_ally("Fourth");
  // With large text, the boxes give way to a list.
  player.press(Action::settings);
  player.click("text-scale:less");
  player.click("done");
  player.click("roll-call");
  tour.stop(player, "map-roll-call");
}

void tour_a_hunt(Tour& tour) {
  const std::string world =
      world_text("a-b a-c a-d:3 b-c c-e e-f", "{ pursuer = 'nessos', at = ['f'] }",
                 {{'b', "'pass'"}, {'d', "'forest'"}});
  SmallWorld land(replaced(world, "name = 'b'", "name = 'Thermopylae'"));
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.point(map.spot("Thermopylae"));
  tour.stop(player, "map-hunted");
  player.click(map.spot("Thermopylae"));
  for (const int day : {2, 3}) {
    map.await_day(day);
    player.click("rest");
  }
  player.await("begin");
  tour.stop(player, "stand");
  player.click("begin");
  player.await("end-turn");
  tour.stop(player, "stand-begun");
}

void tour_a_war(Tour& tour) {
  SmallWorld land(world_at_war());
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("post");
  tour.stop(player, "map-posts");
}

void tour_a_dungeon(Tour& tour) {
  SmallWorld land(world_with_a_dungeon("{ pursuer = 'fury', at = ['c'] }"));
  Player player(land.loop, tour.launch({.server = land.address, .quick = "coop"}));
  Campaigner map(land.loop, player);
  map.await_day(1);
  player.click("dungeon");
  player.await("explore");
  tour.stop(player, "dungeon");
  wire::Command explore;
  explore.mutable_campaign()->mutable_delve()->set_kind(wire::DelveCommand::EXPLORE);
  for (land.await_prompt(map.shadow); own_battle(map.shadow.feed()) == 0;
       land.await_prompt(map.shadow))
    map.shadow.play(explore);
  player.await("begin");
  tour.stop(player, "dungeon-battle");
}

void tour_a_lesson_to_its_end(Tour& tour) {
  const ServerProcess server({"--memory", "--load-test"});
  EventLoop loop;
  Player player(loop, tour.launch({.server = server.address}));
  player.click("lessons");
  player.click("lesson:2");
  Campaigner map(loop, player);
  map.await_day(1);
  player.click(map.spot("Pharsalos"));
  map.await_day(2);
  tour.stop(player, "map-lesson");
  map.shadow.play(concession());
  player.await("verdict");
  tour.stop(player, "map-result");
}

TOUR("world") {
  tour_greece(tour);
  tour_with_allies(tour);
  tour_a_hunt(tour);
  tour_a_war(tour);
  tour_a_dungeon(tour);
  tour_a_lesson_to_its_end(tour);
}

}  // namespace
}  // namespace othismos
