// The skirmish's camera, and what the mouse means on its board.

#include "client/modules/battle/pointing.h"
#include "client/modules/battle/steering.h"
#include "tests/client/battle/staged_battle.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::Ground fourteen_by_nine() {
  wire::Ground ground;
  ground.set_width(14);
  ground.set_height(9);
  return ground;
}

// A man on the top row makes that map 9 × 76/96 + 1.3 − 38/96 = 8.03 tiles high, so they are 100.
constexpr CameraFrame roomy_frame{{0, 0, 1600, 1000}, {0, 100, 1600, 803}, {300, 90}};
constexpr CameraFrame narrow_frame{{0, 0, 400, 400}, {0, 0, 400, 400}, {}};

TEST_CASE("The board opens as large as fits with room for the top row's heads") {
  const BattleCamera camera;
  const Board board = camera.board(fourteen_by_nine(), roomy_frame);
  CHECK(board.tile == 100);
  CHECK(board.window == roomy_frame.window);
  CHECK(board.origin.x == 100);
  CHECK(board.centre(0).y - board.stature() == Approx(100).margin(1));
  CHECK(board.extent().bottom() == Approx(903).margin(1));
}

TEST_CASE("A map that does not fit scrolls and can be zoomed out until it does") {
  BattleCamera camera;
  CHECK(camera.board(fourteen_by_nine(), narrow_frame).tile == 56);
  camera.zoom(-1, fourteen_by_nine(), narrow_frame, {});
  CHECK(camera.board(fourteen_by_nine(), narrow_frame).tile == std::floor(400.F / 14));
}

TEST_CASE("Zooming by the wheel keeps the place under the mouse") {
  BattleCamera camera;
  const Point mouse = camera.board(fourteen_by_nine(), roomy_frame).centre(2 * 14 + 10);
  camera.zoom(1, fourteen_by_nine(), roomy_frame, mouse);
  const Board board = camera.board(fourteen_by_nine(), roomy_frame);
  CHECK(board.tile == 130);
  CHECK((board.centre(2 * 14 + 10) - mouse).length() < 1);
}

TEST_CASE("A map's corners can be dragged from under the panels and no further") {
  BattleCamera camera;
  for (int step = GENERATE(0, 2); step > 0; --step)
    camera.zoom(1, fourteen_by_nine(), roomy_frame, {});
  camera.drag({-9000, -9000}, fourteen_by_nine(), roomy_frame);
  const Box extent = camera.board(fourteen_by_nine(), roomy_frame).extent();
  CHECK(extent.right() == Approx(1600 - 300).margin(1));
  CHECK(extent.bottom() == Approx(903 - 90).margin(1));
  camera.drag({9000, 0}, fourteen_by_nine(), roomy_frame);
  CHECK(camera.board(fourteen_by_nine(), roomy_frame).origin.x == 300);
}

TEST_CASE("The camera keeps both ends of a blow in the clear and a whole map still") {
  BattleCamera camera;
  const auto board = [&] { return camera.board(fourteen_by_nine(), roomy_frame); };
  const Point opening = board().origin;
  for (const int cell : {0, 13, 125}) {
    camera.follow({cell}, fourteen_by_nine(), roomy_frame, 1, true);
    CHECK(board().origin == opening);
  }
  for (int step = 0; step < 2; ++step) camera.zoom(1, fourteen_by_nine(), roomy_frame, {1500, 900});
  const std::vector cells{1, 3 * 14 + 8};
  camera.follow(cells, fourteen_by_nine(), roomy_frame, 1, true);
  for (const int cell : cells) {
    CHECK(roomy_frame.clear.holds(board().centre(cell)));
    CHECK(roomy_frame.clear.inset(-1).holds(board().centre(cell) - Point(0, board().stature())));
  }
}

TEST_CASE("The camera brings a unit from under an open list and then goes back") {
  BattleCamera camera;
  CameraFrame listing = roomy_frame;
  listing.covered_left = 280;
  camera.follow({4 * 14}, fourteen_by_nine(), listing, 1, true);
  CHECK(camera.board(fourteen_by_nine(), listing).origin.x == 280);
  camera.follow({4 * 14}, fourteen_by_nine(), roomy_frame, 1, true);
  CHECK(camera.board(fourteen_by_nine(), roomy_frame).origin.x == 100);
}

TEST_CASE("Under reduced motion the camera jumps and never slides") {
  const bool still = GENERATE(true, false);
  const wire::Ground ground = fourteen_by_nine();
  BattleCamera camera;
  for (int step = 0; step < 9; ++step) camera.zoom(1, ground, roomy_frame, {});
  const auto places_in_20_frames = [&](const std::function<void()>& frame) {
    std::set<float> places;
    for (int count = 0; count < 20; ++count) {
      frame();
      places.insert(camera.board(ground, roomy_frame).origin.x);
    }
    return places.size();
  };
  const auto following =
      places_in_20_frames([&] { camera.follow({125}, ground, roomy_frame, 0.03F, still); });
  const auto panning =
      places_in_20_frames([&] { camera.pan({1, 450}, ground, roomy_frame, 0.03F, still); });
  CHECK((still ? following == 1 : following > 10));
  // It jumps each quarter of a second.
  CHECK((still ? panning == 3 : panning > 10));
}

const std::string long_field = R"(
  row . . . . . . . . . . . . . . . . . . . . . . . .
  row . . . . . . . . . . . . . . . . . . . . . . . .
  row . . . . . . . . . . . . . . . . . . . . . . . .
  unit Aias 1 0,1 east fighter melee=long-sword
  unit Near 2 3,1 west fighter
  unit Far 2 22,1 west fighter
  first Aias)";

const Lore& drawn_lore() {
  static const Lore lore({},
                         std::make_shared<const Art>(art_in(source_folder / "server/data/art")));
  return lore;
}

struct SteeredBattle {
  void point(Pointer::Kind kind, Point at, bool held = false) {
    if (steering.note({kind, at, narrow_frame.window, held}, narrow_frame)) return;
    battle.model.point_at(board().cell_at(at));
  }
  void pass(int tenths) {
    for (; tenths > 0; --tenths) steering.update(narrow_frame, {.seconds = 0.1F, .prompted = true});
  }
  Board board() const { return steering.board(narrow_frame); }

  StagedBattle battle{long_field};
  CameraSteering steering{battle.model};
};

TEST_CASE_METHOD(SteeredBattle, "The camera stops under a mouse that is about to click") {
  pass(1);
  for (int step = 0; step < 9; ++step) battle.model.step(wire::EAST);
  pass(1);
  const Point under_way = board().origin;
  REQUIRE(under_way.x < 0);
  point(Pointer::Kind::move, board().centre(battle.cell(5, 0)));
  REQUIRE(battle.model.plan().move);
  pass(30);
  CHECK(board().origin == under_way);
  point(Pointer::Kind::leave, {});
  pass(30);
  CHECK(board().origin.x == 0);
}

TEST_CASE_METHOD(SteeredBattle, "A drag moves the map with the mouse and it stays there") {
  pass(1);
  point(Pointer::Kind::press, {350, 30}, true);
  steering.grab();
  point(Pointer::Kind::move, {347, 30}, true);
  CHECK(board().origin.x == 0);
  point(Pointer::Kind::move, {50, 30}, true);
  point(Pointer::Kind::release, {50, 30});
  pass(30);
  CHECK(board().origin.x == -300);
}

TEST_CASE("The edge pans the map no faster for a battle that is played faster") {
  const auto panned = [](float speed) {
    SteeredBattle one;
    one.pass(1);
    const Box window = narrow_frame.window;
    one.point(Pointer::Kind::move, {window.right() - 1, window.centre().y});
    for (int frame = 0; frame < 30; ++frame)
      one.steering.update(narrow_frame,
                          {.seconds = 0.02F * speed, .prompted = true, .speed = speed});
    return -one.board().origin.x;
  };
  REQUIRE(panned(1) > 0);
  CHECK(panned(4) == Approx(panned(1)));
  CHECK(panned(0.25F) == Approx(panned(1)));
}

TEST_CASE("A giant is pointed at over a man's head and a snake is not at a man's chest") {
  const StagedBattle battle(R"(
    row . . . . . . . .
    row . . . . . . . .
    row . . . . . . . .
    row . . . . . . . .
    row . . . . . . . .
    unit Aias 1 0,4 east fighter
    unit Giant 2 3,4 west cyclops
    unit Snake 2 6,4 west asp
    first Aias)");
  const Board board{{0, 0, 800, 500}, 8, 5, 96, {0, 100}};
  const auto covers = [&](const std::string& name, float men_high) {
    const Point at = board.centre(battle.unit(name).cell()) - Point(0, men_high * board.stature());
    return sighting_at(at, board, battle.model, drawn_lore()).in_front == battle.id(name);
  };
  CHECK(covers("Aias", 0.8F));
  CHECK_FALSE(covers("Aias", 1.3F));
  CHECK(covers("Giant", 1.3F));
  CHECK(covers("Snake", 0.2F));
  CHECK_FALSE(covers("Snake", 0.8F));
}

TEST_CASE("A figure's body means its unit unless the tile behind it can be chosen") {
  StagedBattle battle(long_field);
  const Board board{{0, 0, 2400, 400}, 24, 3, 96, {0, 100}};
  const auto meant = [&](Point point) {
    return cell_meant(sighting_at(point, board, battle.model, drawn_lore()), battle.model).cell;
  };
  const Point behind_far = board.centre(battle.cell(22, 0));
  CHECK(meant(behind_far) == battle.cell(22, 1));
  CHECK(meant(behind_far + Point(36, 0)) == battle.cell(22, 0));
  REQUIRE(battle.model.choices().contains(battle.cell(3, 0)));
  CHECK(meant(board.centre(battle.cell(3, 0))) == battle.cell(3, 0));
}

TEST_CASE("What was pointed at is known again once the scene has moved on") {
  StagedBattle battle(long_field);
  const Board board{{0, 0, 2400, 400}, 24, 3, 96, {0, 100}};
  const Sighting unit =
      sighting_at(board.centre(battle.cell(0, 1)), board, battle.model, drawn_lore());
  const Sighting tile =
      sighting_at(board.centre(battle.cell(1, 2)), board, battle.model, drawn_lore());
  battle.play("move 1,2");
  CHECK(cell_meant(unit, battle.model).cell == battle.cell(1, 2));
  CHECK(cell_meant(unit, battle.model).as_seen);
  CHECK_FALSE(cell_meant(tile, battle.model).as_seen);
}

}  // namespace
}  // namespace othismos
