// Those who move on a campaign's map: companies and pursuers.
#pragma once

#include "server/rules/cards/cards.h"
#include "server/rules/phalanx/state.h"

namespace othismos::wire::v1 {

// The messages that a campaign's state holds, and so must compare.
template <typename Message>
  requires std::same_as<Message, DayOrder> || std::same_as<Message, Force> ||
           std::same_as<Message, CampaignResult> || std::same_as<Message, Track>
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
  std::vector<const Condition*> scars;
  bool benched = false;  // The skirmish that its company is in had no room for it.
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

// A company's tricks on the other side.
struct Wiles {
  int ready_on = 0;
  std::optional<Body> decoy;
  int decoys_goal = 0;
  bool guise = false;  // The enemy knows it by its second number, and its decoy by its own.
  std::optional<wire::Track> false_track;
  bool operator==(const Wiles&) const = default;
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
  const Town* indoors = nullptr;
  int laid_up = 0;  // Days that it loses, after the one that a defeat costs.
  Wiles wiles;

  std::string name() const { return heroes.front().hero.name + "'s company"; }
  bool wiped_out() const { return std::ranges::all_of(heroes, &Companion::dead); }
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

// Why a foe was met out of turn: an event set it on, a company went up to its fixture, or it is a
// feature of a dungeon.
struct Quarrel {
  const Event* cause = nullptr;
  const Event* sequel = nullptr;
  std::optional<int> fixture;
  std::optional<int> feature;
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
  int defeats = 0;
  bool operator==(const Pursuer&) const = default;
};

inline Pursuer in_lair(const Post& post, int wakes) {
  const int lair = post.patrol.front();
  return {{{lair}, lair, lair}, post.breed, wakes};
}

}  // namespace othismos::campaign
