#include "server/rules/campaign/day.h"

#include <span>

#include "server/rules/campaign/company.h"
#include "server/rules/campaign/goals.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/campaign/meetings.h"
#include "server/rules/campaign/sight.h"

namespace othismos::campaign {
namespace {

int recruits_for(const Realm& realm, const Company& company) {
  int reaction = std::numeric_limits<int>::min();
  for (const Companion& one : company.heroes) {
    reaction = std::max(
        reaction, realm.content->abilities.charisma_reaction[one.hero.score(Ability::charisma)]);
  }
  return std::max(1, realm.rules().recruits + reaction / 2);
}

void spend_day(const Play& play, ForceId id, DayOrder::Kind conduct) {
  Company& company = *play.realm().company(id);
  if (conduct == DayOrder::REST || conduct == DayOrder::RECRUIT) rest(play, id);
  if (conduct == DayOrder::RECRUIT) {
    recruit(play, id, recruits_for(play.realm(), company));
    play.tell_of(id, Cue::NEWS, "now has " + std::to_string(company.levy.size()) + " hoplites");
  }
  if (conduct == DayOrder::WANDER) wander(play, id);
  if (conduct == DayOrder::WANDER || conduct == DayOrder::MARCH) tempt_the_wild(play, id);
  if (conduct != DayOrder::MARCH && !company.spot.route && !company.trail.empty())
    company.trail.back().day = play.realm().day;
}

void play_day(const Play& play) {
  Realm& realm = play.realm();
  std::map<ForceId, DayOrder::Kind> conducts;
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    if (!realm.company(id)->out) conducts[id] = conduct_of(realm, id);
  }
  std::vector<March> marches = plan_pursuit(realm);
  std::ranges::copy(plan_marches(realm), std::back_inserter(marches));
  march(realm, marches);
  for (const auto& [id, conduct] : conducts) spend_day(play, id, conduct);
  realm.fighting = true;
}

void begin_day(const Play& play) {
  Realm& realm = play.realm();
  realm.fighting = false;
  // What the wild woke goes back to sleep.
  for (Pursuer& one : std::span(realm.pursuers).subspan(realm.world->posts.size()))
    one.wakes = never;
  play.tell(Cue::DAY_BEGAN, std::nullopt, "Day " + std::to_string(++realm.day) + ".");
  for (int index = 0; Company & company : realm.companies) {
    company.order.reset();
    company.rested = false;
    if (std::exchange(company.beaten, false)) {
      company.order.emplace().set_kind(DayOrder::RALLY);
      company.order->set_company(index);
    }
    ++index;
  }
}

}  // namespace

void carry_on(const Play& play) {
  Realm& realm = play.realm();
  for (judge_survival(play); !play.state.over();) {
    if (!realm.fighting) {
      if (std::ranges::any_of(realm.companies, [](auto& one) { return !one.out && !one.order; }))
        break;
      play_day(play);
    }
    begin_battles(play);
    if (!std::ranges::all_of(play.state.engagements, &Engagement::over)) break;
    observe(realm);
    judge_day(play);
    if (!play.state.over()) begin_day(play);
  }
  observe(realm);
}

}  // namespace othismos::campaign
