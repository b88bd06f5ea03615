// Conditions, terrain, spells, wares and creatures.
#include "server/content/readers.h"

namespace othismos {
namespace {

// With four blows, the odds of anything larger would not fit in 64 bits.
constexpr int most_falls = 1296;
// A creature strikes once with each, and the odds of all those blows must fit too.
constexpr int most_heads = 6;
constexpr int most_falls_of_a_head = 64;

bool falls_in_more_ways(Throw dice, int most) {
  int falls = 1;
  for (int die = 0; die < dice.dice && falls <= most; ++die) falls *= dice.sides;
  return falls > most;
}

Throw read_damage(const Value& value, Throw otherwise = {}) {
  const Throw dice = dice_in(value).value_or(otherwise);
  if (falls_in_more_ways(dice, most_falls)) {
    value.where().fail("a weapon's dice may fall in at most {} ways, as 4d6 do", most_falls);
  }
  return dice;
}

Weapon read_weapon_keys(const Source& source, std::string name) {
  Fields& fields = source.fields;
  Weapon weapon{.name = std::move(name), .damage = read_damage(fields["damage"])};
  weapon.damage_large = read_damage(fields.maybe("damage_large"), weapon.damage);
  if (const Value speed = fields.maybe("speed")) weapon.speed = speed.number(0, 30);
  weapon.reach = fields.maybe("reach").number(0, 4, 1);
  if (const Value range = fields.maybe("range")) {
    const auto tiles = range.numbers<3>(1, longest_range);
    if (!std::ranges::is_sorted(tiles)) range.where().fail("range must go short, medium, long");
    weapon.range = tiles;
    weapon.ammunition = fields["ammunition"].number(1, 999);
  }
  weapon.two_handed = fields.maybe("two_handed").flag();
  weapon.enchantment = fields.maybe("enchantment").number(0, 9);
  weapon.inflicts = read_affliction(source);
  return weapon;
}

void read_ware(const Source& source, Ware& ware) {
  read_named(source, ware);
  ware.price = money_in(source.fields.maybe("price"));
  ware.weight = source.fields["weight"].number(0, 999);
  ware.classes = source.fields.maybe("classes").ids(source.content.classes, "class");
}

Defences read_defences(const Source& source) {
  Fields& fields = source.fields;
  return {.magic_resistance = fields.maybe("magic_resistance").number(0, 100),
          .needs_magic_weapon = fields.maybe("needs_magic_weapon").flag(),
          .halves_missiles = fields.maybe("halves_missiles").flag(),
          .regeneration = fields.maybe("regeneration").number(0, 99),
          .immune = fields.maybe("immune").ids(source.content.conditions, "condition")};
}

void read_natural_weapons(const Source& source, Creature& creature) {
  if (const Value melee = source.fields["melee"]) {
    creature.melee = read_natural_weapon(source, melee);
    if (creature.melee.reach == 0) melee.where().fail("a melee weapon needs a reach of 1 or more");
  }
  if (const Value missile = source.fields.maybe("missile")) {
    creature.missile = read_natural_weapon(source, missile);
    if (!creature.missile->range) missile.where().fail("a missile needs a range");
  }
}

Heads read_heads(const Value& table, const Creature& creature) {
  Fields fields(table);
  Heads heads{.start = fields["start"].number(1, most_heads)};
  heads.most = fields["most"].number(heads.start, most_heads);
  heads.severed_by = fields["severed_by"].number(1, 999);
  heads.regrowth = fields.maybe("regrowth").number(0, 99);
  fields.check_keys();
  const Weapon& bite = creature.melee;
  if (creature.missile || falls_in_more_ways(bite.damage, most_falls_of_a_head) ||
      falls_in_more_ways(bite.damage_large, most_falls_of_a_head)) {
    table.where().fail(
        "a creature with heads has no missile, and dice that fall in at most {} ways",
        most_falls_of_a_head);
  }
  return heads;
}

Harm read_harm(const Source& source) {
  return {dice_in(source.fields.maybe("damage")), read_affliction(source)};
}

std::optional<Harm> read_harm(const Source& source, const Value& table) {
  if (!table) return std::nullopt;
  Fields fields(table);
  const Harm harm = read_harm(source.within(fields));
  fields.check_keys();
  return harm;
}

// What the ground does in a battle, and what becomes of it.
void read_workings(const Source& source, Terrain& terrain) {
  Fields& fields = source.fields;
  const Content& content = source.content;
  terrain.plunge = read_harm(source, fields.maybe("plunge"));
  terrain.hazard = read_harm(source, fields.maybe("hazard"));
  terrain.aflame = fields.maybe("aflame").flag();
  terrain.burns_to = fields.maybe("burns_to").id(content.terrains, "terrain");
  terrain.lasts = fields.maybe("lasts").number(0, 999);
  terrain.becomes = (terrain.lasts > 0 ? fields["becomes"] : fields.maybe("becomes"))
                        .id(content.terrains, "terrain");
  const Value deed = fields.maybe("deed");
  if (!deed) return;
  terrain.deed = &deed.definition(content.talents, "talent");
  if (!terrain.deed->is_deed() || terrain.deed->power.value().aim != Power::Aim::fixture)
    deed.where().fail("a terrain's deed needs aim = \"fixture\"");
}

}  // namespace

std::string Source::drawing(const Value& name) const {
  std::string text;
  faults().attempt([&] {
    text = name.text();
    if (name && !drawings.contains(text)) name.where().fail("there is no drawing art/{}.svg", text);
  });
  return text;
}

void read_named(const Source& source, Named& named) {
  named.name = source.fields["name"].text();
  named.text = source.fields.maybe("text").text();
  named.art = source.drawing(source.fields["art"]);
}

Weapon read_natural_weapon(const Source& source, const Value& table) {
  Fields fields(table);
  Weapon weapon = read_weapon_keys(source.within(fields), fields["name"].text());
  fields.check_keys();
  return weapon;
}

Slots read_slots(const Value& list) {
  Slots slots{};
  auto out = slots.begin();
  for (const Value& casts : list.list(0, top_spell_level)) *out++ = casts.number(0, 99);
  return slots;
}

void read_condition(const Source& source, Condition& condition) {
  constexpr std::array guards{"up", "exposed", "helpless"};
  Fields& fields = source.fields;
  read_named(source, condition);
  condition.harmful = fields.maybe("harmful").flag(true);
  condition.loses_turn = fields.maybe("loses_turn").flag();
  condition.guard = fields.maybe("guard").choice<Condition::Guard>(guards);
  condition.ends_on_harm = fields.maybe("ends_on_harm").flag();
  condition.damage = dice_in(fields.maybe("damage"));
  condition.to_hit = fields.maybe("to_hit").number(-20, 20);
  condition.armour = fields.maybe("armour").number(-20, 20);
  condition.initiative = fields.maybe("initiative").number(-20, 20);
  condition.movement_percent = fields.maybe("movement_percent").number(0, 200, 100);
  condition.agility_percent = fields.maybe("agility_percent").number(0, 200, 100);
  condition.magic_weapon = fields.maybe("magic_weapon").flag();
  condition.fiery_weapon = fields.maybe("fiery_weapon").flag();
  condition.weapon_damage = fields.maybe("weapon_damage").number(-20, 20);
  condition.magic_resistance = fields.maybe("magic_resistance").number(0, 100);
  condition.elusive = fields.maybe("elusive").flag();
  condition.ends_on_attack = fields.maybe("ends_on_attack").flag();
}

void read_terrain(const Source& source, Terrain& terrain) {
  Fields& fields = source.fields;
  terrain.name = fields["name"].text();
  terrain.text = fields.maybe("text").text();
  terrain.floor = source.drawing(fields["floor"]);
  terrain.art = source.drawing(fields.maybe("prop"));
  for (int gait = 0; gait < count(gait_names); ++gait) {
    if (const Value cost = fields.maybe(gait_names[gait])) terrain.costs[gait] = cost.number(1, 99);
  }
  terrain.blocks_sight = fields.maybe("blocks_sight").flag();
  terrain.high = fields.maybe("high").flag();
  terrain.cover = fields.maybe("cover").number(0, 20);
  terrain.melee_percent = fields.maybe("melee_percent").number(10, 400, 100);
  terrain.fire_percent = fields.maybe("fire_percent").number(0, 400, 100);
  terrain.lightning_percent = fields.maybe("lightning_percent").number(0, 400, 100);
  read_workings(source, terrain);
}

void read_spell(const Source& source, Spell& spell) {
  read_named(source, spell);
  spell.level = source.fields["level"].number(1, top_spell_level);
  spell.hero_class = source.fields.maybe("class").id(source.content.classes, "class");
  spell.power = read_power(source, Carrier::spell_or_item);
}

void read_trap(const Source& source, Trap& trap) {
  read_named(source, trap);
  trap.harm = read_harm(source);
}

void read_creature(const Source& source, Creature& creature) {
  Fields& fields = source.fields;
  read_named(source, creature);
  creature.size = fields["size"].choice<Size>(size_names);
  creature.gait = fields.maybe("gait").choice<Gait>(gait_names);
  creature.level = fields["level"].number(1, top_level);
  creature.health = fields["health"].number(1, 999);
  creature.armour_class = fields["armour_class"].number(-10, 20);
  creature.dexterity_bonus = fields.maybe("dexterity_bonus").number(0, 9);
  creature.shield_bonus = fields.maybe("shield_bonus").number(0, 9);
  creature.movement = fields["movement"].number(0, 30);
  creature.agility = fields["agility"].number(1, 49);
  creature.attacks = fields.maybe("attacks").number(1, 4);
  creature.morale = fields["morale"].number(1, 20);
  creature.experience = fields["experience"].number(0, 1'000'000);
  creature.loot = money_in(fields.maybe("loot")).value_or(Money{});
  creature.defences = read_defences(source);
  creature.spells = fields.maybe("spells").ids(source.content.spells, "spell");
  creature.slots = read_slots(fields.maybe("slots"));
  creature.span = fields.maybe("span").number(1, 3);
  creature.talents = distinct(fields.maybe("talents").ids(source.content.talents, "talent"));
  read_natural_weapons(source, creature);
  if (const Value heads = fields.maybe("heads")) creature.heads = read_heads(heads, creature);
}

void read_weapon(const Source& source, Ware& ware) {
  read_ware(source, ware);
  ware.use = read_weapon_keys(source, ware.name);
}

void read_armour(const Source& source, Ware& ware) {
  Fields& fields = source.fields;
  read_ware(source, ware);
  const Value movement = fields["movement"];
  if (movement.number(6, 12) % 3 != 0) movement.where().fail("movement must be 12, 9 or 6");
  ware.use = Armour{fields["armour_class"].number(-10, 10), movement.number(6, 12),
                    fields.maybe("enchantment").number(0, 9)};
}

void read_shield(const Source& source, Ware& ware) {
  read_ware(source, ware);
  ware.use = Shield{source.fields["bonus"].number(0, 9)};
}

void read_item(const Source& source, Ware& ware) {
  read_ware(source, ware);
  ware.use = read_power(source, Carrier::spell_or_item);
}

}  // namespace othismos
