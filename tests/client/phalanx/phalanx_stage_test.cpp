// What the stage of a phalanx shows, and where.

#include "client/modules/phalanx/acting.h"
#include "client/modules/phalanx/landscape.h"
#include "client/modules/phalanx/shields.h"
#include "client/modules/phalanx/walls.h"
#include "tests/client/phalanx/small_phalanx.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Sixteen a side at most, in the middle files. Men below 100 are of side 0.
PhalanxView full_phalanx(int files, int ranks) {
  PhalanxView view = small_phalanx(FilesOfMen(files), FilesOfMen(files));
  const int manned = std::min(files, 16 / ranks);
  for (const int side : {0, 1}) {
    for (int index = 0; index < manned * ranks; ++index) {
      const int id = 20 + 100 * side + index;
      view.characters[id].set_side(side);
      view.men[id].set_health(16);
      view.walls.at(side)
          .mutable_order()
          ->mutable_files((files - manned) / 2 + index / ranks)
          ->add_men(id);
    }
  }
  return view;
}

// Keeps the rims of the shields that are painted on it.
class RimCanvas : public BlankCanvas {
 public:
  using BlankCanvas::BlankCanvas;
  using BlankCanvas::place;

  void place(const Made& made, Box box, const Affine& pose, Colour /*tint*/) override {
    const std::string svg = made.svg();
    if (svg.find("-45 -45 90 90") == std::string::npos) return;
    rims.emplace_back(box.centre(), std::ranges::count(svg, 'A'));
    widths.push_back(pose.across.length());
  }

  std::vector<std::pair<Point, std::ptrdiff_t>> rims;  // With the notches that are filled.
  std::vector<float> widths;                           // Of each, as a share of its height.
};

struct StagedPhalanx {
  explicit StagedPhalanx(PhalanxView shown) : view(std::move(shown)) {
    march.advance({view, 0}, {}, 0, true);
    typesetter.begin_frame(1);
  }

  PhalanxStage stage() {
    const Box box(0, 0, 1280, 720);
    return {canvas, box, {march.extent(), box}, {view, 0}, march, lore};
  }

  PhalanxView view;
  LineMarch march;
  Typesetter typesetter;
  RimCanvas canvas{typesetter};
  Lore lore{{}, nullptr};
};

TEST_CASE("Every hoplite is in sight and no shield lies on another or on a face") {
  const Box screen = GENERATE(Box(10, 20, 600, 300), Box(0, 0, 1600, 700), Box(5, 5, 500, 900));
  PhalanxView view = full_phalanx(GENERATE(range(2, 9)), GENERATE(2, 4));
  view.clash.set_shifts(1, GENERATE(0, 2, -2));
  const LineUp lines{view, 0};
  const FieldCamera camera(field_extent(lines), screen);
  float nearest_shield = 1e6F;
  float nearest_face = 1e6F;
  bool in_sight = true;
  for (const auto& [man, place] : lines.footholds()) {
    const Point feet = camera.feet(place, lines.ours(man));
    const Point face = feet - Point(0, camera.length(176));
    in_sight = in_sight && screen.holds(feet) && screen.holds(face - Point(0, camera.length(50)));
    for (const auto& [other, others_place] : lines.footholds()) {
      if (other == man) continue;
      const Point shield = camera.shield(others_place, lines.ours(other));
      nearest_shield =
          std::min(nearest_shield, (shield - camera.shield(place, lines.ours(man))).length());
      nearest_face = std::min(nearest_face, (shield - face).length());
    }
  }
  CHECK(in_sight);
  CHECK(nearest_shield >= camera.length(2 * shield_radius));
  CHECK(nearest_face >= camera.length(shield_radius));
  CHECK((camera.to_cells(camera.to_screen(Point(2, -1))) - Point(2, -1)).length() < 0.001F);
}

TEST_CASE("The hoplites are as large as fits any box") {
  const Box screen = GENERATE(Box(10, 20, 600, 300), Box(0, 0, 1600, 700), Box(5, 5, 500, 900));
  const PhalanxView view = full_phalanx(GENERATE(2, 4, 8), 2);
  const Box extent = field_extent({view, 0});
  const FieldCamera camera(extent, screen);
  const float width = camera.to_screen({extent.width, 0}).x - camera.to_screen({}).x;
  // A man with his crest is about 240 tall.
  const float height = extent.height * camera.lane_depth() + camera.length(240);
  CHECK(std::max(width / screen.width, height / screen.height) == Approx(1).margin(0.04));
}

TEST_CASE("Each hoplite of a wall has a blazon of his own and keeps it") {
  PhalanxView view = full_phalanx(8, 2);
  const Lore lore({}, nullptr);
  for (const int first : {20, 120}) {
    std::set<std::string> blazons;
    for (int id = first; id < first + 16; ++id) blazons.insert(blazon_for(view, lore, id));
    CHECK(blazons.size() == 16);
    CHECK(lore.files().has(*blazons.begin()));
  }
  const std::string before = blazon_for(view, lore, 25);
  view.men[21].set_status(wire::Hoplite::FALLEN);
  view.walls[0].clear_order();
  CHECK(blazon_for(view, lore, 25) == before);
}

TEST_CASE("A hoplite who is down keeps his health on his shield's rim") {
  PhalanxView view = small_phalanx({{1}}, {{11}});
  view.men[11].set_prone(true);
  view.men[11].set_health(8);
  StagedPhalanx staged(view);
  const PhalanxStage stage = staged.stage();
  paint_men(stage, std::nullopt);

  REQUIRE(staged.canvas.rims.size() == 2);
  CHECK(staged.canvas.rims[0].second == 16);
  CHECK(staged.canvas.rims[1].second == 8);
  CHECK((staged.canvas.rims[0].first - stage.shield(1)).length() < stage.length(3));
  CHECK((staged.canvas.rims[1].first - stage.shield(11)).length() < stage.length(shield_radius));
}

TEST_CASE("An open hoplite's shield is edge-on, whether or not he has acted") {
  PhalanxView view = small_phalanx({{1}}, {{11}});
  const bool acted = GENERATE(false, true);
  for (const int man : {1, 11}) view.men[man].set_acted(acted);
  view.men[11].set_open(true);
  StagedPhalanx staged(view);
  paint_men(staged.stage(), std::nullopt);

  REQUIRE(staged.canvas.widths.size() == 2);
  CHECK(staged.canvas.widths[0] == Approx(1).margin(0.01));
  CHECK(staged.canvas.widths[1] < 0.6F);
}

TEST_CASE("A shield's rim shows the last point of any health") {
  PhalanxView view = small_phalanx();
  view.pitch.set_health(100);
  view.men[1].set_health(1);
  view.men[2].set_health(-7);
  view.men[3].set_health(500);
  CHECK(rim_of(view, 1, true).filled == 1);
  CHECK(rim_of(view, 2, true).filled == 0);
  CHECK(rim_of(view, 3, true).filled == 16);
}

TEST_CASE("In a shove the two front shields touch and the other files fade") {
  StagedPhalanx staged(small_phalanx());
  const PhalanxStage stage = staged.stage();
  PhalanxBeat beat;
  beat.cue.mutable_shoved()->set_file(1);
  beat.timing = PhalanxScript::begin(beat.cue, staged.view);
  beat.seconds = 0.5F * beat.timing.length;
  std::map<int, PosedHoplite> men;
  for (const PosedHoplite& man : posed_hoplites(stage, beat, false)) men[man.id] = man;
  const auto shield = [&](int id) {
    return joint_of(*men.at(id).figure, men.at(id).posture, men.at(id).stance, "shield");
  };
  CHECK((shield(13).x - shield(3).x) / stage.length(2 * shield_radius) == Approx(1).margin(0.2));
  CHECK(shield(3).x - shield(4).x < 0.7F * (stage.shield(3).x - stage.shield(4).x));
  CHECK(men.at(3).stance.tint.opacity == 1);
  CHECK(men.at(1).stance.tint.opacity < 0.5F);
}

TEST_CASE("A ground with no backdrop has the one for its verge") {
  const ArtFiles files(std::make_shared<const Art>(Art{{"backdrops/own", "<svg/>"}}));
  wire::Pitch pitch;
  const auto [verge, expected] = GENERATE(table<std::string, std::string>(
      {{"open", "open"}, {"rock", "rock"}, {"deep-water", "water"}, {"moss", "open"}}));
  pitch.set_verge(verge);
  pitch.set_backdrop(GENERATE("", "backdrops/missing"));
  CHECK(backdrop_of(pitch, files) == "backdrops/" + expected);
  CHECK(files.has(backdrop_of(pitch, files)));
  pitch.set_backdrop("backdrops/own");
  CHECK(backdrop_of(pitch, files) == "backdrops/own");
}

}  // namespace
}  // namespace othismos
