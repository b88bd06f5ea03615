#include "server/rules/campaign/meetings.h"

#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/fields.h"
#include "server/rules/campaign/war.h"

namespace othismos::campaign {
namespace {

std::string where(const Realm& realm, const Spot& spot) {
  if (!spot.route) return "at " + realm.place(spot.place).name;
  const Route& route = realm.world->routes[*spot.route];
  return "between " + realm.place(route.from).name + " and " + realm.place(route.to).name;
}

// Allies fight together; pursuers come on one band at a time.
Forces with_allies(const Realm& realm, ForceId first, Forces present) {
  if (!realm.company(first)) return {first};
  std::erase_if(present, [&](ForceId id) { return realm.faction(id) != realm.faction(first); });
  std::ranges::sort(present);
  return present;
}

// Why the battle opens as it does.
void tell_of_plight(const Play& play, const Engagement& engagement) {
  const Realm& realm = play.realm();
  const ForceId id = engagement.forces[Side::first].front();
  const bool again =
      realm.fighting && std::ranges::any_of(play.state.engagements, [&](const Engagement& earlier) {
        return earlier.involves(id) && earlier.spot == engagement.spot;
      });
  const Plight plight = plight_in(realm, engagement);
  if (again && !realm.pursuer(engagement.forces[Side::second].front()).quarrel)
    play.tell_of(id, Cue::NEWS, "has no time to draw breath: a second enemy has come up");
  if (!field_for(realm, engagement.spot)) return;
  if (plight == Plight::standing)
    play.tell_of(id, Cue::NEWS, "has waited for this, and makes a stand");
  if (plight == Plight::marching) play.tell_of(id, Cue::NEWS, "is caught strung out on the road");
}

void open_battle(const Play& play, Engagement engagement) {
  Realm& realm = play.realm();
  // A battle is enough for one day.
  for (ForceId id; id.value < count(realm.companies); ++id.value) {
    if (engagement.involves(id) && realm.body(id).spot == engagement.spot)
      realm.company(id)->conduct.reset();
  }
  field(play, engagement);
  play.state.engagements.push_back(std::move(engagement));
}

// The Host, if it has come to where the levies are posted.
std::optional<ForceId> host_at_station(const Realm& realm) {
  const Pursuer* host = host_of(realm);
  const bool manned = std::ranges::any_of(
      realm.companies, [](const Company& one) { return !one.out && !one.levy.empty(); });
  if (!realm.station || !manned || !host || host->breed->levy == 0 || host->wakes > realm.day ||
      !levies_are_at(realm, host->spot))
    return std::nullopt;
  return ForceId{most_companies + static_cast<int>(host - realm.pursuers.data())};
}

// Every player has a part in it, wherever the heroes are. So it waits for their other battles.
void hold_station(const Play& play, ForceId host) {
  Realm& realm = play.realm();
  Forces companies = realm.forces();
  std::erase_if(companies, [&](ForceId id) { return !realm.company(id); });
  if (std::ranges::any_of(companies, [&](ForceId id) { return play.state.engaged(id); })) return;
  const Pursuer& army = realm.pursuer(host);
  play.tell(Cue::MET, std::nullopt,
            "The levy meets " + army.breed->name + " " + where(realm, army.spot) + ".");
  open_battle(play, {++realm.battles, army.spot, {{companies, {host}}}, {}, army.breed});
}

void engage(const Play& play, const Spot& spot, Forces present) {
  Realm& realm = play.realm();
  std::ranges::stable_sort(present, {}, [&](ForceId id) { return realm.body(id).arrival; });
  ForceId first = present.front();
  const auto foe = std::ranges::find_if(
      present, [&](ForceId id) { return realm.faction(id) != realm.faction(first); });
  if (foe == present.end()) return;
  ForceId second = *foe;
  if (!realm.faction(first) || realm.faction(second) == Side::first) std::swap(first, second);

  Engagement engagement{
      ++realm.battles,
      spot,
      {{with_allies(realm, first, present), with_allies(realm, second, present)}}};
  for (const auto& [one, other] : {std::pair{first, second}, {second, first}}) {
    if (!realm.company(one)) continue;
    play.tell_of(one, Cue::MET, "meets " + realm.name(other) + " " + where(realm, spot));
  }
  if (!realm.company(second)) {
    engagement.breed = realm.pursuer(second).breed;
    tell_of_plight(play, engagement);
  }
  open_battle(play, std::move(engagement));
}

}  // namespace

void begin_battles(const Play& play) {
  const Realm& realm = play.realm();
  const auto host = host_at_station(realm);
  if (host) hold_station(play, *host);
  std::map<Spot, Forces> by_spot;
  for (const ForceId id : realm.forces()) {
    // Whoever comes to a dungeon waits at its entrance.
    if (id == host || realm.below(realm.body(id).spot)) continue;
    // Companies come first in the list, and no battle is without one.
    if (realm.company(id) || by_spot.contains(realm.body(id).spot))
      by_spot[realm.body(id).spot].push_back(id);
  }
  for (const auto& [spot, present] : by_spot) {
    if (std::ranges::none_of(present, [&](ForceId id) { return play.state.engaged(id); }))
      engage(play, spot, present);
  }
}

void pick_quarrel(const Play& play, ForceId id, const Breed& foe, const Quarrel& quarrel) {
  Realm& realm = play.realm();
  const Spot spot = realm.body(id).spot;
  // It comes later than anyone, so in a draw it is the one to give way.
  Pursuer& shadow =
      realm.pursuer(realm.shadow_of(id)) = {{spot, spot.place, spot.place, 101}, &foe, realm.day};
  shadow.quarrel = quarrel;
  Forces present = realm.together_with(id);
  std::erase_if(present, [&](ForceId ally) { return play.state.engaged(ally); });
  present.push_back(realm.shadow_of(id));
  engage(play, spot, present);
}

}  // namespace othismos::campaign
