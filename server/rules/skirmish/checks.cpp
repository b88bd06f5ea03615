#include "server/rules/skirmish/checks.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/aiming.h"
#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/powers.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

const std::string& active_name(const State& state) { return state.active().who->name; }

Verdict check_move(const State& state, int cell) {
  if (auto refusal = may_move(state)) return refusal;
  if (route_to(state, state.active(), state.map().tile(cell))) return {};
  return refuse(Refusal::OUT_OF_REACH, "{} can't get there.", active_name(state));
}

Refusal why_no_attack(const State& state, Tile from, const Unit& target) {
  const Unit& unit = state.active();
  const auto because = [&](const char* reason) {
    return refuse(Refusal::OUT_OF_REACH, "{} is out of reach{}.", target.who->name, reason);
  };
  if (!unit.figures().missile) return because("");
  if (ammunition_of(unit) == 0) return because(", and the ammunition is spent");
  if (engaged(state, unit, from)) return because(", and nobody can shoot while engaged");
  if (eludes(target, steps_between(target.body(), from))) return because(", and hidden");
  return because(in_sight(state.map(), from, target.tile) ? " and range" : " and sight");
}

Verdict check_attack(const State& state, const Command::Attack& attack) {
  const Unit& unit = state.active();
  if (auto refusal = may_attack(state)) return refusal;
  const Unit* target = state.standing(attack.target());
  if (!target || target->side() == unit.side()) {
    return refuse(Refusal::BAD_TARGET, "That is no enemy on the field.");
  }
  const Tile from = attack.has_from() ? state.map().tile(attack.from()) : unit.tile;
  if (from != unit.tile) {
    if (auto refusal = check_move(state, attack.from())) return refusal;
  }
  if (plan_attack(state, unit, from, *target)) return {};
  return why_no_attack(state, from, *target);
}

Verdict check_cast(const State& state, const Command::Cast& cast) {
  const Spell* spell = known_spell(state.active(), cast.spell());
  if (!spell) return refuse(Refusal::NOT_FOUND, "{} knows no such spell.", active_name(state));
  if (auto refusal = may_cast(state, *spell)) return refusal;
  return check_aim(state, state.active(), working_of(state.active(), *spell).power,
                   state.map().tile(cast.cell()));
}

Verdict check_perform(const State& state, const Command::Perform& order) {
  const Talent* deed = find(deeds_of(state, state.active()), order.talent());
  if (!deed) return refuse(Refusal::NOT_FOUND, "{} can do no such thing.", active_name(state));
  if (auto refusal = may_perform(state, *deed)) return refusal;
  return check_aim(state, state.active(), deed->power.value(), state.map().tile(order.cell()));
}

Verdict check_in_bag(const State& state, std::string_view ware) {
  if (auto refusal = may_open_bag(state)) return refusal;
  return check_carried(*state.active().hero(), ware);
}

Verdict check_use(const State& state, const Command::Use& use) {
  if (auto refusal = check_in_bag(state, use.ware())) return refusal;
  const Hero& hero = *state.active().hero();
  const Ware& ware = *in_bag(hero, use.ware());
  if (!ware.as<Power>()) return refuse(Refusal::NOT_ALLOWED, "{} is gear: equip it.", ware.name);
  if (auto refusal = check_class(state.content(), hero, ware)) return refusal;
  return check_aim(state, state.active(), *ware.as<Power>(), state.map().tile(use.cell()));
}

Verdict check_give(const State& state, const Command::Give& give) {
  if (auto refusal = check_in_bag(state, give.ware())) return refusal;
  return may_give(state, *in_bag(*state.active().hero(), give.ware()), state.standing(give.unit()));
}

Verdict check_change_of_gear(const State& state, const Command::Equip& order) {
  if (auto refusal = check_in_bag(state, order.ware())) return refusal;
  const Hero& hero = *state.active().hero();
  return check_equip(state.content(), hero, *in_bag(hero, order.ware()), order.slot());
}

Verdict check_end_turn(const Command::EndTurn& end) {
  if (has(facings, end.facing())) return {};
  return refuse(Refusal::MALFORMED, "Face north, east, south or west.");
}

Verdict check_turn(const State& state, const Command& command) {
  switch (command.kind_case()) {
    case Command::kMove: return check_move(state, command.move().cell());
    case Command::kUndo: return may_undo(state);
    case Command::kAttack: return check_attack(state, command.attack());
    case Command::kDefend: return may_act(state);
    case Command::kCast: return check_cast(state, command.cast());
    case Command::kUse: return check_use(state, command.use());
    case Command::kGive: return check_give(state, command.give());
    case Command::kEquip: return check_change_of_gear(state, command.equip());
    case Command::kRun: return may_run(state);
    case Command::kSearch: return may_search(state);
    case Command::kEndTurn: return check_end_turn(command.end_turn());
    case Command::kPerform: return check_perform(state, command.perform());
    case Command::kChoose: return refuse(Refusal::WRONG_TIME, "There is no draft under way.");
    case Command::kDeploy:
    case Command::kPlan:
    case Command::KIND_NOT_SET: break;
  }
  return refuse(Refusal::MALFORMED, "That is no command of a skirmish.");
}

Verdict check_concede(const State& state, Seat seat) {
  const auto leads = [&](const Unit& unit) { return unit.standing() && unit.who->seat == seat; };
  if (std::ranges::any_of(state.units, leads)) return {};
  return refuse(Refusal::WRONG_TIME, "You have nobody left on the field.");
}

}  // namespace

Verdict check(const State& state, Seat seat, const wire::Command& command) {
  if (state.over()) return refuse(Refusal::WRONG_TIME, "The battle is over.");
  if (state.draft) return check_in_draft(state, seat, command);
  if (command.has_concede()) return check_concede(state, seat);
  const Command& order = command.skirmish();
  if (order.has_deploy()) return check_deploy(state, seat, order.deploy());
  if (!state.course.turn) return refuse(Refusal::WRONG_TIME, "The sides are still deploying.");
  if (order.has_plan()) return check_plan(state, seat, order.plan());
  if (!awaits(state, seat)) {
    return refuse(Refusal::NOT_YOUR_TURN, "It is {}'s turn.", active_name(state));
  }
  return check_turn(state, order);
}

bool awaits(const State& state, Seat seat) {
  if (state.draft) return drafter_in(state) == seat;
  return state.course.turn ? state.active().who->seat == seat : must_deploy(state, seat);
}

Verdict may_move(const State& state) {
  if (auto refusal = may_act(state)) return refusal;
  if (!state.turn().moved) return {};
  return refuse(Refusal::WRONG_TIME, "{} has already moved.", active_name(state));
}

Verdict may_undo(const State& state) {
  if (state.turn().pending) return {};
  if (!state.turn().moved) return refuse(Refusal::WRONG_TIME, "There is no move to undo.");
  return refuse(Refusal::WRONG_TIME, "A move is final once a die is rolled or an action taken.");
}

Verdict may_attack(const State& state) {
  if (!state.turn().acted) return {};
  return refuse(Refusal::WRONG_TIME, "{} has already acted.", active_name(state));
}

Verdict may_act(const State& state) {
  if (!state.turn().place.extra) return may_attack(state);
  return refuse(Refusal::WRONG_TIME, "This is only an extra attack.");
}

Verdict may_run(const State& state) {
  if (auto refusal = may_act(state)) return refusal;
  if (!able_to_move(state.active()))
    return refuse(Refusal::NOT_ALLOWED, "{} can't move.", active_name(state));
  if (has(state.map().exits, state.active().tile)) return {};
  return refuse(Refusal::OUT_OF_REACH, "Stand on an exit to run.");
}

Verdict may_search(const State& state) {
  if (state.active().hero()) return may_act(state);
  return refuse(Refusal::NOT_ALLOWED, "Only heroes search.");
}

Verdict may_open_bag(const State& state) {
  const Hero* hero = state.active().hero();
  if (hero && !hero->bag.empty()) return may_act(state);
  return refuse(Refusal::NONE_LEFT, "{} carries nothing.", active_name(state));
}

Verdict may_cast(const State& state, const Spell& spell) {
  if (auto refusal = may_act(state)) return refusal;
  if (state.active().slots[spell.level - 1] > 0) return {};
  return refuse(Refusal::NONE_LEFT, "No level {} slot is left.", spell.level);
}

Verdict may_perform(const State& state, const Talent& deed) {
  if (auto refusal = may_act(state)) return refusal;
  if (deed.warns && state.active().omen)
    return refuse(Refusal::WRONG_TIME, "{} has a blow coming already.", active_name(state));
  if (ready_to_perform(state, state.active(), deed)) return {};
  return why_not_ready(state.active(), deed);
}

Verdict may_give(const State& state, const Ware& ware, const Unit* receiver) {
  const Unit& giver = state.active();
  if (!receiver || !receiver->hero() || receiver->side() != giver.side() ||
      steps_between(receiver->tile, giver.tile) != 1) {
    return refuse(Refusal::BAD_TARGET, "Give it to a hero next to {}.", giver.who->name);
  }
  if (auto refusal = check_owned(*giver.hero(), ware)) return refusal;
  // What a stand-in carries is gone with the battle, and what the others carry goes home.
  if (at_stake(state, giver) != at_stake(state, *receiver))
    return refuse(Refusal::NOT_ALLOWED, "Nothing passes to or from a hero who only stands in.");
  return check_room(state.content(), *receiver->hero());
}

const Spell* known_spell(const Unit& unit, std::string_view id) {
  return find(unit.figures().spells, id);
}

}  // namespace othismos::skirmish
