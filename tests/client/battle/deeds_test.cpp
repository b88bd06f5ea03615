// Deeds, pushes, fire, omens and giants, as a player is shown them.

#include "client/modules/battle/acting.h"
#include "client/modules/battle/outlook.h"
#include "client/modules/battle/pointing.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/client/battle/staged_battle.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using namespace std::string_literals;

constexpr const char* on_the_brink = R"(
  legend V chasm
  row . . V .
  unit Aias 1 0,0 east fighter melee=long-sword talents=shield-bash
  unit Hektor 2 1,0 west fighter health=20
  first Aias)";

constexpr const char* before_the_hydra = R"(
  row . . . . . .
  row . . . . . .
  row . . . . . .
  unit Aias 1 1,1 east fighter level=10 str=18 melee=long-sword talents=shield-bash
  unit Hydra 2 2,0 west hydra
)";

TEST_CASE("A deed that strikes tells of its blow and of where it would drive its target") {
  StagedBattle battle(on_the_brink);
  battle.choose_deed("shield-bash");
  const TurnPlan plan = battle.model.plan();
  REQUIRE(plan.command);
  CHECK(plan.command->ShortDebugString() == R"(perform { talent: "shield-bash" cell: 1 })");
  const wire::Forecast& blow = plan.caught().at(0)->blow();
  CHECK(outlook_of(battle.context(), plan).groups.at(0).words ==
        fmt::format("{}% to hit, for 1–8. On a hit: Prone for 1 turn.", blow.hit_percent()));
  REQUIRE(plan.landings().size() == 1);
  CHECK(plan.landings()[0]->against() == 2);
  CHECK_THAT(landing_in_words(battle.context(), *plan.landings()[0]),
             StartsWith("Hektor is driven. Chasm: "));
  battle.model.go_back();
  CHECK(battle.model.orders()->mode() == TurnOrders::Mode::deeds);
}

TEST_CASE("A fall over the edge is told and heard and is the pusher's doing") {
  StagedBattle battle(on_the_brink);
  battle.play("dice 19 1 1 1 1 1\nperform shield-bash 1,0");
  CHECK_THAT(battle.told, VectorContains("Aias uses Shield Bash."s));
  CHECK_THAT(battle.told, VectorContains("Hektor goes over the edge: Chasm."s));
  CHECK_THAT(battle.heard, VectorContains("spell/shield-bash"s));
  CHECK_THAT(battle.heard, VectorContains("plunge/chasm"s));
  CHECK_THAT(battle.heard, VectorContains("condition/prone"s));
  CHECK(battle.wounds.back().by_ground);
  CHECK(battle.wounds.back().author == battle.id("Aias"));
}

TEST_CASE("A quick deed of the ground says so and changes the ground that is shown") {
  StagedBattle battle(R"(
    legend D shut-door
    row . D . .
    unit Aias 1 0,0 east fighter
    unit Hektor 2 3,0 west fighter
    first Aias)");
  battle.choose_deed("open-door");
  CHECK(outlook_of(battle.context(), battle.model.plan()).cost ==
        "Quick: you can still act afterwards.");
  battle.play("perform open-door 1,0");
  CHECK(terrain_at(battle.model.view().ground, 1, battle.context().lore).id() == "open-door");
  CHECK_THAT(battle.told, VectorContains("Open door, on 1 tile."s));
}

TEST_CASE("Ground changes as its cue lands and not only at the end of the update") {
  SkirmishView view;
  view.ground.add_terrains("brush");
  view.ground.mutable_cells()->Resize(2, 0);
  wire::SkirmishCue cue;
  cue.mutable_ground_changed()->set_terrain("blaze");
  for (const int cell : {1, -1, 2}) cue.mutable_ground_changed()->add_cells(cell);
  SkirmishView next;
  SkirmishScript::land(cue, view, next);
  CHECK(view.ground.terrains(view.ground.cells(0)) == "brush");
  CHECK(view.ground.terrains(view.ground.cells(1)) == "blaze");
}

TEST_CASE("An aim says what it would set alight and a route says what burns on it") {
  StagedBattle battle(R"(
    legend b brush
    legend * blaze
    row . * . b . . . .
    unit Medeia 1 0,0 east mage bag=naphtha-jar
    unit Hektor 2 7,0 west fighter
    first Medeia)");
  battle.model.point_at(2);
  const Move move = battle.model.plan().move.value();
  REQUIRE(move.perils() == 1);
  CHECK_THAT(move.warnings[0]->text(), StartsWith("Fire: "));
  battle.choose_thing("naphtha-jar", TurnOrders::Mode::use);
  battle.model.point_at(3);
  CHECK(outlook_of(battle.context(), battle.model.plan()).kindling == "It sets 1 tile alight.");
}

TEST_CASE("A giant stands in the middle of its square and is chosen by any of its tiles") {
  StagedBattle battle(before_the_hydra + "first Aias"s);
  const int hydra = battle.id("Hydra");
  const Act act =
      act_of(battle.model.view(), battle.unit("Hydra"), EffectBook(ArtFiles()), nullptr, 0);
  CHECK(act.place == Point(3, 1));
  const int cell = battle.cell(GENERATE(2, 3), GENERATE(0, 1));
  CHECK(cell_meant({.cell = cell, .on_tile = hydra}, battle.model).cell == cell);
  battle.model.point_at(cell);
  CHECK(battle.model.studied() == hydra);
  CHECK(battle.model.plan().command.value().attack().target() == hydra);
  battle.choose_deed("shield-bash");
  battle.model.point_at(cell);
  CHECK(battle.model.plan().command.value().perform().talent() == "shield-bash");
}

TEST_CASE("A severed head is told and heard and leaves a stump") {
  StagedBattle battle(before_the_hydra + "first Aias"s);
  battle.play("dice 19 8 1 1\nattack Hydra");
  CHECK(battle.unit("Hydra").stumps() == 1);
  CHECK_THAT(battle.told, VectorContains("Hydra loses a head, and has 3 heads."s));
  CHECK_THAT(battle.heard, VectorContains("heads/severed"s));
}

TEST_CASE("An omen is told and heard and a move into it is warned of") {
  StagedBattle battle(before_the_hydra + "first Hydra"s);
  battle.play("perform venom-spray 1,1\nend");
  CHECK_THAT(battle.told, VectorContains("Hydra readies Venom Spray."s));
  CHECK_THAT(battle.heard, VectorContains("omen"s));
  REQUIRE(battle.model.view().ominous().size() == 1);
  battle.model.point_at(battle.cell(0, 1));
  CHECK_THAT(battle.model.plan().move.value().warnings.at(0)->text(),
             StartsWith("Venom Spray is coming here"));
}

TEST_CASE("Danger tells of what a spell may reach") {
  StagedBattle battle(R"(
    row . . . . . .
    unit Aias 1 0,0 east fighter
    unit Kirke 2 5,0 west mage is=motionless:3
    first Aias)");
  battle.survey();
  CHECK(threats_in_words(battle.context(), battle.model.threats_to(2), "here") ==
        "Kirke may reach here with a spell, a deed or an item.");
}

TEST_CASE("A deed is performed by gamepad alone and its card then shows it spent") {
  SkirmishDuel duel;
  Player& player = duel.player;
  wire::MatchOptions options = skirmish_on("river-shrine");
  options.mutable_skirmish()->set_heroes(1);
  duel.begin(options);
  const wire::TurnPrompt turn = duel.march_until(
      [](const wire::TurnPrompt& one) { return performable(one, "shield-bash") != nullptr; });
  CHECK(player.sees("shrine-score"));
  player.pad_press("deeds");
  player.pad_press("deed:shield-bash");
  CHECK_THAT(player.find("forecast").text, Contains("to hit"));
  CHECK(duel.spots("landing:").size() == 1);
  duel.order([&] { player.pad(Action::confirm); });
  duel.await_orders();
  REQUIRE(duel.view().units.at(turn.unit()).recharging_size() > 0);
  player.click("card:more");
  CHECK_THAT(player.find("card:talent:shield-bash").tip, EndsWith("can't be used again yet."));
}

}  // namespace
}  // namespace othismos
