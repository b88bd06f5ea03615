#include "server/rules/library.h"

#include <fmt/format.h>

#include "server/rules/campaign/campaign.h"
#include "server/rules/cards/cards.h"
#include "server/rules/heroes/figures.h"
#include "server/rules/phalanx/glossary.h"
#include "server/rules/phalanx/puzzle.h"

namespace othismos {
namespace {

// Phrases, to be set out in one line.
class Phrases {
 public:
  template <typename... Args>
  void add(fmt::format_string<Args...> phrase, Args&&... args) {
    phrases_.push_back(fmt::format(phrase, std::forward<Args>(args)...));
  }
  std::string line() const { return fmt::to_string(fmt::join(phrases_, " · ")); }

 private:
  std::vector<std::string> phrases_;
};

void tell(const Affliction& affliction, Phrases& line) {
  line.add("{} {} turn{}", affliction.condition->id, affliction.turns,
           affliction.turns == 1 ? "" : "s");
}

void tell(const Power& power, Phrases& line) {
  constexpr std::array areas{"", "burst", "line", "cone"};
  if (power.damage) line.add("{} damage", describe(*power.damage));
  if (power.healing) line.add("heals {}", describe(*power.healing));
  if (power.inflicts) tell(*power.inflicts, line);
  if (power.push > 0) line.add("pushes {}", power.push);
  if (power.summons) line.add("summons {}", power.summons->name);
  if (power.reveals > 0) line.add("reveals within {}", power.reveals);
  if (power.range > 0 && !power.directed()) line.add("range {}", power.range);
  if (power.area != Power::Area::single) {
    line.add("{} {}", areas[static_cast<int>(power.area)], power.size);
  }
  if (power.save != Power::Save::none) {
    line.add("save {}", power.save == Power::Save::half ? "halves" : "negates");
  }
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

void tell(const Trap& trap, Phrases& line) {
  if (trap.damage) line.add("{} damage", describe(*trap.damage));
  if (trap.inflicts) tell(*trap.inflicts, line);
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
}

void tell(const Creature& creature, Phrases& line) {
  line.add("Level {}", creature.level);
  line.add("health {}", creature.health);
  line.add("armour class {}", creature.armour_class);
  line.add("move {}", creature.movement);
  line.add("agility {}", creature.agility);
}

void tell(const Named&, Phrases&) {}

template <typename Definition>
std::vector<const Definition*> in_order(const ById<Definition>& all) {
  std::vector<const Definition*> list;
  list.reserve(all.size());
  for (const auto& [id, one] : all) list.push_back(&one);
  std::ranges::stable_sort(list, {}, &Definition::order);
  return list;
}

void add_lessons(const Content& content, wire::Library& library) {
  for (const Lesson* lesson : in_order(content.lessons)) {
    wire::Lesson& shown = *library.add_lessons();
    shown.set_id(lesson->id);
    shown.set_name(lesson->name);
    shown.set_text(lesson->text);
    shown.set_art(lesson->art);
    *shown.mutable_options() = lesson->options;
    shown.mutable_steps()->Add(lesson->steps.begin(), lesson->steps.end());
  }
}

template <typename Definition>
std::string line_for(const Definition& definition) {
  if constexpr (requires { phalanx::figures_of(definition); }) {
    return phalanx::figures_of(definition);
  } else {
    Phrases line;
    tell(definition, line);
    return line.line();
  }
}

template <typename Definition>
void add_entries(const ById<Definition>& all, wire::Glossary::Kind kind, wire::Glossary& glossary) {
  for (const auto& [id, definition] : all) {
    auto& entry = *glossary.add_entries();
    entry.set_kind(kind);
    entry.set_id(id);
    entry.set_name(definition.name);
    entry.set_text(definition.text);
    entry.set_art(definition.art);
    entry.set_figures(line_for(definition));
    if constexpr (std::is_same_v<Definition, Terrain>) entry.set_floor(definition.floor);
  }
}

}  // namespace

std::string describe_band(const std::vector<const Creature*>& band) {
  Phrases line;
  for (const Creature* creature : distinct(band)) {
    const auto number = std::ranges::count(band, creature);
    line.add("{}{}", creature->name, number > 1 ? fmt::format(" ×{}", number) : "");
  }
  return line.line();
}

wire::Library library_of(const Content& content) {
  wire::Library library;
  auto& glossary = *library.mutable_glossary();
  add_entries(content.terrains, wire::Glossary::TERRAIN, glossary);
  add_entries(content.conditions, wire::Glossary::CONDITION, glossary);
  add_entries(content.spells, wire::Glossary::SPELL, glossary);
  add_entries(content.wares, wire::Glossary::WARE, glossary);
  add_entries(content.traps, wire::Glossary::TRAP, glossary);
  add_entries(content.traits, wire::Glossary::TRAIT, glossary);
  add_entries(content.ancillaries, wire::Glossary::ANCILLARY, glossary);
  add_entries(content.bonds, wire::Glossary::BOND, glossary);
  add_entries(content.cities, wire::Glossary::CITY, glossary);
  add_entries(content.grades, wire::Glossary::GRADE, glossary);
  add_entries(content.features, wire::Glossary::FEATURE, glossary);
  for (const auto& [id, ground] : content.grounds) {
    *library.add_pitches() = phalanx::pitch_of(content, ground);
  }
  add_entries(content.creatures, wire::Glossary::CREATURE, glossary);
  add_entries(content.topics, wire::Glossary::RULE, glossary);
  add_lessons(content, library);
  for (const auto* puzzle : in_order(content.puzzles)) *library.add_puzzles() = to_wire(*puzzle);
  for (const auto& [id, world] : content.worlds) {
    if (world.listed) *library.add_worlds() = campaign::map_of(world);
  }
  for (const auto& [id, card] : content.cards) *library.add_cards() = cards::face_of(card);
  for (const auto& [id, map] : content.maps) {
    auto& view = *library.add_maps();
    view.set_id(id);
    *view.mutable_ground() = ground_of(content, map);
    view.set_versus(map.versus);
    view.set_coop(!map.monsters.empty());
    view.set_monsters(describe_band(map.monsters));
    view.set_level(map.level);
  }
  return library;
}

wire::Ground ground_of(const Content& content, const Map& map) {
  wire::Ground ground;
  ground.set_name(map.name);
  ground.set_text(map.text);
  ground.set_width(map.terrain.width());
  ground.set_height(map.terrain.height());
  std::map<const Terrain*, int> indexes;
  for (const Terrain* terrain : map.terrain.values()) {
    const auto [entry, fresh] = indexes.emplace(terrain, count(indexes));
    if (fresh) ground.add_terrains(terrain->id);
    ground.add_cells(entry->second);
  }
  add_cells(map, map.exits, *ground.mutable_exits());
  add_cells(map, map.shrines, *ground.mutable_shrines());
  ground.set_objective(map.objective);
  if (map.objective == wire::HOLD) ground.set_goal(map.goal);
  ground.set_turn_cap(content.rules.turn_cap);
  ground.set_region(map.region);
  return ground;
}

}  // namespace othismos
