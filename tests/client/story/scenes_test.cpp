// Painted scenes, and the portraits that speak beside them.

#include "client/modules/common/speech.h"
#include "client/modules/match/verdict.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("A scene fills its box but never loses its middle") {
  const Box room(10, 20, GENERATE(120, 700, 1500), GENERATE(60, 400, 900));
  const SceneCrop crop(room);
  CHECK(crop.whole.width / crop.whole.height == Approx(1200.0 / 500));
  // The painter's promise is the middle 800 by 340.
  const Box middle = crop.whole.part(200 * crop.scale(), 80 * crop.scale(), 800 * crop.scale(),
                                     340 * crop.scale());
  CHECK(middle.within(crop.shown).width == Approx(middle.width));
  CHECK(middle.within(crop.shown).height == Approx(middle.height));
  const float shape = room.width / room.height;
  if (shape < 800.F / 500 || shape > 3) return;
  CHECK(crop.shown.width == Approx(room.width));
  CHECK(crop.shown.height == Approx(room.height));
}

TEST_CASE("An unknown scene is the road and a cast has the bare scene") {
  const ArtFiles files;
  const std::vector<SceneActor> cast(1);
  CHECK(drawing_for({""}, files) == "scenes/road");
  CHECK(drawing_for({"scenes/nowhere"}, files) == "scenes/road");
  CHECK(drawing_for({"scenes/camp"}, files) == "scenes/camp");
  CHECK(drawing_for({"scenes/camp", cast}, files) == "scenes/camp-bare");
  CHECK(drawing_for({"scenes/defeat", cast}, files) == "scenes/defeat");
}

TEST_CASE("A scene's marks are read as far as they make sense") {
  const auto marks = marks_of_scene(R"(<svg data-marks="1 2 right 3 4 left 5 x left"/>)");
  REQUIRE(marks.size() == 2);
  CHECK((marks[0].feet == Point(1, 2) && !marks[0].leftward));
  CHECK((marks[1].feet == Point(3, 4) && marks[1].leftward));
  CHECK(marks_of_scene(R"(<svg data-marks=")").empty());
  REQUIRE_FALSE(marks_of_scene("no drawing").empty());
  for (const SceneMark& flank : marks_of_scene("no drawing"))
    CHECK(std::abs(flank.feet.x - 600) > 400);
}

TEST_CASE("A scene gives way to large text on a small screen") {
  View view{.size = least_screen};
  CHECK(view.theme.length(scene_height(view, 0.5F)) > least_screen.y / 3);
  view.theme.text_scale = 2;
  CHECK(scene_height(view, 0.5F).count == 0);
}

TEST_CASE("An ending's scene is as the viewer's side has it") {
  wire::Table table;
  table.add_seats()->set_side(1);
  CHECK(scene_of_ending(table, {0}) == "scenes/victory");
  table.set_your_seat(0);
  CHECK(scene_of_ending(table, {0}) == "scenes/defeat");
  CHECK(scene_of_ending(table, {1}) == "scenes/victory");
  CHECK(scene_of_ending(table, {}) == "scenes/draw");
}

TEST_CASE("A portrait says three words a second and then idles") {
  FigureSet figures{ArtFiles()};
  const FigurePointer man = figures.figure({{"wardrobe/bodies/man"}});
  Speech speech;
  speech.say("one two three four five six");
  speech.advance(1.5F);
  speech.say("one two three four five six");
  CHECK(speech.posture(*man, 0, false).other == &man->clip("talk"));
  CHECK(speech.posture(*man, 0, false).blend == 1);
  CHECK(speech.posture(*man, 0, true).blend == 0);
  speech.advance(0.6F);
  CHECK(speech.posture(*man, 0, false).blend == 0);
  CHECK(speech.posture(*man, 0, false).clip == &man->clip("idle"));
  speech.hush();
  speech.say("one two three four five six");
  CHECK(speech.talking());
}

}  // namespace
}  // namespace othismos
