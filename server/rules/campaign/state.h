// The whole truth about a campaign, with the battles that are being fought in it.
#pragma once

#include <variant>

#include "server/rules/phalanx/state.h"
#include "server/rules/skirmish/state.h"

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

  std::string name() const { return heroes.front().hero.name + "'s company"; }
  bool operator==(const Company&) const = default;
};

struct Pursuer : Body {
  const Breed* breed = nullptr;
  int wakes = never;  // The day from which it is on the map.
  int leg = 0;        // Of its patrol.
  std::optional<int> goal;
  std::optional<int> quarry;
  bool operator==(const Pursuer&) const = default;
};

struct Knowledge {
  std::vector<int> routes;  // The hidden ones that it has found.
  std::map<int, wire::Force> sightings;
  bool operator==(const Knowledge&) const = default;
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

  const Tunables& rules() const { return content->campaign; }
  bool coop() const { return goal == wire::CampaignOptions::COOP; }
  const Place& place(int index) const { return world->places[index]; }
  const Site& site(const Spot& spot) const {
    return spot.route ? *world->routes[*spot.route].site : *place(spot.place).site;
  }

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

  bool operator==(const Realm&) const = default;
};

using Forces = std::vector<ForceId>;

struct Engagement {
  int number = 0;
  Spot spot;
  BySide<Forces> forces;  // By the battle's own sides. Pursuers take the second.
  std::variant<skirmish::State, phalanx::State> battle;

  bool over() const {
    return std::visit([](const auto& state) { return state.over(); }, battle);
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
