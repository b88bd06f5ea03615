#include "client/modules/battle/stage.h"

#include "client/modules/battle/bases.h"
#include "client/modules/battle/effects.h"
#include "client/modules/battle/marks.h"
#include "client/modules/battle/portents.h"
#include "client/modules/battle/shake.h"
#include "client/modules/battle/torchlight.h"

namespace othismos {
namespace {

// Each is compared with every other, and a server can name any number.
constexpr std::size_t most_performers = 200;

bool is_lifted(const BattleModel& model, int unit) {
  return model.deployment() && model.deployment()->lifted() == unit;
}

// An ally's is faint, since it may yet stand elsewhere.
void add_intended(const BattleField& field, const BattleModel& model, float time,
                  std::map<int, Act>& acts) {
  for (const auto& [id, cell] : model.intended_places()) {
    wire::Unit unit = field.unit(id);
    unit.set_cell(cell);
    Act& act = acts[id] = act_of(field.view, unit, field.lore.read_as<EffectBook>(), nullptr, time);
    act.lift = is_lifted(model, id) ? 0.2F : 0;
    act.opacity = field.is_an_allys(id) ? 0.55F : 1;
  }
}

// The active unit is shown as the plan would have it.
std::map<int, Act> acts_on(const BattleField& field, const BattleModel& model, const TurnPlan& plan,
                           const StageLook& look) {
  const EffectBook& book = field.lore.read_as<EffectBook>();
  const SkirmishBeat* beat = look.beat ? &*look.beat : nullptr;
  std::map<int, Act> acts;
  for (const auto& [id, unit] : field.view.units) {
    const bool planning = model.orders() && model.orders()->prompt().unit() == id;
    wire::Unit turned;
    if (planning && plan.facing) {
      turned = unit;
      turned.set_facing(*plan.facing);
    }
    Act act = act_of(field.view, turned.has_cell() ? turned : unit, book, beat, look.time);
    if (planning && plan.attack) act.shooting = plan.attack->forecast().missile();
    if (act.opacity > 0 && acts.size() < most_performers) acts[id] = std::move(act);
  }
  add_intended(field, model, look.time, acts);
  return acts;
}

Performers performers_of(const BattleField& field, const BattleModel& model,
                         std::map<int, Act>&& acts) {
  std::vector<Act*> living;
  for (auto& [id, act] : acts) {
    if (act.life > 0) living.push_back(&act);
  }
  make_room(living);
  Performers performers;
  for (const auto& [id, act] : acts) {
    performers.push_back(performer_for(field, id, act));
    if (is_lifted(model, id)) performers.back().active = true;
  }
  return performers;
}

void paint_flat_marks(const BattleField& field, const BattleModel& model, const TurnPlan& plan,
                      bool danger) {
  paint_zones(field);
  if (const auto* reach = danger && !plan.power ? model.pointed_threat() : nullptr) {
    paint_reach(field, *reach);
  } else if (model.orders()) {
    paint_choices(field, *model.orders(), plan);
  }
  paint_goals(field.canvas, field.board, field.view.ground);
}

void paint_plan(const BattleField& field, const Performers& performers, const BattleModel& model,
                const TurnPlan& plan, bool danger) {
  if (const auto at_risk = model.tile_at_risk(); at_risk && danger)
    paint_threats(field, performers, model.threats_to(*at_risk), *at_risk);
  if (plan.move) paint_route(field, plan.actor, *plan.move);
  if (model.orders()) paint_target_rings(field, performers, *model.orders(), plan);
}

// `tiles` are the middles of those that must be seen.
std::vector<Upright> uprights_of(const BattleField& field, const Performers& performers,
                                 const std::vector<Point>& tiles) {
  std::vector<Upright> uprights;
  for (const Performer& performer : performers) {
    if (performer.fallen()) continue;
    // One who acts passes in front of those in its own row.
    const Point feet =
        field.board.at(performer.act.place + performer.act.offset) +
        Point(0, performer.active ? 0.5F : -0.1F * bulk_of(field.view.sheet(performer.id)));

    uprights.push_back({feet, performer.body, true, [&field, &performer](float opacity) {
                          // It is seen whole while it acts or is struck. A giant nearly always
                          // hides someone, and must not be a ghost for the whole battle.
                          const float least = performer.act.span > 1 ? 0.7F : 0;
                          paint_performer(
                              field, performer,
                              std::lerp(opacity, 1.F, std::max(least, performer.act.weight)));
                        }});
  }
  for (const Point tile : tiles)
    uprights.push_back({tile, field.board.sized(tile, 32), true, [](float /*opacity*/) {}});
  return uprights;
}

void paint_in_layers(const BattleField& field, const BattleModel& model, const StageLook& look) {
  const Landscape land{field.board, field.view.ground, field.lore, look.time};
  const TurnPlan plan = model.plan();
  const Performers performers = performers_of(field, model, acts_on(field, model, plan, look));
  const auto cursor = model.cursor();
  std::vector<Point> tiles;
  // A unit under the cursor asks to be seen for itself.
  if (cursor && look.cursor && !field.view.unit_at(*cursor))
    tiles.push_back(field.board.centre(*cursor));
  if (plan.move) tiles.push_back(field.board.centre(plan.move->cell));

  paint_land(field.canvas, land);
  for (const Performer& performer : performers) {
    if (performer.fallen()) paint_performer(field, performer, 1);
  }
  paint_flat_marks(field, model, plan, look.danger);
  paint_omens(field, look.time);
  paint_traps(field);
  if (model.deployment()) paint_works(field, *model.deployment());
  paint_plan(field, performers, model, plan, look.danger);
  if (look.beat) paint_effect(field, performers, *look.beat, EffectLevel::ground);
  paint_bases(field, performers);
  paint_uprights(field.canvas, land, uprights_of(field, performers, tiles));
  if (look.underground) paint_torchlight(field, look.time);
  if (cursor && look.cursor) paint_corners(field, field.board.centre(*cursor), palette::gold);
  paint_standings(field, performers);
  paint_omen_names(field);
  if (look.beat && look.beat->cue.has_spoke()) paint_speech(field, look.beat->cue.spoke());
  if (look.beat) paint_effect(field, performers, *look.beat, EffectLevel::air);
  if (model.orders()) paint_targets(field, *model.orders(), plan);
}

}  // namespace

void paint_battle(const BattleField& field, const BattleModel& model, const StageLook& look) {
  BattleField shaken = field;
  if (look.beat) {
    const Point shake = shake_of(field.view, field.lore.read_as<EffectBook>(), *look.beat);
    shaken.board.origin = field.board.origin + shake * field.board.tile;
  }
  paint_in_layers(shaken, model, look);
}

std::vector<Spot> battle_spots(const Board& board, const BattleModel& model, bool danger) {
  std::vector<Spot> spots;
  const auto add = [&](const std::string& name, int cell) {
    if (board.window.holds(board.centre(cell)))
      spots.push_back({name, board.box(cell).within(board.window)});
  };
  const auto add_cells = [&](const std::string& kind, const auto& cells) {
    for (const int cell : cells) add(kind + std::to_string(cell), cell);
  };
  const SkirmishView& view = model.view();
  for (int cell = 0; cell < board.columns * board.rows; ++cell)
    add("cell:" + std::to_string(cell), cell);
  for (const auto& [id, unit] : view.units) {
    if (unit.has_cell() && unit.status() == wire::Unit::STANDING)
      add("unit:" + std::to_string(id), unit.cell());
  }
  for (const auto& [id, cell] : model.intended_places()) add("unit:" + std::to_string(id), cell);
  if (const auto cursor = model.cursor()) add("cursor", *cursor);
  add_cells("choice:", model.choices());
  if (model.orders()) add_cells("reach:", model.orders()->reach());
  std::set<int> omens;
  for (const wire::Unit* unit : view.ominous())
    omens.insert(unit->omen().area().begin(), unit->omen().area().end());
  add_cells("omen:", omens);
  for (const TurnPlan plan = model.plan(); const wire::Landing* landing : plan.landings())
    add("landing:" + std::to_string(landing->unit()), landing->cell());
  if (!danger) return spots;
  if (const auto* threat = model.pointed_threat()) add_cells("danger:", threat->melee());
  for (const auto& threat : model.threats_to(model.tile_at_risk().value_or(-1)))
    add("threat:" + std::to_string(threat.unit), unit_in(view, threat.unit).cell());
  return spots;
}

}  // namespace othismos
