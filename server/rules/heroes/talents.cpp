#include "server/rules/heroes/talents.h"

#include "server/rules/heroes/figures.h"

namespace othismos {
namespace {

Talents talents_of_class(const Content& content, const Class& trade, int level) {
  Talents talents;
  for (const auto& [id, talent] : content.talents) {
    if (talent.hero_class == &trade && talent.level == level) talents.push_back(&talent);
  }
  return talents;
}

bool is_on_offer(const Content& content, const Hero& hero, const Talent& talent) {
  return talent.hero_class == &content.class_of(hero) ||
         has(talents_on_offer(content, hero, talent.level), &talent);
}

bool suits(const Reshaping& change, const Power& power) {
  if (change.element != wire::ELEMENT_NONE && change.element != power.element) return false;
  switch (change.spells) {
    case Reshaping::Spells::damaging: return power.effect<does::Damage>() != nullptr;
    case Reshaping::Spells::healing: return power.effect<does::Heal>() != nullptr;
    case Reshaping::Spells::all: break;
  }
  return true;
}

void reshape(const Reshaping& change, Power& power) {
  if (power.range > 0 && !power.directed()) power.range += change.range;
  if (power.area != Power::Area::single) power.size += change.size;
  if (change.spares_allies && power.hostile()) power.affects = Power::Affects::enemies;
  for (Power::Touch& touch : power.touches) {
    if (auto* damage = std::get_if<does::Damage>(&touch)) damage->dice.bonus += change.damage;
  }
  if (change.inflicts && !power.effect<does::Inflict>())
    power.touches.emplace_back(does::Inflict{*change.inflicts});
  if (change.push > 0 && !power.effect<does::Drive>())
    power.touches.emplace_back(does::Drive{change.push});
}

}  // namespace

Talents talents_on_offer(const Content& content, const Hero& hero, int level) {
  Talents own = talents_of_class(content, content.class_of(hero), level);
  if (!own.empty()) return own;
  return talents_of_class(content, content.base_class(hero.hero_class), level);
}

const Talent* talent_at(const Content& content, const Hero& hero, int level) {
  const Talents talents = talents_of(content, hero, level);
  return !talents.empty() && talents.back()->level == level ? talents.back() : nullptr;
}

Talents talents_of(const Content& content, const Hero& hero, int level) {
  Talents talents;
  for (const std::string& id : hero.talents) {
    const Talent* talent = find(content.talents, id);
    if (!talent || talent->level > level || !is_on_offer(content, hero, *talent)) continue;
    // A change of content may have put two on one level.
    if (std::ranges::count(talents, talent->level, &Talent::level) == 0) talents.push_back(talent);
  }
  std::ranges::sort(talents, {}, &Talent::level);
  return talents;
}

std::vector<int> choices_waiting(const Content& content, const Hero& hero) {
  const int reached = level_of(content, hero);
  const Talents known = talents_of(content, hero, reached);
  std::vector<int> levels;
  for (int level = 1; level <= reached; ++level) {
    const bool chosen = std::ranges::count(known, level, &Talent::level) > 0;
    if (!chosen && !talents_on_offer(content, hero, level).empty()) levels.push_back(level);
  }
  return levels;
}

Verdict check_choice_at(const Content& content, wire::PartyKind kind, const Hero& hero, int level) {
  if (kind == wire::VERSUS_PARTY) return {};
  if (level > level_of(content, hero))
    return refuse(Refusal::WRONG_TIME, "{} has yet to reach level {}.", hero.name, level);
  if (const Talent* chosen = talent_at(content, hero, level))
    return refuse(Refusal::NOT_ALLOWED, "{} has learnt {}.", hero.name, chosen->name);
  return {};
}

Verdict learn(const Content& content, wire::PartyKind kind, Hero& hero, std::string_view id) {
  const Talent* talent = find(content.talents, id);
  if (!talent || !is_on_offer(content, hero, *talent))
    return refuse(Refusal::NOT_FOUND, "No {} has such a talent.", content.class_of(hero).id);
  if (auto refusal = check_choice_at(content, kind, hero, talent->level)) return refusal;
  for (const Talent* rival : talents_on_offer(content, hero, talent->level))
    std::erase(hero.talents, rival->id);
  hero.talents.push_back(talent->id);
  return {};
}

const Promotion* promotion_in(const Talents& talents) {
  const Promotion* latest = nullptr;
  for (const Talent* talent : talents) {
    if (talent->promotes) latest = &*talent->promotes;
  }
  return latest;
}

Power reshaped(const Spell& spell, const Talents& talents) {
  Power power = spell.power;
  for (const Talent* talent : talents) {
    if (talent->reshapes && suits(*talent->reshapes, power)) reshape(*talent->reshapes, power);
  }
  return power;
}

}  // namespace othismos
