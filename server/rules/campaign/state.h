// The whole truth about a campaign, with the battles that are being fought in it.
#pragma once

#include <variant>

#include "server/rules/campaign/annals.h"
#include "server/rules/cards/cards.h"
#include "server/rules/phalanx/state.h"
#include "server/rules/skirmish/state.h"
#include "server/rules/story/story.h"

namespace othismos::wire::v1 {

// The messages that a campaign's state holds, and so must compare.
template <typename Message>
  requires std::same_as<Message, DayOrder> || std::same_as<Message, Force> ||
           std::same_as<Message, CampaignResult>
bool operator==(const Message& a, const Message& b) {
  return a.SerializeAsString() == b.SerializeAsString();
}

}  // namespace othismos::wire::v1

namespace othismos::campaign {

using Command = wire::CampaignCommand;
using Cue = wire::CampaignCue;
using wire::DayOrder;

// Companies are numbered from 0, and pursuers on from this.
constexpr int most_companies = 8;
using ForceId = Id<struct ForceTag>;

constexpr int never = 1'000'000;

// A place, or a point that many leagues along a route from its first end.
struct Spot {
  int place = 0;
  std::optional<int> route;
  int along = 0;
  auto operator<=>(const Spot&) const = default;
};

// What every force has.
struct Body {
  Spot spot;
  int came_from = 0;
  int bound_for = 0;
  int arrival = 0;      // How late in the day it got there, in percent.
  bool beaten = false;  // It loses its next order.
  bool operator==(const Body&) const = default;
};

struct Companion {
  Hero hero;
  int wounds = 0;
  Slots spent{};
  bool dead = false;
  bool operator==(const Companion&) const = default;
};

// His ties number the men of his own levy.
struct Soldier {
  phalanx::Character who;
  int wounds = 0;
  int injuries = 0;
  bool operator==(const Soldier&) const = default;
};

struct Footprint {
  int place = 0;
  int day = 0;
  bool operator==(const Footprint&) const = default;
};

// A fixture, by its number at a place.
struct Stand {
  int place = 0;
  int fixture = 0;
  auto operator<=>(const Stand&) const = default;
};

// A game in a tavern. Until it is over it holds both sides' cards and stakes itself.
struct Wager {
  int number = 0;
  Stand tavern;
  Money stake;
  bool for_keeps = false;
  BySide<Cards> dealt;  // The company is the first side.
  cards::State game;
  bool operator==(const Wager&) const = default;
};

struct Company : Body {
  Side side = Side::first;
  Seat seat;
  std::vector<Companion> heroes;
  std::vector<Soldier> levy;
  std::optional<DayOrder> order;
  std::vector<Footprint> trail;  // The oldest first.
  bool rested = false;
  bool relic = false;
  bool out = false;  // Defeated, or conceded.
  Cards deck;
  Tile tile;  // In a town.
  std::optional<int> visiting;
  std::optional<Wager> wager;
  std::optional<DayOrder::Kind> conduct;  // How it spent the day, until the next dawn.
  bool conceded = false;
  Cards lent_cards;  // Those of its deck that it may play but not part with.

  std::string name() const { return heroes.front().hero.name + "'s company"; }
  // Null if it has none of that id.
  Companion* hero(int id);
  const Companion* hero(int id) const;
  // Of the living, if any are.
  const Hero& best_at(Ability ability) const;

  // The first who lives, if any does.
  const Hero& leader() const {
    const auto living = std::ranges::find(heroes, false, &Companion::dead);
    return (living != heroes.end() ? *living : heroes.front()).hero;
  }
  bool operator==(const Company&) const = default;
};

// Why a foe was met out of turn: an event set it on, or a company went up to its fixture.
struct Quarrel {
  const Event* cause = nullptr;
  const Event* sequel = nullptr;
  std::optional<int> fixture;
  bool operator==(const Quarrel&) const = default;
};

struct Pursuer : Body {
  const Breed* breed = nullptr;
  int wakes = never;  // The day from which it is on the map.
  int leg = 0;        // Of its patrol.
  std::optional<int> goal;
  std::optional<int> quarry;
  int halts = 0;  // Days for which it is held back.
  std::optional<Quarrel> quarrel;
  std::vector<const Breed*> joined;
  // What a hunter has brought back from its defeats.
  std::vector<const Condition*> grudges;
  std::vector<const Site*> haunts;
  bool operator==(const Pursuer&) const = default;
};

inline Pursuer in_lair(const Post& post, int wakes) {
  const int lair = post.patrol.front();
  return {{{lair}, lair, lair}, post.breed, wakes};
}

struct Knowledge {
  std::vector<int> routes;  // The hidden ones that it has found.
  std::map<int, wire::Force> sightings;
  Story story;
  std::vector<int> visited;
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
  std::uint32_t seed = 0;  // Of the lie of each place.
  Annals annals;

  const Tunables& rules() const { return content->campaign; }
  bool coop() const { return goal == wire::CampaignOptions::COOP; }
  const Place& place(int index) const { return world->places[index]; }
  const Site& site(const Spot& spot) const {
    return spot.route ? *world->routes[*spot.route].site : *place(spot.place).site;
  }

  // Null on a route, or where there is none.
  const Town* town(const Spot& spot) const { return spot.route ? nullptr : place(spot.place).town; }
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
  const Breed* breed = nullptr;  // Of the pursuer, whose number may since have gone to another.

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
