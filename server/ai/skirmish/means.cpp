#include "server/ai/skirmish/means.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/conditions.h"

namespace othismos::skirmish {
namespace {

// A power that rides on a blow does no more than the weapon can.
bool hurts_as_magic(const Power& power) {
  const auto anoints = [](const auto* effect) {
    return effect && effect->affliction.condition->magic_weapon;
  };
  return (power.effect<does::Damage>() && !power.strike) ||
         anoints(power.effect<does::Inflict>()) || anoints(power.effect<does::Gain>());
}

bool has_magic_in_hand(const Unit& unit) {
  const Figures& figures = unit.figures();
  return is_magic(*figures.melee.weapon, unit) ||
         (ammunition_of(unit) > 0 && is_magic(*figures.missile.value().weapon, unit));
}

bool has_magic_to_work(const Unit& unit) {
  const auto spell_does = [&](const Spell* spell) {
    return unit.slots[spell->level - 1] > 0 && hurts_as_magic(spell->power);
  };
  const auto deed_does = [&](const Talent* talent) {
    const bool used_up = talent->recharge == Talent::whole_battle && !recharged(unit, *talent);
    return talent->is_deed() && !used_up && hurts_as_magic(talent->power.value());
  };
  return std::ranges::any_of(unit.figures().spells, spell_does) ||
         std::ranges::any_of(unit.figures().talents, deed_does);
}

bool has_magic_in_bag(const Content& content, const Hero& hero) {
  return std::ranges::any_of(hero.bag, [&](const Ware* ware) {
    const auto* power = ware->as<Power>();
    const auto* weapon = ware->as<Weapon>();
    return ((power && hurts_as_magic(*power)) || (weapon && weapon->enchantment > 0)) &&
           !check_class(content, hero, *ware);
  });
}

}  // namespace

bool out_of_means(const Mind& mind) {
  const auto is_mortal_foe = [&](const Unit& unit) {
    return mind.is_foe(unit) && !unit.routed && !unit.figures().defences.needs_magic_weapon;
  };
  const auto is_friend_with_magic = [&](const Unit& unit) {
    return unit.standing() && !mind.is_foe(unit) &&
           (has_magic_in_hand(unit) || has_magic_to_work(unit) ||
            (unit.hero() && has_magic_in_bag(mind.state.content(), *unit.hero())));
  };
  return std::ranges::none_of(mind.state.units, is_mortal_foe) &&
         std::ranges::none_of(mind.state.units, is_friend_with_magic);
}

}  // namespace othismos::skirmish
