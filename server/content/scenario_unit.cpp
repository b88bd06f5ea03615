#include "server/content/scenario_unit.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/talents.h"

namespace othismos {
namespace {

constexpr std::array ability_keys{"str", "int", "wis", "dex", "con", "cha"};

struct Setting {
  std::string key;
  std::vector<std::string> values;
};

Setting setting_from(const std::string& word, const Where& where) {
  auto parts = split(word, "=,/:");
  if (parts.size() < 2 && word != "leader") where.fail("\"{}\" needs a value, as in dex=15", word);
  return {parts.front(), {parts.begin() + 1, parts.end()}};
}

void set_gear(const Content& content, Hero& hero, const Setting& setting, const Where& where) {
  const auto slot = static_cast<GearSlot>(read_choice(setting.key, slot_names, where));
  if (slot == wire::IN_BAG) hero.bag.clear();
  for (const std::string& id : setting.values) {
    const Ware& ware = read_id(id, content.wares, "ware", where);
    if (slot == wire::IN_BAG) {
      hero.bag.push_back(&ware);
    } else if (const auto refusal = check_equip(content, hero, ware, slot)) {
      where.fail("{}", refusal->reason());
    } else {
      hero.worn(slot) = &ware;
    }
  }
}

void set_hero(const Content& content, Hero& hero, const Setting& setting, const Where& where) {
  const auto& [key, values] = setting;
  if (key == "level") {
    hero = at_level(content, hero, read_number(values[0], 1, top_level, where));
  } else if (has(ability_keys, key)) {
    const int score = read_number(values[0], lowest_score, highest_score, where);
    hero.scores[read_choice(key, ability_keys, where)] = score;
    if (values.size() == 1) return;
    if (key != "str" || score != highest_score) where.fail("only strength 18 has a percentile");
    hero.percentile = values[1] == "00" ? 100 : read_number(values[1], 1, 99, where);
  } else if (key == "talents") {
    for (const std::string& id : values) {
      if (const auto refusal = learn(content, wire::VERSUS_PARTY, hero, id))
        where.fail("{}", refusal->reason());
    }
  } else if (has(slot_names, key)) {
    set_gear(content, hero, setting, where);
  } else {
    where.fail("unknown setting \"{}\"", key);
  }
}

void choose_kind(const Content& content, skirmish::Identity& identity, std::string_view kind,
                 const Where& where) {
  Hero hero{.scores = {10, 10, 10, 10, 10, 10}};
  if (const Class* trade = find(content.classes, kind)) {
    hero.take_up(*trade);
    hero.art = trade->art;
  } else if (const ReadyMade* ready = find(content.heroes, kind)) {
    hero = ready->hero;
  } else {
    identity.creature = &read_id(kind, content.creatures, "class, hero or creature", where);
    return;
  }
  hero.name = identity.name;
  identity.hero = at_level(content, hero, content.rules.starting_level);
  identity.hero->talents = hero.talents;  // For a later `level` to choose from.
}

}  // namespace

skirmish::Unit& add_written_unit(skirmish::State& state, skirmish::Identity identity,
                                 std::string_view kind, std::span<const std::string> settings,
                                 const Where& where) {
  const Content& content = state.content();
  choose_kind(content, identity, kind, where);
  std::optional<int> health;
  std::vector<Affliction> afflictions;
  for (const std::string& word : settings) {
    const Setting setting = setting_from(word, where);
    const auto& [key, values] = setting;
    if (key == "leader") {
      identity.leader = true;
    } else if (key == "health") {
      health = read_number(values[0], 1, 999, where);
    } else if (key == "is") {
      afflictions.push_back({&read_id(values[0], content.conditions, "condition", where),
                             values.size() > 1 ? read_number(values[1], 1, 99, where) : 1});
    } else if (identity.hero) {
      set_hero(content, *identity.hero, setting, where);
    } else {
      where.fail("a creature has no setting \"{}\"", key);
    }
  }
  skirmish::Unit& unit = skirmish::add_unit(state, std::move(identity));
  unit.health = health.value_or(unit.health);
  unit.afflictions = afflictions;
  return unit;
}

}  // namespace othismos
