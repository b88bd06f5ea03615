#include <catch2/catch.hpp>

#include "client/modules/phalanx/phalanx_model.h"
#include "client/modules/phalanx/walls.h"
#include "tests/client/phalanx/small_phalanx.h"
#include "tests/player/blank_canvas.h"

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
  CHECK(LineUp{view, 0}.extent().right() >= 6);
  CHECK(LineUp{view, 1}.extent().x <= -6);
}

TEST_CASE("The men are as large as fits any box") {
  const Box screen = GENERATE(Box(10, 20, 600, 300), Box(0, 0, 1600, 700), Box(5, 5, 500, 900));
  const PhalanxView view = small_phalanx(FilesOfMen(GENERATE(2, 4, 8)), {});
  const Box extent = LineUp{view, 0}.extent(ReserveBench{GENERATE(0, 8, 12), 4});
  const CellScale scale(extent, screen);
  const Box shown = scale.to_screen(extent);
  CHECK(std::max(shown.width / screen.width, shown.height / screen.height) == Approx(1));
  CHECK((shown.centre() - screen.centre()).length() < 0.01F);
  CHECK((scale.to_cells(scale.to_screen(Point(2, -1))) - Point(2, -1)).length() < 0.001F);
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
  CHECK(march.extent() == lines.extent());
}

TEST_CASE("A line is fresh for a shove only while the server offers one") {
  wire::Wall wall;
  wire::ActionPrompt prompt;
  prompt.set_shove_closed("Othismos needs every man ready, at the start of a cycle.");
  CHECK(shove_outlook(wall, &prompt) == "No shove this turn");
  CHECK(shove_outlook(wall, nullptr).empty());
  prompt.add_shoves();
  CHECK(shove_outlook(wall, &prompt) == "Fresh for a shove");
  wall.set_cooldown(1);
  CHECK(shove_outlook(wall, nullptr) == "No shove for 1 turn");
}

// Keeps what is filled in gold, as only the health of a man is.
class HealthBars : public BlankCanvas {
 public:
  using BlankCanvas::BlankCanvas;

  void fill(Box box, Colour colour) override {
    if (colour.rgb == palette::gold.rgb) bars.push_back(box);
  }

  std::vector<Box> bars;
};

TEST_CASE("A hoplite who is down keeps his health bar") {
  PhalanxView view = small_phalanx({{1}}, {{11}});
  view.men[11].set_prone(true);
  view.men[11].set_health(8);
  LineMarch march;
  march.advance({view, 0}, {}, 0, true);
  Typesetter typesetter;
  typesetter.begin_frame(1);
  HealthBars canvas(typesetter);
  const Lore lore({}, nullptr);
  const PhalanxStage stage{canvas, {0, 0, 900, 500}, {view, 0}, march, lore};
  paint_men(stage, std::nullopt);

  REQUIRE(canvas.bars.size() == 2);
  CHECK(canvas.bars[1].width == Approx(canvas.bars[0].width / 2).margin(1));
  CHECK(stage.scale.to_screen(cell_around(march.spot(11))).holds(canvas.bars[1].centre()));
}

}  // namespace
}  // namespace othismos
