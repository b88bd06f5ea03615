// What each command does, once it has passed its check.
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/errands.h"
#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/morale.h"
#include "server/rules/skirmish/powers.h"
#include "server/rules/skirmish/reactions.h"
#include "server/rules/skirmish/secrets.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"
#include "server/rules/skirmish/turns.h"
#include "server/rules/skirmish/walking.h"

namespace othismos::skirmish {
namespace {

Route route_to_cell(const State& state, int cell) {
  return route_to(state, state.active(), state.map().tile(cell)).value();
}

// Makes the move final. False if what befell the unit on the way has left it short of where it
// meant to act, or unable to; its action is then not spent.
bool get_ready(const Play& play, const wire::Command& command) {
  const State& state = play.state;
  const Unit& unit = state.active();
  const Command::Attack& order = command.skirmish().attack();
  const Tile stand = order.has_from() ? state.map().tile(order.from()) : unit.tile;
  const std::size_t cues = play.cues.size();
  if (stand != unit.tile) walk_for_good(play, route_to_cell(state, order.from()));
  make_move_final(play);
  if (play.cues.size() == cues) return true;
  return unit.tile == stand && able_to_act(unit) && !check(state, unit.who->seat, command);
}

void attack(const Play& play, const Command::Attack& order) {
  State& state = play.state;
  Unit& unit = state.active();
  Unit& target = state.unit({order.target()});
  const AttackPlan plan = plan_attack(state, unit, unit.tile, target).value();
  if (resolve_attack(play, unit, target, plan) && plan.follow_up)
    follow_up(play, unit, *plan.follow_up, target);
  if (state.turn().place.extra) {
    finish_turn(play);
  } else {
    queue_extra_attacks(state, unit);
  }
}

void defend(const Play& play) {
  Unit& unit = play.state.active();
  unit.defending = true;
  unit.watchful = true;
  play.tell(&Cue::mutable_defended, unit);
}

void work_at(const Play& play, const Working& working, int cell) {
  const Unit& user = play.state.active();
  resolve_power(play, user.id, working,
                aim_at(play.state, user, working.power, play.state.map().tile(cell)));
}

void cast(const Play& play, const Command::Cast& order) {
  Unit& unit = play.state.active();
  const Spell& spell = *known_spell(unit, order.spell());
  --unit.slots[spell.level - 1];
  work_at(play, working_of(unit, spell), order.cell());
}

void use(const Play& play, const Command::Use& order) {
  Unit& user = play.state.active();
  const Ware& item = *in_bag(*user.hero(), order.ware());
  refit(play.state, user, [&](Hero& hero) { use_up(hero, item); });
  work_at(play, working_of(item), order.cell());
}

void do_deed(const Play& play, const Command::Perform& order) {
  const Talent& deed = play.state.content().talents.at(order.talent());
  play.state.turn().acted = !deed.quick;
  // The blow must come from where it was shown.
  if (deed.warns) play.state.turn().moved = true;
  perform(play, deed, play.state.map().tile(order.cell()));
}

void give(const Play& play, const Command::Give& order) {
  State& state = play.state;
  const Ware& ware = *in_bag(*state.active().hero(), order.ware());
  refit(state, state.active(), [&](Hero& hero) { hero.part_with(ware); });
  refit(state, state.unit({order.unit()}), [&](Hero& hero) { hero.bag.push_back(&ware); });
  auto& gave = play.tell(&Cue::mutable_gave, state.active());
  gave.set_to(order.unit());
  gave.set_ware(ware.id);
}

void change_gear(const Play& play, const Command::Equip& order) {
  Unit& unit = play.state.active();
  refit(play.state, unit,
        [&](Hero& hero) { equip(hero, *in_bag(hero, order.ware()), order.slot()); });
  play.tell(&Cue::mutable_equipped, unit).set_ware(order.ware());
}

void run(const Play& play) {
  leave_field(play, play.state.active());
  score_escape(play, play.state.active());
}

void take_action(const Play& play, const Command& command) {
  play.state.turn().acted = true;
  switch (command.kind_case()) {
    case Command::kAttack: return attack(play, command.attack());
    case Command::kDefend: return defend(play);
    case Command::kCast: return cast(play, command.cast());
    case Command::kUse: return use(play, command.use());
    case Command::kPerform: return do_deed(play, command.perform());
    case Command::kGive: return give(play, command.give());
    case Command::kEquip: return change_gear(play, command.equip());
    case Command::kRun: return run(play);
    case Command::kSearch: return search(play, play.state.active());
    default: throw std::logic_error("not an action");
  }
}

void act(const Play& play, const wire::Command& command) {
  if (!get_ready(play, command)) return;
  const std::size_t first_cue = play.cues.size();
  take_action(play, command.skirmish());
  react(play, first_cue);
}

void end_turn(const Play& play, const Command::EndTurn& order) {
  make_move_final(play);
  Unit& unit = play.state.active();
  const bool whole = able_to_act(unit) && !play.state.turn().place.extra;
  if (able_to_act(unit)) turn_to(play, unit, order.facing());
  if (whole) score_shrine(play, unit);
  if (whole) lift_prize(play, unit);
  finish_turn(play);
  // Only now, so that what it gains does not lapse with the turn that is ending.
  const std::size_t first_cue = play.cues.size();
  if (whole) trigger(play, unit, Trigger::turn_ends);
  react(play, first_cue);
}

// The seat's own units leave. An ally fights on.
void concede(const Play& play, Seat seat) {
  play.cue().mutable_conceded()->set_seat(seat.value);
  for (Unit& unit : play.state.units) {
    if (unit.who->seat == seat && unit.standing()) leave_field(play, unit);
  }
  if (const auto result = decided(play.state)) {
    end_battle(play, {result->winner, wire::SkirmishResult::CONCEDED});
  }
}

void obey(const Play& play, Seat seat, const wire::Command& whole) {
  const Command& command = whole.skirmish();
  switch (command.kind_case()) {
    case Command::kDeploy: return deploy(play, seat, command.deploy());
    case Command::kMove: return walk(play, route_to_cell(play.state, command.move().cell()));
    case Command::kUndo: return undo_move(play);
    case Command::kEndTurn: return end_turn(play, command.end_turn());
    case Command::kPlan: return note_plan(play.state, seat, command.plan());
    default: return act(play, whole);
  }
}

Facing towards_nearest_foe(const State& state, const Unit& unit) {
  const Unit& foe = *std::ranges::min_element(state.units, {}, [&](const Unit& one) {
    return std::pair(one.side() == unit.side() || !one.standing(),
                     steps_between(one.body(), unit.body()));
  });
  return facing_towards(unit.tile, foe.tile);
}

// A plan that spends the action ends the turn. Any other leaves the rest of it to the player.
void carry_out_plans(const Play& play) {
  State& state = play.state;
  while (const auto command = take_intent(state)) {
    const Unit& unit = state.active();
    obey(play, unit.who->seat, *command);
    if (state.course.turn && state.turn().acted && !decided(state)) {
      Command::EndTurn end;
      end.set_facing(towards_nearest_foe(state, state.active()));
      end_turn(play, end);
    }
    carry_on(play);
  }
}

}  // namespace

void apply(const Play& play, Seat seat, const wire::Command& command) {
  if (play.state.draft) return apply_in_draft(play, seat, command);
  if (command.has_concede()) {
    concede(play, seat);
  } else {
    obey(play, seat, command);
  }
  begin_if_deployed(play);
  if (play.state.course.phase != wire::Battle::FIGHTING) return;
  carry_on(play);
  carry_out_plans(play);
}

}  // namespace othismos::skirmish
