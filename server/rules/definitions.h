// The kinds of thing that content defines. docs/makers/content.md gives the meaning of each field.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/rules/coins.h"
#include "server/rules/power.h"

namespace othismos {

using wire::HeroClass;

constexpr int top_level = 10;
constexpr int top_spell_level = 5;

template <typename T>
struct ByLevel {
  std::array<T, top_level> values{};
  const T& operator[](int level) const { return values[level - 1]; }
};

// Casts, for each spell level.
using Slots = std::array<int, top_spell_level>;

enum class Size { tiny, small, medium, large, huge, gargantuan };
enum class Gait { walk, fly, swim };

inline constexpr std::array size_names{"tiny", "small", "medium", "large", "huge", "gargantuan"};
inline constexpr std::array gait_names{"walk", "fly", "swim"};

template <typename T>
using ById = std::map<std::string, T, std::less<>>;

struct Named {
  std::string id;
  std::string name;
  std::string text;
  std::string art;
};

void add_ids(const auto& definitions, wire::List<std::string>& ids) {
  for (const Named* one : definitions) *ids.Add() = one->id;
}

struct Condition : Named {
  enum class Guard { up, exposed, helpless };

  bool harmful = true;
  bool loses_turn = false;
  Guard guard = Guard::up;
  bool ends_on_harm = false;
  std::optional<Throw> damage;
  int to_hit = 0;
  int armour = 0;
  int initiative = 0;
  int movement_percent = 100;
  int agility_percent = 100;
  bool magic_weapon = false;
  bool fiery_weapon = false;
  int weapon_damage = 0;
  int magic_resistance = 0;  // It counts if it is more than its bearer's own.
  bool elusive = false;      // Only a neighbour can single its bearer out.
  bool ends_on_attack = false;
};

// What a trap, a fall or a fire does.
struct Harm {
  std::optional<Throw> damage;
  std::optional<Affliction> inflicts;
};

struct Class;
struct Talent;

struct Terrain : Named {
  std::string floor;
  std::array<std::optional<int>, 3> costs;
  bool blocks_sight = false;
  bool high = false;
  int cover = 0;
  int melee_percent = 100;
  int fire_percent = 100;
  int lightning_percent = 100;
  std::optional<Harm> plunge;  // To a unit that is driven into it, and can't enter.
  std::optional<Harm> hazard;  // To one that enters it, or begins a turn there.
  bool aflame = false;         // Its hazard is fire, which spreads as it dies.
  const Terrain* burns_to = nullptr;
  const Talent* deed = nullptr;
  int lasts = 0;                     // In turns of the battle. 0 is for ever.
  const Terrain* becomes = nullptr;  // When its deed is done, or its time is up.

  std::optional<int> cost(Gait gait) const { return costs[static_cast<int>(gait)]; }
};

struct Weapon {
  std::string name;
  Throw damage;
  Throw damage_large;
  std::optional<int> speed;
  int reach = 1;
  std::optional<std::array<int, 3>> range;
  int ammunition = 0;
  bool two_handed = false;
  int enchantment = 0;
  std::optional<Affliction> inflicts;
};

struct Armour {
  int armour_class = 0;
  int movement = 0;
  int enchantment = 0;
};

struct Shield {
  int bonus = 0;
};

struct Spell : Named {
  int level = 1;
  const Class* hero_class = nullptr;
  Power power;
};

// Anything that a hero can carry.
struct Ware : Named {
  std::optional<Money> price;
  int weight = 0;
  std::vector<const Class*> classes;  // Empty: anyone.
  std::variant<Weapon, Armour, Shield, Power> use;

  template <typename Use>
  const Use* as() const {
    return std::get_if<Use>(&use);
  }
};

struct Trap : Named {
  Harm harm;
};

struct Defences {
  int magic_resistance = 0;
  bool needs_magic_weapon = false;
  bool halves_missiles = false;
  int regeneration = 0;
  std::vector<const Condition*> immune;
  bool operator==(const Defences&) const = default;
};

// A creature with these strikes once with each.
struct Heads {
  int start = 0;
  int most = 0;
  int severed_by = 0;  // The damage of one blow.
  int regrowth = 0;    // The health that comes back with each stump.
};

struct Creature : Named {
  Size size = Size::medium;
  Gait gait = Gait::walk;
  int level = 1;
  int health = 1;
  int armour_class = 0;
  int dexterity_bonus = 0;
  int shield_bonus = 0;
  int movement = 0;
  int agility = 0;
  int attacks = 1;
  int morale = 0;
  int experience = 0;
  Money loot;
  Weapon melee;
  std::optional<Weapon> missile;
  Defences defences;
  std::vector<const Spell*> spells;
  Slots slots{};
  int span = 1;
  std::optional<Heads> heads;
  std::vector<const Talent*> talents;
};

// In the order of HeroClass.
inline constexpr std::array base_class_names{"fighter", "cleric", "mage", "thief"};

struct Class : Named {
  HeroClass base = wire::FIGHTER;
  bool hardy = false;    // Constitution gives it a fighter's health.
  bool learned = false;  // Intelligence adds to the force of its spells.
  bool devout = false;   // Wisdom adds to its slots.
  int health_die = 0;
  Throw gold;
  int agility = 0;
  ByLevel<int> to_hit;
  ByLevel<int> save;
  ByLevel<int> experience;
  ByLevel<int> blows;
  ByLevel<int> backstab;
  ByLevel<Slots> slots;
};

}  // namespace othismos
