// What each audience knows: the one place where a secret could get onto the wire.
#include "server/rules/story/view.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/goals.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/heroes/sheet.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"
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
constexpr std::uint32_t ids_a_battle = 1U << 21U;
constexpr int places_a_route = 1024;

// In co-op there is nobody to keep the map from.
Audience eyes_of(const Realm& realm, Audience audience) {
  return realm.coop() ? Side::first : audience;
}

struct Viewpoint {
  bool watches = false;
  Audience side;  // In the battle.
};

Viewpoint viewpoint_on(const Realm& realm, const Engagement& engagement, Audience audience) {
  const auto faction = [&](Side side) { return realm.faction(engagement.forces[side].front()); };
  for (const Side side : both_sides) {
    if (audience && faction(side) == audience) return {true, side};
  }
  return {realm.coop() || (!audience && faction(Side::second).has_value())};
}

void show_council(const Realm& realm, ForceId id, wire::Entity& entity) {
  const Council* council = realm.council_of(id);
  if (council && council->voters.front().company == id)
    *entity.mutable_dilemma() = show_dilemma(realm, *council);
}

void show_force(const Realm& realm, Side side, int id, wire::Entity& entity) {
  const auto& sightings = realm.knowledge[side].sightings;
  if (sightings.contains(id)) *entity.mutable_force() = sightings.at(id);
  if (id >= count(realm.companies) || realm.companies[id].side != side || realm.companies[id].out)
    return;
  *entity.mutable_force() = sighting_of(realm, side, {id});
  if (auto outfit = outfit_of(*realm.content, realm.companies[id].leader()))
    *entity.mutable_force()->mutable_outfit() = std::move(*outfit);
  if (const Town* town = realm.town(realm.companies[id].spot))
    entity.mutable_force()->set_cell(town->map->cell(realm.companies[id].tile));
  if (const auto& order = realm.companies[id].order)
    *entity.mutable_force()->mutable_order() = *order;
}

void show_almanac(const Realm& realm, Audience eyes, wire::Almanac& almanac) {
  almanac.set_day(realm.day);
  almanac.set_last_day(realm.world->days);
  almanac.set_fighting(realm.fighting);
  describe_goal(realm, almanac);
  for (const int place : eyes ? in_sight_of(realm, *eyes) : std::vector<int>{})
    almanac.add_in_sight(place);
  if (realm.result) *almanac.mutable_result() = *realm.result;
}

void project_companies(Delta<Realm>& delta, const Realm& after, Side side) {
  constexpr std::array shows{show_camp, show_stay, show_counter, show_wager, show_council};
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
  if (before && before->story(side).quests == story.quests) return;
  for (std::uint32_t id = quest_ids; const auto& entry : after.content->quests) {
    delta.add(id++, [&](const Realm& realm, wire::Entity& out) {
      if (const Progress* progress = find(realm.story(side).quests, entry.first))
        *out.mutable_quest() = show_quest(entry.second, *progress);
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

void show_engagement(const Realm& realm, const Engagement& engagement, wire::Engagement& shown) {
  shown.set_battle(engagement.number);
  shown.set_phalanx(std::holds_alternative<phalanx::State>(engagement.battle));
  *shown.mutable_spot() = to_wire(*realm.world, engagement.spot);
  shown.set_over(engagement.over());
  for (const Forces& forces : engagement.forces.values) {
    auto& party = *shown.add_parties();
    if (!realm.company(forces.front())) party.set_name(engagement.breed->name);
    for (const ForceId id : forces)
      party.add_seats(realm.company(id) ? realm.company(id)->seat.value : realm.world_seat.value);
  }
}

// A newcomer may take up a company while its battle is still shown.
bool reseated(const Realm& before, const Realm& after, const Engagement& engagement) {
  return std::ranges::any_of(engagement.forces[Side::first], [&](ForceId id) {
    return before.company(id)->seat != after.company(id)->seat;
  });
}

// A battle's own delta, renumbered into its own range of ids.
wire::Update delta_of(const Realm& realm, const Engagement* was, const Engagement& now,
                      Audience side) {
  wire::Update part;
  std::visit(
      [&]<typename Battle>(const Battle& battle) {
        project(was ? &std::get<Battle>(was->battle) : nullptr, battle, side, part);
      },
      now.battle);
  if (!was || was->over() != now.over())
    show_engagement(realm, now, *part.add_entities()->mutable_engagement());
  const std::uint32_t base = ids_a_battle * (1 + now.number % 2000);
  for (wire::Entity& entity : *part.mutable_entities()) {
    entity.set_id(base + entity.id());
    if (!entity.has_engagement()) entity.set_scope(now.number);
  }
  for (std::uint32_t& id : *part.mutable_removed()) id += base;
  return part;
}

}  // namespace

void project(const State* before, const State& after, Audience audience, wire::Update& update) {
  const Realm& realm = after.realm;
  if (!before || before->realm != realm)
    project_realm(before ? &before->realm : nullptr, realm, eyes_of(realm, audience), update);
  for (const Engagement& now : after.engagements) {
    const auto [watches, side] = viewpoint_on(realm, now, audience);
    const Engagement* was = before ? before->engagement(now.number) : nullptr;
    if (was && reseated(before->realm, realm, now)) was = nullptr;
    if (watches && (!was || *was != now)) update.MergeFrom(delta_of(realm, was, now, side));
  }
  if (!before) return;
  for (const Engagement& was : before->engagements) {
    const auto [watches, side] = viewpoint_on(before->realm, was, audience);
    if (!watches || after.engagement(was.number)) continue;
    const wire::Update all = delta_of(before->realm, nullptr, was, side);
    for (const wire::Entity& entity : all.entities()) update.add_removed(entity.id());
  }
}

std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Audience audience) {
  if (cue.has_campaign()) {
    const bool told = !cue.campaign().has_side() ||
                      eyes_of(state.realm, audience) == side_numbered(cue.campaign().side());
    return told ? std::optional(cue) : std::nullopt;
  }
  const Engagement* engagement = state.engagement(static_cast<int>(cue.scope()));
  if (!engagement) return std::nullopt;
  const Viewpoint viewpoint = viewpoint_on(state.realm, *engagement, audience);
  if (!viewpoint.watches) return std::nullopt;
  return std::visit([&](auto& battle) { return redact(battle, cue, viewpoint.side); },
                    engagement->battle);
}

State known_to(const State& state, Side side) {
  State known = state;
  Realm& realm = known.realm;
  realm.knowledge[other(side)] = {};
  for (Company& company : realm.companies) {
    if (company.side != side) company = {.side = company.side, .seat = company.seat};
  }
  std::ranges::fill(realm.pursuers, Pursuer{});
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
