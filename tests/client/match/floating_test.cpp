// The panels that float over a stage.
#include "client/paint/theme.h"
#include "tests/client/battle/skirmish_duel.h"
#include "tests/client/match/seated.h"

namespace othismos {
namespace {

const Words lasting_panels{"ribbon", "chronicle", "screens", "menu",   "danger",
                           "auto",   "card",      "orders",  "advice", "title"};

TEST_CASE("The board fills the window and no lasting panel lies on a tile") {
  const Point size = GENERATE(Point(1280, 720), Point(1920, 1080));
  SkirmishDuel duel({.size = size});
  Player& player = duel.player;
  duel.begin();
  duel.await_turn();
  const Point units = size * (1 / pixels_per_unit(size));
  CHECK(player.find("board").box == Box(0, 0, units.x, units.y));
  CHECK_FALSE(player.sees("forecast"));
  const std::vector<Report::Widget> cells = player.all("cell:");
  CHECK(cells.size() == std::size_t{14} * 9);
  for (const std::string& name : lasting_panels) {
    INFO(name);
    const Box panel = player.find(name).box;
    CHECK(std::ranges::none_of(
        cells, [&](const Report::Widget& cell) { return boxes_meet(cell.box.inset(1), panel); }));
  }
}

TEST_CASE("The forecast keeps off the tile that it tells of") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin();
  duel.await_turn();
  // There are trees in both of the right corners.
  for (const char* corner : {"cell:13", "cell:125"}) {
    player.point(corner);
    CHECK_FALSE(boxes_meet(player.find("forecast").box, player.find(corner).box));
    CHECK(player.find("cursor").box == player.find(corner).box);
  }
}

TEST_CASE("A unit's card opens for its figures and closes from the same place") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin();
  duel.await_turn();
  CHECK_FALSE(player.sees("card:agility"));
  player.click("card:more");
  CHECK(player.sees("card:agility"));
  player.click();
  CHECK_FALSE(player.sees("card:agility"));
  player.pad_press("card:more");
  player.pad_to("card:arms");
}

TEST_CASE("From the board the focus goes to the orders first") {
  SkirmishDuel duel;
  Player& player = duel.player;
  duel.begin();
  duel.await_turn();
  GENERATE(true, false) ? player.press(Action::next_widget) : player.pad(Action::buttons);
  CHECK(player.look().focused == "move");
}

}  // namespace
}  // namespace othismos
