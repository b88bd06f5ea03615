// Classes, ability tables, the tunable numbers and ready-made heroes.
#include "server/content/readers.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "server/rules/heroes/talents.h"

namespace othismos {
namespace {

constexpr int score_count = highest_score - lowest_score + 1;

ByLevel<int> by_level(const Value& list, int least, int most, int otherwise = 0) {
  return {list.numbers<top_level>(least, most, otherwise)};
}

ByScore<int> by_score(const Value& list) { return {list.numbers<score_count>(-20, 20)}; }

template <std::size_t size>
std::array<Slots, size> read_slot_table(const Value& list) {
  std::array<Slots, size> table{};
  std::ranges::transform(list.list(size, size), table.begin(), read_slots);
  return table;
}

void read_gear(const Source& source, Hero& hero) {
  const Content& content = source.content;
  for (const GearSlot slot : worn_slots) {
    const Value id = source.fields.maybe(slot_names[slot]);
    if (!id) continue;
    const Ware& ware = id.definition(content.wares, "ware");
    if (const auto refusal = check_equip(content, hero, ware, slot)) {
      id.where().fail("{}", refusal->reason());
    }
    hero.worn(slot) = &ware;
  }
  hero.bag = source.fields.maybe("bag").ids(content.wares, "ware");
}

Looks read_looks(const Value& table) {
  if (!table) return {};
  Fields fields(table);
  Looks looks;
  for (auto name = looks.names.begin(); const char* key : Looks::keys) {
    const Value value = name == looks.names.begin() ? fields[key] : fields.maybe(key);
    *name = value.name_of(key);
    if (!is_wardrobe_name(*name++))
      value.where().fail("{} must be up to {} small letters, digits and hyphens", key,
                         Looks::longest_name);
  }
  fields.check_keys();
  return looks;
}

void read_talents(const Source& source, Hero& hero) {
  for (const Value& id : source.fields.maybe("talents").list(0, top_level)) {
    const Talent& talent = id.definition(source.content.talents, "talent");
    if (const Talent* rival = talent_at(source.content, hero, talent.level))
      id.where().fail("{} is of the same level as {}", talent.id, rival->id);
    if (const auto refusal = learn(source.content, wire::VERSUS_PARTY, hero, talent.id))
      id.where().fail("{}", refusal->reason());
  }
}

}  // namespace

void read_class(const Source& source, Class& trade) {
  Fields& fields = source.fields;
  read_named(source, trade);
  trade.base = has(base_class_names, trade.id)
                   ? HeroClass(read_choice(trade.id, base_class_names, fields.where()))
                   : fields["base"].choice<HeroClass>(base_class_names);
  trade.hardy = fields.maybe("hardy").flag(trade.base == wire::FIGHTER);
  trade.learned = fields.maybe("learned").flag(trade.base == wire::MAGE);
  trade.devout = fields.maybe("devout").flag(trade.base == wire::CLERIC);
  trade.health_die = fields["health_die"].number(1, 100);
  trade.gold = dice_in(fields["gold"]).value_or(Throw{});
  if (trade.gold.least() < 0) fields["gold"].where().fail("gold must not fall below 0");
  trade.agility = fields.maybe("agility").number(-20, 20);
  trade.to_hit = by_level(fields["to_hit"], 1, 30);
  trade.save = by_level(fields["save"], 1, 30);
  trade.experience = by_level(fields["experience"], 0, 100'000'000);
  trade.blows = by_level(fields.maybe("blows"), 2, 8, 2);
  trade.backstab = by_level(fields.maybe("backstab"), 1, 9, 1);
  trade.slots = {read_slot_table<top_level>(fields.maybe("slots"))};
  fields.done();
  const auto& begins_at = trade.experience.values;
  if (std::ranges::adjacent_find(begins_at, std::greater_equal{}) != begins_at.end()) {
    fields["experience"].where().fail("experience must rise with each level");
  }
}

void read_tunables(const Source& source, Tunables& rules) {
  Fields& fields = source.fields;
  rules.turn_cap = fields["turn_cap"].number(1, 100'000);
  rules.defend_bonus = fields["defend_bonus"].number(0, 20);
  rules.downhill_percent = fields["downhill_percent"].number(10, 400);
  rules.range_penalties = fields["range_penalties"].numbers<3>(0, 20);
  rules.search_roll = fields["search_roll"].number(1, 20);
  rules.least_agility = fields["least_agility"].number(1, 49);
  rules.agility_penalties = fields["agility_penalties"].numbers<3>(0, 20);
  rules.speed_per_agility = fields["speed_per_agility"].number(1, 99);
  rules.load_per_strength = fields["load_per_strength"].number(1, 99);
  rules.bag_size = fields["bag_size"].number(1, 12);
  rules.intelligence_step = fields["intelligence_step"].number(1, 99);
  rules.discount_per_reaction = fields["discount_per_reaction"].number(0, 10);
  if (const Value fists = fields["unarmed"]) rules.unarmed = read_natural_weapon(source, fists);
  rules.starting_level = fields["starting_level"].number(1, top_level);
  rules.versus_scores = fields["versus_scores"].numbers<6>(lowest_score, highest_score);
  rules.versus_purse = money_in(fields["versus_purse"]).value_or(Money{});
  for (const Value& id : fields["default_party"].list(1, largest_party)) {
    rules.default_party.push_back(id.id(source.content.heroes, "hero"));
  }
  rules.creature_to_hit = by_level(fields["creature_to_hit"], 1, 30);
  rules.creature_save = by_level(fields["creature_save"], 1, 30);
  rules.edges = read_edges(fields.maybe("edges"));
  rules.charge_steps = fields.maybe("charge_steps").number(0, longest_range);
  rules.collision = dice_in(fields.maybe("collision"));
  rules.after_magic = read_affliction(source, "after_magic");
  rules.versus_goal = fields.maybe("versus_goal").number(0, 999);
  if (const Value items = fields.maybe("versus_items")) rules.versus_items = items.number(0, 12);
  rules.draft_maps = fields.maybe("draft_maps").number(0, 7);
  rules.draft_bans = fields.maybe("draft_bans").number(0, 4);
}

void read_abilities(const Source& source, AbilityTables& tables) {
  Fields& fields = source.fields;
  tables.strength_to_hit = by_score(fields["strength_to_hit"]);
  tables.strength_damage = by_score(fields["strength_damage"]);
  tables.dexterity_armour = by_score(fields["dexterity_armour"]);
  tables.dexterity_missile = by_score(fields["dexterity_missile"]);
  tables.health = by_score(fields["health"]);
  tables.fighter_health = by_score(fields["fighter_health"]);
  tables.wisdom_save = by_score(fields["wisdom_save"]);
  tables.charisma_reaction = by_score(fields["charisma_reaction"]);
  tables.wisdom_slots = {read_slot_table<score_count>(fields["wisdom_slots"])};
  for (const Value& table : fields["exceptional_strength"].list()) {
    Fields row(table);
    tables.exceptional_strength.push_back({row["up_to"].number(1, 100),
                                           row["to_hit"].number(-20, 20),
                                           row["damage"].number(-20, 20)});
    row.check_keys();
  }
}

void read_hero(const Source& source, ReadyMade& ready) {
  Fields& fields = source.fields;
  read_named(source, ready);
  ready.hero = {.name = ready.name, .art = ready.art};
  ready.hero.looks = read_looks(fields.maybe("looks"));
  ready.rival = fields.maybe("rival").text();
  ready.rival_looks = read_looks(fields.maybe("rival_looks"));
  read_build(source, ready.hero);
}

void read_build(const Source& source, Hero& hero) {
  Fields& fields = source.fields;
  const Content& content = source.content;
  const Tunables& rules = content.rules;
  hero.scores = fields["scores"].numbers<6>(lowest_score, highest_score);
  source.faults().rely_on(rules);
  source.faults().rely_on(content.abilities);
  hero.take_up(fields["class"].definition(content.classes, "class"));
  source.faults().rely_on(content.base_class(hero.hero_class));
  read_gear(source, hero);
  read_talents(source, hero);
  fields.done();

  if (!std::ranges::is_permutation(hero.scores, rules.versus_scores)) {
    fields["scores"].where().fail("scores must be versus_scores, in some order");
  }
  if (count(hero.bag) > rules.bag_size) {
    fields["bag"].where().fail("a bag holds {} things", rules.bag_size);
  }
  if (worth_of_gear(hero) > rules.versus_purse) {
    fields.where().fail("the gear costs {}, and versus_purse is {}", describe(worth_of_gear(hero)),
                        describe(rules.versus_purse));
  }
}

}  // namespace othismos
