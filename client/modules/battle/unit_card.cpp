#include "client/modules/battle/unit_card.h"

#include <fmt/format.h>

#include "client/modules/battle/field.h"
#include "client/modules/common/sheet_tips.h"

namespace othismos {
namespace {

std::vector<std::string> states_of(const BattleContext& battle, const wire::Unit& unit) {
  std::vector<std::string> states;
  for (const wire::Affliction& one : unit.afflictions()) {
    states.push_back(
        fmt::format("{} {}", battle.lore.condition(one.condition()).name(), one.turns()));
  }
  if (unit.defending()) states.emplace_back("Defending");
  if (unit.routed()) states.emplace_back("Routed");
  if (unit.surprised()) states.emplace_back("Surprised");
  return states;
}

std::string notes_on(const BattleContext& battle, const wire::Unit& unit) {
  std::vector<std::string> notes = states_of(battle, unit);
  const auto& traits = battle.view.sheet(unit.id()).traits();
  notes.insert(notes.end(), traits.begin(), traits.end());
  return fmt::to_string(fmt::join(notes, " · "));
}

// A line for each of those notes.
std::string meaning_of(const BattleContext& battle, const wire::Unit& unit) {
  std::string lines;
  for (const wire::Affliction& one : unit.afflictions())
    lines += "\n" + describe(battle.lore.condition(one.condition()));
  if (unit.defending()) lines += "\nDefending: harder to hit until its next turn.";
  if (unit.routed()) lines += "\nRouted: it is making for an exit.";
  if (unit.surprised()) lines += "\nSurprised: it loses its first turn.";
  for (const std::string& trait : battle.view.sheet(unit.id()).traits()) lines += "\n" + trait;
  return lines;
}

Element unit_figure(const std::string& name, const std::string& label, int value,
                    const std::string& tip) {
  return column({text(std::to_string(value), {.bold = true, .align = Align::centre}),
                 text(label, {TextSize::small, palette::clay, false, Align::centre})})
      .gap(Space::none)
      .grow()
      .name("card:" + name)
      .tip(tip)
      .focusable();
}

Element unit_figures(const BattleContext& battle, const wire::Unit& unit) {
  const wire::Sheet& sheet = battle.view.sheet(unit.id());
  const SheetTips tips(sheet);
  const bool changed = !unit.afflictions().empty() || unit.defending();
  const std::string now = changed ? "\nAnd now: " + notes_on(battle, unit) : "";
  return flow({unit_figure("armour", "Armour", unit.armour_class(),
                           "Armour class. " + tips.armour_class + now),
               unit_figure("move", "Move", unit.movement(), tips.movement + now),
               unit_figure("agility", "Agility", unit.agility(), tips.agility + now),
               unit_figure("to-hit", "To hit", sheet.to_hit(), tips.to_hit + now),
               unit_figure("save", "Save", sheet.save(), tips.save + now)})
      .gap(Space::tight);
}

Element unit_arms(const BattleContext& battle, const wire::Unit& unit) {
  const wire::Sheet& sheet = battle.view.sheet(unit.id());
  const std::string arms =
      sheet.missile().empty()
          ? sheet.melee()
          : fmt::format("{} · {} ×{}", sheet.melee(), sheet.missile(), unit.ammunition());
  return column({text(arms, style::small),
                 text(notes_on(battle, unit), {TextSize::small, palette::clay})})
      .gap(Space::none)
      .name("card:arms")
      .tip(arms + "." + meaning_of(battle, unit))
      .focusable();
}

std::vector<int> order_of_turns(const wire::Battle& battle) {
  std::vector<int> order{battle.active()};
  order.insert(order.end(), battle.upcoming().begin(), battle.upcoming().end());
  return order;
}

// The first has a ring, which needs more room.
Box ribbon_place(Box ribbon, int place) {
  const float side = ribbon.height * 0.9F;
  const float across = side * (place == 0 ? 0.75F : 0.95F + 1.04F * ratio(place, 1));
  return Box::around(ribbon.at(across, ribbon.height / 2), side);
}

void paint_ribbon(Canvas& canvas, const BattleContext& battle, Box ribbon) {
  for (int place = 0; const int unit : order_of_turns(battle.view.battle)) {
    const Box box = ribbon_place(ribbon, place);
    if (box.right() > ribbon.right()) return;
    if (place == 0) canvas.draw("ring", box.inset(-box.width * 0.2F));
    paint_unit_medallion(canvas, battle, unit, box,
                         {.mirrored = battle.view.sheet(unit).side() == 1});
    const Box badge = Box::around(box.at(box.width * 0.84F, box.height * 0.84F), box.width * 0.38F);
    canvas.draw("disc", badge);
    canvas.text(std::to_string(++place), badge.centre(),
                {badge.height * 0.6F, palette::glaze, Align::centre, true});
  }
}

Element roster_row(const BattleContext& battle, const wire::Unit& unit,
                   const UnitPointed& pointed) {
  constexpr std::array fates{"", "Fallen", "Fled"};
  const int id = unit.id();
  const int most = battle.view.sheet(id).max_health();
  const bool stands = unit.status() == wire::Unit::STANDING;
  const Colour ink = stands ? palette::cream : palette::dust;
  const std::string notes = stands ? fmt::to_string(fmt::join(states_of(battle, unit), " · "))
                                   : name_in(fates, unit.status());
  Element words =
      column({row({text(battle.name(id), {.colour = ink, .bold = true, .one_line = true}).grow(),
                   text(stands ? std::to_string(unit.health()) : "", style::small)}),
              stands ? gauge(unit.health(), most, palette::gold) : Element(),
              text(notes, {TextSize::small, palette::clay})});
  const bool active = battle.view.battle.has_active() && battle.view.battle.active() == id;
  return row({unit_medallion(battle, id, 2.6_em, stands ? 1 : 0.4F), words.gap(Space::hair).grow()})
      .pad(Space::tight)
      .fill(active ? palette::umber : palette::panel)
      .name("roster:" + std::to_string(id))
      .on_pointer([pointed, id, stands](const Pointer& pointer) {
        if (pointer.kind == Pointer::Kind::move && stands) pointed(id);
        if (pointer.kind == Pointer::Kind::leave) pointed(std::nullopt);
      });
}

}  // namespace

Element unit_medallion(const BattleContext& battle, int id, Em side, float opacity) {
  return painted([battle, id, opacity](Canvas& canvas, Box box) {
           paint_unit_medallion(canvas, battle, id, box.fitted({1, 1}), {Colour{}.faded(opacity)});
         })
      .size(side);
}

Element unit_card(const View& view, const BattleContext& battle, int id) {
  if (!battle.view.units.contains(id)) return {};
  const wire::Sheet& sheet = battle.view.sheet(id);
  const wire::Unit& unit = battle.unit(id);
  const std::string owner =
      battle.is_an_allys(id) ? possessive(seat_name(battle.table, sheet.seat())) : "";
  Element health = column({row({text("Health", style::small).grow(),
                                text(fmt::format("{} / {}", unit.health(), sheet.max_health()),
                                     {.size = TextSize::small, .bold = true})}),
                           gauge(unit.health(), sheet.max_health(), palette::cream)});
  health.gap(Space::hair).name("card:health").tip(SheetTips(sheet).health).focusable();
  Element head =
      column({text(sheet.name(), {.size = TextSize::heading, .bold = true, .one_line = true}),
              text(owner, {.size = TextSize::small, .colour = palette::foam, .one_line = true}),
              text(sheet.title(), {TextSize::small, palette::clay}), health});
  const bool tall = view.taller_than(46_em);
  Element likeness = view.cramped() ? unit_medallion(battle, id, 2.6_em)
                     : tall         ? portrait(sheet.art(), livery_in(battle, id), 6.4_em, 7.6_em)
                                    : portrait(sheet.art(), livery_in(battle, id), 4.6_em, 5.2_em);
  return panel(column({row({likeness, head.gap(Space::none).grow()}), unit_figures(battle, unit),
                       unit_arms(battle, unit)})
                   .gap(Space::tight))
      .name("card");
}

Element turn_ribbon(const View& view, const BattleContext& battle, const UnitPointed& pointed) {
  const Em height = view.cramped() ? 1.5_em : 3.2_em;
  // Its room is kept, or the board would move when the battle begins.
  if (!battle.view.battle.has_active()) return column().height(height).least_width(3_em);
  const auto follow = [battle, pointed](const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::leave) pointed(std::nullopt);
    if (pointer.kind != Pointer::Kind::move) return;
    for (int place = 0; const int unit : order_of_turns(battle.view.battle)) {
      const Box box = ribbon_place(pointer.box, place++);
      if (box.holds(pointer.at) && box.right() <= pointer.box.right()) pointed(unit);
    }
  };
  return painted([battle](Canvas& canvas, Box box) { paint_ribbon(canvas, battle, box); })
      .height(height)
      .least_width(3_em)
      .name("ribbon")
      .on_pointer(follow);
}

Element battle_roster(const BattleContext& battle, const UnitPointed& pointed) {
  Element rows = column().gap(Space::hair);
  const int ours = our_side(battle.table);
  for (const int side : {ours, 1 - ours}) {
    rows.add(text(side_name(battle.table, side),
                  {.colour = palette::clay, .bold = true, .one_line = true})
                 .pad(Space::tight));
    for (const auto& [id, unit] : battle.view.units) {
      if (battle.view.sheet(id).side() == side) rows.add(roster_row(battle, unit, pointed));
    }
  }
  return panel(scroll("roster", rows));
}

}  // namespace othismos
