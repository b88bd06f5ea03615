#include "server/rules/skirmish/heads.h"

#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

constexpr int heads_from_a_stump = 2;

const Heads& heads_of(const Unit& unit) { return unit.who->creature->heads.value(); }

void tell_of_heads(const Play& play, const Unit& unit, Cue::HeadsChanged::Cause cause) {
  auto& changed = play.tell(&Cue::mutable_heads_changed, unit);
  changed.set_cause(cause);
  changed.set_heads(unit.heads);
  changed.set_stumps(unit.stumps);
}

}  // namespace

std::optional<int> severing_blow(const Unit& unit) {
  if (unit.heads <= 1) return std::nullopt;
  return heads_of(unit).severed_by;
}

void sever(const Play& play, Unit& unit, int damage) {
  const auto needed = severing_blow(unit);
  if (!needed || damage < *needed || !unit.standing()) return;
  --unit.heads;
  ++unit.stumps;
  tell_of_heads(play, unit, Cue::HeadsChanged::SEVERED);
}

void sear(const Play& play, Unit& unit) {
  if (std::exchange(unit.stumps, 0) > 0 && unit.standing())
    tell_of_heads(play, unit, Cue::HeadsChanged::SEARED);
}

void regrow(const Play& play, Unit& unit) {
  const int stumps = std::exchange(unit.stumps, 0);
  if (stumps == 0) return;
  unit.heads = std::min(heads_of(unit).most, unit.heads + heads_from_a_stump * stumps);
  tell_of_heads(play, unit, Cue::HeadsChanged::REGROWN);
  heal(play, unit, heads_of(unit).regrowth * stumps);
}

}  // namespace othismos::skirmish
