#include "client/modules/world/gazetteer.h"

#include <fmt/format.h>

#include "client/modules/battle/ground.h"
#include "client/modules/match/scroll.h"
#include "client/modules/match/verdict.h"
#include "client/modules/town/counter.h"

namespace othismos {
namespace {

void paint_force(const Chart& chart, const wire::Force& force) {
  Canvas& canvas = chart.canvas;
  portrait(canvas, force.art(), chart.ours(force) ? Livery::ours : Livery::theirs,
           card_box.part(2, 2, 144, 176));
  Box room = card_box.part(156, 10, 164, 168);
  room.take(canvas.paragraph(force.name(), room, {20, palette::cream, Align::left, true}) + 4);
  const int ago = chart.view.almanac.day() - force.seen_on();
  const std::string when =
      force.has_seat() && force.in_sight() ? seat_name(chart.table, force.seat())
      : force.reach().empty()              ? "Bars the way"
      : force.in_sight()                   ? "In sight"
                         : fmt::format("Seen {} day{} ago", std::max(1, ago), ago > 1 ? "s" : "");
  room.take(canvas.paragraph(when, room, {15, palette::clay}) + 6);
  canvas.paragraph(force.strength(), room, {15});
  canvas.paragraph(force.text(), card_box.part(12, 184, 306, 58), {14});
}

void paint_site(const Chart& chart, const std::string& name, const std::string& detail,
                const wire::Site& site, const std::string& town, const std::string& note) {
  Canvas& canvas = chart.canvas;
  canvas.text(name, card_box.at(12, 20), {.size = 22, .bold = true, .fit = 306});
  canvas.text(site.name() + " · " + detail, card_box.at(12, 44),
              {15, palette::clay, Align::left, false, 0, 306});
  const wire::Ground& ground = chart.lore.ground(town.empty() ? site.map() : town);
  if (ground.width() > 0)
    paint_ground(canvas, Board::fitted(ground, card_box.part(12, 58, 196, 126)), ground,
                 chart.lore);
  const Box pitch = card_box.part(218, 58, 100, 104);
  canvas.fill(pitch, palette::glaze);
  for (int file = 0; file < site.files(); ++file) {
    const Box row = pitch.part(0, 52 + ratio(13 * (2 * file - site.files()), 2), 100, 13);
    canvas.fill(row, palette::clay);
    for (const int x : {30, 42, 58, 70})
      canvas.draw("dot", Box::around(row.at(x, 6.5F), 12),
                  {x < 50 ? palette::glaze : palette::wine});
  }
  canvas.text(fmt::format("{} files wide", site.files()), pitch.at(50, 116),
              {14, palette::cream, Align::centre});
  chart.ui.tip(pitch, "The most files that a phalanx can set side by side here.");
  canvas.paragraph(note.empty() ? site.text() : note, card_box.part(12, 192, 306, 52),
                   {14, note.empty() ? palette::cream : palette::gold});
}

// Why one might go there.
std::string note_on(const Chart& chart, int place) {
  std::vector<std::string> notes;
  for (const auto& mark : chart.view.almanac.marks()) {
    if (mark.place() == place && (!mark.has_side() || mark.side() != our_side(chart.table)))
      notes.push_back(mark.text());
  }
  for (const wire::Quest& quest : chart.view.quests) {
    const wire::Quest::Step* step = present_step(quest);
    if (step && step->place() == place) notes.push_back("Quest: " + quest.name() + ".");
  }
  for (const int service : chart.view.place(place).services())
    notes.push_back(name_of(static_cast<wire::Fixture::Kind>(service)) + std::string("."));
  return fmt::to_string(fmt::join(notes, " "));
}

// As the campaign has left them; or, if none is in the field, their camp.
void paint_heroes(const Chart& chart, Box room) {
  std::vector<const wire::Sheet*> heroes;
  for (const auto& [company, camp] : chart.view.camps) {
    for (const auto& one : camp.heroes()) heroes.push_back(&one.hero().sheet());
  }
  if (heroes.empty()) return chart.canvas.draw("camp", room.part(85, room.height - 210, 489, 180));
  const float width = std::min(150.F, ratio(room.width, heroes.size()));
  const float side = std::min({width, 110.F, room.height - 44});
  Point feet = room.at((room.width - width * ratio(heroes.size() - 1, 1)) / 2, room.height - 40);
  for (const wire::Sheet* sheet : heroes) {
    chart.canvas.draw(red_figure(sheet->art()), Box::around(feet - Point(0, side / 2), side));
    chart.canvas.text(sheet->name(), feet + Point(0, 10),
                      {16, palette::cream, Align::centre, true, 0, width - 4});
    chart.canvas.text(sheet->title(), feet + Point(0, 28),
                      {14, palette::clay, Align::centre, false, 0, width - 4});
    feet.x += width;
  }
}

}  // namespace

void paint_gazetteer(const Chart& chart, const Pointed& pointed) {
  const WorldView& view = chart.view;
  panel(chart.canvas, card_box);
  if (pointed.force) return paint_force(chart, *pointed.force);
  if (const wire::Route* route = pointed.route) {
    return paint_site(
        chart, view.place(route->from()).name() + " – " + view.place(route->to()).name(),
        fmt::format("{} leagues{}", route->length(), route->hidden() ? " · hidden" : ""),
        view.site(route->site()), "", "");
  }
  const int place = pointed.place.value_or(chart.own() ? chart.own()->spot().to() : 0);
  paint_site(chart, view.place(place).name(), view.place(place).region(),
             view.site(view.place(place).site()), view.place(place).town(), note_on(chart, place));
}

void paint_company(const Chart& chart, const std::string& hint) {
  Canvas& canvas = chart.canvas;
  const wire::Force* own = chart.own();
  const auto camp = own ? chart.view.camps.find(own->id()) : chart.view.camps.end();
  const Box room =
      scroll_card(canvas, forecast_box, own ? own->name() : "The campaign", palette::umber);
  if (camp == chart.view.camps.end()) {
    canvas.paragraph(chart.view.map.text(), room.part(0, 4, room.width, 76), {15, palette::glaze});
  } else {
    for (int index = 0; const auto& one : camp->second.heroes()) {
      const Box box = room.part(0, 0, 50, 50).across(index++, 2);
      medallion(canvas, one.hero().sheet().art(), Livery::ours, box,
                {Colour{}.faded(one.health() > 0 ? 1 : 0.3F)});
      gauge(canvas, box.part(5, 50, 40, 8), one.health(), one.hero().sheet().max_health(),
            palette::gold);
      chart.ui.tip(box,
                   fmt::format("{}. {}. {}", one.hero().sheet().name(), one.hero().sheet().title(),
                               one.health() > 0 ? fmt::format("Health {}.", one.health())
                                                : "Dead: rest at a city or a sanctuary."));
    }
    canvas.text(fmt::format("Hoplites: {} · {} leagues a day", camp->second.levy_size(),
                            camp->second.speed()),
                room.at(0, 71), {15, palette::glaze});
    chart.ui.tip(room.part(0, 61, room.width, 20),
                 "Leagues a day: " + describe(camp->second.speed_terms()));
  }
  canvas.paragraph(hint, room.part(0, 84, room.width, 58), {15, palette::wine, Align::left, true});
}

void paint_result(const Chart& chart) {
  const wire::CampaignResult& result = chart.view.almanac.result();
  Box room = paint_verdict(chart.canvas, chart.table, winner_in(result), result.cause());
  room.width = 660;
  room.take(8 + chart.canvas.paragraph(result.epilogue(), room, {17}));
  ledger_row(chart.canvas, room.take(30), "Days", std::to_string(chart.view.almanac.day()));
  if (!chart.view.quests.empty()) {
    const auto finished =
        std::ranges::count(chart.view.quests, wire::Quest::FINISHED, &wire::Quest::status);
    ledger_row(chart.canvas, room.take(30), "Quests finished",
               fmt::format("{} of {}", finished, chart.view.quests.size()));
  }
  for (const auto& mark : chart.view.almanac.marks()) {
    ledger_row(chart.canvas, room.take(30), chart.view.place(mark.place()).name(),
               mark.has_side() ? side_name(chart.table, mark.side()) : "Nobody");
  }
  paint_heroes(chart, room);
}

}  // namespace othismos
