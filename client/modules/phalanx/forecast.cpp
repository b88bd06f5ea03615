#include "client/modules/phalanx/forecast.h"

#include <fmt/format.h>

#include "client/modules/match/scroll.h"
#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

int ready_in(const PhalanxView& view, const wire::Wall& wall) {
  int ready = 0;
  for (const auto& file : wall.order().files()) {
    for (const int man : file.men()) ready += view.man(man).acted() ? 0 : 1;
  }
  return ready;
}

void paint_line_state(const Stage& stage, Box room, const wire::Wall& wall) {
  const Type type{14, palette::glaze};
  stage.ui.tip(room,
               "Ready men have yet to act in this cycle, and spare ones wait behind the line. The "
               "fallen and the fled both count as lost.");
  stage.canvas.text(side_name(stage.table, wall.side()), room.take(20).at(0, 10),
                    {15, palette::glaze, Align::left, true, 0, room.width - 6});
  stage.canvas.text(fmt::format("{} ready · {} spare", ready_in(stage.view, wall),
                                wall.order().queue_size() + wall.order().reserve_size()),
                    room.take(18).at(0, 9), type);
  stage.canvas.text(fmt::format("Lost {}; routs at {}", wall.lost(), wall.routs_at()),
                    room.take(18).at(0, 9), type);
  stage.canvas.text(wall.cooldown() > 0 ? fmt::format("No shove for {} turns", wall.cooldown())
                                        : "Fresh for a shove",
                    room.take(18).at(0, 9), type);
}

}  // namespace

void paint_forecast(const Stage& stage, const wire::ActOption& option) {
  Canvas& canvas = stage.canvas;
  const wire::Act& act = option.act();
  const auto& odds = option.strike();
  const Box room =
      scroll_card(canvas, forecast_box,
                  std::string(name_in(deed_names, act.deed())) + (odds.flank() ? " · Flank" : ""));
  if (!option.has_strike()) {
    canvas.paragraph(option.outlook(), room.moved({0, 8}), {17, palette::glaze});
    return;
  }
  const wire::Hoplite& target = stage.view.man(act.target());
  paint_prospect(canvas, room,
                 {.striker_art = "figures/hoplite-sword",
                  .target_art = "figures/hoplite-sword",
                  .target = stage.view.character(act.target()).name(),
                  .health = target.health(),
                  .most_health = stage.view.pitch.health(),
                  .hit_percent = odds.hit_percent(),
                  .least = odds.least(),
                  .most = odds.most(),
                  .kill = odds.kill(),
                  .sum = describe(odds.needed())});
}

void paint_forecast(const Stage& stage, const wire::ShoveOption& option) {
  Canvas& canvas = stage.canvas;
  Box room = scroll_card(canvas, forecast_box, "Othismos");
  const Box head = room.take(54);
  paint_figure(canvas, head.at(44, 18), std::to_string(option.ours()), "our weight",
               palette::glaze);
  paint_figure(canvas, head.at(151, 18), percent_of(option.success()), "to break in",
               palette::wine);
  paint_figure(canvas, head.at(258, 18), std::to_string(option.theirs()), "theirs", palette::glaze);
  const Type sum{13, palette::glaze, Align::left, false, 0, room.width};
  canvas.text("Ours: " + describe(option.our_terms()), room.take(16).at(0, 8), sum);
  canvas.text("Theirs: " + describe(option.their_terms()), room.take(18).at(0, 8), sum);
  canvas.paragraph(
      "Win: they are crushed and shaken, their front man goes down, and two of yours flank from "
      "inside. Lose: your file is shaken. Either way, you skip a turn.",
      room, {13, palette::wine});
}

void paint_situation(const Stage& stage, const std::string& hint) {
  Canvas& canvas = stage.canvas;
  const auto phase = stage.view.clash.phase();
  const Type advice{15, palette::wine, Align::left, true};
  if (phase == wire::Clash::REPRIEVE || phase == wire::Clash::CAMP) {
    canvas.fill(forecast_box, palette::cream);
    canvas.draw(phase == wire::Clash::CAMP ? "camp" : "reprieve",
                forecast_box.part(2, 2, 326, 120));
    canvas.frame(forecast_box, palette::terracotta);
    canvas.paragraph(hint, forecast_box.part(12, 128, 306, 44), advice);
    return;
  }
  const Box room = scroll_card(canvas, forecast_box, "The lines", palette::umber);
  if (phase == wire::Clash::DEPLOYMENT) {
    canvas.paragraph(stage.view.pitch.text() +
                         " Depth guards the men in front, and gives javelins, swaps and healing.",
                     room.moved({0, 4}), {14, palette::glaze});
  } else {
    paint_line_state(stage, room.part(0, 0, 151, 80), stage.view.walls[stage.side()]);
    paint_line_state(stage, room.part(156, 0, 151, 80), stage.view.walls[1 - stage.side()]);
  }
  canvas.paragraph(hint, room.part(0, 82, room.width, 58), advice);
}

}  // namespace othismos
