#include "server/rules/heroes/sheet.h"

#include <fmt/core.h>

namespace othismos {
namespace {

std::string describe_arm(const Arm& arm, bool missile) {
  const Weapon& weapon = *arm.weapon;
  Throw damage = weapon.damage;
  damage.bonus += arm.damage;
  std::string text = fmt::format("{} {}", weapon.name, describe(damage));
  if (missile && weapon.range) text += fmt::format(", range {}", weapon.range->back());
  if (!missile && weapon.reach > 1) text += fmt::format(", reach {}", weapon.reach);
  return text;
}

void add_defences(const Defences& defences, wire::Sheet& sheet) {
  if (defences.needs_magic_weapon) sheet.add_traits("Only magic hurts it");
  if (defences.halves_missiles) sheet.add_traits("Half from missiles");
  if (defences.magic_resistance > 0) {
    sheet.add_traits(fmt::format("Resists magic {}%", defences.magic_resistance));
  }
  if (defences.regeneration > 0) {
    sheet.add_traits(fmt::format("Regenerates {}", defences.regeneration));
  }
  std::string immune;
  for (const Condition* condition : defences.immune) {
    immune += (immune.empty() ? "Can't be " : ", ") + condition->id;
  }
  if (!immune.empty()) sheet.add_traits(immune);
}

wire::Sheet sheet_with(const Figures& figures) {
  wire::Sheet sheet;
  sheet.set_max_health(figures.max_health);
  sheet.set_to_hit(figures.to_hit);
  sheet.set_save(figures.save);
  sheet.set_armour_class(figures.workings.armour_class.total());
  sheet.set_movement(figures.movement);
  sheet.set_agility(figures.agility);
  figures.workings.health.show(*sheet.mutable_health_terms());
  figures.workings.armour_class.show(*sheet.mutable_armour_terms());
  figures.workings.movement.show(*sheet.mutable_movement_terms());
  figures.workings.agility.show(*sheet.mutable_agility_terms());
  sheet.set_melee(describe_arm(figures.melee, false));
  if (figures.missile) sheet.set_missile(describe_arm(*figures.missile, true));

  add_ids(figures.talents, *sheet.mutable_talents());
  add_defences(figures.defences, sheet);
  if (figures.gait != Gait::walk) sheet.add_traits(figures.gait == Gait::fly ? "Flies" : "Swims");
  if (figures.blows % 2 == 1) {
    sheet.add_traits(fmt::format("{} blows in 2 turns", figures.blows));
  } else if (figures.blows > 2) {
    sheet.add_traits(fmt::format("{} blows", figures.blows / 2));
  }
  if (figures.backstab > 1) sheet.add_traits(fmt::format("Backstab ×{}", figures.backstab));
  if (const auto& rider = figures.melee.weapon->inflicts) {
    sheet.add_traits("Leaves foes " + rider->condition->id);
  }
  return sheet;
}

}  // namespace

std::optional<wire::Outfit> outfit_of(const Content& content, const Hero& hero) {
  if (!hero.looks.chosen()) return std::nullopt;
  const auto worn = [&](GearSlot slot) { return hero.worn(slot) ? hero.worn(slot)->id : ""; };
  wire::Outfit outfit;
  *outfit.mutable_looks() = to_wire(hero.looks);
  outfit.set_melee(worn(wire::MELEE));
  outfit.set_missile(worn(wire::MISSILE));
  outfit.set_armour(worn(wire::ARMOUR));
  outfit.set_shield(worn(wire::SHIELD));
  const Talents talents = talents_of(content, hero, level_of(content, hero));
  if (const Promotion* promotion = promotion_in(talents)) outfit.set_regalia(promotion->regalia);
  return outfit;
}

wire::Sheet sheet_of(const Content& content, const Hero& hero, const Figures& figures) {
  wire::Sheet sheet = sheet_with(figures);
  sheet.set_name(hero.name);
  const Promotion* promotion = promotion_in(figures.talents);
  sheet.set_art(promotion && !promotion->figure.empty() ? promotion->figure : hero.art);
  if (auto outfit = outfit_of(content, hero)) *sheet.mutable_outfit() = std::move(*outfit);
  sheet.set_title(fmt::format(
      "{}, level {}", promotion ? promotion->title : content.class_of(hero).name, figures.level));
  return sheet;
}

wire::Sheet sheet_of(const Creature& creature, const Figures& figures) {
  wire::Sheet sheet = sheet_with(figures);
  sheet.set_name(creature.name);
  sheet.set_art(creature.art);
  sheet.set_size(static_cast<int>(creature.size) - static_cast<int>(Size::medium));
  sheet.set_title(
      fmt::format("Level {}, {}", creature.level, size_names[static_cast<int>(creature.size)]));
  if (const auto& heads = creature.heads) {
    sheet.add_traits(fmt::format("A blow of {} takes a head", heads->severed_by));
    sheet.add_traits("Two grow back, unless fire sears it");
  }
  for (const Spell* spell : creature.spells) sheet.add_traits(spell->name);
  return sheet;
}

}  // namespace othismos
