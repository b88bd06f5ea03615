#include "tests/support/board.h"

namespace othismos {
namespace {

// Aias, a fighter of level 3, hits armour class 0 on 18. Hektor faces west, at armour class 2:
// chain 5, less 1 for the shield and 2 for dexterity 16.
WrittenBoard duel(const std::string& from, const std::string& hektor = "",
                  const std::string& aias = "") {
  return WrittenBoard(open_field + fmt::format(R"(
    unit Aias 1 {} east fighter melee=long-sword {}
    unit Hektor 2 2,1 west fighter dex=16 armour=chain shield=large-shield health=30 {}
    first Aias)",
                                               from, aias, hektor));
}

const Lines missed{"Aias misses Hektor"};

TEST_CASE("The angle of a blow decides what guards its target") {
  const auto [from, needed] = GENERATE(table<std::string, int>({
      {"1,1", 18 - 2},      // The front.
      {"2,0", 18 - 3},      // The flank: no shield.
      {"3,1", 18 - 5 - 2},  // The rear: no shield or dexterity, and +2.
  }));
  CHECK(duel(from).play(fmt::format("dice {}\nattack Hektor", needed - 1)) == missed);
  CHECK(duel(from).play(fmt::format("dice {} 5\nattack Hektor", needed)) ==
        Lines{"Aias hits Hektor for 5"});
}

TEST_CASE("A stunned, prone or motionless target is hit as from the rear, at +4") {
  const std::string is = GENERATE("is=stunned", "is=prone", "is=motionless");
  // 18 - 5 - 4
  CHECK(duel("1,1", is).play("dice 8\nattack Hektor") == missed);
  CHECK(duel("1,1", is).play("dice 9 1\nattack Hektor") == Lines{"Aias hits Hektor for 1"});
}

TEST_CASE("A sleeping or held target is hit with no roll, for the greatest damage") {
  // d8, and 2 for strength 18. The blow wakes a sleeper.
  CHECK(duel("1,1", "is=held", "str=18").play("attack Hektor") == Lines{"Aias hits Hektor for 10"});
  CHECK(duel("1,1", "is=asleep").play("attack Hektor") ==
        Lines{"Aias hits Hektor for 8", "Hektor recovers"});
}

TEST_CASE("A 1 always misses and a 20 always hits") {
  // Level 10 needs 11 - 5 - 4 - 3 against the prone; strength 3 needs 18 + 3 + 2 against the
  // warded.
  CHECK(duel("1,1", "is=prone", "level=10 str=18/00").play("dice 1\nattack Hektor") == missed);
  CHECK(duel("1,1", "is=warded", "str=3").play("dice 20 4\nattack Hektor") ==
        Lines{"Aias hits Hektor for 3"});
}

TEST_CASE("A large target takes the weapon's damage against large creatures") {
  WrittenBoard board(open_field + R"(
    unit Aias 1 1,1 east fighter melee=two-handed-sword
    unit Giant 2 2,1 west giant)");
  // 3d6, not d10.
  CHECK(board.play("dice 15 6 5 4\nattack Giant") == Lines{"Aias hits Giant for 15"});
}

TEST_CASE("Defending is worth 2, and turns to meet only the first attacker") {
  WrittenBoard board(open_field + R"(
    unit Hektor 2 2,1 west fighter dex=3 health=30
    unit Aias 1 4,1 west fighter dex=18 melee=spear
    unit Teukros 1 0,1 east fighter dex=17 melee=spear
    first Hektor
    defend
    end)");
  // Armour class 14, less 2.
  CHECK(board.play("dice 5\nattack Hektor\nend") == missed);
  CHECK(board.unit("Hektor").facing == wire::EAST);
  // So Teukros is now behind him: 18 - 12 - 2.
  CHECK(board.play("dice 4 2\nattack Hektor") == Lines{"Teukros hits Hektor for 2"});
}

TEST_CASE("A thief's blow from the rear is multiplied by level") {
  const auto [level, from, damage] = GENERATE(
      table<int, std::string, int>({{3, "3,1", 8}, {5, "3,1", 12}, {9, "3,1", 16}, {9, "2,0", 4}}));
  WrittenBoard board(open_field + fmt::format(R"(
    unit Sinon 1 {} west thief level={} melee=dagger
    unit Dummy 2 2,1 west dummy)",
                                              from, level));
  CHECK(board.play("dice 15 4\nattack Dummy") ==
        Lines{fmt::format("Sinon hits Dummy for {}", damage)});
}

TEST_CASE("A fighter of level 7 strikes three times in two turns") {
  WrittenBoard board(open_field +
                     "unit Aias 1 1,1 east fighter level=7\nunit Dummy 2 2,1 west dummy");
  CHECK(board.play("dice 1\nattack Dummy\nend").size() == 1);
  CHECK(board.play("dice 1 1\nattack Dummy\nend").size() == 2);
}

TEST_CASE("A spear reaches two tiles in a line, and a sword does not") {
  const auto can_attack = [](const char* from, const char* weapon) {
    WrittenBoard board(open_field +
                       fmt::format("unit Aias 1 {} east fighter melee={} is=motionless:9\n"
                                   "unit Dummy 2 3,1 west dummy",
                                   from, weapon));
    return board.prompt().attacks_size() > 0;
  };
  CHECK(can_attack("1,1", "spear"));
  CHECK_FALSE(can_attack("0,1", "spear"));
  CHECK_FALSE(can_attack("2,0", "spear"));
  CHECK_FALSE(can_attack("1,1", "long-sword"));
}

TEST_CASE("Terrain changes melee damage") {
  const auto [row, damage] = GENERATE(table<std::string, int>(
      {{". .", 10}, {". f", 8}, {". r", 8}, {"h .", 12}, {"h h", 10}, {". h", 10}}));
  WrittenBoard board(fmt::format(R"(
    legend f forest
    legend r rubble
    legend h hill
    row {}
    unit Aias 1 0,0 east fighter melee=two-handed-sword
    unit Dummy 2 1,0 west dummy)",
                                 row));
  CHECK(board.play("dice 15 10\nattack Dummy") ==
        Lines{fmt::format("Aias hits Dummy for {}", damage)});
}

// A javelin's ranges are 3, 4 and 6. The dummy stands at the east end.
WrittenBoard butts(const std::string& row) {
  return WrittenBoard(fmt::format(R"(
    legend f forest
    legend o rock
    row {}
    unit Aias 1 0,0 east fighter missile=javelin
    unit Dummy 2 {},0 west dummy)",
                                  row, row.size() / 2));
}

TEST_CASE("Missiles take -2 at medium range, -5 at long, and -2 into cover") {
  const auto [row, needed] = GENERATE(table<std::string, int>(
      {{". . . .", 8}, {". . . . .", 10}, {". . . . . . .", 13}, {". . . f", 10}}));
  CHECK(butts(row).play(fmt::format("dice {}\nattack Dummy", needed - 1)) ==
        Lines{"Aias misses Dummy"});
  CHECK(butts(row).play(fmt::format("dice {} 1\nattack Dummy", needed)) ==
        Lines{"Aias hits Dummy for 1"});
}

TEST_CASE("A missile needs range, sight, ammunition and a free hand") {
  CHECK(butts(". . . . . . . .").refusal("attack Dummy") == Refusal::OUT_OF_REACH);
  CHECK(butts(". o . .").refusal("attack Dummy") == Refusal::OUT_OF_REACH);

  WrittenBoard spent = butts(". . . .");
  for (int shot = 0; shot < 3; ++shot) spent.play("dice 1\nattack Dummy\nend");
  CHECK(spent.refusal("attack Dummy") == Refusal::OUT_OF_REACH);

  WrittenBoard engaged(open_field + R"(
    unit Aias 1 0,0 east fighter missile=javelin
    unit Near 2 0,1 north dummy
    unit Far 2 3,0 west dummy)");
  CHECK(engaged.refusal("attack Far") == Refusal::OUT_OF_REACH);
}

TEST_CASE("Special defences turn plain weapons and missiles") {
  const auto strike = [](const char* gear, const char* foe, const char* from) {
    return WrittenBoard(open_field +
                        fmt::format("unit Aias 1 {} east fighter {}\nunit It 2 3,1 west {}\n"
                                    "first Aias",
                                    from, gear, foe))
        .play("dice 15 6\nattack It");
  };
  CHECK(strike("melee=long-sword", "wraith", "2,1") == Lines{"Aias hits It for 0"});
  CHECK(strike("melee=long-sword is=anointed", "wraith", "2,1") == Lines{"Aias hits It for 6"});
  CHECK(strike("melee=harpe", "wraith", "2,1") == Lines{"Aias hits It for 7"});
  CHECK(strike("missile=javelin", "troll", "0,1") == Lines{"Aias hits It for 3"});
}

TEST_CASE("A turn has one action, and no blow falls on an ally") {
  WrittenBoard board(open_field + R"(
    unit Aias 1 1,1 east fighter dex=15
    unit Teukros 1 1,0 east fighter
    unit Dummy 2 2,1 west dummy)");
  CHECK(board.refusal("attack Teukros") == Refusal::BAD_TARGET);
  board.play("dice 1\nattack Dummy");
  for (const char* command : {"attack Dummy", "defend", "search", "move 0,1"}) {
    CHECK(board.refusal(command) == Refusal::WRONG_TIME);
  }
}

}  // namespace
}  // namespace othismos
