#include "server/rules/campaign/day.h"

#include <span>

#include "server/rules/campaign/bands.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/fellowship.h"
#include "server/rules/campaign/goals.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/marching.h"
#include "server/rules/campaign/meetings.h"
#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/campaign/war.h"
#include "server/rules/dungeon/dungeon.h"
#include "server/rules/story/events.h"
#include "server/rules/story/quests.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

void spend_day(const Play& play, ForceId id, DayOrder::Kind conduct) {
  Company& company = *play.realm().company(id);
  company.conduct = conduct;
  if (conduct == DayOrder::WANDER && dungeon_at(play.realm(), company.spot))
    return press_on(play, id);
  // Nobody rests in the dark.
  if (play.realm().below(company.spot)) return;
  // One that is laid up behind a temple's walls is not caught on the road.
  const bool convalesces = conduct == DayOrder::RALLY && play.realm().rules().convalescence > 0;
  if (convalesces) company.rested = company.laid_up > 0 || play.realm().site(company.spot).temple;
  if (conduct == DayOrder::REST || conduct == DayOrder::RECRUIT ||
      (convalesces && play.realm().coop() && company.laid_up > 0))
    rest(play, id);
  if (conduct == DayOrder::RECRUIT) {
    recruit(play, id,
            std::max(1, play.realm().rules().recruits + reaction_to(play.realm(), company) / 2));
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
  march_by_night(realm, plan_night_marches(realm, marches));
  merge_bands(play);
  lead_decoys(play);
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
  for (Company& company : realm.companies) {
    company.order.reset();
    company.rested = false;
  }
  for (Knowledge& known : realm.knowledge.values)
    std::erase_if(known.scouted, [&](const auto& scout) { return scout.second < realm.day; });
  keep_station(play);
  dawn_below(play);
}

void rally_the_beaten(const Play& play) {
  Realm& realm = play.realm();
  for (int index = 0; index < count(realm.companies); ++index) {
    Company& company = realm.companies[index];
    if (play.state.engaged({index})) continue;
    if (!std::exchange(company.beaten, false)) {
      if (company.laid_up == 0 || company.order) continue;
      --company.laid_up;
    }
    company.order.emplace().set_kind(DayOrder::RALLY);
    company.order->set_company(index);
  }
}

bool battles_are_over(const State& state) {
  return std::ranges::all_of(state.engagements, &Engagement::over);
}

bool ready_to_march(const State& state) {
  return state.realm.councils.empty() && battles_are_over(state) &&
         std::ranges::all_of(state.realm.companies, [](auto& one) { return one.out || one.order; });
}

}  // namespace

void carry_on(const Play& play) {
  Realm& realm = play.realm();
  count_votes(play);
  advance_quests(play);
  leave_deserted_dungeons(realm);
  for (judge_moment(play); !play.state.over();) {
    if (!realm.fighting) {
      rally_the_beaten(play);
      tell_events(play);
      if (!ready_to_march(play.state)) break;
      // Whoever waits at the entrance is met before anyone can march away.
      if (climb_out_to_march(play)) continue;
      play_day(play);
    }
    unmask_decoys(play);
    begin_battles(play);
    if (!battles_are_over(play.state)) {
      // Those who have no battle need not wait for the dawn.
      tell_events(play);
      break;
    }
    observe(realm);
    judge_day(play);
    if (!play.state.over()) begin_day(play);
  }
  unmask_decoys(play);
  follow_into_battle(play);
  observe(realm);
}

}  // namespace othismos::campaign
