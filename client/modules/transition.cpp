#include "client/modules/transition.h"

#include "client/link/phalanx_view.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

void march_on(Canvas& canvas, const SkirmishView& view, int side, bool ours, float seconds) {
  std::vector<const wire::Sheet*> rank;
  for (const auto& [unit, sheet] : view.sheets) {
    if (sheet.side() == side) rank.push_back(&sheet);
  }
  const float way = side == 0 ? -1 : 1;
  const float spacing = std::min(140.F, ratio(540, rank.size()));
  const float still_to_go = 640 * (1 - eased(seconds / 0.9F));
  canvas.fill({side == 0 ? 0 : 640, 230, 640, 270}, ours ? palette::clay : palette::panel);
  for (float from_middle = 110 + still_to_go; const wire::Sheet* sheet : rank) {
    const Point feet(640 + way * from_middle, 446);
    const float stride = std::abs(std::sin(from_middle / 30)) * std::min(8.F, still_to_go);
    canvas.draw(ours ? sheet->art() : red_figure(sheet->art()),
                Box::around(feet - Point(0, 88 + stride), 176), {.mirrored = side == 1});
    canvas.text(sheet->name(), feet + Point(0, 14),
                {16, ours ? palette::glaze : palette::clay, Align::centre, true, 0, spacing - 6});
    from_middle += spacing;
  }
}

void paint_heading(Canvas& canvas, const std::string& name, const std::string& text,
                   const std::string& aim) {
  canvas.text(capitals(name), {640, 100}, {48, palette::clay, Align::centre, true, 6, 1200});
  canvas.paragraph(text, {190, 144, 900, 56}, {20, palette::cream, Align::centre});
  canvas.text(aim, {640, 620}, {24, palette::gold, Align::centre, true});
}

void introduce_skirmish(Canvas& canvas, const Feed& feed, float seconds) {
  const SkirmishView view(feed.view);
  for (const int side : {0, 1}) march_on(canvas, view, side, side == our_side(feed.table), seconds);
  for (const float y : {208.F, 490.F}) {
    canvas.fill({0, y, 1280, 22}, palette::terracotta);
    meander(canvas, {0, y + 1, 1280, 20}, palette::glaze);
  }
  paint_heading(canvas, view.ground.name(), view.ground.text(), objective_of(view.ground));
}

void introduce_phalanx(Canvas& canvas, const Feed& feed, float seconds) {
  const PhalanxView view(feed.view);
  frieze(canvas, 210, 160 + 900 * (1 - eased(seconds / 1.5F)));
  paint_heading(canvas, view.pitch.name(), view.pitch.text(), "Break half of their line.");
}

}  // namespace

std::optional<Screen> Transition::draw(Ui& ui) {
  Canvas& canvas = ui.canvas;
  const Feed& feed = *joined_.bout();
  const bool phalanx = feed.table.options().has_phalanx();
  (phalanx ? introduce_phalanx : introduce_skirmish)(canvas, feed,
                                                     ui.preferences.still ? 3 : seconds_);
  for (const int side : {0, 1}) {
    canvas.text(side_name(feed.table, side), {320 + 640 * side, 545},
                {24, palette::cream, Align::centre, true, 0, 560});
  }

  const bool skipped = ui.input().click || ui.input().key != Key::Unknown;
  return skipped || seconds_ > 3 ? std::optional(Screen::battle) : std::nullopt;
}

}  // namespace othismos
