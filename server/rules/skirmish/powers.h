// What a spell, an item or a talent does to those it catches.
#pragma once

#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/attack.h"

namespace othismos::skirmish {

// A power, with what carries it.
struct Working {
  wire::Glossary::Kind kind;
  const Named& source;
  const Power& power;
  int potency = 0;
  bool reaction = false;
};

Working working_of(const Unit& caster, const Spell& spell);
Working working_of(const Unit& user, const Talent& talent);
Working working_of(const Ware& item);

// Like an AttackPlan, it serves both the forecast and the deed.
struct PowerPlan {
  std::optional<AttackPlan> blow;
  int resistance = 0;
  std::optional<int> save_needed;
  int percent = 100;

  int save_percent() const { return save_needed ? 5 * std::clamp(21 - *save_needed, 0, 20) : 0; }
  int damage_for(int roll) const { return std::max(0, percent_of(roll, percent)); }
};

PowerPlan plan_power(const State& state, const Unit& user, const Working& working,
                     const Unit& target);

void resolve_power(const Play& play, UnitId user, const Working& working, const Aim& aim);

}  // namespace othismos::skirmish
