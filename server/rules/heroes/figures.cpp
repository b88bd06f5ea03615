#include "server/rules/heroes/figures.h"

namespace othismos {
namespace {

constexpr int unarmoured_class = 10;
constexpr int average_score = 10;
constexpr int slowest_rate = 6;
constexpr int fastest_rate = 12;
constexpr int between_rates = 3;

int speed_of(const Weapon& weapon, Size size) {
  constexpr std::array natural_speeds{0, 3, 3, 6, 9, 12};
  return weapon.speed.value_or(natural_speeds[static_cast<int>(size)]);
}

// Both weapons are held ready, so the slower sets the pace.
int speed_of(const Figures& figures) {
  const int melee = speed_of(*figures.melee.weapon, figures.size);
  if (!figures.missile) return melee;
  return std::max(melee, speed_of(*figures.missile->weapon, figures.size));
}

Arm arm_with(const Weapon& weapon, int to_hit = 0, int damage = 0) {
  return {&weapon, to_hit + weapon.enchantment, damage + weapon.enchantment};
}

template <typename Use>
const Use* worn_as(const Hero& hero, GearSlot slot) {
  return hero.worn(slot) != nullptr ? hero.worn(slot)->as<Use>() : nullptr;
}

Sum health_of(const Content& content, const Hero& hero, int level) {
  const int die = content.class_of(hero).health_die;
  const int bonus = health_bonus(content, hero);
  const int total = std::max(1, die + bonus) + (level - 1) * std::max(1, die / 2 + 1 + bonus);
  Sum health = Sum("first level", die).add("later levels", (level - 1) * (die / 2 + 1));
  return health.add("constitution", total - health.total());
}

Sum movement_of(const Content& content, const Hero& hero) {
  const auto* armour = worn_as<Armour>(hero, wire::ARMOUR);
  return Sum("unarmoured", fastest_rate)
      .add("armour", armour ? movement_in(*armour) - fastest_rate : 0)
      .add("overloaded", load_of(hero) > allowance_of(content, hero) ? -between_rates : 0);
}

// Given the armour class that no angle takes away.
void set_armour_class(Sum bare, Figures& figures) {
  figures.armour_class = bare.total();
  figures.workings.armour_class =
      bare.add("dexterity", -figures.dexterity_bonus).add("shield", -figures.shield_bonus);
}

void add_protection(const Content& content, const Hero& hero, Figures& figures) {
  const auto* armour = worn_as<Armour>(hero, wire::ARMOUR);
  const auto* shield = worn_as<Shield>(hero, wire::SHIELD);
  figures.shield_bonus = shield ? shield->bonus : 0;
  // Clumsiness is no bonus, so an attack from the rear doesn't take it away.
  const int dexterity = content.abilities.dexterity_armour[hero.score(Ability::dexterity)];
  figures.dexterity_bonus = std::max(0, dexterity);
  Sum bare = armour ? Sum("armour", armour->armour_class).add("enchantment", -armour->enchantment)
                    : Sum("unarmoured", unarmoured_class);
  set_armour_class(bare.add("clumsiness", -std::min(0, dexterity)), figures);
}

void add_arms(const Content& content, const Hero& hero, Figures& figures) {
  const auto strength = strength_of(content, hero);
  const auto* melee = worn_as<Weapon>(hero, wire::MELEE);
  figures.melee =
      arm_with(melee ? *melee : content.rules.unarmed, strength.to_hit, strength.damage);
  if (const auto* missile = worn_as<Weapon>(hero, wire::MISSILE)) {
    const int aim = content.abilities.dexterity_missile[hero.score(Ability::dexterity)];
    figures.missile = arm_with(*missile, aim);
  }
  figures.speed = speed_of(figures);
}

Sum agility_of(const Content& content, const Hero& hero, const Figures& figures) {
  const Tunables& rules = content.rules;
  const int rate = (std::max(figures.movement, slowest_rate) - slowest_rate) / between_rates;
  return Sum("dexterity", hero.score(Ability::dexterity))
      .add("class", content.class_of(hero).agility)
      .add("burden", -rules.agility_penalties[rate])
      .add("weapons", -(figures.speed / rules.speed_per_agility))
      .at_least(rules.least_agility);
}

int from_talents(const Figures& figures, int Talent::* field) {
  int sum = 0;
  for (const Talent* talent : figures.talents) sum += talent->*field;
  return sum;
}

void add_magic(const Content& content, const Hero& hero, Figures& figures) {
  const Class& trade = content.class_of(hero);
  const Class& base = content.base_class(trade.base);
  figures.slots = trade.slots[figures.level];
  if (trade.learned) figures.potency = intelligence_bonus(content, hero);
  if (trade.devout) {
    const Slots& extra = content.abilities.wisdom_slots[hero.score(Ability::wisdom)];
    for (int level = 0; level < top_spell_level; ++level) {
      if (figures.slots[level] > 0) figures.slots[level] += extra[level];
    }
  }
  for (int level = 1; level <= top_spell_level; ++level) {
    if (figures.slots[level - 1] == 0) continue;
    for (const auto& [id, spell] : content.spells) {
      const bool known = spell.hero_class == &trade || spell.hero_class == &base;
      if (known && spell.level == level) figures.spells.push_back(&spell);
    }
  }
}

// All that they give but health and movement. The spells must be known already.
void add_talents(Figures& figures) {
  figures.potency += from_talents(figures, &Talent::spell_force);
  bool reshapes = false;
  for (const Talent* talent : figures.talents) {
    reshapes = reshapes || talent->reshapes;
    for (const Edge& edge : talent->edges)
      (edge.allies_within > 0 ? figures.auras : figures.edges).push_back(&edge);
  }
  if (!reshapes) return;
  for (const Spell* spell : figures.spells)
    figures.reshaped.push_back(reshaped(*spell, figures.talents));
}

}  // namespace

Figures figures_of(const Content& content, const Hero& hero) {
  const Class& trade = content.class_of(hero);
  const int level = level_of(content, hero);
  Figures figures{.level = level,
                  .to_hit = trade.to_hit[level],
                  .save = trade.save[level],
                  .mind_bonus = content.abilities.wisdom_save[hero.score(Ability::wisdom)],
                  .blows = trade.blows[level],
                  .backstab = trade.backstab[level],
                  .search_bonus = intelligence_bonus(content, hero),
                  .talents = talents_of(content, hero, level)};
  Workings& workings = figures.workings;
  workings.health =
      health_of(content, hero, level).add("talents", from_talents(figures, &Talent::health));
  figures.max_health = workings.health.total();
  workings.movement = movement_of(content, hero);
  figures.movement = workings.movement.total();
  add_protection(content, hero, figures);
  add_arms(content, hero, figures);
  add_magic(content, hero, figures);
  workings.agility = agility_of(content, hero, figures);
  figures.agility = workings.agility.total();
  // Only now, since it is the burden alone that costs agility.
  figures.movement =
      workings.movement.add("talents", from_talents(figures, &Talent::movement)).total();
  add_talents(figures);
  return figures;
}

Figures figures_of(const Content& content, const Creature& creature) {
  Figures figures{.level = creature.level,
                  .max_health = creature.health,
                  .to_hit = content.rules.creature_to_hit[creature.level],
                  .save = content.rules.creature_save[creature.level],
                  .dexterity_bonus = creature.dexterity_bonus,
                  .shield_bonus = creature.shield_bonus,
                  .movement = creature.movement,
                  .agility = creature.agility,
                  .blows = 2 * creature.attacks,
                  .melee = arm_with(creature.melee),
                  .size = creature.size,
                  .gait = creature.gait,
                  .defences = creature.defences,
                  .spells = creature.spells,
                  .slots = creature.slots,
                  .talents = creature.talents};
  figures.max_health += from_talents(figures, &Talent::health);
  figures.movement += from_talents(figures, &Talent::movement);
  add_talents(figures);
  set_armour_class({"hide or armour", creature.armour_class}, figures);
  if (creature.missile) figures.missile = arm_with(*creature.missile);
  figures.speed = speed_of(figures);
  return figures;
}

int level_of(const Content& content, const Hero& hero) {
  const auto& begins_at = content.class_of(hero).experience;
  int level = 1;
  while (level < top_level && hero.experience >= begins_at[level + 1]) ++level;
  return level;
}

Hero at_level(const Content& content, Hero hero, int level) {
  hero.experience = content.class_of(hero).experience[level];
  std::erase_if(hero.talents, [&](const std::string& id) {
    const Talent* talent = find(content.talents, id);
    return talent && talent->level > level;
  });
  return hero;
}

AbilityTables::Strength strength_of(const Content& content, const Hero& hero) {
  const AbilityTables& tables = content.abilities;
  if (hero.percentile > 0) {
    for (const auto& row : tables.exceptional_strength) {
      if (hero.percentile <= row.up_to) return row;
    }
  }
  const int score = hero.score(Ability::strength);
  return {.to_hit = tables.strength_to_hit[score], .damage = tables.strength_damage[score]};
}

int intelligence_bonus(const Content& content, const Hero& hero) {
  return (hero.score(Ability::intelligence) - average_score) / content.rules.intelligence_step;
}

int health_bonus(const Content& content, const Hero& hero) {
  const AbilityTables& tables = content.abilities;
  const auto& table = content.class_of(hero).hardy ? tables.fighter_health : tables.health;
  return table[hero.score(Ability::constitution)];
}

int weight_of(const Ware& ware) {
  const auto* armour = ware.as<Armour>();
  return armour && armour->enchantment > 0 ? ware.weight / 2 : ware.weight;
}

int movement_in(const Armour& armour) {
  return std::min(fastest_rate, armour.movement + (armour.enchantment > 0 ? between_rates : 0));
}

int load_of(const Hero& hero) {
  int pounds = 0;
  for (const Ware* ware : hero.gear) pounds += ware ? weight_of(*ware) : 0;
  for (const Ware* ware : hero.bag) pounds += weight_of(*ware);
  return pounds;
}

int allowance_of(const Content& content, const Hero& hero) {
  return content.rules.load_per_strength * hero.score(Ability::strength);
}

}  // namespace othismos
