#include "tests/support/board.h"

namespace othismos {
namespace {

// A mage of level 3 has one slot of the second level.
WrittenBoard facing(const std::string& foe, const std::string& terrain = "open",
                    const std::string& mage = "") {
  return WrittenBoard(fmt::format(R"(
    legend x {}
    row . . . x . . .
    unit Medeia 1 0,0 east mage bag=flame,spark,gust,balm {}
    unit It 2 3,0 west {}
    first Medeia)",
                                  terrain, mage, foe));
}

TEST_CASE("A spell spends a slot and allows a save") {
  WrittenBoard board = facing("dummy");
  CHECK(board.play("dice 17\ncast lull 3,0\nend") == Lines{"It passes save at 17"});
  CHECK(board.refusal("cast lull 3,0") == Refusal::NONE_LEFT);
  CHECK(facing("dummy").play("dice 16\ncast lull 3,0") ==
        Lines{"It fails save at 17", "It is asleep"});
}

TEST_CASE("Intelligence hardens a mage's spell, and wisdom guards the mind") {
  // A fighter saves on 16: 2 harder for intelligence 14, and 3 easier for wisdom 17.
  CHECK(facing("fighter wis=17", "open", "int=14").play("dice 15\ncast lull 3,0") ==
        Lines{"It passes save at 15"});
}

TEST_CASE("Magic resistance is a percentage, rolled before the save") {
  CHECK(facing("wraith").play("dice 30\ncast lull 3,0") == Lines{"It passes resistance at 30"});
  CHECK(facing("wraith").play("dice 31 2\ncast lull 3,0") ==
        Lines{"It fails resistance at 30", "It fails save at 17", "It is never asleep"});
}

TEST_CASE("A hero whom magic has wounded may resist the next, and a monster gains nothing") {
  WrittenBoard board = facing("fighter dex=3", "open", "dex=18");
  CHECK(board.play("dice 3\nuse spark 3,0\nend") == Lines{"It takes 3", "It is inured"});
  CHECK(board.play("dice 75\ncast lull 3,0") == Lines{"It passes resistance at 75"});
  CHECK(facing("dummy").play("dice 3\nuse spark 3,0") == Lines{"It takes 3"});
}

TEST_CASE("Fire is stronger in forest and weaker in water, and lightning stronger in water") {
  const auto fire = [](const char* terrain) {
    return facing("dummy", terrain).play("dice 1 8\nuse flame 3,0").back();
  };
  CHECK(fire("open") == "It takes 8");
  CHECK(fire("forest") == "It takes 12");
  CHECK(fire("shallows") == "It takes 4");
  CHECK(facing("dummy", "shallows").play("dice 8\nuse spark 3,0") == Lines{"It takes 12"});
}

TEST_CASE("A burst catches friend and foe, and a save halves it") {
  WrittenBoard board(open_field + R"(
    unit Medeia 1 0,1 east mage bag=flame
    unit Aias 1 2,1 east fighter
    unit Near 2 3,1 west dummy
    unit Far 2 4,0 west dummy
    first Medeia)");
  CHECK_THAT(board.play("dice 20 9 20 9\nuse flame 3,1"),
             UnorderedEquals(Lines{"Aias passes save at 16", "Aias takes 4",
                                   "Near passes save at 17", "Near takes 4"}));
  CHECK(board.unit("Medeia").hero()->bag.empty());
}

TEST_CASE("A push moves its target away") {
  WrittenBoard board = facing("dummy");
  board.play("use gust 3,0");
  CHECK(board.unit("It").tile == Tile{5, 0});
}

TEST_CASE("A power out of range, unknown or not carried is refused") {
  WrittenBoard board = facing("dummy");
  CHECK(board.refusal("use flame 6,0") == Refusal::OUT_OF_REACH);
  CHECK(board.refusal("cast healing-hand 0,0") == Refusal::NOT_FOUND);
  CHECK(board.refusal("use ambrosia 0,0") == Refusal::NONE_LEFT);
}

TEST_CASE("Healing stops at full health, and may cure") {
  const int most = facing("dummy").unit("Medeia").health;
  WrittenBoard board = facing("dummy", "open", fmt::format("health={} is=poisoned:3", most - 2));
  CHECK(board.play("dice 12\nuse balm 0,0") == Lines{"Medeia heals 2", "Medeia recovers"});
}

TEST_CASE("A condition counts its bearer's own turns") {
  // Agility 25 against 10: the troll's turns are at steps 2 and 4, and the fighter's at step 5.
  const auto with = [](const char* state, const char* dice) {
    return WrittenBoard(open_field + fmt::format("unit Aias 1 0,0 east fighter\n"
                                                 "unit It 2 4,2 west troll {}",
                                                 state))
        .play(dice);
  };
  CHECK(with("is=stunned:2", "") == Lines{"It loses a turn", "It loses a turn", "It recovers"});
  CHECK(with("is=held:1", "") == Lines{"It loses a turn", "It recovers"});
  CHECK(with("health=10", "end") == Lines{"It heals 3", "It heals 3"});
}

TEST_CASE("Poison bites at the start of each turn") {
  WrittenBoard board(open_field +
                     "unit Aias 1 0,0 east fighter is=poisoned:2\nunit It 2 4,2 west dummy");
  CHECK(board.play("dice 3 1\nend\nend") == Lines{"Aias takes 3", "Aias takes 1", "Aias recovers"});
}

TEST_CASE("The bag gives to a neighbour, and equips") {
  WrittenBoard board(open_field + R"(
    unit Aias 1 0,0 east fighter dex=12 bag=spear
    unit Teukros 1 1,0 east fighter dex=11 melee=dagger
    unit Sinon 1 3,0 east fighter dex=5
    unit Dummy 2 4,2 west dummy
    first Aias)");
  CHECK(board.refusal("give spear Sinon") == Refusal::BAD_TARGET);
  board.play("give spear Teukros\nend\nend\nequip spear melee");
  CHECK(board.unit("Aias").hero()->bag.empty());
  CHECK(board.unit("Teukros").figures().melee.weapon->reach == 2);
  CHECK(board.unit("Teukros").hero()->bag == std::vector{&test_content().wares.at("dagger")});
}

TEST_CASE("A prompt gives a spell's range even when nobody is in it") {
  WrittenBoard board(R"(
    row . . . . . . . . . . . . . .
    unit Medeia 1 0,0 east mage
    unit It 2 13,0 west dummy
    first Medeia)");
  const wire::TurnPrompt prompt = board.prompt();
  const auto dart = std::ranges::find(prompt.spells(), "hecates-dart", &wire::PowerOption::id);
  REQUIRE(dart != prompt.spells().end());
  CHECK(dart->aims().empty());
  CHECK(dart->range() == 6);
}

}  // namespace
}  // namespace othismos
