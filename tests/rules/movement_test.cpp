#include "tests/support/board.h"

namespace othismos {
namespace {

std::optional<int> cost_of(const std::string& terrain, const std::string& kind = "fighter") {
  return WrittenBoard(fmt::format(R"(
    legend x {}
    row . x . . .
    unit Mover 1 0,0 east {}
    unit Dummy 2 4,0 west dummy
    first Mover)",
                                  terrain, kind))
      .cost_to({1, 0});
}

TEST_CASE("Each terrain has its cost to enter") {
  for (const char* terrain : {"open", "road"}) CHECK(cost_of(terrain) == 2);
  for (const char* terrain : {"brush", "hill", "rubble"}) CHECK(cost_of(terrain) == 3);
  for (const char* terrain : {"forest", "sand", "shallows"}) CHECK(cost_of(terrain) == 4);
  for (const char* terrain : {"water", "rock", "wall"}) CHECK_FALSE(cost_of(terrain));
}

TEST_CASE("Fliers and swimmers have their own costs") {
  CHECK(cost_of("chasm", "wraith") == 2);
  CHECK(cost_of("water", "troll") == 2);
  CHECK(cost_of("open", "troll") == 4);
  CHECK_FALSE(cost_of("wall", "wraith"));
}

TEST_CASE("Armour limits a move") {
  const auto [armour, tiles] =
      GENERATE(table<std::string, int>({{"leather", 6}, {"chain", 4}, {"plate", 3}}));
  WrittenBoard board(fmt::format(R"(
    row . . . . . . . . . .
    unit Aias 1 0,0 east fighter armour={}
    unit Dummy 2 9,0 west dummy)",
                                 armour));
  CHECK(board.refusal(fmt::format("move {},0", tiles + 1)) == Refusal::OUT_OF_REACH);
  board.play(fmt::format("move {},0", tiles));
  CHECK(board.unit("Aias").tile == Tile{tiles, 0});
}

TEST_CASE("A route passes allies but not enemies, and ends on neither") {
  WrittenBoard board(R"(
    row . . . . .
    unit Aias 1 0,0 east fighter dex=15
    unit Teukros 1 1,0 east fighter
    unit Dummy 2 3,0 west dummy)");
  CHECK_FALSE(board.cost_to({1, 0}));
  CHECK(board.cost_to({2, 0}) == 4);
  CHECK_FALSE(board.cost_to({4, 0}));
}

TEST_CASE("Breaking off gives each enemy one free attack as from the rear, never a backstab") {
  // The thief hits armour class 0 on 18: against chain alone, and at +2, on 11.
  const std::string position = open_field + R"(
    unit Aias 1 1,1 east fighter dex=16 armour=chain shield=large-shield
    unit Sinon 2 2,1 west thief melee=dagger
    first Aias)";
  CHECK(WrittenBoard(position).play("dice 10\nmove 0,1") == Lines{"Sinon misses Aias"});
  // The way round to 3,0 leaves two tiles that are next to him.
  CHECK(WrittenBoard(position).play("dice 11 4\nmove 3,0") == Lines{"Sinon hits Aias for 4"});
}

TEST_CASE("Passing an enemy is breaking off, unless it can't fight") {
  const auto pass = [](const char* state, const char* dice) {
    return WrittenBoard(fmt::format(R"(
      legend o rock
      row . . . . .
      row o o . o o
      unit Aias 1 0,0 east fighter
      unit Dummy 2 2,1 north dummy {}
      {})",
                                    state, dice))
        .play("move 4,0");
  };
  CHECK(pass("", "dice 1") == Lines{"Dummy misses Aias"});
  CHECK(pass("is=asleep", "").empty());
  CHECK(pass("is=stunned", "").empty());
}

TEST_CASE("A move can be undone until a die is rolled") {
  WrittenBoard board(open_field + "unit Aias 1 0,1 north fighter\nunit Dummy 2 3,1 west dummy");
  CHECK(board.refusal("undo") == Refusal::WRONG_TIME);
  const skirmish::State before = board.state();
  board.play("move 2,1\nundo");
  CHECK(board.state() == before);

  board.play("move 2,1\nend\ndice 1\nmove 0,1");
  CHECK(board.refusal("undo") == Refusal::WRONG_TIME);
}

const std::string trapped = R"(
  row . . . . . .
  trap 1,0 snare
  unit Aias 1 0,0 east fighter
  unit Dummy 2 5,0 west dummy
)";

TEST_CASE("A trap fires only when the move is made final, so undo can't probe for it") {
  WrittenBoard board(trapped);
  CHECK(board.play("move 2,0\nundo\nmove 1,0").empty());
  CHECK(board.play("dice 1\ndefend") ==
        Lines{"Aias springs a trap", "Aias fails save at 16", "Aias is motionless"});
}

TEST_CASE("Search turns up what is on and next to the tile") {
  const std::string position = trapped + "cache 0,0 balm\ncache 2,0 flame\n";
  CHECK(WrittenBoard(position).play("dice 5\nsearch") == Lines{"Aias fails search at 6"});
  WrittenBoard board(position);
  CHECK(board.play("dice 6\nsearch") ==
        Lines{"Aias passes search at 6", "Aias finds snare", "Aias finds balm"});
  CHECK(board.unit("Aias").hero()->bag == std::vector{&test_content().wares.at("balm")});
}

}  // namespace
}  // namespace othismos
