#include "client/modules/phalanx/gauges.h"

#include "client/modules/common/words.h"
#include "client/modules/phalanx/features.h"
#include "client/modules/phalanx/picking.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

// A shaft with a head, which points right if `way` is 1 and left if it is -1.
void fill_broad_arrow(Canvas& canvas, Box box, float way, Colour colour) {
  const float head = box.height * 0.62F;
  const Point neck = box.centre() + Point(way * (box.width / 2 - head), 0);
  canvas.fill(box.part(way > 0 ? 0 : head - 0.5F, box.height * 0.16F, box.width - head + 0.5F,
                       box.height * 0.68F),
              colour);
  canvas.triangle(neck - Point(0, box.height / 2), neck + Point(way * head, 0),
                  neck + Point(0, box.height / 2), colour);
}

// It points at the side that is giving way, and grows with the pressure.
void paint_pressure(const PhalanxStage& stage, int file, Point middle) {
  const int pressure = stage.lines.pressure(file);
  if (pressure == 0) return;
  const bool ours = pressure > 0;
  const float way = ours ? 1 : -1;
  const float share =
      std::min(1.F, ratio(std::abs(pressure), stage.lines.view.pitch.most_pressure()));
  const Point size = stage.offset(46 + 86 * share, 38);
  const Box box(middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y);
  const float edge = stage.length(2.2F);
  fill_broad_arrow(stage.canvas, box.inset(-1.6F * edge).moved({way * 0.6F * edge, 0}), way,
                   ours ? palette::glaze : palette::cream);
  fill_broad_arrow(stage.canvas, box, way, ours ? palette::cream : palette::sea);
  stage.canvas.text(
      std::to_string(std::abs(pressure)), middle - stage.offset(6 * way, 0),
      {std::round(stage.length(24)), ours ? palette::glaze : palette::cream, Align::centre, true});
}

// One that is likelier than not stands out.
void paint_shove_odds(const PhalanxStage& stage, const wire::ShoveOption& shove, Box box,
                      bool ours) {
  const bool likely = ratio(shove.success().ways(), shove.success().out_of()) > 0.5F;
  const Colour loud = ours ? palette::gold : menace_red;
  const Colour quiet = ours ? Colour{0xEFCF9C} : palette::panel;
  const Colour light = likely ? palette::cream : palette::clay;
  paint_plate(stage.canvas, box, ours ? Livery::ours : Livery::theirs, likely ? loud : quiet,
              likely ? (ours ? palette::glaze : palette::cream) : Colour{0x7A4A2A});
  const std::string words = percent_of(shove.success());
  const Type type{std::round(box.height * 0.8F), ours ? palette::glaze : light, Align::centre,
                  likely};
  stage.canvas.text(words, box.centre(), stage.fitted(words, type, box.width * 0.86F));
}

}  // namespace

void paint_gauges(const PhalanxStage& stage, std::optional<int> pointed, bool odds) {
  for (const int file : stage.lines.gauged_files()) {
    const Box box = gauge_on_screen(stage.camera, stage.seam(file));
    if (file == pointed) {
      paint_plate(stage.canvas, box.inset(-stage.length(4)), Livery::theirs, palette::umber,
                  palette::gold);
    }
    paint_feature_sample(
        stage, file,
        box.part(-stage.length(7), stage.length(20), stage.length(150), stage.length(50)));
    if (stage.lines.view.clash.phase() != wire::Clash::FIGHTING) continue;
    paint_pressure(stage, file, box.at(box.width / 2, stage.length(17)));
    const Box left =
        box.part(stage.length(8), stage.length(38), stage.length(59), stage.length(26));
    for (const bool ours : {true, false}) {
      if (const wire::ShoveOption* shove = odds ? stage.lines.shove(ours, file) : nullptr)
        paint_shove_odds(stage, *shove, left.across(ours ? 0 : 1, stage.length(2)), ours);
    }
  }
}

}  // namespace othismos
