// The ground as a weapon.
#include "tests/support/board.h"

namespace othismos {
namespace {

// The gust drives It two tiles, towards the x.
WrittenBoard with_behind(const std::string& terrain, const std::string& more = "",
                         const std::string& foe = "dummy") {
  return WrittenBoard(fmt::format(R"(
    legend x {}
    row . . . x .
    unit Medeia 1 0,0 east mage bag=gust
    unit It 2 1,0 west {}
    {}
    first Medeia)",
                                  terrain, foe, more));
}

wire::Landing landing_quoted(WrittenBoard& board) {
  return board.prompt().bag(0).use().aims(0).landings(0);
}

TEST_CASE("One who is pushed over an edge takes the fall, and ends at the brink") {
  WrittenBoard board = with_behind("chasm");
  const wire::Landing landing = landing_quoted(board);
  CHECK(landing.cell() == 2);
  CHECK(landing.against() == 3);
  CHECK_THAT(landing.harm(), Contains("Chasm") && Contains("2d6"));
  CHECK(board.play("dice 3 4\nuse gust 1,0") == Lines{"It takes 7", "It is prone"});
  CHECK(board.unit("It").tile == Tile{2, 0});
}

TEST_CASE("A flier is pushed out over a chasm, and a swimmer into deep water") {
  WrittenBoard air = with_behind("chasm", "", "wraith");
  air.play("dice 99\nuse gust 1,0");
  CHECK(air.unit("It").tile == Tile{3, 0});
  WrittenBoard sea = with_behind("water", "", "troll");
  CHECK(sea.play("use gust 1,0").empty());
  CHECK(sea.unit("It").tile == Tile{3, 0});
}

TEST_CASE("A wall hurts one who is pushed into it, and a unit in the way is hurt as well") {
  CHECK(with_behind("wall").play("dice 3\nuse gust 1,0") == Lines{"It takes 3"});
  CHECK(with_behind("open", "unit Other 2 3,0 west dummy").play("dice 3 2\nuse gust 1,0") ==
        Lines{"It takes 3", "Other takes 2"});
}

TEST_CASE("A push ends in a fire or a trap, and the forecast keeps a hidden trap secret") {
  CHECK(with_behind("blaze").play("dice 5\nuse gust 1,0") == Lines{"It takes 5"});
  WrittenBoard board = with_behind("open", "trap 3,0 snare");
  CHECK(landing_quoted(board).harm().empty());
  CHECK(board.play("dice 1\nuse gust 1,0").front() == "It springs a trap");
}

std::string ground_of_row(const WrittenBoard& board) {
  std::string initials;
  const Map& map = board.state().map();
  for (int x = 0; x < map.terrain.width(); ++x) initials += map.terrain[{x, 0}]->name.front();
  return initials;
}

TEST_CASE("Fire spreads through brush a tile at a time, and leaves ashes") {
  WrittenBoard board(R"(
    legend b brush
    row . . . b b b . b .
    unit Medeia 1 0,0 east mage bag=flame
    unit It 2 8,0 west dummy
    first Medeia)");
  const int lasts = test_content().terrains.at("blaze").lasts;
  board.play("use flame 2,0");
  CHECK(ground_of_row(board) == "OOOFBBOBO");
  board.turns(lasts);
  CHECK(ground_of_row(board) == "OOOFBBOBO");
  board.play("end");
  CHECK(ground_of_row(board) == "OOOAFBOBO");
  board.turns(2 * lasts + 1);
  CHECK(ground_of_row(board) == "OOOAAAOBO");
}

TEST_CASE("A column falls away from whoever topples it, and is rubble after") {
  WrittenBoard board(R"(
    legend I column
    row . I . . .
    unit Aias 1 0,0 east fighter
    unit Near 2 3,0 west dummy
    unit Far 2 4,0 west dummy
    first Aias)");
  CHECK(board.play("dice 1 2 3\nperform topple 1,0") ==
        Lines{"Near fails save at 17", "Near takes 5", "Near is prone"});
  CHECK(ground_of_row(board) == "OROOO");
}

TEST_CASE("A door stops feet until it is opened, and can't be shut on anyone") {
  WrittenBoard board(R"(
    legend D shut-door
    row . D . .
    unit Aias 1 0,0 east fighter
    unit It 2 3,0 west fighter dex=15
    first Aias)");
  CHECK_FALSE(board.cost_to({2, 0}));
  board.play("perform open-door 1,0");
  CHECK(board.cost_to({2, 0}) == 4);
  board.play("end\nmove 1,0\nend");
  CHECK(board.refusal("perform shut-door 1,0") == Refusal::BAD_TARGET);
}

}  // namespace
}  // namespace othismos
