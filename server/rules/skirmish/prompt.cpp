// A seat's legal options, from the same plans and checks that judge its commands.
#include <bit>

#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/movement.h"
#include "server/rules/skirmish/quotes.h"
#include "server/rules/skirmish/secrets.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::skirmish {
namespace {

using Details = wire::GetDetails;

bool includes(Details::Part part, Details::Part wanted) {
  return part == Details::WHOLE || part == wanted;
}

// Once for each step from which some route goes on, however many do.
void warn_of_free_attacks(const State& state, const Reach& reach, wire::Routes& routes) {
  const Unit& unit = state.active();
  std::vector<UnitSet> roused(reach.steps.size());
  for (const int end : reach.ends) {
    for (int at = end; reach.steps[at].provoked != 0; at = reach.steps[at].previous) {
      const int left = reach.steps[at].previous;
      roused[left] = reach.steps[at].provoked & ~reach.steps[left].provoked;
    }
  }
  for (int left = 0; left < count(roused); ++left) {
    for (UnitSet foes = roused[left]; foes != 0; foes &= foes - 1) {
      const Unit& foe = state.unit({std::countr_zero(foes)});
      auto& warning = *routes.add_free_attacks();
      warning.set_step(left);
      warning.set_enemy(foe.id.value);
      foretell(state, plan_free_attack(state, foe, unit, reach.steps[left].tile), unit,
               *warning.mutable_forecast());
    }
  }
}

void offer_routes(const State& state, const Reach& reach, wire::Routes& routes) {
  for (auto* list : {routes.mutable_cells(), routes.mutable_costs(), routes.mutable_previous()})
    list->Reserve(count(reach.steps));
  for (const Arrival& step : reach.steps) {
    routes.add_cells(state.map().cell(step.tile));
    routes.add_costs(step.cost);
    routes.add_previous(step.previous);
  }
  routes.mutable_last_steps()->Add(reach.ends.begin(), reach.ends.end());
  warn_of_free_attacks(state, reach, routes);
  warn_of_perils(state, reach, routes);
}

// Tiles that give the same odds share one option.
void offer_attacks(const State& state, const std::vector<Stance>& stands, const Unit& target,
                   wire::TurnPrompt& prompt) {
  std::vector<AttackPlan> plans;
  plans.reserve(8);
  const int first = prompt.attacks_size();
  for (const Stance from : stands) {
    const auto plan = plan_attack(state, state.active(), from, target);
    if (!plan) continue;
    const auto index = static_cast<int>(std::ranges::find(plans, *plan) - plans.begin());
    if (index == count(plans)) {
      plans.push_back(*plan);
      auto& option = *prompt.add_attacks();
      option.set_target(target.id.value);
      foretell(state, *plan, target, *option.mutable_forecast());
    }
    prompt.mutable_attacks(first + index)->add_from(state.map().cell(from.tile));
  }
}

void offer_one_attack(const State& state, const std::vector<Stance>& stands, const Unit& target,
                      wire::TurnPrompt& prompt) {
  const auto from = std::ranges::find_if(stands, [&](Stance one) {
    return plan_attack(state, state.active(), one, target).has_value();
  });
  if (from == stands.end()) return;
  auto& option = *prompt.add_attacks();
  option.set_target(target.id.value);
  option.add_from(state.map().cell(from->tile));
}

void offer_moves_and_attacks(const State& state, Details::Part part, wire::TurnPrompt& prompt) {
  const Unit& unit = state.active();
  auto& closed = *prompt.mutable_closed();
  closed.set_move(reason_of(may_move(state)));

  std::vector<Stance> stands{{state, unit, unit.tile}};
  if (closed.move().empty()) {
    const Reach reach = reach_of(state, unit);
    stands.reserve(reach.ends.size() + 1);
    prompt.mutable_moves()->Reserve(count(reach.ends));
    for (const int end : reach.ends) {
      stands.emplace_back(state, unit, reach.steps[end].tile);
      prompt.add_moves(state.map().cell(reach.steps[end].tile));
    }
    if (includes(part, Details::MOVES)) offer_routes(state, reach, *prompt.mutable_routes());
    if (prompt.moves().empty()) closed.set_move("There is nowhere to go.");
  }
  const auto offer_against = includes(part, Details::ATTACKS) ? offer_attacks : offer_one_attack;
  for (const Unit& foe : state.units) {
    if (foe.standing() && foe.side() != unit.side()) offer_against(state, stands, foe, prompt);
  }
  if (prompt.attacks().empty()) closed.set_attack("No enemy is within reach.");
}

void offer_spells(const State& state, wire::TurnPrompt& prompt) {
  const Unit& unit = state.active();
  const auto& spells = unit.figures().spells;
  prompt.mutable_closed()->set_spells(spells.empty() ? unit.who->name + " has no spells."
                                                     : reason_of(may_act(state)));
  if (!prompt.closed().spells().empty()) return;
  for (const Spell* spell : spells) {
    auto& option = *prompt.add_spells();
    option.set_left(unit.slots[spell->level - 1]);
    offer_power(state, working_of(unit, *spell), may_cast(state, *spell), option);
  }
}

void offer_deeds(const State& state, wire::TurnPrompt& prompt) {
  const Unit& unit = state.active();
  const Talents deeds = deeds_of(state, unit);
  prompt.mutable_closed()->set_deeds(deeds.empty() ? unit.who->name + " has no deed to do here."
                                                   : reason_of(may_act(state)));
  if (!prompt.closed().deeds().empty()) return;
  for (const Talent* deed : deeds) {
    auto& option = *prompt.add_deeds();
    option.set_quick(deed->quick);
    option.set_warns(deed->warns);
    offer_power(state, working_of(unit, *deed), may_perform(state, *deed), option);
  }
}

void offer_bag(const State& state, wire::TurnPrompt& prompt) {
  prompt.mutable_closed()->set_bag(reason_of(may_open_bag(state)));
  if (!prompt.closed().bag().empty()) return;
  const Hero& hero = *state.active().hero();
  for (const Ware* ware : distinct(hero.bag)) {
    auto& option = *prompt.add_bag();
    option.set_ware(ware->id);
    for (const Facing facing : facings) {
      const Unit* beside = state.unit_at(state.active().tile + step(facing));
      if (beside && !may_give(state, *ware, beside)) option.add_give_to(beside->id.value);
    }
    for (const GearSlot slot : slots_for(state.content(), hero, *ware)) option.add_equip_in(slot);
    if (!ware->as<Power>()) continue;
    option.mutable_use()->set_left(static_cast<int>(std::ranges::count(hero.bag, ware)));
    offer_power(state, working_of(*ware), check_class(state.content(), hero, *ware),
                *option.mutable_use());
  }
}

void offer_turn(const State& state, Details::Part part, wire::TurnPrompt& prompt) {
  const Unit& unit = state.active();
  prompt.set_unit(unit.id.value);
  prompt.set_acted(state.turn().acted);
  prompt.set_search_percent(5 * std::clamp(21 - search_roll_needed(state, unit), 0, 20));
  auto& closed = *prompt.mutable_closed();
  closed.set_undo(reason_of(may_undo(state)));
  closed.set_defend(reason_of(may_act(state)));
  if (state.turn().acted) {
    for (std::string* entry : {closed.mutable_move(), closed.mutable_attack(),
                               closed.mutable_spells(), closed.mutable_bag(), closed.mutable_run(),
                               closed.mutable_search(), closed.mutable_deeds()})
      *entry = closed.defend();
    return;
  }
  closed.set_run(reason_of(may_run(state)));
  closed.set_search(reason_of(may_search(state)));
  offer_moves_and_attacks(state, part, prompt);
  if (includes(part, Details::SPELLS)) offer_spells(state, prompt);
  if (includes(part, Details::DEEDS)) offer_deeds(state, prompt);
  if (includes(part, Details::BAG)) offer_bag(state, prompt);
}

}  // namespace

void offer(const State& state, Seat seat, wire::Prompt& out, Details::Part part) {
  if (state.draft) {
    for (const std::string& id : choices_in(state))
      out.mutable_skirmish()->mutable_deploy()->add_choices(id);
  } else if (state.course.turn) {
    offer_turn(state, part, *out.mutable_skirmish()->mutable_turn());
  } else {
    *out.mutable_skirmish()->mutable_deploy() = deploy_prompt(state, seat);
  }
}

}  // namespace othismos::skirmish
