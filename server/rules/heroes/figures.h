// A fighter's numbers, worked out from abilities, class and gear, or read off a creature.
#pragma once

#include "server/rules/heroes/talents.h"
#include "server/rules/sum.h"

namespace othismos {

// A weapon in someone's hand, with the wielder's bonuses and its own.
struct Arm {
  const Weapon* weapon = nullptr;
  int to_hit = 0;
  int damage = 0;
  bool operator==(const Arm&) const = default;
};

// How four of the figures come about.
struct Workings {
  Sum health;
  Sum armour_class;  // From the front.
  Sum movement;
  Sum agility;
  bool operator==(const Workings&) const = default;
};

struct Figures {
  int level = 1;
  int max_health = 1;
  int to_hit = 0;  // The roll that hits armour class 0.
  int save = 0;
  int mind_bonus = 0;
  int armour_class = 0;  // Before the two bonuses.
  int dexterity_bonus = 0;
  int shield_bonus = 0;
  int movement = 0;
  int agility = 0;
  int speed = 0;
  int blows = 2;  // In two turns.
  int backstab = 1;
  int potency = 0;  // Added to the roll that saves against its spells.
  int search_bonus = 0;
  Arm melee;
  std::optional<Arm> missile;
  Size size = Size::medium;
  Gait gait = Gait::walk;
  Defences defences;
  std::vector<const Spell*> spells;
  std::vector<Power> reshaped;  // For each of `spells`, if a talent reshapes any.
  Slots slots{};
  Talents talents;
  std::vector<const Edge*> edges;
  std::vector<const Edge*> auras;  // The edges that serve its allies.
  Workings workings;

  bool operator==(const Figures&) const = default;
};

Figures figures_of(const Content& content, const Hero& hero);
Figures figures_of(const Content& content, const Creature& creature);

int level_of(const Content& content, const Hero& hero);
// The choices of higher levels are undone.
Hero at_level(const Content& content, Hero hero, int level);

AbilityTables::Strength strength_of(const Content& content, const Hero& hero);
int intelligence_bonus(const Content& content, const Hero& hero);
int health_bonus(const Content& content, const Hero& hero);

int weight_of(const Ware& ware);
int movement_in(const Armour& armour);
int load_of(const Hero& hero);
int allowance_of(const Content& content, const Hero& hero);

}  // namespace othismos
