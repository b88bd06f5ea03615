#pragma once

#include <map>

#include "server/rules/definitions.h"
#include "server/rules/heroes/looks.h"
#include "server/rules/values.h"

namespace othismos {

using wire::GearSlot;

enum class Ability { strength, intelligence, wisdom, dexterity, constitution, charisma };
inline constexpr std::array ability_names{"strength",  "intelligence", "wisdom",
                                          "dexterity", "constitution", "charisma"};

inline constexpr std::array hero_classes{wire::FIGHTER, wire::CLERIC, wire::MAGE, wire::THIEF};
inline constexpr std::array worn_slots{wire::MELEE, wire::MISSILE, wire::ARMOUR, wire::SHIELD};
constexpr int lowest_score = 3;
constexpr int highest_score = 18;

using Scores = std::array<int, 6>;
using HeroId = Id<struct HeroTag>;

// The ids of a hero's wares that the content does not define. They do nothing and take no room, but
// are stored with the hero, so that they are back when the content has them again.
struct UnknownWares {
  std::map<GearSlot, std::string> worn;  // Only in slots that are otherwise empty.
  std::vector<std::string> bag;
  bool operator==(const UnknownWares&) const = default;
};

struct Hero {
  HeroId id;
  std::string name;
  std::string art;
  HeroClass hero_class = wire::FIGHTER;
  Scores scores{};
  int percentile = 0;  // 1-100 at strength 18, and otherwise 0.
  int experience = 0;
  Purse purse;
  std::array<const Ware*, worn_slots.size()> gear{};
  std::vector<const Ware*> bag;
  UnknownWares unknown;
  std::vector<const Ware*>
      lent;  // Those of its wares, worn or not, that it may use but not pass on.
  Looks looks;
  std::string class_id;              // Of a class that is based on `hero_class`; or empty.
  std::vector<std::string> talents;  // Ids, so that they outlive a change of content.

  int score(Ability ability) const { return scores[static_cast<int>(ability)]; }
  const Ware*& worn(GearSlot slot) { return gear[slot - wire::MELEE]; }
  const Ware* worn(GearSlot slot) const { return gear[slot - wire::MELEE]; }

  void take_up(const Class& trade) {
    hero_class = trade.base;
    class_id = has(base_class_names, trade.id) ? "" : trade.id;
  }

  // Takes one out of the bag, which must hold it.
  void part_with(const Ware& ware) { remove_one(bag, &ware); }

  bool operator==(const Hero&) const = default;
};

}  // namespace othismos
