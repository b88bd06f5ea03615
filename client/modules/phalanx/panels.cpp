#include "client/modules/phalanx/panels.h"

#include <fmt/format.h>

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

}  // namespace

void paint_sky(const Stage& stage, const std::string& status) {
  Canvas& canvas = stage.canvas;
  const wire::Pitch& pitch = stage.view.pitch;
  const wire::Clash& clash = stage.view.clash;
  const auto& walls = stage.view.walls;
  masthead(canvas, pitch.name(),
           fmt::format("Day {} of {} · Turn {}", clash.day(), pitch.days(), clash.turn()));
  paint_status(canvas, status,
               fmt::format("Lost today: {} {}, {} {}", side_name(stage.table, stage.side()),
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

}  // namespace othismos
