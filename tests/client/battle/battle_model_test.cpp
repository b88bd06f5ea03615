#include "tests/client/battle/staged_battle.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using OrdersMode = TurnOrders::Mode;

const std::string seven_by_three = "row . . . . . . .\nrow . . . . . . .\nrow . . . . . . .\n";

// Near has its back to the east.
const std::string two_foes = seven_by_three + R"(
  unit Aias 1 0,1 east fighter melee=long-sword
  unit Near 2 3,1 west fighter
  unit Far 2 5,0 west fighter
  first Aias)";

TEST_CASE("A turn begins with the cursor on its unit and a lit tile is a move") {
  StagedBattle battle(two_foes);
  BattleModel& model = battle.model;
  CHECK(model.cursor() == battle.cell(0, 1));
  CHECK_FALSE(model.confirm());
  model.step(wire::WEST);
  CHECK(model.cursor() == battle.cell(0, 1));
  model.step(wire::NORTH);
  model.step(wire::EAST);
  CHECK(model.choices().contains(battle.cell(1, 0)));
  CHECK(model.confirm().value().move().cell() == battle.cell(1, 0));
}

TEST_CASE("Next and previous go round the enemies from the nearest") {
  StagedBattle battle(two_foes);
  BattleModel& model = battle.model;
  model.go_round(1);
  CHECK(model.confirm().value().attack().target() == battle.id("Near"));
  CHECK(model.studied() == battle.id("Near"));
  model.go_round(1);
  CHECK(model.confirm().value().attack().target() == battle.id("Far"));
  model.go_round(1);
  model.go_round(-1);
  CHECK(model.cursor() == battle.cell(5, 0));
}

TEST_CASE("With one enemy next goes round the tiles to attack it from") {
  StagedBattle battle(seven_by_three + R"(
    unit Aias 1 0,1 east fighter melee=long-sword
    unit Foe 2 3,1 west fighter is=asleep:9
    first Aias)");
  std::set<int> stands;
  for (int press = 0; press < 4; ++press) {
    battle.model.go_round(1);
    stands.insert(battle.model.confirm().value().attack().from());
  }
  CHECK(stands ==
        std::set{battle.cell(2, 1), battle.cell(3, 0), battle.cell(3, 2), battle.cell(4, 1)});
}

TEST_CASE("A turn ends with a facing that the cross or the mouse chooses") {
  StagedBattle battle(two_foes);
  BattleModel& model = battle.model;
  CHECK_FALSE(model.finish());
  model.step(wire::SOUTH);
  CHECK(model.confirm().value().end_turn().facing() == wire::SOUTH);
  model.point_at(battle.cell(0, 0));
  CHECK(model.finish().value().end_turn().facing() == wire::NORTH);
  model.go_back();
  CHECK(model.orders()->mode() == OrdersMode::move);

  battle.play("defend");
  CHECK(model.orders()->mode() == OrdersMode::face);
  CHECK_FALSE(model.can_go_back());
}

TEST_CASE("A spell is first aimed where it spares friends and back returns to its list") {
  StagedBattle battle(seven_by_three + R"(
    unit Medeia 1 0,1 east mage
    unit Friend 1 2,1 east fighter
    unit Foe 2 3,1 west fighter
    first Medeia)");
  BattleModel& model = battle.model;
  battle.choose_spell("poppy-sleep");
  const auto& caught = model.plan().aim->targets();
  CHECK(std::vector(caught.begin(), caught.end()) == std::vector{battle.id("Foe")});
  CHECK(model.confirm().value().cast().spell() == "poppy-sleep");
  model.go_back();
  CHECK(model.orders()->mode() == OrdersMode::spells);
  model.go_back();
  CHECK(model.orders()->mode() == OrdersMode::move);
}

TEST_CASE("A highlighted spell shows its reach even with nobody in it") {
  StagedBattle battle(R"(
    row . . . . . . . . . .
    unit Medeia 1 0,0 east mage
    unit Foe 2 9,0 west fighter
    first Medeia)");
  battle.model.enter(OrdersMode::spells);
  const auto& spells = battle.model.orders()->prompt().spells();
  battle.model.highlight(static_cast<int>(
      std::ranges::find(spells, "hecates-dart", &wire::PowerOption::id) - spells.begin()));
  CHECK(battle.model.orders()->reach() == std::set{0, 1, 2, 3, 4, 5, 6});
  CHECK_FALSE(battle.model.confirm());
  CHECK(battle.model.orders()->reach().empty());
}

TEST_CASE("A thing is given only to a neighbour") {
  StagedBattle battle(seven_by_three + R"(
    unit Aias 1 0,1 east fighter bag=spear
    unit Beside 1 1,1 east fighter
    unit Apart 1 3,1 east fighter
    unit Foe 2 6,1 west fighter
    first Aias)");
  battle.choose_thing("spear", OrdersMode::give);
  CHECK(battle.model.confirm().value().give().unit() == battle.id("Beside"));
  battle.model.point_at(battle.cell(3, 1));
  CHECK_FALSE(battle.model.confirm());
}

wire::DeployPrompt deploy_prompt_of(const std::vector<int>& cells, const std::map<int, int>& own) {
  wire::DeployPrompt prompt;
  prompt.mutable_cells()->Add(cells.begin(), cells.end());
  for (const auto& [unit, cell] : own) {
    wire::Placement& placement = *prompt.add_suggested();
    placement.set_unit(unit);
    placement.set_cell(cell);
  }
  return prompt;
}

TEST_CASE("A deployment moves and swaps heroes within its tiles") {
  using Places = SkirmishDeployment::Places;
  SkirmishDeployment deployment(deploy_prompt_of({10, 11, 12, 13}, {{0, 10}, {1, 11}}));
  for (const int cell : {10, 11}) deployment.choose(cell);
  CHECK(deployment.places() == Places{{0, 11}, {1, 10}});
  for (const int cell : {10, 99}) deployment.choose(cell);
  CHECK(deployment.places() == Places{{0, 11}, {1, 10}});
  for (const int cell : {10, 13}) deployment.choose(cell);
  CHECK(deployment.command().deploy().placements(1).cell() == 13);

  deployment.follow(deploy_prompt_of({10, 11, 12}, {{0, 11}, {1, 12}}));
  CHECK(deployment.displaced());
  CHECK(deployment.places() == Places{{0, 11}, {1, 12}});
}

}  // namespace
}  // namespace othismos
