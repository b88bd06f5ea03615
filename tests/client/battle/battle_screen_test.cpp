// The skirmish's screen, with no window.

#include "tests/client/battle/skirmish_duel.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

bool can_dart(const wire::TurnPrompt& turn) { return castable(turn, "hecates-dart") != nullptr; }

TEST_CASE("The lists of spells and of the bag leave the board and the orders in their places") {
  const int scale = GENERATE(100, 200);
  SkirmishDuel duel({.text_scale = scale});
  Player& player = duel.player;
  duel.begin();
  const wire::TurnPrompt turn = duel.march_until(can_dart);
  const Box board = player.find("board").box;
  for (const Action list : {Action::bag, Action::spells}) {
    player.press(list);
    CHECK(player.look().modal.empty());
    CHECK_FALSE(boxes_meet(player.await("list").box, player.find("end-turn").box));
    if (scale == 200) CHECK_FALSE(boxes_meet(player.await("list").box, board));
    CHECK(player.find("board").box == board);
  }

  player.point("spell:hecates-dart");
  player.await_text("Needs no roll");
  const int target = castable(turn, "hecates-dart")->aims(0).cell();
  const std::set<int> reach = duel.spots("reach:");
  CHECK(reach.contains(target));
  const SkirmishView view = duel.view();
  for (const int cell : reach)
    CHECK(steps_between(view.ground, view.units.at(turn.unit()).cell(), cell) <= 6);
}

TEST_CASE("A spell is forecast in words and its damage is in the result") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin();
  const wire::TurnPrompt turn = duel.march_until(can_dart);
  const auto& aim = castable(turn, "hecates-dart")->aims(0);
  player.click("spells");
  player.click("spell:hecates-dart");
  player.point(spot_name("choice", aim.cell()));
  const std::string forecast = player.find("forecast").text;
  CHECK_THAT(forecast, Contains(duel.view().sheet(aim.targets(0)).name()));
  CHECK_THAT(forecast, Contains("Certain: 3–9 damage."));
  duel.order([&] { player.click(spot_name("choice", aim.cell())); });

  duel.rival.play(concession());
  const std::string dealt = std::to_string(duel.view().units.at(turn.unit()).damage_dealt());
  CHECK(dealt != "0");
  CHECK_THAT(player.find(spot_name("fate", turn.unit())).text, Contains("dealt " + dealt));
  CHECK(player.reads("was the hardest blow"));
}

TEST_CASE("Danger shades only the reach of the enemy that is pointed at") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin();
  const wire::TurnPrompt turn = duel.march_until(can_dart);
  wire::ClientFrame request;
  request.mutable_get_danger()->set_match(duel.shadow.match());
  const auto frames = duel.shadow.ask(request).frames;
  const wire::Danger danger =
      std::ranges::find_if(frames, &wire::ServerFrame::has_danger)->danger();

  player.click("danger");
  player.point("title");
  player.await_that("Danger's advice or answer",
                    [&] { return player.reads(" can ") || player.reads("Point at an enemy for"); });
  CHECK(duel.spots("danger:").empty());
  for (const wire::Danger::Threat& threat : danger.threats()) {
    player.point(spot_name("unit", threat.unit()));
    player.await_text(duel.view().sheet(threat.unit()).name() + " can strike the red tiles");
    CHECK(duel.spots("danger:") == std::set(threat.melee().begin(), threat.melee().end()));
  }

  const int cell = duel.step_closer(turn);
  player.point(spot_name("cell", cell));
  std::set<int> threats;
  for (const wire::Danger::Threat& threat : danger.threats()) {
    if (std::ranges::count(threat.melee(), cell) + std::ranges::count(threat.missile(), cell) == 0)
      continue;
    threats.insert(threat.unit());
    CHECK_THAT(player.find("forecast").text, Contains(duel.view().sheet(threat.unit()).name()));
  }
  CHECK_FALSE(threats.empty());
  CHECK(duel.spots("threat:") == threats);
  CHECK(duel.spots("danger:").empty());
}

TEST_CASE("An ally's deployment is shown before and after it is made") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.open_table(skirmish_on("open-plain"), true);
  duel.sit_down();
  player.await("begin");
  const wire::DeployPrompt theirs = duel.rival.feed().prompt.value().skirmish().deploy();
  const auto stands = [&](int unit, int cell) {
    return player.sees(spot_name("unit", unit)) &&
           player.find(spot_name("unit", unit)).box == player.find(spot_name("cell", cell)).box;
  };
  for (const wire::Placement& one : theirs.suggested()) CHECK(stands(one.unit(), one.cell()));
  CHECK(duel.spots("unit:") == std::set{0, 1, 2, 3});

  // The ally takes a tile of the player's.
  const int taken = duel.shadow.feed().prompt.value().skirmish().deploy().suggested(0).cell();
  wire::Command deploy;
  auto& places = *deploy.mutable_skirmish()->mutable_deploy()->mutable_placements();
  places = theirs.suggested();
  places[0].set_cell(taken);
  duel.rival.play(deploy);
  player.await_text("An ally has taken a tile");
  CHECK(stands(places[0].unit(), taken));
  CHECK(duel.spots("unit:") == std::set{0, 1, 2, 3});
}

TEST_CASE("A gamepad takes a move back and the wheel zooms the board") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin(skirmish_on("open-plain"));
  const wire::TurnPrompt turn = duel.await_turn();
  duel.order([&] { player.click(spot_name("choice", turn.moves(0))); });
  player.await("undo");
  player.pad(Action::down);
  duel.order([&] { player.pad(Action::back); });
  CHECK(duel.cues(wire::SkirmishCue::kMoveUndone) == 1);

  const std::string own = spot_name("unit", turn.unit());
  player.await("move");
  duel.await_orders();
  const float tile = player.find(own).box.height;
  player.wheel(own, -2);
  CHECK(player.find(own).box.height > tile);
  CHECK(duel.spots("cell:").size() < std::size_t{14} * 9);
  for (int step = 0; step < 2; ++step) player.press(Action::zoom_out);
  CHECK(player.find(own).box.height == tile);
  CHECK(duel.spots("cell:").size() == std::size_t{14} * 9);
}

}  // namespace
}  // namespace othismos
