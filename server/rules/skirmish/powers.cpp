#include "server/rules/skirmish/powers.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/heads.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

// What each effect does to a unit that it has reached.
struct Touching {
  const Play& play;
  const Power& power;
  const PowerPlan& plan;
  Unit& user;
  Unit& target;
  bool saved = false;

  void operator()(const does::Damage& effect) const {
    const int roll = play.dice.roll(effect.dice);
    const int damage = plan.damage_for(roll) / (saved ? 2 : 1);
    const int taken = std::min(damage, target.health);
    harm(play, target, roll, damage);
    if (power.element == wire::FIRE && damage > 0) sear(play, target);
    if (target.side() != user.side()) user.damage_dealt += taken;
    if (effect.drains && user.standing()) heal(play, user, taken);
  }
  void operator()(const does::Heal& effect) const {
    const int roll = play.dice.roll(effect.dice);
    heal(play, target, roll, roll);
  }
  void operator()(const does::Cure& effect) const {
    for (const Condition* condition : effect.conditions) cure(play, target, *condition);
  }
  void operator()(const does::Inflict& effect) const { afflict(play, target, effect.affliction); }
  void operator()(const does::Drive& effect) const {
    if (target.id != user.id) drive(play, target, user.body(), effect.tiles);
  }
  void operator()(const does::Swap&) const {
    if (user.standing()) swap_places(play, user, target);
  }
};

// What each effect does once the touching is over. A summons outdates any reference to a unit.
struct Following {
  const Play& play;
  UnitId user_id;
  Tile tile;

  Unit& user() const { return play.state.unit(user_id); }
  // A push may have filled it.
  bool vacant() const { return play.state.unit_at(tile) == nullptr; }

  void operator()(const does::Gain& effect) const { afflict(play, user(), effect.affliction); }
  void operator()(const does::Reveal& effect) const { uncover(play, user(), effect.radius); }
  void operator()(const does::Teleport&) const {
    if (vacant() && play.state.has_room(user(), user().body_at(tile))) teleport(play, user(), tile);
  }
  void operator()(const does::Summon& effect) const {
    if (!vacant()) return;
    const Facing facing = user().facing;
    Unit& unit = add_unit(play.state, {.name = effect.creature->name,
                                       .side = user().side(),
                                       .seat = user().who->seat,
                                       .summoned = true,
                                       .creature = effect.creature});
    unit.placed = true;
    unit.tile = tile;
    unit.facing = facing;
    play.tell(&Cue::mutable_summoned, unit);
  }
  void operator()(const does::Lay& effect) const {
    play.state.snares.push_back({tile, effect.trap, user().side()});
  }
  void operator()(const does::Work&) const {
    if (vacant()) work_ground(play, tile);
  }
};

bool resists(const Play& play, const Unit& target, const PowerPlan& plan) {
  if (plan.resistance == 0) return false;
  const wire::Check check = play.dice.at_most(plan.resistance, 100);
  *play.tell(&Cue::mutable_resistance_rolled, target).mutable_check() = check;
  return check.passed();
}

void touch(const Play& play, Unit& user, const Working& working, Unit& target) {
  const Power& power = working.power;
  // One who was caught may have been felled, or knocked out of reach, by another's fall.
  if (!target.standing()) return;
  const PowerPlan plan = plan_power(play.state, user, working, target);
  if (power.strike && (!plan.blow || !resolve_attack(play, user, target, *plan.blow))) return;
  if (!target.standing() || (power.strike && power.touches.empty())) return;
  if (resists(play, target, plan)) return;
  const bool saved = plan.save_needed && roll_save(play, target, *plan.save_needed);
  if (saved && power.save == Power::Save::negates) return;
  for (const Power::Touch& effect : power.touches) {
    if (target.standing() && (!saved || std::holds_alternative<does::Damage>(effect)))
      std::visit(Touching{play, power, plan, user, target, saved}, effect);
  }
  // Only heroes, so that a lone caster is not made useless against a great monster.
  const auto& after_magic = play.state.content().rules.after_magic;
  if (after_magic && power.magic && power.effect<does::Damage>() && target.hero() &&
      target.standing() && target.side() != user.side())
    afflict(play, target, *after_magic);
}

void tell_of_use(const Play& play, Unit& user, const Working& working, const Aim& aim) {
  const Map& map = play.state.map();
  // Where a trap is set must not show, even in the way that its setter turns.
  const bool secret = working.power.effect<does::Lay>() != nullptr;
  if (!secret) turn_towards(play, user, {aim.tile});
  auto& used = play.tell(&Cue::mutable_power_used, user);
  used.set_kind(working.kind);
  used.set_id(working.source.id);
  used.set_cell(map.cell(secret ? user.tile : aim.tile));
  used.set_element(working.power.element);
  used.set_reaction(working.reaction);
  used.set_strikes(working.power.strike.has_value());
  if (!secret) add_cells(map, aim.area, *used.mutable_area());
}

}  // namespace

Working working_of(const Unit& caster, const Spell& spell) {
  const Figures& figures = caster.figures();
  const auto index = std::ranges::find(figures.spells, &spell) - figures.spells.begin();
  const Power& power = figures.reshaped.empty() ? spell.power : figures.reshaped.at(index);
  return {wire::Glossary::SPELL, spell, power, figures.potency};
}

Working working_of(const Unit& user, const Talent& talent) {
  const Power& power = talent.power.value();
  return {wire::Glossary::TALENT, talent, power, power.magic ? user.figures().potency : 0,
          !talent.is_deed()};
}

Working working_of(const Ware& item) { return {wire::Glossary::WARE, item, *item.as<Power>()}; }

PowerPlan plan_power(const State& state, const Unit& user, const Working& working,
                     const Unit& target) {
  const Power& power = working.power;
  const Figures& figures = target.figures();
  const Terrain& ground = *state.map().terrain[target.tile];
  PowerPlan plan;
  if (power.strike) plan.blow = plan_strike(state, user, *power.strike, target);
  if (power.magic && (power.hostile() || target.side() != user.side())) {
    plan.resistance = std::clamp(from_conditions(target, &Condition::magic_resistance),
                                 figures.defences.magic_resistance, 100);
  }
  if (power.save != Power::Save::none) {
    plan.save_needed = figures.save + working.potency - (power.mind ? figures.mind_bonus : 0);
  }
  if (power.element == wire::FIRE) plan.percent = ground.fire_percent;
  if (power.element == wire::LIGHTNING) plan.percent = ground.lightning_percent;
  return plan;
}

void resolve_power(const Play& play, UnitId user, const Working& working, const Aim& aim) {
  State& state = play.state;
  const Power& power = working.power;
  // A reshaped power lives in its user's figures, which a find would replace.
  const Shared<Identity> kept = state.unit(user).who;
  tell_of_use(play, state.unit(user), working, aim);
  for (const UnitId target : aim.targets)
    touch(play, state.unit(user), working, state.unit(target));
  kindle(play, kindled_by(state, power, aim.area));
  if (power.hostile()) break_cover(play, state.unit(user));
  for (const Power::Sequel& effect : power.sequels) {
    if (state.unit(user).standing()) std::visit(Following{play, user, aim.tile}, effect);
  }
}

}  // namespace othismos::skirmish
