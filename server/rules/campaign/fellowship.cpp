#include "server/rules/campaign/fellowship.h"

#include <fmt/core.h>

#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/muster.h"

namespace othismos::campaign {
namespace {

bool can_reach(const Realm& realm, const Company& company, const Spot& spot) {
  if (company.spot.route || realm.below(company.spot) || realm.below(spot)) return false;
  return std::ranges::any_of(steps_from(*realm.world, spot), [&](const Step& step) {
    return step.to == company.spot.place && knows(realm, company.side, step.route);
  });
}

}  // namespace

std::optional<Side> side_of_friends(const Realm& realm, const Engagement& engagement, ForceId id) {
  for (const Side side : both_sides) {
    if (realm.faction(engagement.forces[side].front()) == realm.faction(id)) return side;
  }
  return std::nullopt;
}

bool takes_help(const Realm& realm, const Engagement& engagement) {
  return !engagement.over() && std::holds_alternative<skirmish::State>(engagement.battle) &&
         realm.rules().aid_turns > 0;
}

Forces onlookers_of(const State& state, const Engagement& engagement) {
  const Realm& realm = state.realm;
  Forces allies;
  if (!takes_help(realm, engagement)) return allies;
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    if (!realm.company(id)->out && side_of_friends(realm, engagement, id) && !state.engaged(id) &&
        !realm.council_of(id))
      allies.push_back(id);
  }
  return allies;
}

Forces within_call(const State& state, const Engagement& engagement) {
  const Realm& realm = state.realm;
  Forces allies = onlookers_of(state, engagement);
  std::erase_if(allies, [&](ForceId id) {
    const Company& company = *realm.company(id);
    const int fielded = heroes_fielded(std::get<skirmish::State>(engagement.battle),
                                       side_of_friends(realm, engagement, id).value());
    return fielded >= most_heroes || company.beaten || company.laid_up > 0 ||
           !can_reach(realm, company, engagement.spot);
  });
  return allies;
}

Verdict check_aid(const State& state, ForceId id, int battle) {
  const Engagement* engagement = state.engagement(battle);
  if (engagement && has(within_call(state, *engagement), id)) return {};
  return refuse(Refusal::OUT_OF_REACH, "Your company can't get to that battle.");
}

void go_to_aid(const Play& play, ForceId id, int battle) {
  Realm& realm = play.realm();
  Engagement& engagement = *play.state.engagement(battle);
  Company& company = *realm.company(id);
  const Side side = side_of_friends(realm, engagement, id).value();
  const Body& friends = realm.body(engagement.forces[side].front());
  const int turn =
      std::get<skirmish::State>(engagement.battle).course.turns + realm.rules().aid_turns;
  company.came_from = company.spot.place;
  if (!engagement.spot.route) arrive(realm, id, engagement.spot.place, std::nullopt);
  company.spot = engagement.spot;
  company.bound_for = friends.bound_for;
  company.arrival = friends.arrival;
  company.indoors = nullptr;
  company.visiting.reset();
  company.conduct.reset();
  // The march is tomorrow's, made early.
  company.beaten = true;
  engagement.forces[side].push_back(id);
  engagement.coming[id] = turn;
  play.tell_of(id, Cue::NEWS,
               fmt::format("runs to the battle, and will be there by turn {}", turn));
}

void follow_into_battle(const Play& play) {
  for (const Engagement& engagement : play.state.engagements) {
    for (const ForceId id : within_call(play.state, engagement)) {
      const auto& order = play.realm().company(id)->order;
      if (order && order->kind() == DayOrder::FOLLOW && engagement.involves({order->target()}))
        go_to_aid(play, id, engagement.number);
    }
  }
}

void bring_up_allies(const Play& play, Engagement& engagement) {
  auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  if (engagement.coming.empty() || battle->over()) return;
  Realm& realm = play.realm();
  for (const Side side : both_sides) {
    for (const ForceId id : engagement.forces[side]) {
      const auto due = engagement.coming.find(id);
      if (due == engagement.coming.end() || due->second > battle->course.turns) continue;
      engagement.coming.erase(due);
      Company& company = *realm.company(id);
      for (Companion& one : company.heroes) {
        one.benched = company.out || heroes_fielded(*battle, side) == most_heroes ||
                      count(battle->units) == skirmish::most_units;
        if (one.dead || one.benched) continue;
        bring_on(skirmish::Play{*battle, play.dice, play.cues},
                 field_companion(realm, engagement, *battle, side, company.seat, one));
      }
    }
  }
}

}  // namespace othismos::campaign
