#include "server/ai/skirmish/actions.h"

#include "server/ai/skirmish/effects.h"
#include "server/ai/skirmish/position.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"

namespace othismos::skirmish {
namespace {

// Few stay under a blow that they have been warned of, but it makes them move. A monster's is its
// habit, which it keeps to.
constexpr int heeded_percent = 40;

int worth_of_leap(const Mind& mind, Tile tile) {
  const Unit& self = mind.self();
  if (wants_out(mind)) return has(mind.state.map().exits, tile) ? 900 : 0;
  const bool cornered = engaged(mind.state, self, self.tile) && self.health <= 12;
  return cornered ? (danger_at(mind, self.tile) - danger_at(mind, tile)) / 2 : 0;
}

// It is best on a shrine, or where a foe must stand to strike the one who lays it.
int worth_of_snare(const Mind& mind, const Trap& trap, Tile tile) {
  const Unit& self = mind.self();
  const bool shrine = mind.state.objective() == wire::HOLD && has(mind.state.map().shrines, tile);
  int best = 0;
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe) || foe.figures().gait == Gait::fly) continue;
    const int to_foe = steps_between(foe.body(), tile);
    const int to_self = steps_between(self.body(), tile);
    const int detour = to_foe + to_self - steps_between(foe.body(), self.body());
    const int percent = 50 + (shrine ? 20 : 0) - 10 * detour - 4 * to_foe - 6 * to_self;
    best = std::max(best, percent_of(worth_of_harm(mind, trap.harm, foe), percent));
  }
  return best;
}

// A way is opened to get at the enemy, and shut by one who is hurt.
int worth_of_work(const Mind& mind, Tile tile) {
  const Unit& self = mind.self();
  const Terrain* becomes = mind.state.map().terrain[tile]->becomes;
  if (!becomes) return 0;
  Map map = mind.state.map();
  const int before = points_to_goal(mind, map)[self.tile];
  map.terrain[tile] = becomes;
  const int saved = before - points_to_goal(mind, map)[self.tile];
  return 20 * (self.bloodied() && !wants_out(mind) ? -saved : saved);
}

// What each effect is worth that doesn't touch a unit.
struct WorthOfSequel {
  const Mind& mind;
  Tile tile;

  int operator()(const does::Gain& gain) const {
    return good_of_gaining(mind, gain.affliction, mind.self());
  }
  // Only loot makes it worth a turn, so only in co-op, and only while nothing else is.
  int operator()(const does::Reveal&) const {
    return mind.state.setup.monsters ? mind.temper.thrift + 20 : 0;
  }
  int operator()(const does::Teleport&) const { return worth_of_leap(mind, tile); }
  int operator()(const does::Summon& summon) const {
    return 100 * summon.creature->level + 20 * summon.creature->health +
           (engaged(mind.state, mind.self(), tile) ? 100 : -200);
  }
  int operator()(const does::Lay& lay) const { return worth_of_snare(mind, *lay.trap, tile); }
  int operator()(const does::Work&) const { return worth_of_work(mind, tile); }
};

// What using it up costs, and the share of its worth that can be counted on.
struct Terms {
  int cost = 0;
  int percent = 100;
};

void consider_power(const Mind& mind, const Working& working, Terms terms, Choice& best,
                    const auto& write) {
  std::array<std::optional<int>, most_units> worths;
  for (const Aim& aim : aims_for(mind.state, mind.self(), working.power, Aims::near_units)) {
    int worth = 0;
    for (const Power::Sequel& effect : working.power.sequels)
      worth += std::visit(WorthOfSequel{mind, aim.tile}, effect);
    for (const UnitId id : aim.targets) {
      auto& known = worths[id.value];
      if (!known) known = worth_of_power(mind, mind.self(), working, mind.state.unit(id));
      worth += *known;
    }
    best.consider(percent_of(worth, terms.percent) - terms.cost,
                  [&](Command& command) { write(command, mind.state.map().cell(aim.tile)); });
  }
}

// How well a hero would do against the present enemies, as armed.
int fitness_of(const Mind& mind, const Unit& unit, const Hero& hero) {
  const Figures figures = figures_of(mind.state.content(), hero);
  int punch = 0;
  int foes = 0;
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe)) continue;
    ++foes;
    punch += punch_of(figures, figures.melee, &foe);
    const auto& missile = figures.missile;
    if (missile && missile->weapon->ammunition > unit.shots) {
      punch += punch_of(figures, *missile, &foe) / 2;
    }
  }
  return punch / std::max(1, foes) * figures.agility / 12 + 10 * figures.movement -
         25 * (figures.armour_class - figures.shield_bonus);
}

// Over the next few turns.
int gain_from(const Mind& mind, const Unit& unit, const Ware& ware, GearSlot slot) {
  Hero changed = *unit.hero();
  changed.worn(slot) = &ware;
  return 3 * (fitness_of(mind, unit, changed) - fitness_of(mind, unit, *unit.hero()));
}

int worth_of_gift(const Mind& mind, const Ware& ware, const Unit& receiver) {
  const Hero& giver = *mind.self().hero();
  if (ware.as<Power>()) return receiver.hero()->bag.empty() && giver.bag.size() > 1 ? 30 : 0;
  const auto gain_for = [&](const Unit& unit) {
    int gain = 0;
    for (const GearSlot slot : slots_for(mind.state.content(), *unit.hero(), ware)) {
      gain = std::max(gain, gain_from(mind, unit, ware, slot));
    }
    return gain;
  };
  return (gain_for(receiver) - gain_for(mind.self())) / 3;
}

}  // namespace

void write_deed(Command& command, const Talent& deed, int cell) {
  command.mutable_perform()->set_talent(deed.id);
  command.mutable_perform()->set_cell(cell);
}

void consider_attacks(const Mind& mind, Tile from, Choice& best) {
  const Stance stance(mind.state, mind.self(), from);
  for (const Unit& foe : mind.state.units) {
    if (!mind.is_foe(foe)) continue;
    const auto plan = plan_attack(mind.state, mind.self(), stance, foe);
    if (!plan) continue;
    const int worth = worth_of_attack(mind, *plan, foe) + worth_of_follow_up(mind, *plan, foe);
    best.consider(worth, [&](Command& command) {
      command.mutable_attack()->set_target(foe.id.value);
      command.mutable_attack()->set_from(mind.state.map().cell(from));
    });
  }
}

void consider_powers(const Mind& mind, Choice& best) {
  const Unit& self = mind.self();
  for (const Spell* spell : self.figures().spells) {
    if (self.slots[spell->level - 1] == 0) continue;
    consider_power(mind, working_of(self, *spell), {mind.temper.thrift}, best,
                   [&](Command& command, int cell) {
                     command.mutable_cast()->set_spell(spell->id);
                     command.mutable_cast()->set_cell(cell);
                   });
  }
  if (!self.hero()) return;
  for (const Ware* ware : distinct(self.hero()->bag)) {
    if (!ware->as<Power>() || check_class(mind.state.content(), *self.hero(), *ware)) continue;
    consider_power(mind, working_of(*ware), {mind.temper.thrift}, best,
                   [&](Command& command, int cell) {
                     command.mutable_use()->set_ware(ware->id);
                     command.mutable_use()->set_cell(cell);
                   });
  }
}

void consider_deeds(const Mind& mind, Pace pace, Choice& best) {
  const Unit& self = mind.self();
  for (const Talent* deed : deeds_of(mind.state, self)) {
    if (deed->quick != (pace == Pace::quick) || may_perform(mind.state, *deed)) continue;
    const Terms terms{deed->recharge == Talent::whole_battle ? 150 : 15 * deed->recharge,
                      deed->warns && self.hero() ? heeded_percent : 100};
    consider_power(mind, working_of(self, *deed), terms, best,
                   [&](Command& command, int cell) { write_deed(command, *deed, cell); });
  }
}

void consider_gear(const Mind& mind, Choice& best) {
  const Unit& self = mind.self();
  if (!self.hero()) return;
  for (const Ware* ware : distinct(self.hero()->bag)) {
    for (const GearSlot slot : slots_for(mind.state.content(), *self.hero(), *ware)) {
      best.consider(gain_from(mind, self, *ware, slot), [&](Command& command) {
        command.mutable_equip()->set_ware(ware->id);
        command.mutable_equip()->set_slot(slot);
      });
    }
    for (const Facing facing : facings) {
      const Unit* beside = mind.state.unit_at(self.tile + step(facing));
      if (!beside || may_give(mind.state, *ware, beside)) continue;
      best.consider(worth_of_gift(mind, *ware, *beside), [&](Command& command) {
        command.mutable_give()->set_ware(ware->id);
        command.mutable_give()->set_unit(beside->id.value);
      });
    }
  }
}

void consider_waiting(const Mind& mind, Choice& best) {
  const Unit& self = mind.self();
  if (wants_out(mind) && !may_run(mind.state)) {
    best.consider(5000, [](Command& command) { command.mutable_run(); });
  }
  if (self.hero()) best.consider(15, [](Command& command) { command.mutable_search(); });
  best.consider(1 + danger_at(mind, self.tile) / 5,
                [](Command& command) { command.mutable_defend(); });
}

}  // namespace othismos::skirmish
