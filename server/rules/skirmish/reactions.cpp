#include "server/rules/skirmish/reactions.h"

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/powers.h"

namespace othismos::skirmish {
namespace {

// What has happened, and who had a part in it, as seen by a unit that might react.
struct Occasion {
  Trigger on = Trigger::none;
  const Unit* foe = nullptr;
  const Unit* ally = nullptr;
};

std::optional<Aim> aim_at_unit(const State& state, const Unit& user, const Power& power,
                               const Unit& target) {
  if (!target.standing()) return std::nullopt;
  return open_aim(state, user, power, target.body().nearest_to(user.body()));
}

// With no foe in the occasion, it goes for the weakest that it can.
std::optional<Aim> aim_for(const State& state, const Unit& user, const Power& power,
                           const Occasion& occasion) {
  if (power.aim == Power::Aim::self) return open_aim(state, user, power, user.tile);
  if (power.aim == Power::Aim::ally)
    return aim_at_unit(state, user, power, occasion.ally ? *occasion.ally : user);
  if (occasion.foe) return aim_at_unit(state, user, power, *occasion.foe);
  std::optional<Aim> best;
  for (int least = unreachable; const Unit& foe : state.units) {
    if (foe.side() == user.side() || foe.health >= least) continue;
    if (auto aim = aim_at_unit(state, user, power, foe)) {
      best = std::move(aim);
      least = foe.health;
    }
  }
  return best;
}

// Whether it would only heal the whole, and cure the well.
bool is_needless(const State& state, const Power& power, const Aim& aim) {
  const auto serves = [&](const Power::Touch& effect) {
    return std::ranges::any_of(aim.targets, [&](UnitId id) {
      const Unit& unit = state.unit(id);
      if (std::holds_alternative<does::Heal>(effect)) return unit.wounds() > 0;
      const auto* cure = std::get_if<does::Cure>(&effect);
      return !cure || std::ranges::any_of(cure->conditions, [&](const Condition* condition) {
        return suffers(unit, *condition);
      });
    });
  };
  return !power.strike && power.sequels.empty() && std::ranges::none_of(power.touches, serves);
}

std::optional<Aim> answer_of(const State& state, const Unit& unit, const Talent& talent,
                             const Occasion& occasion) {
  if (talent.on != occasion.on || !recharged(unit, talent)) return std::nullopt;
  // A change of phase comes whatever state its bearer is in.
  if (occasion.on == Trigger::bloodied ? !unit.standing() : !able_to_fight(unit) || unit.surprised)
    return std::nullopt;
  if (occasion.ally && steps_between(unit.body(), occasion.ally->body()) > talent.near)
    return std::nullopt;
  const Standpoint foe = standpoint_of(occasion.foe ? *occasion.foe : unit);
  if (!holds(state, talent.when, standpoint_of(unit), occasion.foe ? &foe : nullptr))
    return std::nullopt;
  auto aim = aim_for(state, unit, talent.power.value(), occasion);
  if (aim && is_needless(state, talent.power.value(), *aim)) aim.reset();
  return aim;
}

void go_off(const Play& play, Unit& unit, const Talent& talent, const Aim& aim) {
  spend(unit, talent);
  resolve_power(play, unit.id, working_of(unit, talent), aim);
}

void answer(const Play& play, Unit& unit, const Occasion& occasion) {
  const Shared<Identity> who = unit.who;
  for (const Talent* talent : who->figures.talents) {
    if (const auto aim = answer_of(play.state, unit, *talent, occasion))
      go_off(play, unit, *talent, *aim);
  }
}

void answer_as_allies(const Play& play, const Occasion& occasion) {
  for (Unit& unit : play.state.units) {
    if (unit.side() == occasion.ally->side() && unit.id != occasion.ally->id)
      answer(play, unit, occasion);
  }
}

void answer_harm(const Play& play, Unit& unit) {
  if (unit.bloodied()) answer(play, unit, {Trigger::bloodied});
}

void answer_blow(const Play& play, const Cue::Struck& blow) {
  Unit& attacker = play.state.unit({blow.unit()});
  Unit& target = play.state.unit({blow.target()});
  if (blow.check().passed()) answer_harm(play, target);
  if (blow.free()) return;
  answer(play, target, {blow.check().passed() ? Trigger::wounded : Trigger::missed, &attacker});
  if (!blow.check().passed()) return;
  answer_as_allies(play, {Trigger::ally_wounded, &attacker, &target});
  answer_as_allies(play, {Trigger::ally_hits, &target, &attacker});
}

}  // namespace

std::vector<Watcher> watchers_of(const State& state, const Unit& unit) {
  std::vector<Watcher> watchers;
  for (const Unit& foe : state.units) {
    for (const Talent* talent : foe.figures().talents) {
      if (talent->on != Trigger::foe_comes || foe.side() == unit.side() || !able_to_fight(foe) ||
          !recharged(foe, *talent))
        continue;
      const Power& power = talent->power.value();
      const bool at_comer = power.aim != Power::Aim::self && power.aim != Power::Aim::ally;
      watchers.push_back({foe.body(), at_comer ? range_of(power) : unreachable});
    }
  }
  return watchers;
}

std::vector<Reaction> reactions_to_coming(const State& state, const Unit& unit) {
  std::vector<Reaction> reactions;
  for (const Unit& foe : state.units) {
    if (foe.side() == unit.side()) continue;
    for (const Talent* talent : foe.figures().talents) {
      if (auto aim = answer_of(state, foe, *talent, {Trigger::foe_comes, &unit}))
        reactions.push_back({foe.id, talent, std::move(*aim)});
    }
  }
  return reactions;
}

void meet_comer(const Play& play, const Unit& unit) {
  for (Unit& foe : play.state.units) {
    if (foe.side() != unit.side() && unit.standing())
      answer(play, foe, {Trigger::foe_comes, &unit});
  }
}

void trigger(const Play& play, Unit& unit, Trigger on) { answer(play, unit, {on}); }

void follow_up(const Play& play, Unit& attacker, const Talent& talent, const Unit& target) {
  if (const auto aim = aim_for(play.state, attacker, talent.power.value(), {talent.on, &target}))
    go_off(play, attacker, talent, *aim);
}

void react(const Play& play, std::size_t first) {
  State& state = play.state;
  const auto gifted = [](const Unit& unit) { return !unit.figures().talents.empty(); };
  if (std::ranges::none_of(state.units, gifted)) return;
  std::optional<UnitId> actor;
  for (; first < play.cues.size(); ++first) {
    // A copy, since an answer adds to the list.
    const Cue cue = play.cues[first].skirmish();
    if (cue.has_struck()) {
      actor = UnitId{cue.struck().unit()};
      answer_blow(play, cue.struck());
    } else if (cue.has_power_used()) {
      actor = UnitId{cue.power_used().unit()};
      if (cue.power_used().kind() == wire::Glossary::SPELL)
        trigger(play, state.unit(*actor), Trigger::casts);
    } else if (cue.has_harmed()) {
      answer_harm(play, state.unit({cue.harmed().unit()}));
    } else if (cue.has_shifted()) {
      meet_comer(play, state.unit({cue.shifted().unit()}));
    } else if (cue.has_fell() && actor &&
               state.unit(*actor).side() != state.unit({cue.fell().unit()}).side()) {
      trigger(play, state.unit(*actor), Trigger::fells);
    }
  }
}

}  // namespace othismos::skirmish
