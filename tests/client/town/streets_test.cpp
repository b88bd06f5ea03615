// How a town is staged: the file of heroes, the passers-by, the camera and the tags.

#include "client/modules/town/town_camera.h"
#include "client/modules/town/town_signs.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// .....H   H is a house with a shop in it, and ~ is water.
// ..~~~.
struct SixByTwo {
  static wire::Library library() {
    wire::Library all;
    for (const std::string id : {"open", "house", "water"}) {
      Lore::Entry& entry = *all.mutable_glossary()->add_entries();
      entry.set_kind(wire::Glossary::TERRAIN);
      entry.set_id(id);
      entry.set_floor(id == "water" ? "terrain/water" : "terrain/open");
      if (id == "house") entry.set_art("terrain/house");
    }
    return all;
  }

  SixByTwo() {
    ground.set_width(6);
    ground.set_height(2);
    for (const char* id : {"water", "house", "open"}) ground.add_terrains(id);
    for (const int terrain : {2, 2, 2, 2, 2, 1, 2, 2, 0, 0, 0, 2}) ground.add_cells(terrain);
    for (const int cell : {0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11}) stay.add_walks(cell);
    stay.add_fixtures()->set_kind(wire::Fixture::SHOP);
    stay.mutable_fixtures(0)->set_cell(5);
  }

  Lore lore{library(), nullptr};
  wire::Ground ground;
  wire::Stay stay;
};

TEST_CASE_METHOD(SixByTwo, "A building takes the place of the house on its tile") {
  const Streets streets(stay, ground, lore);
  CHECK(terrain_at(streets.ground, 5, lore).id() == "open");
}

TEST_CASE_METHOD(SixByTwo, "A building that is off the map changes no tile") {
  // What is off the map has the terrain with no id, and a server may give that a drawing.
  wire::Library odd = library();
  Lore::Entry& nameless = *odd.mutable_glossary()->add_entries();
  nameless.set_kind(wire::Glossary::TERRAIN);
  nameless.set_art("terrain/house");
  stay.mutable_fixtures(0)->set_cell(GENERATE(-1, 12, 1 << 30));
  const Streets streets(stay, ground, Lore(odd, nullptr));
  CHECK(streets.ground.SerializeAsString() == ground.SerializeAsString());
}

TEST_CASE_METHOD(SixByTwo, "Passers-by keep to open ground and to towns that are lived in") {
  const Streets streets(stay, ground, lore);
  REQUIRE(streets.strollers.size() == 1);
  std::set<int> cells;
  for (int tenth = 0; tenth < 600; ++tenth) {
    const Point at = streets.strollers[0].at(ratio(tenth, 10)).at;
    cells.insert(static_cast<int>(at.y) * 6 + static_cast<int>(at.x));
  }
  CHECK(cells == std::set{0, 1, 2, 3, 4});
  stay.mutable_fixtures(0)->set_kind(wire::Fixture::FOE);
  CHECK(Streets(stay, ground, lore).strollers.empty());
}

TEST_CASE_METHOD(SixByTwo, "A company lines up on ground that can be walked") {
  const std::vector<int> way = way_up_to(4, stay, ground);
  CHECK(way.size() > 1);
  CHECK(way.back() == 4);
  CHECK(std::ranges::count(way, 5) == 0);
  stay.clear_walks();
  CHECK(way_up_to(4, stay, ground) == std::vector{4});
}

TEST_CASE("Heroes follow their leader round a corner and face as they last went") {
  // On a map 10 wide, west along the first row and then south.
  Procession file({4});
  const std::vector path{4, 3, 2, 1, 11, 21};
  file.walk({path.begin(), path.end()});
  file.advance(100);
  CHECK(file.marcher(0, 10).at == Point(1.5F, 2.5F));
  CHECK(file.marcher(0, 10).leftward);
  // They are 0.9 of a tile apart along the way, and the odd ones keep 0.2 west and 0.1 north of it.
  CHECK((file.marcher(1, 10).at - Point(1.3F, 1.5F)).length() < 1e-3F);
  CHECK((file.marcher(3, 10).at - Point(2.F, 0.4F)).length() < 1e-3F);
  CHECK(file.marcher(3, 10).leftward);
}

TEST_CASE("The camera keeps what it follows clear of the panels") {
  wire::Ground ground;
  ground.set_width(40);
  ground.set_height(30);
  const Box stage(0, 0, 1280, 720);
  const Box clear = stage.inset(150);
  const Point focus(GENERATE(0.5F, 17.F, 39.5F), GENERATE(0.5F, 29.5F));
  // Only the bottom corners have panels.
  const bool high = focus.y < 0.85F * static_cast<float>(ground.height());
  const Box free = high ? Box(stage.x, clear.y, stage.width, clear.height) : clear;
  CHECK(free.holds(town_in_view(ground, stage, clear, focus).at(focus)));
}

TEST_CASE("A name tag goes where it hides no face") {
  const std::vector<Box> places{{0, 100, 50, 10}, {0, 0, 50, 10}};
  CHECK(place_for_tag(places, {{60, 95, 20, 20}}) == places[0]);
  CHECK(place_for_tag(places, {{40, 95, 20, 20}}) == places[1]);
}

}  // namespace
}  // namespace othismos
