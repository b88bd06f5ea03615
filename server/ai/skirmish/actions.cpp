#include "server/ai/skirmish/actions.h"

#include "server/ai/skirmish/position.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

// What a power is worth apart from those it touches.
int worth_of_place(const Mind& mind, const Power& power, Tile tile) {
  const Unit& self = mind.self();
  if (power.teleports) {
    if (wants_out(mind)) return has(mind.state.map().exits, tile) ? 900 : 0;
    const bool cornered = engaged(mind.state, self, self.tile) && self.health <= 12;
    return cornered ? (danger_at(mind, self.tile) - danger_at(mind, tile)) / 2 : 0;
  }
  if (power.summons) {
    return 100 * power.summons->level + 20 * power.summons->health +
           (engaged(mind.state, self, tile) ? 100 : -200);
  }
  // Only loot makes it worth a turn, so only in co-op, and only while nothing else is.
  return power.reveals > 0 && mind.state.setup.monsters ? mind.temper.thrift + 20 : 0;
}

void consider_power(const Mind& mind, const Working& working, Choice& best, const auto& write) {
  std::array<std::optional<int>, most_units> worths;
  for (const Aim& aim : aims_for(mind.state, mind.self(), working.power)) {
    int worth = worth_of_place(mind, working.power, aim.tile) - mind.temper.thrift;
    for (const UnitId id : aim.targets) {
      auto& known = worths[id.value];
      if (!known) known = worth_of_power(mind, working, mind.state.unit(id));
      worth += *known;
    }
    best.consider(worth,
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

void consider_attacks(const Mind& mind, Tile from, Choice& best) {
  for (const Unit& foe : mind.state.units) {
    const auto plan =
        mind.is_foe(foe) ? plan_attack(mind.state, mind.self(), from, foe) : std::nullopt;
    if (!plan) continue;
    best.consider(worth_of_attack(mind, *plan, foe), [&](Command& command) {
      command.mutable_attack()->set_target(foe.id.value);
      command.mutable_attack()->set_from(mind.state.map().cell(from));
    });
  }
}

void consider_powers(const Mind& mind, Choice& best) {
  const Unit& self = mind.self();
  for (const Spell* spell : self.figures().spells) {
    if (self.slots[spell->level - 1] == 0) continue;
    consider_power(mind, working_of(self, *spell), best, [&](Command& command, int cell) {
      command.mutable_cast()->set_spell(spell->id);
      command.mutable_cast()->set_cell(cell);
    });
  }
  if (!self.hero()) return;
  for (const Ware* ware : distinct(self.hero()->bag)) {
    if (!ware->as<Power>() || check_class(mind.state.content(), *self.hero(), *ware)) continue;
    consider_power(mind, working_of(*ware), best, [&](Command& command, int cell) {
      command.mutable_use()->set_ware(ware->id);
      command.mutable_use()->set_cell(cell);
    });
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
