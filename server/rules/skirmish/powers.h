// What a spell or an item does to those it catches.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// A power, with what carries it.
struct Working {
  wire::Glossary::Kind kind;
  const Named& source;
  const Power& power;
  int potency = 0;
};

Working working_of(const Unit& caster, const Spell& spell);
Working working_of(const Ware& item);

// Like an AttackPlan, it serves both the forecast and the deed.
struct PowerPlan {
  int resistance = 0;
  std::optional<int> save_needed;
  int percent = 100;

  int save_percent() const { return save_needed ? 5 * std::clamp(21 - *save_needed, 0, 20) : 0; }
  int damage_for(int roll) const { return std::max(0, percent_of(roll, percent)); }
};

PowerPlan plan_power(const State& state, const Unit& user, const Working& working,
                     const Unit& target);
wire::PowerForecast forecast_of(const Power& power, const PowerPlan& plan, const Unit& target);

// By the active unit.
void resolve_power(const Play& play, const Working& working, Tile tile);

}  // namespace othismos::skirmish
