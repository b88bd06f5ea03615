#include "client/modules/phalanx/scenery.h"

namespace othismos {
namespace {

// The land beside the ground, in tiles that start from the ground's edge.
void paint_verge(const PhalanxStage& stage, Box strip, bool above) {
  Canvas& canvas = stage.canvas;
  const Canvas::Clip clip(canvas, strip);
  const Lore::Entry& terrain = stage.lore.terrain(stage.lines.view.pitch.verge());
  const float side = std::max(stage.length(0.9F), strip.width / 30);
  const int columns = static_cast<int>(std::ceil(strip.width / side));
  const int rows = static_cast<int>(std::ceil(strip.height / side));
  const Box first = strip.part(0, above ? strip.height - side * ratio(rows, 1) : 0, side, side);
  for (int cell = 0; cell < columns * rows; ++cell) {
    const Box tile = first.across(cell % columns).down(cell / columns);
    canvas.draw(terrain.floor(), tile);
    canvas.draw(terrain.art(), tile.inset(side * ratio(cell * 7 % 3, 32)),
                {.mirrored = cell % 3 == 0});
  }
  canvas.fill(strip, palette::glaze.faded(0.45F));
  const float thickness = stage.length(0.28F);
  const Box border = strip.part(0, above ? strip.height - thickness : 0, strip.width, thickness);
  canvas.fill(border, palette::terracotta);
  meander(canvas, border, palette::glaze);
}

void paint_file(const PhalanxStage& stage, int file, float seam) {
  Canvas& canvas = stage.canvas;
  const Box box = stage.box;
  // Its lower edge is at the men's feet.
  const Point top = stage.scale.to_screen(Point(seam, stage.lines.seam(file).y - 0.44F));
  const Box band(box.x, top.y, box.width, stage.length(1));
  canvas.fill(band, palette::glaze);
  canvas.fill(band.part(0, 0, top.x - box.x, band.height), palette::clay);
  canvas.fill(band.part(0, band.height - 1, band.width, 1), palette::terracotta.faded(0.6F));
  // Palmettes close each file, where the men leave room.
  if (stage.scale.to_screen(stage.march.extent()).x - box.x < stage.length(0.8F)) return;
  for (const float way : {-1.F, 1.F}) {
    const Point edge = band.centre() + Point(way * (box.width - stage.length(0.92F)) / 2, 0);
    canvas.draw(
        "palmette", stage.square(edge, 0.92F),
        {way < 0 ? palette::glaze.faded(0.8F) : Colour{}, -way * std::numbers::pi_v<float> / 2});
  }
}

void paint_burst(const PhalanxStage& stage, Point at, float age, int sparks, float reach) {
  for (int spark = 0; spark < sparks && age > 0; ++spark) {
    const Point flung =
        heading(2.4F * ratio(spark, 1)) * stage.length(reach * age * (0.5F + ratio(spark % 4, 6)));
    stage.canvas.draw("spark", stage.square(at + flung, 0.26F), {palette::gold.faded(2 - 2 * age)});
  }
}

void paint_blow(const PhalanxStage& stage, const wire::PhalanxCue::Struck& blow, float share) {
  const Point from = stage.spot(blow.act().hoplite()) - stage.offset(0, 0.34F);
  const Point to = stage.spot(blow.act().target());
  const auto flight = [&](float t) {
    return between(from, to, t) - stage.offset(0, swell(t, 0, 1));
  };
  const float t = (share - 0.1F) / 0.4F;
  if (blow.act().deed() == wire::Act::JAVELIN && t > 0 && t < 1) {
    stage.canvas.draw("arrow", stage.square(flight(t), 0.9F),
                      {.angle = (flight(t + 0.02F) - flight(t)).angle()});
  }
  paint_burst(stage, to, 2 * share - 1, blow.check().passed() ? 9 : 3, 0.7F);
}

void paint_crash(const PhalanxStage& stage, const wire::PhalanxCue::Shoved& shove, float age) {
  Canvas& canvas = stage.canvas;
  const Point seam = stage.scale.to_screen(stage.lines.seam(shove.file()));
  for (int puff = 0; puff < 14; ++puff) {
    const Point foot =
        seam + stage.offset(ratio(2 * puff - 13, 4), 0.5F - 0.37F * age * ratio(puff % 3 + 1, 2));
    canvas.draw("dot", stage.square(foot, 0.14F + 0.43F * age),
                {palette::cream.faded(0.5F * (1 - age))});
  }
  canvas.draw("halo", stage.square(seam, 0.6F + 6 * age), {palette::cream.faded(1 - 2.5F * age)});
  paint_burst(stage, seam, std::min(1.F, 2 * age), 22, 1.85F);
  const Point middle = stage.box.centre();
  outlined(canvas, shove.shift() != 0 ? "ΩΘΙΣΜΟΣ!" : "HELD!",
           Point(middle.x, seam.y) + stage.offset(0, seam.y < middle.y ? 1.3F : -1.3F),
           {canvas.theme.size(TextSize::display), palette::gold.faded(4 - 4 * age), Align::centre,
            true, 6});
}

void paint_phase_banner(const PhalanxStage& stage, wire::Clash::Phase phase, float share) {
  constexpr std::array names{"", "THE LINES MEET", "REPRIEVE", "SUNSET"};
  const std::string name = name_in(names, phase);
  const float opacity = 3 * swell(share, 0, 1);
  const Type type = stage.fitted(name,
                                 {stage.canvas.theme.size(TextSize::display),
                                  palette::cream.faded(opacity), Align::centre, true, 6},
                                 stage.box.width * 0.8F);
  stage.canvas.fill({stage.box.x, stage.box.centre().y - type.size, stage.box.width, 2 * type.size},
                    palette::wine.faded(opacity));
  stage.canvas.text(name, stage.box.centre(), type);
}

}  // namespace

void paint_pitch(const PhalanxStage& stage) {
  const Box box = stage.box;
  stage.canvas.fill(box, palette::glaze);
  stage.canvas.fill(box.part(0, 0, stage.scale.to_screen(Point()).x - box.x, box.height),
                    palette::clay);
  for (int file = 0; const float seam : stage.march.seams()) paint_file(stage, file++, seam);
  const float margin = box.height / 2 - stage.length(ratio(stage.lines.files(), 2) + 0.2F);
  if (margin < stage.length(0.28F) || stage.lines.files() == 0) return;
  paint_verge(stage, box.part(0, 0, box.width, margin), true);
  paint_verge(stage, box.part(0, box.height - margin, box.width, margin), false);
}

void paint_spectacle(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::PhalanxCue& cue = beat.cue;
  const float share = beat.share();
  if (cue.has_struck()) paint_blow(stage, cue.struck(), share);
  if (cue.has_shoved() && share > 0.35F) paint_crash(stage, cue.shoved(), (share - 0.35F) / 0.65F);
  if (cue.has_phase_began()) paint_phase_banner(stage, cue.phase_began().phase(), share);
}

void paint_sun(Canvas& canvas, Box box, const PhalanxView& view) {
  const float sun = std::min(box.height * 0.75F, box.width / 4);
  const float width = std::min(box.width - sun, 16 * sun);
  const auto on_arc = [&](auto fatigue) {
    const float share = 1 - ratio(fatigue, view.pitch.fatigue());
    return box.centre() +
           Point(width * (share - 0.5F), (box.height - sun) * (0.5F - swell(share, 0, 1)));
  };
  if (sun < 1) return;
  const int dots = static_cast<int>(3.5F * width / sun);
  for (int dot = 0; dot <= dots; ++dot) {
    const float fatigue = ratio(dot * view.pitch.fatigue(), dots);
    canvas.draw("dot", Box::around(on_arc(fatigue), sun / 7),
                {fatigue > ratio(view.clash.fatigue(), 1) ? palette::gold : palette::glaze});
  }
  const Type type{canvas.theme.size(TextSize::small), palette::glaze, Align::centre};
  const bool labelled =
      canvas.measure("reprieve", type).x < width / 3.5F && 2 * type.size < box.height;
  for (const int mark : view.pitch.reprieves()) {
    canvas.draw("diamond", Box::around(on_arc(mark), sun * 0.38F), {palette::glaze});
    if (labelled) canvas.text("reprieve", {on_arc(mark).x, box.bottom() - type.size * 0.55F}, type);
  }
  canvas.draw(view.clash.phase() == wire::Clash::CAMP ? "moon" : "sun",
              Box::around(on_arc(view.clash.fatigue()), sun));
}

}  // namespace othismos
