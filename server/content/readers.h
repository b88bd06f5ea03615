// One reader for each kind of TOML table. Every id is registered before any table is read, so a
// definition may name one that comes later. The order of reading is `Stage`, in load.cpp.
#pragma once

#include "server/content/rule_words.h"
#include "shared/reading/fields.h"

namespace othismos {

struct Source {
  Fields& fields;
  const Content& content;
  const std::map<std::string, std::string_view>& drawings;

  Faults& faults() const { return fields.faults(); }
  Source within(Fields& inner) const { return {inner, content, drawings}; }
  std::string drawing(const Value& name) const;
};

void read_condition(const Source& source, Condition& condition);
void read_terrain(const Source& source, Terrain& terrain);
void read_spell(const Source& source, Spell& spell);
void read_trap(const Source& source, Trap& trap);
void read_creature(const Source& source, Creature& creature);
void read_weapon(const Source& source, Ware& ware);
void read_armour(const Source& source, Ware& ware);
void read_shield(const Source& source, Ware& ware);
void read_item(const Source& source, Ware& ware);

void read_talent(const Source& source, Talent& talent);
void read_class(const Source& source, Class& trade);
void read_tunables(const Source& source, Tunables& rules);
void read_abilities(const Source& source, AbilityTables& tables);

void read_phalanx(const Source& source, phalanx::Tunables& rules);
void read_feature(const Source& source, phalanx::Feature& feature);
void read_grade(const Source& source, phalanx::Grade& grade);
void read_city(const Source& source, phalanx::City& city);
void read_trait(const Source& source, phalanx::Trait& trait);
void read_ancillary(const Source& source, phalanx::Ancillary& ancillary);
void read_bond(const Source& source, phalanx::Bond& bond);
void read_ground(const Source& source, phalanx::Ground& ground);
void read_puzzle(const Source& source, phalanx::Puzzle& puzzle);

void read_hero(const Source& source, ReadyMade& ready);

void read_proven_party(const Source& source, ProvenParty& party);
void read_campaign(const Source& source, campaign::Tunables& rules);
void read_script(const Source& source, skirmish::Script& script);
void read_site(const Source& source, campaign::Site& site);
void read_breed(const Source& source, campaign::Breed& breed);
void read_dungeon(const Source& source, campaign::Dungeon& dungeon);
void read_world(const Source& source, campaign::World& world);

void read_card(const Source& source, Card& card);
void read_town(const Source& source, campaign::Town& town);
void read_quest(const Source& source, campaign::Quest& quest);
void read_event(const Source& source, campaign::Event& event);

void read_lesson(const Source& source, Lesson& lesson);

// Parts that several kinds share.
constexpr int longest_range = 20;
enum class Carrier { spell_or_item, talent };
// It must be read last, since it judges the whole table.
Power read_power(const Source& source, Carrier carrier);
std::optional<Affliction> read_affliction(const Source& source,
                                          const std::string& key = "inflicts");
// With no `name`, each has its own.
std::vector<Edge> read_edges(const Value& list, const std::string& name = "");
void read_named(const Source& source, Named& named);
Weapon read_natural_weapon(const Source& source, const Value& table);
// A versus hero's class, scores, gear and talents. Like a power, it must be read last.
void read_build(const Source& source, Hero& hero);
campaign::Scripts read_scripts(const Content& content, const Value& table);
campaign::Delving read_delving(const Source& source, const Value& table);
Slots read_slots(const Value& list);
ById<campaign::Fixture> read_fixtures(const Source& source, const Value& table);

}  // namespace othismos
