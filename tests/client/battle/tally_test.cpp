#include "tests/client/battle/staged_battle.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The tally credits a spell's and an item's damage and kills to their user") {
  StagedBattle battle(R"(
    row . . . . . .
    unit Medeia 1 0,0 east mage bag=thunderstone
    unit Hektor 2 3,0 west fighter health=6
    unit Paris 2 5,0 west fighter health=20
    first Medeia)");
  SECTION("a spell") { battle.play("dice 3 3\ncast hecates-dart 3,0"); }
  SECTION("an item") { battle.play("dice 1 3 4\nuse thunderstone 3,0"); }
  REQUIRE(battle.wounds.size() == 1);
  CHECK(battle.wounds[0].author == battle.id("Medeia"));
  CHECK(battle.wounds[0].damage == 7);
  CHECK(battle.unit("Medeia").damage_dealt() == 6);
  CHECK(battle.tally.felled(battle.id("Medeia")) == 1);
}

TEST_CASE("The tally credits a poison to whoever gave it") {
  StagedBattle battle(R"(
    row . . . . . . .
    unit Theano 1 0,0 east cleric level=5 dex=3
    unit Hektor 2 3,0 west fighter health=6 dex=18
    unit Paris 2 6,0 west fighter dex=3
    first Theano)");
  // 4 from the arrow, and then the poison's 3, of which only 2 are needed.
  battle.play("dice 1 4\ncast plague-arrow 3,0");
  battle.play("dice 3 1\nend");
  REQUIRE(battle.unit("Hektor").status() == wire::Unit::FALLEN);
  CHECK(battle.unit("Theano").damage_dealt() == 4);
  CHECK(battle.tally.dealt_later(battle.id("Theano")) == 2);
  CHECK(battle.tally.felled(battle.id("Theano")) == 1);
}

TEST_CASE("The tally credits a trap only to one who pushed its victim in") {
  StagedBattle battle(R"(
    row . . . . . . . .
    row . . . . . . . .
    trap 4,0 spike-pit
    trap 0,1 spike-pit
    unit Medeia 1 0,0 east mage health=20
    unit Hektor 2 2,0 west fighter health=20
    first Medeia)");
  SECTION("pushed") {
    battle.play("dice 1 1 1 1 4 4\ncast north-wind 1,0");
    CHECK(battle.unit("Medeia").damage_dealt() == 2);
    CHECK(battle.tally.dealt_later(battle.id("Medeia")) == 8);
  }
  SECTION("walking") {
    battle.play("dice 1 4 4\nmove 0,1\ndefend");
    CHECK_FALSE(battle.wounds.at(0).author);
    CHECK(battle.tally.dealt_later(battle.id("Medeia")) == 0);
  }
  CHECK(battle.wounds.back().by_trap);
}

TEST_CASE("The tally gives no credit for harming a friend") {
  StagedBattle battle(R"(
    row . . . . . .
    unit Medeia 1 0,0 east mage bag=naphtha-jar
    unit Aias 1 3,0 west fighter health=2
    unit Paris 2 5,0 west fighter
    first Medeia)");
  battle.play("dice 1 4\nuse naphtha-jar 3,0");
  REQUIRE(battle.unit("Aias").status() == wire::Unit::FALLEN);
  CHECK(battle.tally.dealt_later(battle.id("Medeia")) == 0);
  CHECK(battle.tally.felled(battle.id("Medeia")) == 0);
}

}  // namespace
}  // namespace othismos
