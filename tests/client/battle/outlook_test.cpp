#include "client/modules/battle/outlook.h"

#include "tests/client/battle/staged_battle.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

PowerOutlook outlook_at(StagedBattle& battle, int x) {
  battle.model.point_at(x);
  return outlook_of(battle.context(), battle.model.plan());
}

// A fighter of level 3 saves on 16, which is 25%. A mage of level 3 has two casts of the first.
TEST_CASE("A spell's forecast says in words whom it hits and how and at what cost") {
  StagedBattle battle(R"(
    row . . . . . .
    unit Medeia 1 0,0 east mage
    unit Aias 1 1,0 east fighter health=20
    unit Hektor 2 2,0 west fighter health=20
    unit Paris 2 3,0 west fighter health=20
    unit Dolon 2 4,0 west fighter health=5
    first Medeia)");
  battle.choose_spell("north-wind");
  const PowerOutlook outlook = outlook_at(battle, 3);
  const std::string odds =
      "75% chance: 2–8 damage and Prone for 1 turn. A save (25%) leaves only half the damage.";
  std::map<std::string, std::string> told;
  for (const auto& group : outlook.groups) told[group.names] = group.words;
  CHECK(told == std::map<std::string, std::string>{
                    {"Aias", odds}, {"Paris and Hektor", odds}, {"Dolon", odds + " It may kill."}});
  CHECK(outlook.warning == "It also hits your own Aias!");
  CHECK(outlook.meaning.starts_with("Prone: Moves at half pace"));
  CHECK(outlook.cost == "Costs 1 of the 2 casts left at its level.");
}

TEST_CASE("A forecast of healing is certain and warns of nothing") {
  StagedBattle battle(R"(
    row . . . .
    unit Theano 1 0,0 east cleric bag=healing-salve
    unit Aias 1 1,0 east fighter health=1
    unit Hektor 2 3,0 west fighter
    first Theano)");
  battle.choose_thing("healing-salve", TurnOrders::Mode::use);
  CHECK(battle.model.cursor() == 1);
  const PowerOutlook outlook = outlook_at(battle, 1);
  CHECK(outlook.groups.at(0).words == "Certain: 2–8 health restored.");
  CHECK(outlook.warning.empty());
  CHECK(outlook.cost == "Uses up your only one.");
}

TEST_CASE("Danger tells of one enemy or of one tile") {
  StagedBattle battle(R"(
    row . . . . . . . . .
    unit Aias 1 0,0 east fighter
    unit Hektor 2 7,0 west fighter melee=long-sword is=motionless:3
    unit Paris 2 8,0 west fighter missile=long-bow is=motionless:3
    first Aias)");
  BattleModel& model = battle.model;
  CHECK_FALSE(model.tile_at_risk());
  battle.survey();
  const auto told_at = [&](int cell) {
    model.point_at(cell);
    CHECK(model.pointed_threat() == nullptr);
    return threats_in_words(battle.context(), model.threats_to(model.tile_at_risk().value()),
                            "here");
  };
  CHECK(told_at(6).starts_with("Hektor can strike here."));
  // Hektor's bag might hold a jar of naphtha, with a range of 4 and a burst of 1.
  CHECK(told_at(2) ==
        "Paris can shoot here. Hektor may reach here with a spell, a deed or an item.");
  model.point_at(7);
  CHECK(model.pointed_threat()->unit() == battle.id("Hektor"));
  CHECK(threats_in_words(battle.context(), {}, "here") ==
        "No enemy's weapon can reach here next turn.");
}

}  // namespace
}  // namespace othismos
