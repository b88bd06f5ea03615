#include "client/modules/phalanx/lanes.h"

#include "client/modules/phalanx/features.h"

namespace othismos {
namespace {

struct LaneColours {
  Colour clay;
  Colour glaze;
};

// Neighbouring lanes differ enough to be told apart in greyscale.
constexpr std::array<LaneColours, 2> lane_colours{
    {{{0xE9B172}, {0x3B2920}}, {{0xD08A4C}, {0x1A1310}}}};
constexpr LaneColours lit_lane{{0xF7D692}, {0x64452A}};
constexpr LaneColours open_ground{{0xDB9A5B}, {0x291D17}};

// From one side of the stage to the other, with the colours meeting on the line between the two.
void paint_band(const PhalanxStage& stage, Point top, Point bottom, LaneColours colours) {
  Canvas& canvas = stage.canvas;
  const float height = bottom.y - top.y;
  if (height <= 0) return;
  canvas.fill({stage.box.x, top.y, std::max(0.F, bottom.x - stage.box.x) + 1, height},
              colours.clay);
  canvas.fill({top.x - 1, top.y, std::max(0.F, stage.box.right() - top.x) + 1, height},
              colours.glaze);
  canvas.triangle(top, bottom, {bottom.x, top.y}, colours.clay);
  canvas.triangle(top, bottom, {top.x, bottom.y}, colours.glaze);
}

// A vase's border of rays. Going from `from` to `to`, the glaze is on the left hand.
void paint_teeth(const PhalanxStage& stage, Point from, Point to, Colour tint) {
  const float span = (to - from).length();
  if (span < stage.length(12)) return;
  const Point along = (to - from) * (1 / span);
  const int teeth = std::clamp(static_cast<int>(span / stage.length(22)), 1, 60);
  // A tooth is drawn 22 wide, hanging from its origin.
  const Box drawn(stage.length(-16), stage.length(-4), stage.length(32), stage.length(32));
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const Affine pose{along * (span / stage.length(22) / ratio(teeth, 1)),
                      {along.y, -along.x},
                      between(from, to, ratio(2 * tooth + 1, 2 * teeth))};
    stage.canvas.place("phalanx/tooth", drawn, pose, tint);
  }
}

// The head of the wedge, and the track of the file that drove it.
void paint_wedge(const PhalanxStage& stage, int file, LaneColours colours) {
  const Point seam = stage.seam(file);
  const float driven = std::clamp(seam.x / 2, -1.F, 1.F);
  const FieldCamera& camera = stage.camera;
  stage.canvas.triangle(camera.ground(seam - Point(0, 0.5F)), camera.ground(seam + Point(0, 0.5F)),
                        camera.ground(seam + Point(0.62F * driven, 0)),
                        driven > 0 ? colours.clay : colours.glaze);
  const Colour ink = driven > 0 ? palette::wine : palette::terracotta;
  for (int mark = 0; mark < 9; ++mark) {
    const Point at = camera.ground(seam - Point(driven * (0.05F + 0.24F * ratio(mark, 1)), 0));
    stage.canvas.draw("phalanx/chevron", stage.square(at, 56),
                      {ink.faded(std::abs(driven) * (0.8F - ratio(mark, 13))),
                       std::copysign(std::numbers::pi_v<float> / 2, driven)});
  }
}

void paint_seam(const PhalanxStage& stage, int file, LaneColours colours, Colour teeth) {
  const Point seam = stage.seam(file);
  const Point top = stage.camera.ground(seam - Point(0, 0.5F));
  const Point bottom = stage.camera.ground(seam + Point(0, 0.5F));
  if (std::abs(seam.x) > 0.02F) {
    paint_wedge(stage, file, colours);
  } else {
    paint_teeth(stage, top, bottom, teeth);
  }
  // Along the side of a wedge.
  const float next = file + 1 < stage.lines.files() ? stage.seam(file + 1).x : 0;
  paint_teeth(stage, bottom, stage.camera.ground({next, seam.y + 0.5F}), teeth);
}

// Tufts and stones. They keep to the ground as the camera moves.
void paint_litter(const PhalanxStage& stage, int file, const Daylight& light) {
  const Point seam = stage.seam(file);
  for (int piece = 0; piece < 16; ++piece) {
    const Point cell(ratio(piece - 8, 1) + scatter(file, piece, 1),
                     seam.y - 0.25F + 0.65F * scatter(file, piece, 2));
    const Point at = stage.camera.ground(cell);
    const Colour ink = light.on(cell.x < seam.x ? Colour{0x96592A} : Colour{0x6A3A22});
    const float size = 0.6F + 0.5F * scatter(file, piece, 3);
    if (piece % 3 == file % 3) {
      stage.stamp("dot", at, 9, Point(1, 0.55F) * size, ink);
    } else {
      stage.stamp("phalanx/tuft", at - stage.offset(0, 12), 32, Point(1, 1) * size, ink);
    }
  }
}

}  // namespace

float lane_edge(const PhalanxStage& stage, int file) {
  return stage.camera.ground({0, ratio(2 * file - stage.lines.files(), 2)}).y;
}

void paint_lanes(const PhalanxStage& stage, const Daylight& light, std::optional<int> lit_file) {
  const auto colours_of = [&](int file) {
    const LaneColours own = file == lit_file ? lit_lane : lane_colours.at(file % 2);
    return LaneColours{light.on(own.clay), light.on(own.glaze)};
  };
  const int files = stage.lines.files();
  for (int file = 0; file < files; ++file) {
    paint_band(stage, stage.camera.ground(stage.seam(file) - Point(0, 0.5F)),
               stage.camera.ground(stage.seam(file) + Point(0, 0.5F)), colours_of(file));
  }
  for (int file = 0; file <= files; ++file) {
    const bool lit = file == lit_file || file - 1 == lit_file;
    stage.canvas.fill({stage.box.x, lane_edge(stage, file) - 1, stage.box.width, lit ? 3 : 1.5F},
                      lit ? palette::gold : light.on({0x96542A}));
  }
  for (int file = 0; file < files; ++file) {
    if (stage.lines.view.lane(file).feature().empty()) paint_litter(stage, file, light);
    paint_feature(stage, file, light);
    paint_seam(stage, file, colours_of(file), light.tint);
  }
}

void paint_open_ground(const PhalanxStage& stage, const Daylight& light, float top, float bottom) {
  const auto seam_at = [&](float y) {
    return stage.camera.ground({0, (y - stage.camera.ground({}).y) / stage.camera.lane_depth()});
  };
  if (bottom <= top) return;
  paint_band(stage, seam_at(top), seam_at(bottom),
             {light.on(open_ground.clay), light.on(open_ground.glaze)});
  paint_teeth(stage, seam_at(top), seam_at(bottom), light.tint);
}

void paint_plot(const PhalanxStage& stage, Box cells, Colour colour) {
  const auto corner = [&](float across, float down) {
    return stage.camera.ground(cells.at(across * cells.width, down * cells.height));
  };
  stage.canvas.triangle(corner(0, 0), corner(1, 0), corner(1, 1), colour);
  stage.canvas.triangle(corner(0, 0), corner(1, 1), corner(0, 1), colour);
}

}  // namespace othismos
