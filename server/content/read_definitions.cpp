// Conditions, terrain, powers, wares and creatures.
#include "server/content/readers.h"

namespace othismos {
namespace {

// With four blows, the odds of anything larger would not fit in 64 bits.
constexpr int most_falls = 1296;
constexpr int longest_range = 20;

std::optional<Affliction> read_affliction(const Source& source) {
  const Value table = source.fields.maybe("inflicts");
  if (!table) return std::nullopt;
  Fields fields(table);
  const Affliction affliction{fields["condition"].id(source.content.conditions, "condition"),
                              fields["turns"].number(1, 99)};
  fields.check_keys();
  return affliction;
}

Throw read_damage(const Value& value, Throw otherwise = {}) {
  const Throw dice = dice_in(value).value_or(otherwise);
  int falls = 1;
  for (int die = 0; die < dice.dice && falls <= most_falls; ++die) falls *= dice.sides;
  if (falls > most_falls) {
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

void read_effects(const Source& source, Power& power) {
  Fields& fields = source.fields;
  power.damage = dice_in(fields.maybe("damage"));
  power.healing = dice_in(fields.maybe("healing"));
  power.inflicts = read_affliction(source);
  power.cures = fields.maybe("cures").ids(source.content.conditions, "condition");
  power.push = fields.maybe("push").number(0, 9);
  power.drains = fields.maybe("drains").flag();
  power.teleports = fields.maybe("teleports").flag();
  power.summons = fields.maybe("summons").id(source.content.creatures, "creature");
  power.reveals = fields.maybe("reveals").number(0, longest_range);
}

Power read_power(const Source& source) {
  constexpr std::array aims{"self", "ally", "enemy", "tile", "empty"};
  constexpr std::array areas{"single", "burst", "line", "cone"};
  constexpr std::array affected{"all", "allies", "enemies"};
  constexpr std::array saves{"none", "half", "negates"};
  constexpr std::array elements{"none",  "fire",  "lightning", "wind",
                                "earth", "water", "light",     "shadow"};
  Fields& fields = source.fields;
  Power power{.aim = fields["aim"].choice<Power::Aim>(aims),
              .range = fields.maybe("range").number(0, longest_range),
              .area = fields.maybe("area").deciding_choice<Power::Area>(areas)};
  if (power.area != Power::Area::single) {
    power.size = fields["size"].number(1, power.directed() ? longest_range : 5);
  }
  power.affects = fields.maybe("affects").choice<Power::Affects>(affected);
  power.element = fields.maybe("element").choice<wire::Element>(elements);
  power.save = fields.maybe("save").choice<Power::Save>(saves);
  power.mind = fields.maybe("mind").flag();
  power.magic = fields.maybe("magic").flag(true);
  read_effects(source, power);
  fields.done();
  if ((power.teleports || power.summons) && (power.aim != Power::Aim::empty || power.directed())) {
    fields.where().fail(
        "a power that teleports or summons needs aim = \"empty\", and no line or cone");
  }
  return power;
}

void read_ware(const Source& source, Ware& ware) {
  read_named(source, ware);
  ware.price = money_in(source.fields.maybe("price"));
  ware.weight = source.fields["weight"].number(0, 999);
  for (const Value& name : source.fields.maybe("classes").list()) {
    ware.classes.push_back(name.choice<HeroClass>(class_names));
  }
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
  Weapon weapon =
      read_weapon_keys({fields, source.content, source.drawings}, fields["name"].text());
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
}

void read_spell(const Source& source, Spell& spell) {
  read_named(source, spell);
  spell.level = source.fields["level"].number(1, top_spell_level);
  if (const Value name = source.fields.maybe("class")) {
    spell.hero_class = name.choice<HeroClass>(class_names);
  }
  spell.power = read_power(source);
}

void read_trap(const Source& source, Trap& trap) {
  read_named(source, trap);
  trap.damage = dice_in(source.fields.maybe("damage"));
  trap.inflicts = read_affliction(source);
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
  read_natural_weapons(source, creature);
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
  ware.use = read_power(source);
}

}  // namespace othismos
