#include "client/modules/phalanx/panels.h"

#include <fmt/format.h>

#include "client/modules/match/scroll.h"
#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

void paint_sum(const Stage& stage, Box box, const wire::Hoplite::Arete& arete) {
  constexpr std::array tips{
      "What he was born with.",
      "What drill has added. A barracks adds more.",
      "What his gear and followers give.",
      "His spirit, his place and his neighbours.",
      "Less 1 for each injury.",
      "The sum of the five. It counts for his blows, against those aimed at him, and in a shove."};
  const std::array<std::pair<const char*, int>, 6> parts{{{"Talent", arete.talent()},
                                                          {"Training", arete.training()},
                                                          {"Ancill.", arete.ancillaries()},
                                                          {"Morale", arete.morale()},
                                                          {"Fitness", arete.fitness()},
                                                          {"Arete", arete.total()}}};
  for (int index = 0; const auto& [name, value] : parts) {
    const Box cell = box.part(0, 0, box.width / 6 - 2, box.height).across(index, 2.4F);
    stage.ui.tip(cell, tips[index]);
    const bool total = ++index == 6;
    const Colour ink = total ? palette::cream : value < 0 ? palette::ember : palette::gold;
    stage.canvas.fill(cell, total ? palette::wine : palette::glaze);
    stage.canvas.text(index == 1 || total ? std::to_string(value) : fmt::format("{:+}", value),
                      cell.at(cell.width / 2, 16), {22, ink, Align::centre, true});
    stage.canvas.text(name, cell.at(cell.width / 2, 37), {12, palette::cream, Align::centre});
  }
}

// A name in bold, and what follows from it.
void paint_gift(const Stage& stage, Box& room, const Lore::Entry& entry, const std::string& name) {
  if (room.height < 17) return;
  const Type type{14, palette::clay, Align::left, true};
  const float indent = stage.canvas.measure(name, type) + 6;
  const bool whole = entry.kind() != wire::Glossary::BOND;
  const Box words = room.part(indent, 0, room.width - indent, std::min(35.F, room.height));
  const float height = whole ? stage.canvas.paragraph(entry.figures(), words, {13}) : 0;
  const Box row = room.take(std::max(17.F, height) + 1);
  stage.canvas.text(name, row.at(0, 8), type);
  stage.ui.tip(row, describe(entry));
}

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

void paint_roll_of_honour(const Stage& stage, Box room, int side) {
  Canvas& canvas = stage.canvas;
  canvas.text(side_name(stage.table, side), room.take(30).at(0, 12),
              {20, palette::clay, Align::left, true, 0, room.width});
  std::vector<const wire::Hoplite*> men;
  for (const auto& [id, man] : stage.view.men) {
    if (stage.view.character(id).side() == side) men.push_back(&man);
  }
  for (const auto& [name, status] : {std::pair{"Standing", wire::Hoplite::STANDING},
                                     {"Fallen", wire::Hoplite::FALLEN},
                                     {"Fled", wire::Hoplite::FLED}}) {
    ledger_row(canvas, room.take(26), name,
               std::to_string(std::ranges::count(men, status, &wire::Hoplite::status)));
  }
  room.take(12);
  std::ranges::stable_sort(men, std::greater{}, &wire::Hoplite::damage_dealt);
  men.resize(std::min<std::size_t>(3, men.size()));
  for (const wire::Hoplite* man : men) {
    const Box row = room.take(52);
    medallion(canvas, "figures/hoplite-sword", side == stage.side() ? Livery::ours : Livery::theirs,
              row.part(0, 0, 50, 50));
    canvas.text(stage.view.character(man->id()).name(), row.at(58, 25),
                {18, palette::cream, Align::left, true});
    canvas.text(fmt::format("dealt {}", man->damage_dealt()), row.at(row.width, 25),
                {16, palette::gold, Align::right});
  }
}

}  // namespace

void paint_sky(const Stage& stage, const std::string& status) {
  Canvas& canvas = stage.canvas;
  const wire::Pitch& pitch = stage.view.pitch;
  const wire::Clash& clash = stage.view.clash;
  const auto& walls = stage.view.walls;
  masthead(canvas, pitch.name(),
           fmt::format("Day {} of {} · Turn {}", clash.day(), pitch.days(), clash.turn()));
  paint_status(canvas, status,
               fmt::format("Losses: {} {}, {} {}", side_name(stage.table, stage.side()),
                           walls[stage.side()].lost(), side_name(stage.table, 1 - stage.side()),
                           walls[1 - stage.side()].lost()));
  const auto on_arc = [&](auto fatigue) {
    const float share = 1 - ratio(fatigue, pitch.fatigue());
    return Point(360 + 560 * share, 46 - 24 * swell(share, 0, 1));
  };
  for (int dot = 0; dot <= 45; ++dot) {
    const float fatigue = ratio(dot * pitch.fatigue(), 45);
    canvas.draw("dot", Box::around(on_arc(fatigue), 6),
                {fatigue > ratio(clash.fatigue(), 1) ? palette::gold : palette::glaze});
  }
  for (const int mark : pitch.reprieves()) {
    canvas.draw("diamond", Box::around(on_arc(mark), 16), {palette::glaze});
    canvas.text("reprieve", on_arc(mark) + Point(0, 32), {14, palette::glaze, Align::centre});
  }
  canvas.draw(clash.phase() == wire::Clash::CAMP ? "moon" : "sun",
              Box::around(on_arc(clash.fatigue()), 44));
  stage.ui.tip(
      {340, 0, 600, 68},
      fmt::format(
          "Fatigue: {} of {} is left. Each action drains it, and the sun sets when it is gone.",
          clash.fatigue(), pitch.fatigue()));
}

void paint_hoplite_card(const Stage& stage, int id) {
  Canvas& canvas = stage.canvas;
  const wire::Character& who = stage.view.character(id);
  const wire::Hoplite& man = stage.view.man(id);
  panel(canvas, card_box);
  medallion(canvas, "figures/hoplite-rest", stage.ours(id) ? Livery::ours : Livery::theirs,
            card_box.part(8, 6, 56, 56));
  canvas.text(who.name(), card_box.at(70, 20), {.size = 23, .bold = true, .fit = 150});
  canvas.text(man.prone()   ? "Down"
              : man.acted() ? "Has acted"
                            : "Ready",
              card_box.at(318, 20), {15, palette::clay, Align::right});
  gauge(canvas, card_box.part(70, 39, 110, 13), man.health(), stage.view.pitch.health(),
        palette::cream);
  canvas.text(fmt::format("Health {} · Javelins {}", man.health(), man.javelins()),
              card_box.at(318, 45), {14, palette::cream, Align::right});

  stage.ui.tip(card_box.part(70, 34, 250, 22),
               fmt::format("He has {} of {} health, and falls at 0. Javelins are thrown from the "
                           "third and fourth ranks.",
                           man.health(), stage.view.pitch.health()));

  Box room = card_box.part(12, 66, card_box.width - 24, card_box.height - 70);
  paint_sum(stage, room.take(48), man.arete());
  const Box morale = room.take(24);
  canvas.text(fmt::format("Morale: spirit {:+}, place {:+}, neighbours {:+}", man.morale().spirit(),
                          man.morale().place(), man.morale().neighbours()),
              morale.at(0, 13), {14});
  stage.ui.tip(morale,
               fmt::format("Morale is never above {:+}. At {} he flees.",
                           stage.view.pitch.most_morale(), stage.view.pitch.least_morale()));
  for (const auto& [kind, ids] : {std::pair{wire::Glossary::TRAIT, &who.traits()},
                                  {wire::Glossary::ANCILLARY, &who.ancillaries()}}) {
    for (const std::string& gift : *ids)
      paint_gift(stage, room, stage.lore.entry(kind, gift), stage.lore.entry(kind, gift).name());
  }
  for (const auto& tie : who.ties()) {
    const bool beside = std::ranges::count(man.beside(), tie.hoplite()) > 0;
    paint_gift(stage, room, stage.lore.entry(wire::Glossary::BOND, tie.bond()),
               fmt::format("His {} {}{}", tie.role(), stage.view.character(tie.hoplite()).name(),
                           beside ? ", beside him" : ""));
  }
}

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

void paint_result(const Stage& stage) {
  constexpr std::array causes{"The losing line broke", "The loser withdrew", "The last sun set",
                              "Won by concession"};
  const wire::Clash& clash = stage.view.clash;
  const wire::PhalanxResult& result = clash.result();
  const Box column =
      paint_verdict(stage.canvas, stage.table, winner_in(result),
                    fmt::format("{} on day {}, after {} turns.", name_in(causes, result.cause()),
                                clash.day(), clash.turn()));
  paint_roll_of_honour(stage, column, stage.side());
  paint_roll_of_honour(stage, column.across(1, 40), 1 - stage.side());
}

}  // namespace othismos
