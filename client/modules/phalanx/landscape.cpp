#include "client/modules/phalanx/landscape.h"

#include "client/modules/phalanx/lanes.h"

namespace othismos {
namespace {

enum class VergeKind : std::uint8_t { open, rock, water };

// By the words in the terrain's id, so that a maker's "deep-water" is wet too.
VergeKind verge_kind(const std::string& terrain) {
  const auto names = [&](std::initializer_list<const char*> words) {
    return std::ranges::any_of(words,
                               [&](auto word) { return terrain.find(word) != std::string::npos; });
  };
  if (names({"water", "shallows", "sea", "reeds"})) return VergeKind::water;
  return names({"rock", "wall", "chasm", "rubble", "hill"}) ? VergeKind::rock : VergeKind::open;
}

// A drawing whose lower edge is on the ground there.
void stand_prop(const PhalanxStage& stage, const char* drawing, Point foot, float units,
                Colour tint, const Affine& pose = {}) {
  stage.canvas.place(drawing, stage.square(foot - stage.offset(0, units / 2), units),
                     pose.about(foot), tint);
}

void paint_water(const PhalanxStage& stage, const Daylight& light, Box water, Colour far,
                 Colour near) {
  if (water.height <= 0) return;
  constexpr int bands = 3;
  for (int band = 0; band < bands; ++band) {
    stage.canvas.fill(
        water.part(0, water.height * ratio(band, bands), water.width, water.height / bands + 1),
        light.on(mixed(far, near, ratio(band, bands - 1))));
  }
  const int rows = std::min(8, static_cast<int>(water.height / stage.length(38)));
  for (int wave = 0; wave < rows * 9; ++wave) {
    const int line = wave / 9;
    const float drift = std::sin(stage.time * 0.8F + ratio(wave, 1));
    const Point at = water.at(water.width * (ratio(wave % 9, 1) + scatter(wave, 4)) / 9,
                              water.height * ratio(2 * line + 1, 2 * rows));
    stage.stamp("phalanx/wave", at + stage.offset(10 * drift, 0), 76,
                Point(1, 0.85F + 0.15F * drift) * (0.7F + ratio(line, 20)),
                light.on(palette::foam).faded(0.75F));
  }
}

// The causeway's side: courses of stone, with culverts through them.
void paint_masonry(const PhalanxStage& stage, const Daylight& light, Box face) {
  Canvas& canvas = stage.canvas;
  const Colour joint = light.on({0x5E2E1C});
  const float course = face.height / 3;
  const float block = std::max(stage.length(84), face.width / 60);
  canvas.fill(face, light.on({0xA9602F}));
  canvas.fill(face.part(0, 0, face.width, course), light.on({0xE9C995}));
  const Canvas::Clip clip(canvas, face);
  for (int line = 0; line < 3; ++line) {
    canvas.fill(face.part(0, course * ratio(line + 1, 1) - 1.5F, face.width, 1.5F), joint);
    for (int stone = 0; block * ratio(stone, 1) < face.width; ++stone) {
      const Point at = face.at(block * ratio(2 * stone + line % 2, 2), course * ratio(line, 1));
      canvas.fill({at.x, at.y, 1.5F, course}, joint);
      if (line < 2 || stone % 4 != 2) continue;
      canvas.draw("dot", Box::around({at.x, face.bottom()}, 4.2F * course), {light.on({0xE9C995})});
      canvas.draw("dot", Box::around({at.x, face.bottom()}, 3.4F * course), {light.on({0x14262C})});
    }
  }
}

void paint_boulders(const PhalanxStage& stage, const Daylight& light, float top) {
  const float pitch = std::max(stage.length(150), stage.box.width / 30);
  for (int line = 0; line < 4 && top + stage.length(90) * ratio(line, 1) < stage.box.bottom();
       ++line) {
    for (int rock = 0; pitch * ratio(rock - 1, 1) < stage.box.width; ++rock) {
      const float size = 0.6F + 0.4F * scatter(rock, line) + ratio(line, 5);
      const Point foot(
          stage.box.x + pitch * (ratio(rock, 1) + 0.7F * scatter(rock, line, 1) - 0.5F),
          top + stage.length(128 * size + 60 * ratio(line, 1)));
      const bool shaded = foot.x > stage.camera.ground({0, ratio(stage.lines.files() + 2, 2)}).x;
      stand_prop(stage, "phalanx/boulder", foot, 240,
                 light.on(shaded ? Colour{0x8C7078} : Colour{}),
                 Affine::stretching(Point(1.15F, 0.9F) * size));
    }
  }
}

void paint_verges(const PhalanxStage& stage, const Daylight& light, VergeKind verge,
                  float horizon) {
  const Box box = stage.box;
  const float far = lane_edge(stage, 0);
  const float near = lane_edge(stage, stage.lines.files());
  if (verge != VergeKind::water) {
    paint_open_ground(stage, light, horizon, far);
    paint_open_ground(stage, light, near, box.bottom());
    if (verge == VergeKind::rock) paint_boulders(stage, light, near);
    return;
  }
  const Box face(box.x, near, box.width, stage.length(60));
  const Box kerb(box.x, far - stage.length(12), box.width, stage.length(12));
  paint_water(stage, light, {box.x, horizon, box.width, far - horizon}, {0x4F747A}, {0x356069});
  stage.canvas.fill(kerb, light.on({0xE9C995}));
  paint_water(stage, light, {box.x, face.bottom(), box.width, box.bottom() - face.bottom()},
              palette::sea, {0x1C3A44});
  paint_masonry(stage, light, face);
}

// A narrow ground opens out behind our line, where the men without a place stand.
void paint_camp_ground(const PhalanxStage& stage, const Daylight& light, VergeKind verge,
                       float horizon, Box bench) {
  const auto file_at = [&](float y) {
    return (y - stage.camera.ground({}).y) / stage.camera.lane_depth();
  };
  const float top = file_at(horizon);
  const float depth = file_at(stage.box.bottom()) - top;
  const float shore = bench.right() + 0.1F;
  const auto reach_to = [&](float edge, Colour colour) {
    paint_plot(stage, {edge - 30, top, 30, depth}, light.on(colour));
  };
  if (verge == VergeKind::water) {
    reach_to(shore + 0.3F, {0x6F9694});
    reach_to(shore + 0.12F, palette::cream);
  }
  reach_to(shore, {0xDB9A5B});
  for (int prop = 0; prop < 12; ++prop) {
    const float file = top + depth * (ratio(prop, 1) + 0.6F) / 12;
    if (std::abs(file) < ratio(stage.lines.files(), 2) + 0.6F) continue;
    const bool wet = verge == VergeKind::water;
    stand_prop(stage, wet ? "phalanx/reeds" : "phalanx/boulder",
               stage.camera.ground({shore + 0.2F * scatter(prop, 3), file}), wet ? 80 : 130,
               light.tint, Affine::leaning(wet ? 0.08F * std::sin(stage.time * 1.3F + file) : 0));
  }
}

// It hangs over the far end of the seam while the lines are locked.
void paint_battle_haze(const PhalanxStage& stage, const Daylight& light) {
  if (stage.lines.view.clash.phase() != wire::Clash::FIGHTING) return;
  const Point end = stage.camera.ground({0, -ratio(stage.lines.files(), 2)});
  for (const float way : {1.F, -1.F}) {
    const float swelling = 1 + 0.05F * std::sin(stage.time * 0.7F + way);
    const Point foot =
        end + stage.offset(50 * way + 12 * std::sin(stage.time * 0.3F * way), -16 - 14 * way);
    stage.stamp("phalanx/dust", foot - stage.offset(0, 66), 300, Point(way, 1) * swelling * 0.9F,
                light.on(way > 0 ? Colour{0xE6BA98} : Colour{}));
  }
}

void paint_standard(const PhalanxStage& stage, const Daylight& light, Point foot, bool ours) {
  const Point bar = foot - stage.offset(0, 166);
  stand_prop(stage, "phalanx/pole", foot, 200, light.tint);
  stage.canvas.place(
      ours ? "phalanx/banner-ours" : "phalanx/banner-theirs",
      stage.square(bar + stage.offset(0, 40), 84),
      Affine::leaning(0.1F * std::sin(stage.time * 1.7F + foot.x / 300) - 0.06F).about(bar),
      light.tint);
}

// They stand by the far edge of the lanes, behind any man.
void paint_followers(const PhalanxStage& stage, const Daylight& light, VergeKind verge) {
  const float edge = -ratio(stage.lines.files(), 2);
  // Counted from the middle of the screen, and not from the slanting seam.
  const auto along = [&](float across) { return stage.camera.ground({across + edge / 2, edge}); };
  const float sway = std::sin(stage.time * 2.4F);
  if (verge == VergeKind::open) {
    stand_prop(stage, "phalanx/olive", along(-4.9F) + stage.offset(0, 70), 290, light.tint,
               Affine::leaning(0.012F * std::sin(stage.time)));
  }
  const bool roomy = stage.lines.files() > 5;
  paint_standard(stage, light, along(roomy ? -3.3F : -3.9F) + stage.offset(0, roomy ? 50 : 0),
                 true);
  paint_standard(stage, light, along(4.75F), false);
  stand_prop(stage, "phalanx/piper", along(-4.3F) + stage.offset(0, roomy ? 210 : 6), 186,
             light.tint,
             Affine::leaning(0.035F * sway) * Affine::stretching({1, 1 + 0.012F * sway}));
}

}  // namespace

std::string backdrop_of(const wire::Pitch& pitch, const ArtFiles& files) {
  constexpr std::array by_verge{"backdrops/open", "backdrops/rock", "backdrops/water"};
  if (files.has(pitch.backdrop())) return pitch.backdrop();
  return by_verge.at(static_cast<std::size_t>(verge_kind(pitch.verge())));
}

void paint_landscape(const PhalanxStage& stage, Box sun_arc, std::optional<int> lit_file,
                     const std::optional<ReserveBench>& bench) {
  const wire::Pitch& pitch = stage.lines.view.pitch;
  const Daylight light = daylight_of(stage.lines.view, stage.march.hour());
  const VergeKind verge = verge_kind(pitch.verge());
  // A long queue may stand farther off than the farthest lane.
  const float farthest = stage.camera.ground({0, stage.march.extent().y - 0.5F}).y;
  const float horizon =
      std::max(stage.box.y, farthest - stage.length(verge == VergeKind::water ? 110 : 44));
  paint_sky(stage, light, horizon, sun_arc);
  paint_verges(stage, light, verge, horizon);
  if (bench && verge != VergeKind::open)
    paint_camp_ground(stage, light, verge, horizon, bench->box());
  // Its shape is 24 to 5, and its horizon a tenth of the way up.
  const float height = std::min(stage.box.width * 5 / 24, stage.box.height * 0.42F);
  stage.canvas.draw(backdrop_of(pitch, stage.lore.files()),
                    {stage.box.x, horizon - 0.9F * height, stage.box.width, height}, {light.tint});
  paint_lanes(stage, light, lit_file);
  paint_battle_haze(stage, light);
  // The men of a long queue have their ground.
  if (!bench || bench->queued == 0) paint_followers(stage, light, verge);
}

}  // namespace othismos
