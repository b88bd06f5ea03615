#include "client/modules/battle/cards.h"

#include <fmt/format.h>

#include "client/modules/match/match_module.h"
#include "client/modules/match/sheet_tips.h"

namespace othismos {
namespace {

std::string score_of(const Field& field) {
  const wire::Battle& battle = field.view.battle;
  std::array<int, 2> score{};
  if (field.view.ground.goal() > 0 && battle.points_size() == 2) {
    score = {battle.points(0), battle.points(1)};
  } else {
    for (const auto& [id, unit] : field.view.units) {
      if (unit.status() == wire::Unit::STANDING) ++score[field.view.sheet(id).side() == 0 ? 0 : 1];
    }
  }
  return fmt::format("{} {} : {} {}", side_name(field.table, 0), score[0], score[1],
                     side_name(field.table, 1));
}

std::string notes_on(const Field& field, const wire::Unit& unit) {
  std::vector<std::string> notes;
  for (const wire::Affliction& one : unit.afflictions()) {
    notes.push_back(
        fmt::format("{} {}", field.lore.condition(one.condition()).name(), one.turns()));
  }
  if (unit.defending()) notes.emplace_back("Defending");
  if (unit.routed()) notes.emplace_back("Routed");
  if (unit.surprised()) notes.emplace_back("Surprised");
  const auto& traits = field.view.sheet(unit.id()).traits();
  notes.insert(notes.end(), traits.begin(), traits.end());
  return fmt::to_string(fmt::join(notes, " · "));
}

// A line for each of those notes.
std::string meaning_of(const Field& field, const wire::Unit& unit) {
  std::string lines;
  for (const wire::Affliction& one : unit.afflictions())
    lines += "\n" + describe(field.lore.condition(one.condition()));
  if (unit.defending()) lines += "\nDefending: harder to hit until its next turn.";
  if (unit.routed()) lines += "\nRouted: it is making for an exit.";
  if (unit.surprised()) lines += "\nSurprised: it loses its first turn.";
  for (const std::string& trait : field.view.sheet(unit.id()).traits()) lines += "\n" + trait;
  return lines;
}

// How its figures have come to differ from its sheet's.
std::string changes_to(const Field& field, const wire::Unit& unit) {
  return unit.afflictions().empty() && !unit.defending() ? ""
                                                         : "\nAnd now: " + notes_on(field, unit);
}

}  // namespace

std::optional<int> paint_ribbon(const Field& field, const std::string& status) {
  Canvas& canvas = field.canvas;
  const wire::Battle& battle = field.view.battle;
  const std::string when = battle.round() > 0  ? fmt::format("Round {}", battle.round())
                           : battle.turn() > 0 ? fmt::format("Turn {}", battle.turn())
                                               : "Deployment";
  masthead(canvas, field.view.ground.name(), when + " · " + objective_of(field.view.ground));
  paint_status(canvas, status, score_of(field));
  if (!battle.has_active()) return std::nullopt;

  std::vector<int> order{battle.active()};
  order.insert(order.end(), battle.upcoming().begin(), battle.upcoming().end());
  order.resize(std::min<std::size_t>(order.size(), 10));
  canvas.text("NOW", {334, 25}, {14, palette::glaze, Align::right, true, 1});
  canvas.draw("ring", Box::around({378, 35}, 88));
  std::optional<int> pointed;
  for (int place = 0; const int unit : order) {
    const Box box = Box::around({(place == 0 ? 378 : 388) + 61 * place, 35}, 60);
    field.paint_medallion(unit, box, {.mirrored = field.view.sheet(unit).side() == 1});
    canvas.draw("disc", Box::around(box.at(50, 51), 22));
    canvas.text(std::to_string(++place), box.at(50, 51), {12, palette::glaze, Align::centre, true});
    if (field.ui.over(box)) pointed = unit;
  }
  return pointed;
}

void paint_unit_card(const Field& field, Box box, int id) {
  Canvas& canvas = field.canvas;
  const wire::Sheet& sheet = field.view.sheet(id);
  const wire::Unit& unit = field.unit(id);
  panel(canvas, box);
  portrait(canvas, sheet.art(), field.livery(id), box.part(2, 2, 144, 184));

  Box room = box.part(156, 6, box.width - 166, 180);
  canvas.text(sheet.name(), room.take(28).at(0, 15), {.size = 23, .bold = true, .fit = room.width});
  canvas.text(field.is_an_allys(id)
                  ? possessive(seat_name(field.table, sheet.seat())) + " " + sheet.title()
                  : sheet.title(),
              room.take(22).at(0, 10), {15, palette::clay, Align::left, false, 0, room.width});
  const SheetTips tips(sheet);
  field.ui.tip_beside(room.part(0, 0, room.width, 32), tips.health);
  ledger_row(canvas, room.take(21), "Health",
             fmt::format("{} / {}", unit.health(), sheet.max_health()));
  gauge(canvas, room.take(11).moved({0, -1}), unit.health(), sheet.max_health(), palette::cream);
  room.take(3);
  const std::array<std::tuple<const char*, std::string, std::string>, 4> figures{
      {{"Armour class", std::to_string(unit.armour_class()), tips.armour_class},
       {"Move", std::to_string(unit.movement()), tips.movement},
       {"Agility", std::to_string(unit.agility()), tips.agility},
       {"To hit · Save", fmt::format("{} · {}", sheet.to_hit(), sheet.save()),
        tips.to_hit + "\n" + tips.save}}};
  for (const auto& [name, value, tip] : figures) {
    const Box row = room.take(23);
    ledger_row(canvas, row, name, value);
    field.ui.tip_beside(row, tip + changes_to(field, unit));
  }

  const Box foot = box.part(10, 188, box.width - 20, box.height - 190);
  const std::string arms =
      sheet.missile().empty()
          ? sheet.melee()
          : fmt::format("{} · {} ×{}", sheet.melee(), sheet.missile(), unit.ammunition());
  canvas.text(arms, foot.at(0, 11), {.size = 14, .fit = foot.width});
  canvas.paragraph(notes_on(field, unit), foot.part(0, 20, foot.width, 36), {13, palette::clay});
  field.ui.tip(foot, arms + "." + meaning_of(field, unit));
}

}  // namespace othismos
