#include "client/modules/battle/unit_card.h"

#include <fmt/format.h>

#include <set>

#include "client/modules/battle/field.h"
#include "client/modules/common/sheet_tips.h"
#include "client/modules/match/floating_layout.h"

namespace othismos {
namespace {

// One that ends with the present turn has no number.
std::string turns_left(const wire::Affliction& affliction) {
  constexpr int too_many_to_count = 30;
  return affliction.turns() > 0 && affliction.turns() < too_many_to_count
             ? fmt::format(" {}", affliction.turns())
             : "";
}

std::vector<std::string> states_of(const BattleContext& battle, const wire::Unit& unit) {
  std::vector<std::string> states;
  if (unit.heads() > 0) states.push_back(counted(unit.heads(), "head"));
  if (unit.stumps() > 0) states.push_back(counted(unit.stumps(), "stump"));
  if (unit.has_omen()) states.push_back(battle.lore.talent(unit.omen().talent()).name() + " next");
  for (const wire::Affliction& one : unit.afflictions()) {
    states.push_back(battle.lore.condition(one.condition()).name() + turns_left(one));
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
  if (unit.stumps() > 0)
    lines += "\nEach stump grows two heads at its next turn, unless fire sears it.";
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

Element unit_talents(const BattleContext& battle, const wire::Unit& unit) {
  Elements chips;
  std::set<std::string> seen;
  for (const std::string& id : battle.view.sheet(unit.id()).talents()) {
    if (!seen.insert(id).second) continue;
    const bool resting = std::ranges::count(unit.recharging(), id) > 0;
    const Lore::Entry& talent = battle.lore.talent(id);
    chips.push_back(row({picture(talent.art(), 1.5_em, {Colour{}.faded(resting ? 0.35F : 1)}),
                         text(talent.name(), resting ? style::faint : style::small)})
                        .gap(Space::hair)
                        .name("card:talent:" + id)
                        .tip(describe(talent) + (resting ? "\nIt can't be used again yet." : ""))
                        .focusable());
  }
  return chips.empty() ? Element() : flow(std::move(chips)).gap(Space::tight);
}

// Its states come first, since the end of the line may be shortened.
std::string summary_of(const BattleContext& battle, const wire::Unit& unit) {
  std::vector<std::string> parts = states_of(battle, unit);
  parts.push_back(fmt::format("Armour {} · Move {}", unit.armour_class(), unit.movement()));
  return fmt::to_string(fmt::join(parts, " · "));
}

Element unit_health(const wire::Sheet& sheet, const wire::Unit& unit) {
  return row({gauge(unit.health(), sheet.max_health(), palette::gold).least_width(2_em).grow(),
              text(fmt::format("{} / {}", unit.health(), sheet.max_health()),
                   {.size = TextSize::small, .bold = true})})
      .name("card:health")
      .tip(SheetTips(sheet).health);
}

Element unit_head(const BattleContext& battle, const wire::Unit& unit, bool detailed, Em likeness) {
  const wire::Sheet& sheet = battle.view.sheet(unit.id());
  const std::string owner =
      battle.is_an_allys(unit.id()) ? possessive(seat_name(battle.table, sheet.seat())) : "";
  const auto line = [](std::string words, Colour ink, Align align) {
    return text(std::move(words), {TextSize::small, ink, false, align, false, true});
  };
  const Element title = line(sheet.title(), palette::clay, detailed ? Align::left : Align::right);
  const Element whose = line(owner, palette::foam, Align::right);
  Element name = text(sheet.name(), {.bold = true, .one_line = true});
  Element health = unit_health(sheet, unit);
  if (detailed) health.focusable();
  Element words =
      column({row({name.grow(), whose || detailed ? whose : title}), health,
              detailed ? title : line(summary_of(battle, unit), palette::cream, Align::left)});
  return row({unit_medallion(battle, unit.id(), likeness), words.gap(Space::hair).grow()});
}

}  // namespace

Element unit_medallion(const BattleContext& battle, int id, Em side) {
  return painted([battle, id](Canvas& canvas, Box box) {
           paint_unit_medallion(canvas, battle, id, box.fitted({1, 1}), {});
         })
      .size(side);
}

Element unit_card(const View& view, const BattleContext& battle, int id, bool detailed,
                  Callback toggle) {
  if (!battle.view.units.contains(id)) return {};
  const wire::Unit& unit = battle.unit(id);
  const bool floats = has_room_to_float(view);
  const bool whole = detailed || !floats;
  Element head = unit_head(battle, unit, whole, view.cramped() ? 2.6_em : 3.8_em);
  Element details;
  if (whole)
    details =
        column({unit_figures(battle, unit), unit_arms(battle, unit), unit_talents(battle, unit)});
  details.gap(Space::tight);
  if (!floats) return panel(column({head, details}).gap(Space::tight)).name("card");
  head.name("card:more").on_press(std::move(toggle)).repeats().lit(detailed);
  head.tip(detailed ? "" : "Press for all of its figures, its arms and its talents.");
  // It opens upwards, so that the same place closes it.
  return panel(column({details, detailed ? rule() : Element(), head}).gap(Space::tight))
      .pad(Space::normal, detailed ? Space::normal : Space::tight)
      .fill(palette::glaze)
      .name("card");
}

}  // namespace othismos
