#include "server/rules/heroes/comparison.h"

#include <fmt/format.h>

#include "server/rules/heroes/figures.h"
#include "server/rules/heroes/gear.h"

namespace othismos {
namespace {

// One figure of a hero, as it is shown, and what it counts for in choosing gear.
struct Measure {
  const char* name;
  std::string shown;
  int merit;
};

std::vector<Measure> measures_of(const Figures& figures, GearSlot slot) {
  const auto plain = [](const char* name, int value, int weight) {
    return Measure{name, std::to_string(value), value * weight};
  };
  const Arm arm = slot == wire::MISSILE ? figures.missile.value_or(Arm{}) : figures.melee;
  Throw damage = arm.weapon ? arm.weapon->damage : Throw{};
  damage.bonus += arm.damage;
  const Weapon none;
  const Weapon& weapon = arm.weapon ? *arm.weapon : none;
  return {{"damage", arm.weapon ? describe(damage) : "none", 3 * (damage.least() + damage.most())},
          plain("to hit", arm.to_hit, 4),
          slot == wire::MISSILE ? plain("range", weapon.range ? weapon.range->back() : 0, 2)
                                : plain("reach", weapon.reach, 5),
          plain("armour class",
                figures.armour_class - figures.dexterity_bonus - figures.shield_bonus, -7),
          plain("move", figures.movement, 1),
          plain("agility", figures.agility, 5)};
}

}  // namespace

std::optional<Comparison> compare_with_worn(const Content& content, const Hero& hero,
                                            const Ware& ware) {
  const GearSlot slot = shelf_of(ware);
  if (slot == wire::IN_BAG || check_equip(content, hero, ware, slot)) return std::nullopt;
  Hero changed = hero;
  // The load must be as it would be: the ware counts once, and what it replaces goes in the bag.
  if (!has(changed.bag, &ware)) changed.bag.push_back(&ware);
  equip(changed, ware, slot);
  const std::vector<Measure> before = measures_of(figures_of(content, hero), slot);
  const std::vector<Measure> after = measures_of(figures_of(content, changed), slot);

  Comparison comparison{slot};
  std::vector<std::string> changes;
  for (int index = 0; index < count(before); ++index) {
    const auto& [name, shown, merit] = before[index];
    comparison.gain += after[index].merit - merit;
    if (shown != after[index].shown)
      changes.push_back(fmt::format("{} {} → {}", name, shown, after[index].shown));
  }
  comparison.text = changes.empty() ? "no different" : fmt::to_string(fmt::join(changes, " · "));
  return comparison;
}

}  // namespace othismos
