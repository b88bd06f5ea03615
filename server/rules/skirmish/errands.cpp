#include "server/rules/skirmish/errands.h"

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {

bool on_errand(const State& state) { return state.setup.script && state.setup.script->is_errand(); }

const Unit* runner_of(const State& state) {
  if (!on_errand(state)) return nullptr;
  const Script& script = *state.setup.script;
  for (const Unit& unit : state.units) {
    const bool runs = script.ward
                          ? unit.who->creature == script.ward
                          : unit.status != wire::Unit::FALLEN && suffers(unit, *script.burden);
    if (runs && unit.side() == Side::first) return &unit;
  }
  return nullptr;
}

std::optional<Tile> prize_of(const State& state) {
  const bool lies = on_errand(state) && state.setup.script->burden && !runner_of(state);
  return lies ? std::optional(state.map().shrines.front()) : std::nullopt;
}

void lift_prize(const Play& play, Unit& unit) {
  if (unit.hero() && prize_of(play.state) == unit.tile)
    afflict(play, unit, {play.state.setup.script->burden, lasting});
}

std::string errand_in_words(const State& state) {
  if (!on_errand(state)) return "";
  const Unit* runner = runner_of(state);
  return runner ? "Run " + runner->who->name + " out by the exits."
                : "End a turn on the marked tile, to take the prize.";
}

}  // namespace othismos::skirmish
