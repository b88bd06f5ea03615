// What each audience knows: the one place where a secret could get onto the wire.
#include "server/rules/story/view.h"
#include "server/rules/campaign/battle_view.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/goals.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/dungeon/dungeon.h"
#include "server/rules/heroes/sheet.h"
#include "server/rules/town/town.h"

namespace othismos::campaign {
namespace {

// Routes are numbered by their ends: a number in the world's list would tell of hidden ones.
enum ThingId : std::uint32_t {
  map_id = 1,
  almanac_id = 2,
  company_ids = 8,
  force_ids = 64,
  quest_ids = 1U << 11U,
  route_ids = 1U << 12U,
  note_ids = 3U << 19U
};
constexpr int places_a_route = 1024;

void show_council(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Council* council = realm.council_of(id);
  if (council && council->voters.front().company == id)
    *entity.mutable_dilemma() = show_dilemma(realm, *council);
}

void show_own_decoy(const Realm& realm, Side side, int id, wire::Entity& entity) {
  const ForceId owner{id - second_numbers};
  if (owner.value < 0 || owner.value >= count(realm.companies) || realm.faction(owner) != side)
    return;
  const auto& decoy = realm.company(owner)->wiles.decoy;
  if (!decoy) return;
  wire::Force& shown = *entity.mutable_force() = sighting_of(realm, side, owner, *decoy);
  shown.set_id(id);
  shown.set_name("Decoy");
  shown.set_text("To the enemy, it is " + realm.name(owner) + ".");
  shown.set_decoy(true);
  shown.clear_seat();
}

void show_force(const Realm& realm, Side side, int id, wire::Entity& entity) {
  show_own_decoy(realm, side, id, entity);
  const auto& sightings = realm.knowledge[side].sightings;
  if (sightings.contains(id)) *entity.mutable_force() = sightings.at(id);
  if (id >= count(realm.companies) || realm.companies[id].side != side || realm.companies[id].out)
    return;
  *entity.mutable_force() = sighting_of(realm, side, {id}, realm.companies[id]);
  if (auto outfit = outfit_of(*realm.content, realm.companies[id].leader()))
    *entity.mutable_force()->mutable_outfit() = std::move(*outfit);
  if (const Town* town = realm.streets(realm.companies[id]))
    entity.mutable_force()->set_cell(town->map->cell(realm.companies[id].tile));
  if (const Town* indoors = realm.companies[id].indoors)
    entity.mutable_force()->set_indoors(indoors->map->id);
  if (const auto& order = realm.companies[id].order)
    *entity.mutable_force()->mutable_order() = *order;
}

void show_almanac(const Realm& realm, Audience eyes, wire::Almanac& almanac) {
  almanac.set_day(realm.day);
  almanac.set_last_day(realm.last_day());
  almanac.set_fighting(realm.fighting);
  describe_goal(realm, eyes, almanac);
  if (realm.coop()) almanac.set_seed(realm.seed);
  if (realm.station) {
    almanac.mutable_station()->set_place(realm.station->place);
    almanac.mutable_station()->set_day(realm.station->day);
  }
  show_entrances(realm, almanac);
  if (eyes)
    almanac.mutable_tracks()->Add(realm.knowledge[*eyes].tracks.begin(),
                                  realm.knowledge[*eyes].tracks.end());
  for (const int place : eyes ? in_sight_of(realm, *eyes) : std::vector<int>{})
    almanac.add_in_sight(place);
  if (realm.result) *almanac.mutable_result() = *realm.result;
}

void project_companies(Delta<Realm>& delta, const Realm& after, Side side) {
  constexpr std::array shows{show_camp,  show_stay,    show_counter,
                             show_wager, show_council, show_delve};
  for (ForceId id; id.value < count(after.companies); ++id.value) {
    if (after.company(id)->side != side) continue;
    for (int part = 0; part < count(shows); ++part) {
      delta.add(company_ids + part * most_companies + id.value,
                [&](const Realm& realm, wire::Entity& out) {
                  if (id.value < count(realm.companies) && !realm.company(id)->out)
                    shows[part](realm, id, out);
                });
    }
  }
}

void project_story(Delta<Realm>& delta, const Realm* before, const Realm& after, Side side) {
  const Story& story = after.story(side);
  // A note never changes.
  for (int note = before ? count(before->story(side).notes) : 0; note < count(story.notes);
       ++note) {
    delta.add(note_ids + note, [&](const Realm& realm, wire::Entity& out) {
      if (note < count(realm.story(side).notes)) *out.mutable_note() = show_note(story, note);
    });
  }
  if (before && before->story(side).quests == story.quests && before->station == after.station)
    return;
  for (std::uint32_t id = quest_ids; const auto& entry : after.content->quests) {
    delta.add(id++, [&](const Realm& realm, wire::Entity& out) {
      if (realm.story(side).quests.contains(entry.first))
        *out.mutable_quest() = show_quest(realm, side, entry.second);
    });
  }
}

void project_realm(const Realm* before, const Realm& after, Audience eyes, wire::Update& update) {
  Delta delta(before, after, update);
  const World& world = *after.world;
  if (!before)
    delta.add(map_id, [&](auto&, auto& out) { *out.mutable_world_map() = map_of(world); });
  delta.add(almanac_id,
            [&](auto& realm, auto& out) { show_almanac(realm, eyes, *out.mutable_almanac()); });
  for (int index = 0; index < count(world.routes); ++index) {
    const Route& route = world.routes[index];
    if (before && !route.hidden) continue;
    delta.add(route_ids + route.from * places_a_route + route.to,
              [&](const Realm& realm, wire::Entity& out) {
                if (!knows(realm, eyes, index)) return;
                wire::Route& shown = *out.mutable_route();
                shown.set_from(route.from);
                shown.set_to(route.to);
                shown.set_length(route.length);
                shown.set_site(route.site->id);
                shown.set_hidden(route.hidden);
              });
  }
  if (!eyes) return;
  for (int id = 0; id < most_companies + count(after.pursuers); ++id) {
    delta.add(force_ids + id, [&](auto& realm, auto& out) { show_force(realm, *eyes, id, out); });
  }
  project_companies(delta, after, *eyes);
  project_story(delta, before, after, *eyes);
}

}  // namespace

void project(const State* before, const State& after, Audience audience, wire::Update& update) {
  const Realm& realm = after.realm;
  if (!before || before->realm != realm)
    project_realm(before ? &before->realm : nullptr, realm, realm.eyes_of(audience), update);
  project_battles(before, after, audience, update);
}

std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Audience audience) {
  if (cue.has_campaign()) {
    const bool told = !cue.campaign().has_side() ||
                      state.realm.eyes_of(audience) == side_numbered(cue.campaign().side());
    return told ? std::optional(cue) : std::nullopt;
  }
  return redact_in_battle(state, cue, audience);
}

State known_to(const State& state, Side side) {
  State known = state;
  Realm& realm = known.realm;
  realm.knowledge[other(side)] = {};
  for (Company& company : realm.companies) {
    if (company.side != side) company = {.side = company.side, .seat = company.seat};
  }
  // All know where the Host is.
  for (Pursuer& one : realm.pursuers) {
    if (!one.breed || !one.breed->invades) one = {};
  }
  if (side == Side::second) realm.haven.reset();
  realm.annals = {};
  for (Delve& floor : realm.delves) forget_the_unseen(realm.rules().delving, floor);
  for (Company& company : realm.companies) {
    if (!company.wager) continue;
    company.wager->game = known_to(company.wager->game, Side::first);
    company.wager->dealt[Side::second].clear();
  }
  std::erase_if(realm.councils,
                [&](auto& council) { return realm.faction(council.voters[0].company) != side; });
  std::erase_if(realm.stalls, [&](const auto& stall) {
    return std::ranges::none_of(realm.companies, [&](const Company& company) {
      return company.side == side && company.spot == Spot{stall.first.place};
    });
  });
  return known;
}

}  // namespace othismos::campaign
