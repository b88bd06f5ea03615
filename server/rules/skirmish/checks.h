// Whether each entry of the turn's menu is open to the active unit. Prompts quote these.
#pragma once

#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

Verdict may_move(const State& state);
Verdict may_undo(const State& state);
Verdict may_attack(const State& state);

// Any action but an attack.
Verdict may_act(const State& state);
Verdict may_run(const State& state);
Verdict may_search(const State& state);
Verdict may_open_bag(const State& state);
Verdict may_cast(const State& state, const Spell& spell);
Verdict may_perform(const State& state, const Talent& deed);
Verdict may_give(const State& state, const Ware& ware, const Unit* receiver);

// Null if the unit knows no such spell.
const Spell* known_spell(const Unit& unit, std::string_view id);

}  // namespace othismos::skirmish
