#include "client/modules/phalanx/field_camera.h"
#include "client/modules/phalanx/phalanx_model.h"
#include "tests/client/phalanx/small_phalanx.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("The viewer's wall is on the left whichever side it is") {
  const PhalanxView view = small_phalanx();
  CHECK(LineUp{view, 0}.footholds().at(1) == Point(-0.5, -0.5));
  CHECK(LineUp{view, 0}.footholds().at(14) == Point(1.5, 0.5));
  CHECK(LineUp{view, 1}.footholds().at(1) == Point(0.5, -0.5));
  CHECK(LineUp{view, 1}.footholds().at(14) == Point(-1.5, 0.5));
}

TEST_CASE("A shove moves both files and the camera keeps the last man in sight") {
  PhalanxView view = small_phalanx({{1, 2}}, {{11, 12, 13, 14}});
  view.clash.set_shifts(0, 2);
  CHECK(LineUp{view, 0}.footholds().at(1) == Point(1.5, 0));
  CHECK(LineUp{view, 0}.footholds().at(14) == Point(5.5, 0));
  CHECK(field_extent({view, 0}).right() >= 6);
  CHECK(field_extent({view, 1}).x <= -6);
}

TEST_CASE("Every man on the bench has a cell of his own behind the deepest rank") {
  const ReserveBench bench{GENERATE(0, 1, 8, 12), 4};
  std::vector<Point> places;
  places.reserve(bench.queued + bench.reserved);
  for (int index = 0; index < bench.queued; ++index) places.push_back(bench.place(false, index));
  for (int index = 0; index < bench.reserved; ++index) places.push_back(bench.place(true, index));
  for (const Point place : places) {
    CHECK(bench.box().holds(place));
    CHECK(place.x <= -4.5F);
    CHECK(std::ranges::count_if(
              places, [&](Point other) { return (other - place).length() < 0.99F; }) == 1);
  }
}

TEST_CASE("Nothing in a phalanx slides under reduced motion") {
  PhalanxView view = small_phalanx({{1, 2}}, {{11, 12, 13, 14}});
  const LineUp lines{view, 0};
  LineMarch march;
  march.advance(lines, {}, 0, true);
  CHECK(march.men() == lines.footholds());

  view.clash.set_shifts(0, 2);
  LineMarch gliding = march;
  gliding.advance(lines, {}, 0.05F, false);
  CHECK(gliding.spot(1).x > -0.5F);
  CHECK(gliding.spot(1).x < 1.5F);

  march.advance(lines, {}, 0, true);
  CHECK(march.men() == lines.footholds());
  CHECK(march.seams() == std::vector<float>{2});
  CHECK(march.extent() == field_extent(lines));
}

TEST_CASE("A hoplite walks to his new place and then stands as his rank does") {
  PhalanxView view = small_phalanx({{1, 2}}, {{11}});
  LineMarch march;
  march.advance({view, 0}, {}, 0, true);
  *view.walls[0].mutable_order() = order_of_files({{2, 1}});
  march.advance({view, 0}, {}, 0.05F, false);
  CHECK(march.bearing(2).clip == "walk");
  CHECK_FALSE(march.bearing(2).backward);
  CHECK(march.bearing(1).backward);

  view.men[1].set_acted(true);
  view.men[11].set_prone(true);
  march.advance({view, 0}, {}, 2, false);
  CHECK(march.bearing(2).clip == "ready");
  CHECK(march.bearing(1).clip == "rest");
  CHECK(march.bearing(11).clip == "prone");
}

TEST_CASE("A fallen hoplite lies where he stood and one who fled leaves nothing") {
  PhalanxView view = small_phalanx({{1, 2, 3}}, {{11}});
  LineMarch march;
  march.advance({view, 0}, {}, 0, true);
  view.men[1].set_status(wire::Hoplite::FLED);
  view.men[2].set_status(wire::Hoplite::FALLEN);
  *view.walls[0].mutable_order() = order_of_files({{3}});
  for (int frame = 0; frame < 2; ++frame) march.advance({view, 0}, {}, 0, true);
  CHECK(march.fallen() == Footholds{{2, {-1.5, 0}}});
  CHECK(march.spot(3) == Point(-0.5, 0));
}

}  // namespace
}  // namespace othismos
