#include "server/rules/dungeon/dungeon.h"

#include "server/rules/campaign/marching.h"
#include "server/rules/campaign/meetings.h"
#include "server/rules/dungeon/finds.h"
#include "server/rules/dungeon/light.h"
#include "server/rules/dungeon/walk.h"
#include "server/rules/story/quests.h"
#include "server/rules/town/town.h"

namespace othismos::campaign {
namespace {

using Order = wire::DelveCommand;

void go_down(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  const Spot spot = realm.body(id).spot;
  const Dungeon& dungeon = *dungeon_at(realm, spot);
  const auto begun = std::ranges::find(realm.delves, &dungeon, &Delve::dungeon);
  come_down_to(play, dungeon, spot.place, begun == realm.delves.end() ? 0 : begun->floor);
  for (const ForceId ally : realm.together_with(id)) {
    realm.company(ally)->visiting.reset();
    realm.company(ally)->rested = false;
  }
}

void climb_out(const Play& play, Delve& floor) {
  floor.entered = false;
  play.tell(Cue::NEWS, Side::first, "The thread leads back to the daylight.");
  begin_battles(play);
}

// When the day's steps are spent, those below have had their day.
void call_it_a_day(Realm& realm, ForceId id) {
  for (const ForceId ally : realm.together_with(id)) {
    auto& order = realm.company(ally)->order;
    if (order) continue;
    order.emplace().set_company(ally.value);
    order->set_day(realm.day);
  }
}

}  // namespace

const Dungeon* dungeon_at(const Realm& realm, const Spot& spot) {
  if (const Delve* floor = realm.below(spot)) return floor->dungeon;
  if (!realm.coop()) return nullptr;
  for (const QuestStep step : open_steps(realm, Side::first)) {
    // Two quests may name it, and it is where it was first entered.
    const auto begun = std::ranges::find(realm.delves, step->dungeon, &Delve::dungeon);
    if (begun != realm.delves.end() && begun->place != spot.place) continue;
    if (step->dungeon && spot == Spot{place_dealt(realm, step)} &&
        !realm.story(Side::first).beaten.contains(step->dungeon->master->id))
      return step->dungeon;
  }
  return nullptr;
}

Verdict check_delve(const State& state, ForceId id, const Order& command) {
  const Realm& realm = state.realm;
  const Company& company = *realm.company(id);
  const Delve* floor = realm.below(company.spot);
  for (const ForceId ally : realm.together_with(id)) {
    if (auto refusal = check_at_leisure(state, ally)) return refusal;
  }
  if (company.order && company.order->kind() == DayOrder::RALLY)
    return refuse(Refusal::WRONG_TIME, "Your company must spend today recovering.");
  if (command.kind() == Order::GO_DOWN) {
    if (!floor && dungeon_at(realm, company.spot)) return {};
    return refuse(Refusal::NOT_FOUND, "There is no way down here.");
  }
  if (!floor) return refuse(Refusal::WRONG_TIME, "Your company is in no dungeon.");
  if (command.kind() == Order::CLIMB_OUT) return {};
  const Delving& rules = realm.rules().delving;
  if (floor->steps >= rules.steps_a_day) return refuse(Refusal::WRONG_TIME, "The day is spent.");
  if (command.kind() == Order::SEARCH) return {};
  if (command.kind() == Order::EXPLORE)
    return next_goal(rules, *floor) ? Verdict()
                                    : refuse(Refusal::NONE_LEFT, "There is no more to find.");
  if (command.kind() != Order::WALK)
    return refuse(Refusal::MALFORMED, "That can't be done in a dungeon.");
  const Grid<int> steps = steps_known(rules, *floor);
  const Tile tile = steps.tile(command.cell());
  if (steps.contains(tile) && steps[tile] != unreachable) return {};
  return refuse(Refusal::OUT_OF_REACH, "You know no way there.");
}

void delve(const Play& play, ForceId id, const Order& command) {
  Realm& realm = play.realm();
  if (command.kind() == Order::GO_DOWN) return go_down(play, id);
  Delve& floor = *realm.below(realm.body(id).spot);
  if (command.kind() == Order::CLIMB_OUT) return climb_out(play, floor);
  if (command.kind() == Order::WALK) walk_below(play, id, floor.terrain.tile(command.cell()));
  if (command.kind() == Order::EXPLORE) explore(play, id);
  if (command.kind() == Order::SEARCH) search_below(play, id);
  if (floor.steps >= realm.rules().delving.steps_a_day) call_it_a_day(realm, id);
}

void press_on(const Play& play, ForceId id) {
  Realm& realm = play.realm();
  const Spot spot = realm.body(id).spot;
  if (!realm.below(spot)) go_down(play, id);
  const auto has_cause_to_stop = [&] {
    return play.state.engaged(id) || find_awaiting(realm, *realm.company(id)) ||
           realm.below(spot)->steps >= realm.rules().delving.steps_a_day;
  };
  while (!has_cause_to_stop() && explore(play, id)) {
  }
}

bool climb_out_to_march(const Play& play) {
  Realm& realm = play.realm();
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    Delve* floor = realm.below(realm.body(id).spot);
    if (!floor || realm.company(id)->out || conduct_of(realm, id) != DayOrder::MARCH) continue;
    climb_out(play, *floor);
    return true;
  }
  return false;
}

void leave_deserted_dungeons(Realm& realm) {
  for (Delve& floor : realm.delves) {
    floor.entered = floor.entered && std::ranges::any_of(realm.companies, [&](const Company& one) {
                      return !one.out && one.spot == Spot{floor.place};
                    });
  }
}

void dawn_below(const Play& play) {
  Realm& realm = play.realm();
  for (Delve& floor : realm.delves) {
    floor.steps = 0;
    if (floor.entered && floor.has_done(Thing::MASTER)) climb_out(play, floor);
  }
  std::erase_if(realm.delves, [](const Delve& floor) { return floor.has_done(Thing::MASTER); });
}

}  // namespace othismos::campaign
