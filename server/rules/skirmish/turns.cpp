#include "server/rules/skirmish/turns.h"

#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/heads.h"
#include "server/rules/skirmish/morale.h"
#include "server/rules/skirmish/reactions.h"
#include "server/rules/skirmish/script.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

bool can_decide(const Unit& unit) { return able_to_act(unit) && !unit.routed; }

bool has_target(const State& state, const Unit& unit) {
  return std::ranges::any_of(state.units, [&](const Unit& foe) {
    return foe.standing() && foe.side() != unit.side() && plan_attack(state, unit, unit.tile, foe);
  });
}

void begin_extra_attack(const Play& play, const Place& place) {
  const Unit& unit = play.state.unit(place.unit);
  if (!can_decide(unit) || !has_target(play.state, unit)) return;
  play.state.course.turn = Turn{.place = place, .moved = true};
  play.tell(&Cue::mutable_turn_began, unit).set_extra(true);
}

void begin_turn(const Play& play, const Place& place) {
  Unit& unit = play.state.unit(place.unit);
  ++play.state.course.turns;
  play.state.course.turn = Turn{place};
  play.tell(&Cue::mutable_turn_began, unit);
  unit.defending = false;
  unit.watchful = false;

  // Looked up first: poison may wake a sleeper, but too late for this turn.
  const Condition* binding = condition_with(unit, &Condition::loses_turn);
  const std::size_t first_cue = play.cues.size();
  age_ground(play);
  suffer_hazard(play, unit);
  if (unit.standing()) regrow(play, unit);
  if (unit.standing()) begin_conditions(play, unit);
  if (binding || unit.routed) spoil_omen(play, unit);
  const bool waits = omen_waits(play.state, unit);
  if (!waits) land_omen(play, unit);
  trigger(play, unit, Trigger::turn_begins);
  react(play, first_cue);

  if (!unit.standing()) return;
  if (std::exchange(unit.surprised, false) || binding) {
    play.tell(&Cue::mutable_turn_lost, unit).set_condition(binding ? binding->id : "");
    finish_turn(play);
  } else if (waits) {
    repeat_warning(play, unit);
    finish_turn(play);
  } else if (unit.routed) {
    flee(play);
  } else {
    count_as_warned(play.state, unit.id);
  }
}

}  // namespace

void carry_on(const Play& play) {
  State& state = play.state;
  while (true) {
    if (!decided(state)) check_morale(play);
    follow_script(play);
    if (const auto result = decided(state)) return end_battle(play, *result);
    if (state.course.turn) {
      if (can_decide(state.active())) return;
      finish_turn(play);
    } else if (state.course.turns >= state.content().rules.turn_cap) {
      return end_battle(play, {std::nullopt, wire::SkirmishResult::TURN_CAP});
    } else if (const Place place = take_next_place(play); place.extra) {
      begin_extra_attack(play, place);
    } else {
      begin_turn(play, place);
    }
  }
}

void finish_turn(const Play& play) {
  Unit& unit = play.state.active();
  if (!play.state.turn().place.extra && unit.standing()) {
    ++unit.turns;
    lapse_conditions(play, unit);
  }
  play.state.course.turn.reset();
}

}  // namespace othismos::skirmish
