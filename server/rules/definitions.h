// The kinds of thing that content defines. docs/content.md gives the meaning of each field.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/rules/coins.h"
#include "server/rules/dice.h"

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
};

struct Affliction {
  const Condition* condition = nullptr;
  int turns = 0;
  bool operator==(const Affliction&) const = default;
};

struct Terrain : Named {
  std::string floor;
  std::array<std::optional<int>, 3> costs;
  bool blocks_sight = false;
  bool high = false;
  int cover = 0;
  int melee_percent = 100;
  int fire_percent = 100;
  int lightning_percent = 100;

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

struct Creature;

// What a spell or an item does.
struct Power {
  enum class Aim { self, ally, enemy, tile, empty };
  enum class Area { single, burst, line, cone };
  enum class Affects { all, allies, enemies };
  enum class Save { none, half, negates };

  Aim aim = Aim::self;
  int range = 0;
  Area area = Area::single;
  int size = 0;
  Affects affects = Affects::all;
  wire::Element element = wire::ELEMENT_NONE;
  std::optional<Throw> damage;
  std::optional<Throw> healing;
  std::optional<Affliction> inflicts;
  std::vector<const Condition*> cures;
  int push = 0;
  bool drains = false;
  bool teleports = false;
  const Creature* summons = nullptr;
  int reveals = 0;
  Save save = Save::none;
  bool mind = false;
  bool magic = true;

  bool hostile() const { return damage || push > 0 || (inflicts && inflicts->condition->harmful); }
  bool directed() const { return area == Area::line || area == Area::cone; }
};

struct Spell : Named {
  int level = 1;
  std::optional<HeroClass> hero_class;
  Power power;
};

// Anything that a hero can carry.
struct Ware : Named {
  std::optional<Money> price;
  int weight = 0;
  std::vector<HeroClass> classes;  // Empty: anyone.
  std::variant<Weapon, Armour, Shield, Power> use;

  template <typename Use>
  const Use* as() const {
    return std::get_if<Use>(&use);
  }
};

struct Trap : Named {
  std::optional<Throw> damage;
  std::optional<Affliction> inflicts;
};

struct Defences {
  int magic_resistance = 0;
  bool needs_magic_weapon = false;
  bool halves_missiles = false;
  int regeneration = 0;
  std::vector<const Condition*> immune;
  bool operator==(const Defences&) const = default;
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
};

struct Class : Named {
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
