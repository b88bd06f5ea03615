#include "server/rules/skirmish/glossary.h"

#include <fmt/format.h>

#include "server/rules/heroes/figures.h"

namespace othismos::skirmish {
namespace {

// Phrases, to be set out in one line.
class Phrases {
 public:
  template <typename... Args>
  void add(fmt::format_string<Args...> phrase, Args&&... args) {
    phrases_.push_back(fmt::format(phrase, std::forward<Args>(args)...));
  }
  std::string line(std::string_view between = " · ") const {
    return fmt::to_string(fmt::join(phrases_, between));
  }

 private:
  std::vector<std::string> phrases_;
};

void tell(const Affliction& affliction, Phrases& line) {
  if (affliction.turns >= longest_affliction) return line.add("{}", affliction.condition->id);
  line.add("{} {} turn{}", affliction.condition->id, affliction.turns,
           affliction.turns == 1 ? "" : "s");
}

void tell(const does::Damage& effect, Phrases& line) {
  line.add("{} {}", describe(effect.dice), effect.drains ? "drained" : "damage");
}
void tell(const does::Heal& effect, Phrases& line) { line.add("heals {}", describe(effect.dice)); }
void tell(const does::Cure&, Phrases& line) { line.add("cures"); }
void tell(const does::Inflict& effect, Phrases& line) { tell(effect.affliction, line); }
void tell(const does::Drive& effect, Phrases& line) {
  line.add("{} {}", effect.tiles < 0 ? "pulls" : "pushes", std::abs(effect.tiles));
}
void tell(const does::Swap&, Phrases& line) { line.add("swaps places"); }
void tell(const does::Gain& effect, Phrases& line) {
  line.add("leaves its user {}", effect.affliction.condition->id);
}
void tell(const does::Reveal& effect, Phrases& line) {
  line.add("reveals within {}", effect.radius);
}
void tell(const does::Teleport&, Phrases& line) { line.add("teleports"); }
void tell(const does::Summon& effect, Phrases& line) {
  line.add("summons {}", effect.creature->name);
}
void tell(const does::Lay& effect, Phrases& line) { line.add("sets {}", effect.trap->name); }
void tell(const does::Work&, Phrases&) {}

constexpr std::array arms_words{"", "melee ", "missile "};

void tell_effects(const Power& power, Phrases& line) {
  if (const auto& strike = power.strike) {
    line.add("{}blow{}{}", arms_words[static_cast<int>(strike->arms)],
             strike->to_hit != 0 ? fmt::format(" at {:+}", strike->to_hit) : "",
             strike->damage != 0 ? fmt::format(", {:+} damage", strike->damage) : "");
  }
  const auto told = [&](const auto& effect) { tell(effect, line); };
  for (const Power::Touch& effect : power.touches) std::visit(told, effect);
  for (const Power::Sequel& effect : power.sequels) std::visit(told, effect);
}

void tell(const Power& power, Phrases& line) {
  constexpr std::array areas{"", "burst", "line", "cone"};
  tell_effects(power, line);
  const bool as_far_as_weapon = power.strike && power.area == Power::Area::single;
  if (power.range > 0 && !power.directed() && !as_far_as_weapon) line.add("range {}", power.range);
  if (power.area != Power::Area::single) {
    line.add("{} {}", areas[static_cast<int>(power.area)], power.size);
  }
  if (power.save != Power::Save::none) {
    line.add("save {}", power.save == Power::Save::half ? "halves" : "negates");
  }
}

void tell(const Harm& harm, Phrases& line) {
  if (harm.damage) line.add("{} damage", describe(*harm.damage));
  if (harm.inflicts) tell(*harm.inflicts, line);
}

void tell(const Weapon& weapon, Phrases& line) {
  line.add("{}, {} to large", describe(weapon.damage), describe(weapon.damage_large));
  if (weapon.enchantment > 0) line.add("magic +{}", weapon.enchantment);
  if (weapon.speed) line.add("speed {}", *weapon.speed);
  if (weapon.reach > 1) line.add("reach {}", weapon.reach);
  if (weapon.range)
    line.add("range {}, {} shots", fmt::join(*weapon.range, "/"), weapon.ammunition);
  if (weapon.two_handed) line.add("two hands");
  if (weapon.inflicts) tell(*weapon.inflicts, line);
}

void tell(const Armour& armour, Phrases& line) {
  line.add("armour class {}", armour.armour_class - armour.enchantment);
  line.add("movement {}", movement_in(armour));
}

void tell(const Shield& shield, Phrases& line) { line.add("armour class {:+}", -shield.bonus); }

void tell(const Ware& ware, Phrases& line) {
  std::visit([&](const auto& use) { tell(use, line); }, ware.use);
  if (weight_of(ware) > 0) line.add("{} lb", weight_of(ware));
}

void tell(const Spell& spell, Phrases& line) {
  line.add("Level {}", spell.level);
  tell(spell.power, line);
}

void tell(const Condition& condition, Phrases& line) {
  if (condition.damage) line.add("{} damage a turn", describe(*condition.damage));
}

void tell(const Terrain& terrain, Phrases& line) {
  if (const auto cost = terrain.cost(Gait::walk)) {
    line.add("{} to enter", *cost);
  } else {
    line.add("no way on foot");
  }
  if (terrain.blocks_sight) line.add("blocks sight");
  if (terrain.high) line.add("high ground");
  if (terrain.cover > 0) line.add("cover {}", terrain.cover);
  if (terrain.melee_percent != 100) line.add("melee {:+}%", terrain.melee_percent - 100);
  if (terrain.fire_percent != 100) line.add("fire {:+}%", terrain.fire_percent - 100);
  if (terrain.lightning_percent != 100)
    line.add("lightning {:+}%", terrain.lightning_percent - 100);
  if (terrain.plunge) line.add("a fall: {}", line_of(*terrain.plunge));
  if (terrain.hazard) tell(*terrain.hazard, line);
  if (terrain.burns_to) line.add("burns");
  if (terrain.deed) line.add("from beside it: {}", terrain.deed->name);
}

void tell(const Creature& creature, Phrases& line) {
  line.add("Level {}", creature.level);
  line.add("health {}", creature.health);
  line.add("armour class {}", creature.armour_class);
  line.add("move {}", creature.movement);
  line.add("agility {}", creature.agility);
  for (const Talent* talent : creature.talents) line.add("{}", talent->name);
}

void tell(const Edge& edge, Phrases& line) {
  Phrases gains;
  if (edge.to_hit != 0) gains.add("{:+} to hit", edge.to_hit);
  if (edge.damage != 0) gains.add("{:+} damage", edge.damage);
  if (edge.range != 0) gains.add("{:+} range", edge.range);
  if (edge.armour != 0) gains.add("armour class {:+}", -edge.armour);
  if (edge.harm_percent != 100) gains.add("takes {}%", edge.harm_percent);
  line.add("{}{}{}{}{}", arms_words[static_cast<int>(edge.arms)], gains.line(", "),
           edge.allies_within > 0 ? fmt::format(" for allies within {}", edge.allies_within) : "",
           edge.when == Circumstance::always ? "" : " ", words_for(edge.when));
}

void tell(const Reshaping& change, Phrases& line) {
  constexpr std::array kinds{"spells", "damaging spells", "healing spells"};
  Phrases gains;
  if (change.range != 0) gains.add("{:+} range", change.range);
  if (change.size != 0) gains.add("{:+} size", change.size);
  if (change.damage != 0) gains.add("{:+} damage", change.damage);
  if (change.push != 0) gains.add("push {}", change.push);
  if (change.spares_allies) gains.add("spare allies");
  if (change.inflicts) tell(*change.inflicts, gains);
  line.add("{}{}: {}", kinds[static_cast<int>(change.spells)],
           change.element == wire::ELEMENT_NONE
               ? ""
               : fmt::format(" of {}", element_names[change.element]),
           gains.line(", "));
}

void tell_of_use(const Talent& talent, Phrases& line) {
  constexpr std::array occasions{"Action",
                                 "On a hit",
                                 "On felling a foe",
                                 "After a spell",
                                 "When missed",
                                 "When hit",
                                 "At half health",
                                 "When a foe comes",
                                 "When an ally hits",
                                 "When an ally is hit",
                                 "As the turn begins",
                                 "As the turn ends"};
  line.add("{}{}{}", talent.quick ? "Quick" : occasions[static_cast<int>(talent.on)],
           talent.when == Circumstance::always ? "" : ", ", words_for(talent.when));
  if (talent.warns) line.add("a turn's warning");
  tell(talent.power.value(), line);
  if (talent.recharge == Talent::whole_battle) {
    line.add("once a battle");
  } else if (talent.recharge > 1) {
    line.add("every {} turns", talent.recharge);
  }
}

void tell(const Talent& talent, Phrases& line) {
  if (talent.power) tell_of_use(talent, line);
  for (const Edge& edge : talent.edges) tell(edge, line);
  if (talent.reshapes) tell(*talent.reshapes, line);
  if (talent.health != 0) line.add("{:+} health", talent.health);
  if (talent.movement != 0) line.add("{:+} movement", talent.movement);
  if (talent.spell_force != 0) line.add("{:+} spell force", talent.spell_force);
}

std::string in_a_line(const auto& definition, std::string_view between = " · ") {
  Phrases line;
  tell(definition, line);
  return line.line(between);
}

}  // namespace

std::string line_of(const Condition& condition) { return in_a_line(condition); }
std::string line_of(const Creature& creature) { return in_a_line(creature); }
std::string line_of(const Harm& harm) { return in_a_line(harm, ", "); }
std::string line_of(const Spell& spell) { return in_a_line(spell); }
std::string line_of(const Talent& talent) { return in_a_line(talent); }
std::string line_of(const Terrain& terrain) { return in_a_line(terrain); }
std::string line_of(const Trap& trap) { return in_a_line(trap.harm); }
std::string line_of(const Ware& ware) { return in_a_line(ware); }

std::string effects_of(const Power& power) {
  Phrases line;
  tell_effects(power, line);
  return line.line(", ");
}

std::string note_of(const Edge& edge, bool defends) {
  const int to_hit = defends ? -edge.armour : edge.to_hit;
  std::string note = edge.name;
  if (to_hit != 0) note.append(to_hit > 0 ? " +" : " −").append(std::to_string(std::abs(to_hit)));
  if (!defends && edge.damage != 0)
    note += fmt::format("{} {:+} damage", to_hit != 0 ? "," : "", edge.damage);
  return note;
}

std::string_view words_for(Circumstance when) {
  constexpr std::array<std::string_view, circumstance_names.size()> words{
      "",
      "while defending",
      "before moving",
      "on a charge",
      "at half health or less",
      "in cover",
      "next to an ally",
      "from higher ground",
      "with no other foe at hand",
      "from the flank or rear",
      "against a foe in front",
      "against a foe behind",
      "if an ally is next to the foe",
      "if the foe stands alone",
      "against an afflicted foe",
      "against a foe at half health or less"};
  return words[static_cast<int>(when)];
}

}  // namespace othismos::skirmish
