// The whole truth about a campaign, with the battles that are being fought in it.
#pragma once

#include <variant>

#include "server/rules/campaign/annals.h"
#include "server/rules/campaign/forces.h"
#include "server/rules/dungeon/delve.h"
#include "server/rules/skirmish/state.h"
#include "server/rules/story/story.h"

namespace othismos::campaign {

struct Knowledge {
  std::vector<int> routes;  // The hidden ones that it has found.
  std::map<int, wire::Force> sightings;
  Story story;
  std::vector<int> visited;
  std::map<int, int> scouted;  // The last day on which a scout is at each place.
  std::vector<wire::Track> tracks;
  bool operator==(const Knowledge&) const = default;
};

// The allies at one spot, deciding on an event.
struct Council {
  struct Voter {
    ForceId company;
    bool voted = false;
    std::optional<int> choice;
    bool operator==(const Voter&) const = default;
  };
  const Event* event = nullptr;
  std::vector<Voter> voters;  // The first is the one to whom it happened.
  bool operator==(const Council&) const = default;
};

enum class Deal { field, posts, route, quest, step, leads, dungeon, find };

// All but the battles.
struct Realm {
  const Content* content = nullptr;
  const World* world = nullptr;
  Goal goal = wire::CampaignOptions::COOP;
  wire::CampaignOptions::Difficulty difficulty = wire::CampaignOptions::NORMAL;
  Seat world_seat;
  int day = 1;
  bool fighting = false;
  std::vector<Company> companies;
  std::vector<Pursuer> pursuers;  // One for each post; then one for each company, for the wild.
  BySide<Knowledge> knowledge;
  std::vector<int> searched;
  std::map<int, Side> holders;  // Of cities.
  int days_held = 0;            // By the besiegers in co-op; by the leading side in conquest.
  int battles = 0;
  std::optional<wire::CampaignResult> result;
  std::map<Stand, Stall> stalls;  // Only those that have changed.
  std::vector<Council> councils;
  std::uint32_t seed = 0;  // Of all that is dealt, and the lie of each place.
  Annals annals;
  bool one_evening = false;
  bool final_deaths = false;
  std::optional<Footprint> station;  // Where the levies are posted, and from which day.
  std::optional<int> haven;          // The only one, where it is a secret.
  std::vector<Delve> delves;
  std::vector<Seat> helpers;  // Players with no company, who may be lent heroes.

  const Tunables& rules() const { return content->campaign; }
  bool coop() const { return goal == wire::CampaignOptions::COOP; }
  // In co-op there is nobody to keep the map from.
  Audience eyes_of(Audience audience) const { return coop() ? Side::first : audience; }
  const Quest& main_quest() const {
    return *(one_evening ? world->short_quest : world->main_quest);
  }
  int last_day() const { return one_evening ? main_quest().days : world->days; }
  // Dice that fall the same way in every campaign of this seed.
  SecretDice deal(Deal what, int index = 0) const {
    return SecretDice::seeded(seed, static_cast<std::uint64_t>(what) << 32U | index);
  }
  const Place& place(int index) const { return world->places[index]; }
  const Site& site(const Spot& spot) const {
    return spot.route ? *world->routes[*spot.route].site : *place(spot.place).site;
  }

  // Null on a route, or where there is none.
  const Town* town(const Spot& spot) const { return spot.route ? nullptr : place(spot.place).town; }
  // What it walks about: a town, or a building in it.
  const Town* streets(const Company& company) const {
    return company.indoors ? company.indoors : town(company.spot);
  }
  // The dungeon that whoever is at the spot has gone down into. Null if there is none.
  const Delve* below(const Spot& spot) const;
  Delve* below(const Spot& spot) { return const_cast<Delve*>(std::as_const(*this).below(spot)); }
  const Map& map(const Spot& spot) const {
    return *(town(spot) ? town(spot)->map : site(spot).map);
  }
  const Fixture& fixture(Stand stand) const { return *place(stand.place).fixtures[stand.fixture]; }
  const Stall& stall(Stand stand) const {
    return stalls.contains(stand) ? stalls.at(stand) : fixture(stand).stall;
  }
  Stall& stall_to_change(Stand stand) {
    return stalls.try_emplace(stand, fixture(stand).stall).first->second;
  }
  Story& story(Side side) { return knowledge[side].story; }
  const Story& story(Side side) const { return knowledge[side].story; }

  // Null if it is not of that kind.
  Company* company(ForceId id) {
    return id.value < most_companies ? &companies[id.value] : nullptr;
  }
  const Company* company(ForceId id) const {
    return id.value < most_companies ? &companies[id.value] : nullptr;
  }
  Pursuer& pursuer(ForceId id) { return pursuers[id.value - most_companies]; }
  const Pursuer& pursuer(ForceId id) const { return pursuers[id.value - most_companies]; }
  Body& body(ForceId id) { return company(id) ? static_cast<Body&>(*company(id)) : pursuer(id); }
  const Body& body(ForceId id) const {
    return company(id) ? static_cast<const Body&>(*company(id)) : pursuer(id);
  }

  // Those that are on the map.
  std::vector<ForceId> forces() const;
  std::vector<ForceId> companies_of(Side side) const;

  // Nothing for a pursuer: they are all of one faction.
  Audience faction(ForceId id) const {
    return company(id) ? Audience(company(id)->side) : std::nullopt;
  }
  std::string name(ForceId id) const {
    return company(id) ? company(id)->name() : pursuer(id).breed->name;
  }
  std::optional<ForceId> company_of(Seat seat) const;
  // The company first, and then the allies at its spot.
  std::vector<ForceId> together_with(ForceId id) const;
  // The pursuer that stands for whatever the company wakes, or picks a fight with.
  ForceId shadow_of(ForceId id) const { return {most_companies + count(world->posts) + id.value}; }
  // Null for companies.
  const Breed* breed_in(const std::vector<ForceId>& forces) const {
    return company(forces.front()) ? nullptr : pursuer(forces.front()).breed;
  }
  // Null unless the company sits in one.
  const Council* council_of(ForceId id) const;

  bool operator==(const Realm&) const = default;
};

using Forces = std::vector<ForceId>;

struct Engagement {
  int number = 0;
  Spot spot;
  BySide<Forces> forces;  // By the battle's own sides. Pursuers take the second.
  std::variant<skirmish::State, phalanx::State> battle;
  const Breed* breed = nullptr;   // Of the pursuer, whose number may since have gone to another.
  std::map<ForceId, int> coming;  // Allies on their way, and the turn after which each is there.

  bool over() const {
    return std::visit([](const auto& state) { return state.over(); }, battle);
  }
  bool involves(ForceId id) const {
    return has(forces[Side::first], id) || has(forces[Side::second], id);
  }
  bool operator==(const Engagement&) const = default;
};

struct State {
  Realm realm;
  std::vector<Engagement> engagements;  // Finished ones stay until the next order.

  bool over() const { return realm.result.has_value(); }
  bool engaged(ForceId force) const;

  // Null if there is none of that number.
  const Engagement* engagement(int number) const;
  Engagement* engagement(int number) {
    return const_cast<Engagement*>(std::as_const(*this).engagement(number));
  }
  bool operator==(const State&) const = default;
};

struct Play {
  State& state;
  Dice& dice;
  Cues& cues;

  Realm& realm() const { return state.realm; }

  // To everyone, if no side is given.
  Cue& tell(Cue::Kind kind, Audience side, const std::string& text) const;

  // To the company's own side.
  Cue& tell_of(ForceId company, Cue::Kind kind, const std::string& deed) const;
};

}  // namespace othismos::campaign
