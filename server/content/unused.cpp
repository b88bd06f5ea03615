#include "server/content/unused.h"

namespace othismos {
namespace {

// Every definition that another one brings into play.
class Uses {
 public:
  explicit Uses(const Content& content) {
    for (const auto& [id, spell] : content.spells) add_spell(spell, content);
    for (const auto& [id, ware] : content.wares) add_ware(ware);
    for (const auto& [id, trap] : content.traps) add_affliction(trap.harm.inflicts);
    for (const auto& [id, terrain] : content.terrains) add_terrain(terrain);
    for (const auto& [id, talent] : content.talents) add_talent(talent);
    for (const auto& [id, creature] : content.creatures) add_creature(creature);
    for (const auto& [id, map] : content.maps) add_map(map);
    for (const auto& [id, breed] : content.breeds) add_breed(breed);
    for (const auto& [id, site] : content.sites) used_.insert(site.field);
    for (const auto& [id, world] : content.worlds) add_world(world);
    for (const auto& [id, event] : content.events) add_event(event);
    for (const auto& [id, quest] : content.quests) add_quest(quest);
    for (const auto& [id, script] : content.scripts) used_.insert({script.ward, script.burden});
    for (const auto& [id, ready] : content.heroes) {
      add_all(ready.hero.gear);
      add_all(ready.hero.bag);
    }
    add_affliction(content.rules.unarmed.inflicts);
    add_affliction(content.rules.after_magic);
    used_.insert(
        {content.campaign.at_home, content.campaign.ill_at_ease, content.campaign.works.trap});
    add_all(content.campaign.scripts.by_plight);
    add_all(content.campaign.scars);
    add_all(content.campaign.against_many);
  }

  bool contains(const Named& definition) const { return used_.contains(&definition); }

 private:
  void add_all(const auto& definitions) { used_.insert(definitions.begin(), definitions.end()); }

  void add_affliction(const std::optional<Affliction>& affliction) {
    if (affliction) used_.insert(affliction->condition);
  }

  void add_power(const Power& power) {
    if (const auto* inflict = power.effect<does::Inflict>()) add_affliction(inflict->affliction);
    if (const auto* gain = power.effect<does::Gain>()) add_affliction(gain->affliction);
    if (const auto* summon = power.effect<does::Summon>()) used_.insert(summon->creature);
    if (const auto* lay = power.effect<does::Lay>()) used_.insert(lay->trap);
  }

  void add_terrain(const Terrain& terrain) {
    used_.insert(terrain.deed);
    if (terrain.plunge) add_affliction(terrain.plunge->inflicts);
    if (terrain.hazard) add_affliction(terrain.hazard->inflicts);
  }

  void add_talent(const Talent& talent) {
    if (talent.hero_class) used_.insert(&talent);
    if (talent.power) add_power(*talent.power);
    if (talent.reshapes) add_affliction(talent.reshapes->inflicts);
  }

  void add_spell(const Spell& spell, const Content& content) {
    add_power(spell.power);
    for (const auto& [id, trade] : content.classes) {
      if (spell.hero_class != &trade && spell.hero_class != &content.base_class(trade.base))
        continue;
      for (const Slots& slots : trade.slots.values) {
        if (slots[spell.level - 1] > 0) used_.insert(&spell);
      }
    }
  }

  void add_ware(const Ware& ware) {
    if (ware.price) used_.insert(&ware);
    if (const auto* weapon = ware.as<Weapon>()) add_affliction(weapon->inflicts);
    if (const auto* power = ware.as<Power>()) add_power(*power);
  }

  void add_creature(const Creature& creature) {
    add_affliction(creature.melee.inflicts);
    if (creature.missile) add_affliction(creature.missile->inflicts);
    add_all(creature.spells);
    add_all(creature.talents);
  }

  void add_map(const Map& map) {
    if (map.versus || !map.monsters.empty()) used_.insert(&map);
    add_all(map.monsters);
    for (const Secret& secret : map.secrets) used_.insert({secret.trap, secret.ware});
  }

  void add_breed(const campaign::Breed& breed) {
    add_all(breed.band);
    add_all(breed.scripts.by_plight);
    used_.insert({breed.relic, breed.weakness, breed.temper});
    for (const campaign::Breed::Stage& stage : breed.stages) {
      add_all(stage.band);
      used_.insert(stage.temper);
    }
    for (const auto& [base, grudge] : breed.grudges) used_.insert(grudge);
  }

  void add_world(const campaign::World& world) {
    add_all(world.finds);
    for (const campaign::Post& post : world.posts) {
      if (!post.dormant) used_.insert(post.breed);
    }
    for (const campaign::Route& route : world.routes) used_.insert({route.site, route.site->map});
    for (const campaign::Place& place : world.places) {
      used_.insert({place.site, place.site->map, place.wild, place.town});
      if (place.town) used_.insert(place.town->map);
      for (const campaign::Fixture* fixture : place.fixtures) {
        used_.insert({fixture, fixture->foe, fixture->inside});
        if (fixture->inside) used_.insert(fixture->inside->map);
        add_all(fixture->stall.stock);
      }
    }
  }

  void add_quest(const campaign::Quest& quest) {
    for (const campaign::Quest::Step& step : quest.steps) {
      used_.insert({step.guard, step.dungeon});
      if (!step.dungeon) continue;
      used_.insert({step.dungeon->map, step.dungeon->master});
      for (const campaign::Dungeon::Floor& floor : step.dungeon->floors) {
        add_all(floor.prowlers);
        add_all(floor.wares);
      }
    }
  }

  void add_event(const campaign::Event& event) {
    for (const campaign::Choice& choice : event.choices) {
      for (const campaign::Outcome& outcome : choice.outcomes)
        used_.insert({outcome.ware, outcome.fight, outcome.rouse});
    }
  }

  std::set<const Named*> used_;
};

void warn_of_slots(const Creature& creature, const Where& where, Faults& faults) {
  for (const Spell* spell : creature.spells) {
    if (creature.slots[spell->level - 1] > 0) continue;
    faults.warn(where, "{} can never cast {}: it has no slots of level {}", creature.id, spell->id,
                spell->level);
  }
}

}  // namespace

void warn_of_unused(const Content& content, const Locator& where, Faults& faults) {
  const Uses uses(content);
  const auto warn = [&](const char* kind, const auto& all, const char* cause) {
    for (const auto& [id, definition] : all) {
      if (uses.contains(definition)) continue;
      faults.warn(where(fmt::format("{}.{}", kind, id)), "the {} {} {}", kind, id, cause);
    }
  };
  warn("spell", content.spells,
       "can never be cast: it needs a class with slots of its level, or a creature that has it");
  warn("ware", content.wares, "can never be had: it has no price, and is not found or given");
  warn("condition", content.conditions, "is never inflicted");
  warn("talent", content.talents,
       "is nobody's: it has no class, and no creature or terrain has it");
  warn("trap", content.traps, "is on no map");
  warn("creature", content.creatures, "is never met: no map, pursuer or summons names it");
  warn("map", content.maps, "is never played: no place has a town or a site with it");
  warn("pursuer", content.breeds, "is never met: no post, place or event brings it");
  warn("battle", content.scripts, "is never fought: no pursuer names it");
  warn("site", content.sites, "is at no place, and on no route");
  warn("dungeon", content.dungeons, "is never entered: no step of a quest names it");
  warn("town", content.towns, "is at no place");
  for (const auto& [id, creature] : content.creatures)
    warn_of_slots(creature, where("creature." + id), faults);
  for (const auto& [id, world] : content.worlds) {
    for (const auto& [name, follower] : world.followers) {
      if (uses.contains(follower)) continue;
      faults.warn(where("world." + id), "the follower {} is in no place's camp", name);
    }
  }
}

}  // namespace othismos
