#include <google/protobuf/text_format.h>

#include "client/modules/battle/motes.h"
#include "client/modules/battle/stage.h"
#include "server/rules/library.h"
#include "tests/client/battle/staged_battle.h"
#include "tests/harness/files.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::SkirmishCue::PowerUsed spell_used(const std::string& id, wire::Element element) {
  wire::SkirmishCue::PowerUsed used;
  used.set_kind(wire::Glossary::SPELL);
  used.set_id(id);
  used.set_element(element);
  return used;
}

TEST_CASE("The client's effects have no faults, and name drawings that it has") {
  const ArtFiles files;
  std::set<std::string> names;
  for (const std::string& file : files.under("effects/")) {
    if (!file.ends_with(".toml")) continue;
    Faults faults;
    const EffectLooks looks = read_effects(files[file], file, faults);
    CHECK_THAT(faults.remarks(), Equals(std::vector<std::string>()));
    for (const auto& [name, look] : looks.effects) {
      names.insert(name);
      CAPTURE(name);
      for (const EffectLayer& layer : look.layers)
        CHECK((layer.drawing.empty() || files.has(layer.drawing)));
    }
    for (const auto& [name, look] : looks.conditions)
      CHECK((look.drawing.empty() || files.has(look.drawing)));
  }
  const Lore lore(library_of(shipped_edition()->content), nullptr);
  for (const Lore::Entry* spell : lore.all_of(wire::Glossary::SPELL)) {
    CAPTURE(spell->id());
    CHECK(names.contains("spell." + spell->id()));
  }
}

TEST_CASE("A maker's spell has its own look, or else its element's") {
  // This file's name comes before those of the client's.
  const EffectBook book(ArtFiles(std::make_shared<const Art>(Art{{"effects/a.toml", R"(
    spell.paean.layers = [{ move = "rise", drawing = "mine" }]
    element.fire.layers = [{ move = "grow", drawing = "my-fire" }]
    spell.aegis.layers = [{ move = "wobble" }])"}})));
  const auto drawing = [&](const std::string& id, wire::Element element) {
    return book.power(spell_used(id, element)).layers.at(0).drawing;
  };
  CHECK(drawing("paean", wire::FIRE) == "mine");
  CHECK(drawing("new", wire::FIRE) == "my-fire");
  CHECK(drawing("new", wire::LIGHTNING) == "effects/bolt");
  CHECK(drawing("aegis", wire::LIGHT) == "effects/aegis");
  CHECK(&book.power(spell_used("new", static_cast<wire::Element>(99))) ==
        &book.power(spell_used("new", wire::ELEMENT_NONE)));
}

TEST_CASE("Looks that would take too long to read are passed over, and the next are read") {
  const auto look = [](const std::string& id) {
    return "trap." + id + R"(.layers = [{ move = "rise", drawing = "mine" }])";
  };
  const EffectBook book(ArtFiles(std::make_shared<const Art>(
      Art{{"effects/a.toml", look("long") + std::string(128 << 10, ' ')},
          {"effects/b.toml", look("short")}})));
  CHECK(&book.trap("long") == &book.moment("trap"));
  CHECK(book.trap("short").layers.at(0).drawing == "mine");
}

TEST_CASE("A faulty look is told of, and left out") {
  const std::string layer = GENERATE("move = 'wobble'", "size = 1", "move = 'fly', count = 25",
                                     "move = 'fly', colour = 'red'", "move = 'fly', sise = 1",
                                     "move = 'fly', during = [1, 0]", "move = 'fly', size = nan");
  CAPTURE(layer);
  Faults faults;
  const EffectLooks looks = read_effects(
      "spell.bad.layers = [{ " + layer + " }]\nspell.good.layers = []", "a.toml", faults);
  CHECK(faults.remarks().size() == 1);
  CHECK_FALSE(looks.effects.contains("spell.bad"));
  CHECK(looks.effects.contains("spell.good"));
}

TEST_CASE("What flies goes in an arc from the hand, and points along it") {
  const EffectLayer layer{.move = EffectLayer::Move::fly, .during = {-1, 0}, .height = 1};
  const EffectPlaces places{.tile = 100, .hand = {0, 0}, .heart = {400, 0}};
  CHECK(motes_of(layer, places, -1.1F).empty());
  CHECK(motes_of(layer, places, -1).at(0).at == Point(0, 0));
  CHECK(motes_of(layer, places, -1).at(0).angle == Approx(-std::numbers::pi / 4));
  CHECK(motes_of(layer, places, -0.5F).at(0).at == Point(200, -100));
  CHECK(motes_of(layer, places, -0.5F).at(0).angle == 0);
  CHECK(motes_of(layer, places, 0).empty());
}

TEST_CASE("A layer shows only so many copies, however large its area") {
  const auto move = static_cast<EffectLayer::Move>(GENERATE(range(0, 8)));
  const EffectLayer layer{.move = move, .at = EffectLayer::Place::area, .count = 24, .size = 0.05F};
  const EffectPlaces places{.area = std::vector<Point>(1000, Point(1e9, 5))};
  const std::vector<Mote> motes = motes_of(layer, places, 0.5F);
  CHECK_FALSE(motes.empty());
  CHECK(std::ssize(motes) <= most_motes);
}

// Notes each named drawing that is placed.
class PlacingCanvas : public BlankCanvas {
 public:
  using BlankCanvas::BlankCanvas;
  using BlankCanvas::place;
  void place(const std::string& drawing, Box box, const Affine& pose, Colour tint) override {
    const Point corner = pose({box.x, box.y});
    finite = finite && std::isfinite(corner.x + corner.y + tint.opacity);
    if (tint.opacity > 0) placed.insert(drawing);
  }

  std::multiset<std::string> placed;
  bool finite = true;
};

struct PaintedBattle {
  void paint(const StageLook& look = {}) {
    typesetter.begin_frame(1);
    const Board board = Board::fitted(battle.model.view().ground, {0, 0, 800, 600});
    paint_battle({battle.context(), canvas, board}, battle.model, look);
  }

  StagedBattle battle{R"(
    row . . . .
    row . . . .
    unit Aias 1 0,0 east fighter melee=long-sword
    unit Hektor 2 1,0 west fighter health=1
    unit Paris 2 3,1 west fighter
    first Aias)"};
  Typesetter typesetter;
  PlacingCanvas canvas{typesetter};
};

TEST_CASE("Only the living have a base, and its shape tells their side") {
  PaintedBattle scene;
  const bool killed = GENERATE(false, true);
  if (killed) scene.battle.play("dice 20 6 1\nattack Hektor");
  scene.paint();
  CHECK(scene.canvas.placed.count("bases/ours") == 1);
  CHECK(scene.canvas.placed.count("bases/sunburst") == 1);
  CHECK(scene.canvas.placed.count("bases/theirs") == (killed ? 1 : 2));
  CHECK(scene.canvas.placed.count("bases/wedge-theirs") == (killed ? 1 : 2));
}

TEST_CASE("A cue that makes no sense is painted without harm") {
  PaintedBattle scene;
  SkirmishBeat beat;
  const std::string cue =
      GENERATE("struck { unit: 77 target: -4 }", "struck { missile: true check { passed: true } }",
               "struck { target: 1 check { passed: true } damage: -2000000000 }", "moved {}",
               "moved { path: [-5, 2000000000] }", "shifted { cell: -2000000000 }",
               "power_used { unit: 77 id: 'x' element: LIGHTNING cell: 2000000000 area: [-9] }",
               "power_used { element: WIND }", "gave { to: 77 }", "fell { unit: 77 }");
  CAPTURE(cue);
  REQUIRE(google::protobuf::TextFormat::ParseFromString(cue, &beat.cue));
  SkirmishView view = scene.battle.model.view();
  beat.timing = SkirmishScript::begin(beat.cue, view);
  CHECK(beat.timing.length < 2);
  for (int frame = 0; frame <= 20; ++frame) {
    beat.seconds = beat.timing.length * ratio(frame, 20);
    beat.landed = beat.share() >= beat.timing.landing;
    scene.paint({.beat = beat});
  }
  CHECK(scene.canvas.finite);
  CHECK(scene.canvas.placed.count("bases/theirs") == 2 * 21UL);
}

}  // namespace
}  // namespace othismos
