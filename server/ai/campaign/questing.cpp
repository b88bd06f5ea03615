#include "server/ai/campaign/questing.h"

#include "server/ai/campaign/stands.h"
#include "server/rules/campaign/prospects.h"
#include "server/rules/campaign/war.h"
#include "server/rules/dungeon/dungeon.h"
#include "server/rules/dungeon/light.h"
#include "server/rules/story/quests.h"

namespace othismos::campaign {
namespace {

bool is_at_war(const Realm& realm) {
  return realm.story(Side::first).step_of(realm.main_quest())->war;
}

// The nearest lead; or else wherever the main quest points.
int quest_goal(const Realm& realm, const Wayfinder& ways) {
  std::vector<int> places;
  int marked = 0;
  for (const QuestStep step : open_steps(realm, Side::first)) {
    if (step.quest->main) {
      marked = place_marked(realm, Side::first, step);
    } else if (is_needed(realm, *step.quest)) {
      places.push_back(place_dealt(realm, step));
    }
  }
  return places.empty()
             ? marked
             : std::ranges::min(places, {}, [&](int place) { return ways.cost_to(place); });
}

// A side quest is taken up if it lies on the way, or a day out of it.
int next_stop(const Realm& realm, const Company& company, int goal) {
  const auto leagues = [&](int from, int to) { return leagues_between(*realm.world, from, to); };
  const int here = company.bound_for;
  for (const QuestStep step : open_steps(realm, company.side)) {
    const int place = place_dealt(realm, step);
    if (is_needed(realm, *step.quest) || company.spot == Spot{place} ||
        place == company.came_from || company.spot == Spot{goal})
      continue;
    if (leagues(here, place) + leagues(place, goal) - leagues(here, goal) <= realm.rules().speed)
      return place;
  }
  return goal;
}

Command below(wire::DelveCommand::Kind kind) {
  Command command;
  command.mutable_delve()->set_kind(kind);
  return command;
}

bool is_hunted_within(const Realm& realm, ForceId id, int days) {
  return std::ranges::any_of(chases_of(realm, id), [&](const Chase& chase) {
    return chase.day_at(realm.body(id).bound_for) <= realm.day + days;
  });
}

}  // namespace

Wish wish_in_quest(const Realm& realm, ForceId id, bool heedless, Dice& whim) {
  const Company& company = *realm.company(id);
  const Wayfinder ways(realm, id, whim);
  const int goal = quest_goal(realm, ways);
  auto care = ways.recover();
  if (!heedless && care && care->kind == DayOrder::REST && must_run(realm, id)) care.reset();
  const Wish wish = care ? *care : ways.go_to(next_stop(realm, company, goal));
  if (heedless) return wish;
  const auto stand =
      choose_stand(realm, id, wish.kind == DayOrder::MARCH ? wish.target : company.bound_for, goal);
  // It lets a patrol go by, or come to it, but not for ever.
  constexpr int days_of_patience = 3;
  const bool waits = wish.kind == DayOrder::MARCH && realm.day % days_of_patience != 0 &&
                     risks_being_caught(realm, id, wish.target);
  if (!stand) return waits ? Wish{} : wish;
  const std::vector<int> path = journeys_of(realm, company).path_to(*stand);
  return path.empty() ? Wish{} : Wish{DayOrder::MARCH, path.front()};
}

std::optional<Command> choose_step_below(const State& known, ForceId id, bool heedless) {
  using Order = wire::DelveCommand;
  const Realm& realm = known.realm;
  const Company& company = *realm.company(id);
  if (!dungeon_at(realm, company.spot)) return std::nullopt;
  const Delve* floor = realm.below(company.spot);
  const auto if_open = [&](Order::Kind kind) {
    return check_delve(known, id, below(kind).delve()) ? std::nullopt : std::optional(below(kind));
  };
  // It comes up in time to make a stand.
  const bool turns_back = is_worn(realm, company) || (!heedless && is_hunted_within(realm, id, 0));
  if (!floor) return turns_back ? std::nullopt : if_open(Order::GO_DOWN);
  const bool has_loot = std::ranges::any_of(
      floor->features, [](const Feature& one) { return one.kind == Thing::CHEST && !one.done; });
  if (floor->has_done(Thing::MASTER) ? !has_loot : turns_back) return if_open(Order::CLIMB_OUT);
  return if_open(secret_door_near(*floor) ? Order::SEARCH : Order::EXPLORE);
}

std::optional<Command> choose_post(const Realm& realm, ForceId id) {
  const auto posts = posts_open(realm);
  if (posts.empty() || host_of(realm)->wakes > realm.day + 1) return std::nullopt;
  const Ways journeys = journeys_of(realm, *realm.company(id));
  // Narrow ground, with the heroes there if they can be, and a second line behind it.
  const auto merit = [&](const wire::CampaignPrompt::Post& post) {
    const bool joined =
        is_at_war(realm) && realm.day + journeys.cost[post.place()] - 1 <= post.host_day();
    return std::tuple(-realm.place(post.place()).site->ground->files,
                      post.place() != realm.world->starts[0], joined,
                      post.place() == realm.station->place, -post.host_day());
  };
  const int best = std::ranges::max(posts, {}, merit).place();
  if (best == realm.station->place) return std::nullopt;
  Command command;
  command.set_post(best);
  return command;
}

}  // namespace othismos::campaign
