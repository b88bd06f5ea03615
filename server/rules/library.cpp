#include "server/rules/library.h"

#include <fmt/format.h>

#include "server/rules/campaign/campaign.h"
#include "server/rules/cards/cards.h"
#include "server/rules/phalanx/glossary.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/glossary.h"
#include "server/rules/skirmish/muster.h"

namespace othismos {
namespace {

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
  } else if constexpr (requires { skirmish::line_of(definition); }) {
    return skirmish::line_of(definition);
  } else {
    return "";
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
  std::vector<std::string> kinds;
  for (const Creature* creature : distinct(band)) {
    const auto number = std::ranges::count(band, creature);
    kinds.push_back(creature->name + (number > 1 ? fmt::format(" ×{}", number) : ""));
  }
  return fmt::to_string(fmt::join(kinds, " · "));
}

wire::Library library_of(const Content& content) {
  wire::Library library;
  auto& glossary = *library.mutable_glossary();
  add_entries(content.terrains, wire::Glossary::TERRAIN, glossary);
  add_entries(content.conditions, wire::Glossary::CONDITION, glossary);
  add_entries(content.spells, wire::Glossary::SPELL, glossary);
  add_entries(content.wares, wire::Glossary::WARE, glossary);
  add_entries(content.traps, wire::Glossary::TRAP, glossary);
  add_entries(content.talents, wire::Glossary::TALENT, glossary);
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
    view.set_versus_goal(skirmish::versus_goal_on(content, map));
  }
  library.set_drafts(!skirmish::check_draft(content, skirmish::heroes_a_side({})));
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
