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
  medallion(canvas, "figures/hoplite-sword", Livery::ours, room.part(-6, 0, 68, 68));
  medallion(canvas, "figures/hoplite-sword", Livery::theirs, room.part(room.width - 62, 0, 68, 68),
            {.mirrored = true});
  paint_figure(canvas, room.at(110, 24), fmt::format("{}%", odds.hit_percent()), "to hit",
               palette::glaze);
  paint_figure(canvas, room.at(192, 24), span_of(odds.least(), odds.most()), "damage",
               palette::wine);
  const wire::Hoplite& target = stage.view.man(act.target());
  paint_loss(canvas, room.part(0, 72, room.width, 31),
             {stage.view.character(act.target()).name(), target.health(), stage.view.pitch.health(),
              odds.least(), odds.most(), odds.kill().ways() > 0 ? percent_of(odds.kill()) : ""});
  stage.ui.explain(forecast_note,
                   fmt::format("A d20 of {} or more hits: {}.", 21 - odds.hit_percent() / 5,
                               describe(odds.needed())));
  std::vector<std::string> notes{fmt::format("Arete {} against {}",
                                             stage.view.man(act.hoplite()).arete().total(),
                                             target.arete().total())};
  notes.insert(notes.end(), odds.notes().begin(), odds.notes().end());
  canvas.paragraph(fmt::to_string(fmt::join(notes, " · ")), room.part(0, 105, room.width, 36),
                   {13, palette::glaze});
}

void paint_forecast(const Stage& stage, const wire::ShoveOption& option) {
  const Box room = scroll_card(stage.canvas, forecast_box, "Othismos");
  paint_figure(stage.canvas, room.at(44, 24), std::to_string(option.ours()), "our weight",
               palette::glaze);
  paint_figure(stage.canvas, room.at(151, 24), percent_of(option.success()), "to break in",
               palette::wine);
  paint_figure(stage.canvas, room.at(258, 24), std::to_string(option.theirs()), "theirs",
               palette::glaze);
  stage.ui.explain(forecast_note,
                   fmt::format("Each side adds its weight to its dice.\nOurs: {}\nTheirs: {}",
                               describe(option.our_terms()), describe(option.their_terms())));
  stage.canvas.paragraph(
      "Win: they are crushed and shaken, their front man goes down, and two of yours flank from "
      "inside. "
      "Lose: your file is shaken. Either way, you skip a turn.",
      room.part(0, 64, room.width, 74), {14, palette::glaze});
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
