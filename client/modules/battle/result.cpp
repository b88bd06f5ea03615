#include "client/modules/battle/result.h"

#include <fmt/core.h>

#include "client/modules/battle/field.h"
#include "client/modules/common/likeness.h"
#include "client/modules/common/money.h"

namespace othismos {
namespace {

std::vector<SceneActor> victors_of(const BattleContext& battle, std::optional<int> winner) {
  std::vector<SceneActor> victors;
  for (const auto& [id, unit] : battle.view.units) {
    const wire::Sheet& sheet = battle.view.sheet(id);
    if (sheet.side() == winner && unit.status() != wire::Unit::FALLEN && !unit.routed())
      victors.push_back({figure_of(sheet, battle.lore), "cheer", ink_of(livery_in(battle, id))});
  }
  return victors;
}

}  // namespace

void BattleResult::note(const wire::SkirmishCue& cue, const SkirmishView& view) {
  if (cue.has_began()) saga_.begin();
  if (!view.zones.empty()) return;
  std::array<int, 2> health{};
  for (const auto& [id, unit] : view.units) {
    if (unit.status() == wire::Unit::STANDING)
      health[view.sheet(id).side() == 0 ? 0 : 1] += unit.health();
  }
  saga_.note_health(health);
  if (const auto wound = tally_.note(cue, view)) {
    const std::string author = wound->author      ? view.sheet(*wound->author).name()
                               : wound->by_trap   ? "A trap"
                               : wound->by_ground ? "The ground"
                                                  : "An old wound";
    saga_.note_blow(author, view.sheet(wound->victim).name(), wound->damage);
  }
  const wire::Sheet& lost = view.sheet(cue.has_fled() ? cue.fled().unit() : cue.fell().unit());
  if (cue.has_fell() || cue.has_fled()) saga_.note_loss(lost.side(), lost.name(), cue.has_fled());
}

Element BattleResult::told(const View& view, const BattleContext& battle) const {
  constexpr std::array causes{"{0} held the field", "{0} met the goal", "{1} conceded",
                              "Night parted them"};
  const wire::SkirmishResult& result = battle.view.battle.result();
  const int turns = battle.view.battle.turn();
  const std::string cause =
      fmt::format("{}, after {} turn{}.",
                  cause_in_words(causes, result.cause(), battle.table, winner_in(result)), turns,
                  turns == 1 ? "" : "s");
  const int ours = our_side(battle.table) == 0 ? 0 : 1;
  return verdict(view, battle.lore, battle.table,
                 {winner_in(result), cause, victors_of(battle, winner_in(result))},
                 side_account(battle, ours), side_account(battle, 1 - ours),
                 saga_.told(battle.table));
}

Element BattleResult::side_account(const BattleContext& battle, int side) const {
  Element rows = column(
      {text(side_name(battle.table, side),
            {.size = TextSize::heading, .colour = palette::clay, .bold = true, .one_line = true})});
  for (const auto& [id, unit] : battle.view.units) {
    if (battle.view.sheet(id).side() == side) rows.add(unit_account(battle, unit));
  }
  const auto& sides = battle.view.battle.result().sides();
  if (side < sides.size() && sides[side].experience() > 0) {
    const wire::Purse& loot = sides[side].loot();
    rows.add(text(fmt::format("Each survivor gains {} experience{}.", sides[side].experience(),
                              heaps_in(loot).empty() ? "" : " and " + describe(loot)),
                  style::warning));
  }
  return rows.gap(Space::tight);
}

Element BattleResult::unit_account(const BattleContext& battle, const wire::Unit& unit) const {
  constexpr std::array fates{"stands", "fell", "left"};
  const bool stands = unit.status() == wire::Unit::STANDING;
  const Colour ink = stands ? palette::cream : palette::dust;
  const int fate = stands && unit.routed() ? wire::Unit::FLED : unit.status();
  std::string deeds = fmt::format("{} · dealt {}", name_in(fates, fate), unit.damage_dealt());
  // These two are counted from the cues, so they would be short for one who came in late.
  if (const int later = tally_.dealt_later(unit.id()); saga_.heard_start() && later > 0)
    deeds += fmt::format(", and {} later", later);
  if (const int felled = tally_.felled(unit.id()); saga_.heard_start() && felled > 0)
    deeds += fmt::format(" · felled {}", felled);
  return row({bust_medallion(figure_of(battle.view.sheet(unit.id()), battle.lore),
                             livery_in(battle, unit.id()), 2_em, stands ? 1 : 0.55F),
              text(battle.name(unit.id()), {.colour = ink, .bold = true, .one_line = true}).grow(),
              text(deeds, {TextSize::small, ink, false, Align::right})})
      .name("fate:" + std::to_string(unit.id()));
}

}  // namespace othismos
