// Everything that a content folder defines. Definitions point at each other, and states point at
// them, so a Content stays where it is built.
#pragma once

#include <map>

#include "server/rules/campaign/definitions.h"
#include "server/rules/heroes/hero.h"
#include "server/rules/map.h"
#include "server/rules/phalanx/definitions.h"
#include "server/rules/story/definitions.h"
#include "server/rules/talent.h"

namespace othismos {

// Null if there is none.
template <typename T>
const T* find(const ById<T>& all, std::string_view id) {
  const auto found = all.find(id);
  return found == all.end() ? nullptr : &found->second;
}

template <typename T>
const T* find(const std::vector<const T*>& some, std::string_view id) {
  const auto found = std::ranges::find(some, id, &T::id);
  return found == some.end() ? nullptr : *found;
}

// A versus party that has proved itself, for the hard AI to bring.
struct ProvenParty : Named {
  std::vector<Hero> heroes;
};

struct ReadyMade : Named {
  Hero hero;
  std::string rival;  // Its name on the second side, so that a mirror match reads clearly.
  Looks rival_looks;

  Hero hero_for(Side side) const {
    Hero one = hero;
    if (side == Side::second && !rival.empty()) one.name = rival;
    if (side == Side::second && rival_looks.chosen()) one.looks = rival_looks;
    return one;
  }
};

struct Tunables {
  int turn_cap = 0;
  int defend_bonus = 0;
  int downhill_percent = 0;
  std::array<int, 3> range_penalties{};
  int search_roll = 0;
  int least_agility = 0;
  std::array<int, 3> agility_penalties{};
  int speed_per_agility = 1;
  int load_per_strength = 0;
  int bag_size = 0;
  int intelligence_step = 1;
  int discount_per_reaction = 0;
  Weapon unarmed;
  int starting_level = 1;
  Scores versus_scores{};
  Money versus_purse;
  std::vector<const ReadyMade*> default_party;
  ByLevel<int> creature_to_hit;
  ByLevel<int> creature_save;
  // Each of the rest is off in a content that lacks it.
  std::vector<Edge> edges;  // Everyone's.
  int charge_steps = 0;
  std::optional<Throw> collision;
  std::optional<Affliction> after_magic;
  int versus_goal = 0;
  std::optional<int> versus_items;
  int draft_maps = 0;
  int draft_bans = 0;
};

template <typename T>
struct ByScore {
  std::array<T, highest_score - lowest_score + 1> values{};
  const T& operator[](int score) const { return values[score - lowest_score]; }
};

struct AbilityTables {
  struct Strength {
    int up_to = 0;
    int to_hit = 0;
    int damage = 0;
  };

  ByScore<int> strength_to_hit;
  ByScore<int> strength_damage;
  ByScore<int> dexterity_armour;
  ByScore<int> dexterity_missile;
  ByScore<int> health;
  ByScore<int> fighter_health;
  ByScore<int> wisdom_save;
  ByScore<int> charisma_reaction;
  ByScore<Slots> wisdom_slots;
  std::vector<Strength> exceptional_strength;
};

// A match with a guide beside it.
struct Lesson : Named {
  int order = 0;
  wire::MatchOptions options;
  std::vector<wire::Lesson::Step> steps;
};

struct Content {
  Content() = default;
  Content(const Content&) = delete;
  Content& operator=(const Content&) = delete;

  Tunables rules;
  AbilityTables abilities;
  ById<Class> classes;
  ById<Talent> talents;
  ById<Condition> conditions;
  ById<Terrain> terrains;
  ById<Spell> spells;
  ById<Ware> wares;
  ById<Trap> traps;
  ById<Creature> creatures;
  ById<ReadyMade> heroes;
  ById<ProvenParty> parties;
  ById<Map> maps;
  ById<skirmish::Script> scripts;

  phalanx::Tunables phalanx;
  ById<phalanx::Trait> traits;
  ById<phalanx::Ancillary> ancillaries;
  ById<phalanx::Bond> bonds;
  ById<phalanx::Feature> features;
  ById<phalanx::Ground> grounds;
  ById<phalanx::Grade> grades;
  ById<phalanx::City> cities;
  ById<phalanx::Puzzle> puzzles;

  campaign::Tunables campaign;
  ById<campaign::Site> sites;
  ById<campaign::Breed> breeds;
  ById<campaign::World> worlds;
  ById<campaign::Dungeon> dungeons;

  ById<Card> cards;
  ById<campaign::Town> towns;
  ById<campaign::Event> events;
  ById<campaign::Quest> quests;

  ById<Lesson> lessons;
  ById<Named> topics;  // The rules, in words, for the reference.

  const Class& base_class(HeroClass base) const { return classes.at(base_class_names.at(base)); }

  // A hero whose class is gone, or has another base now, is of its old base meanwhile.
  const Class& class_of(const Hero& hero) const {
    const Class* own = hero.class_id.empty() ? nullptr : find(classes, hero.class_id);
    return own && own->base == hero.hero_class ? *own : base_class(hero.hero_class);
  }
};

}  // namespace othismos
