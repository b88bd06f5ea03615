#include "server/rules/heroes/gear.h"

namespace othismos {
namespace {

bool fits(const Ware& ware, GearSlot slot) {
  const auto* weapon = ware.as<Weapon>();
  switch (slot) {
    case wire::MELEE: return weapon && weapon->reach > 0;
    case wire::MISSILE: return weapon && weapon->range;
    case wire::ARMOUR: return ware.as<Armour>() != nullptr;
    case wire::SHIELD: return ware.as<Shield>() != nullptr;
    default: return false;
  }
}

bool needs_both_hands(const Ware* ware) {
  return ware && ware->as<Weapon>() && ware->as<Weapon>()->two_handed;
}

}  // namespace

const Ware* in_bag(const Hero& hero, std::string_view id) { return find(hero.bag, id); }

GearSlot shelf_of(const Ware& ware) {
  for (const GearSlot slot : worn_slots) {
    if (fits(ware, slot)) return slot;
  }
  return wire::IN_BAG;
}

std::vector<const Ware*> wares_of(const Hero& hero) {
  std::vector<const Ware*> wares = hero.bag;
  std::ranges::remove_copy(hero.gear, std::back_inserter(wares), nullptr);
  return wares;
}

bool owns(const Hero& hero, const Ware& ware) {
  return std::ranges::count(hero.bag, &ware) + std::ranges::count(hero.gear, &ware) >
         std::ranges::count(hero.lent, &ware);
}

Verdict check_owned(const Hero& hero, const Ware& ware) {
  if (owns(hero, ware)) return {};
  return refuse(Refusal::NOT_ALLOWED, "{} is only lent to {}.", ware.name, hero.name);
}

void use_up(Hero& hero, const Ware& ware) {
  hero.part_with(ware);
  if (has(hero.lent, &ware)) remove_one(hero.lent, &ware);
}

Verdict check_carried(const Hero& hero, std::string_view id) {
  if (in_bag(hero, id)) return {};
  return refuse(Refusal::NONE_LEFT, "That is not in {}'s bag.", hero.name);
}

Verdict check_room(const Content& content, const Hero& hero) {
  if (count(hero.bag) < content.rules.bag_size) return {};
  return refuse(Refusal::FULL, "{}'s bag is full.", hero.name);
}

Verdict check_class(const Content& content, const Hero& hero, const Ware& ware) {
  if (ware.classes.empty()) return {};
  const Class& trade = content.class_of(hero);
  if (has(ware.classes, &trade) || has(ware.classes, &content.base_class(trade.base))) return {};
  return refuse(Refusal::NOT_ALLOWED, "No {} may use that.", trade.id);
}

Verdict check_versus_item(const Content& content, const Hero& hero, const Ware& ware) {
  const auto most = content.rules.versus_items;
  if (!most || !ware.as<Power>()) return {};
  const auto items =
      std::ranges::count_if(hero.bag, [](const Ware* one) { return one->as<Power>() != nullptr; });
  if (items < *most && !has(hero.bag, &ware)) return {};
  return refuse(Refusal::FULL, "A hero takes {} item{} into versus, and no two alike.", *most,
                *most == 1 ? "" : "s");
}

Hero packed_for_versus(const Content& content, Hero hero) {
  for (const Ware* ware : std::exchange(hero.bag, {})) {
    if (!check_versus_item(content, hero, *ware)) hero.bag.push_back(ware);
  }
  return hero;
}

Verdict check_equip(const Content& content, const Hero& hero, const Ware& ware, GearSlot slot) {
  if (!fits(ware, slot)) return refuse(Refusal::NOT_ALLOWED, "{} doesn't go there.", ware.name);
  if (auto refusal = check_class(content, hero, ware)) return refusal;
  const bool clash = slot == wire::SHIELD ? std::ranges::any_of(hero.gear, needs_both_hands)
                                          : needs_both_hands(&ware) && hero.worn(wire::SHIELD);
  if (clash) return refuse(Refusal::NOT_ALLOWED, "A two-handed weapon rules out a shield.");
  return {};
}

std::vector<GearSlot> slots_for(const Content& content, const Hero& hero, const Ware& ware) {
  std::vector<GearSlot> slots;
  for (const GearSlot slot : worn_slots) {
    if (fits(ware, slot) && !check_equip(content, hero, ware, slot)) slots.push_back(slot);
  }
  return slots;
}

void equip(Hero& hero, const Ware& ware, GearSlot slot) {
  hero.part_with(ware);
  if (const Ware* old = std::exchange(hero.worn(slot), &ware)) hero.bag.push_back(old);
  if (auto old = hero.unknown.worn.extract(slot)) hero.unknown.bag.push_back(old.mapped());
}

void stow_misfits(const Content& content, Hero& hero) {
  const auto gear = std::exchange(hero.gear, {});
  for (int index = 0; index < count(gear); ++index) {
    if (!gear[index]) continue;
    if (check_equip(content, hero, *gear[index], worn_slots[index])) {
      hero.bag.push_back(gear[index]);
    } else {
      hero.gear[index] = gear[index];
    }
  }
}

Money worth_of_gear(const Hero& hero) {
  Money sum;
  for (const Ware* ware : wares_of(hero)) sum = sum + ware->price.value_or(Money{});
  return sum;
}

}  // namespace othismos
