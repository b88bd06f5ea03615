// A party as its owner is shown it, with every change that is open to each hero.
#include "server/rules/heroes/comparison.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "server/rules/heroes/sheet.h"

namespace othismos {
namespace {

struct AbilityWords {
  const char* name;
  const char* text;
};

constexpr std::array<AbilityWords, 6> ability_words{{
    {"Strength", "Melee rolls and damage; load"},
    {"Intelligence", "Searching; the force of a mage's spells"},
    {"Wisdom", "Saves against mind spells; a cleric's slots"},
    {"Dexterity", "Agility, armour class and missiles"},
    {"Constitution", "Health"},
    {"Charisma", "Prices, in co-op"},
}};

void add_abilities(const Content& content, const Hero& hero, wire::HeroView& view) {
  const AbilityTables& tables = content.abilities;
  const auto strength = strength_of(content, hero);
  const int dexterity = hero.score(Ability::dexterity);
  const int reaction = tables.charisma_reaction[hero.score(Ability::charisma)];
  const std::array effects{
      fmt::format("{:+} to hit, {:+} damage", strength.to_hit, strength.damage),
      fmt::format("{:+} search and spell force", intelligence_bonus(content, hero)),
      fmt::format("{:+} against mind spells", tables.wisdom_save[hero.score(Ability::wisdom)]),
      fmt::format("{:+} armour class, {:+} missiles", -tables.dexterity_armour[dexterity],
                  tables.dexterity_missile[dexterity]),
      fmt::format("{:+} health a level", health_bonus(content, hero)),
      fmt::format("{:+}% co-op prices", -reaction * content.rules.discount_per_reaction)};
  for (int index = 0; index < count(effects); ++index) {
    auto& ability = *view.add_abilities();
    ability.set_name(ability_words[index].name);
    ability.set_score(std::to_string(hero.scores[index]));
    ability.set_effect(effects[index]);
  }
  if (hero.percentile > 0) {
    view.mutable_abilities(0)->set_score(fmt::format("18/{:02}", hero.percentile % 100));
  }
}

void add_belongings(const Content& content, const Hero& hero, wire::HeroView& view) {
  const auto add = [&](const Ware& ware, GearSlot slot) {
    auto& belonging = *view.add_belongings();
    belonging.set_ware(ware.id);
    belonging.set_slot(slot);
    if (slot != wire::IN_BAG) return;
    for (const GearSlot open : slots_for(content, hero, ware)) belonging.add_equip_in(open);
  };
  for (const GearSlot slot : worn_slots) {
    if (hero.worn(slot)) add(*hero.worn(slot), slot);
  }
  for (const Ware* ware : hero.bag) add(*ware, wire::IN_BAG);
}

void add_offers(const Content& content, PartyKind kind, const Hero& hero, wire::HeroView& view) {
  for (auto& belonging : *view.mutable_belongings()) {
    const auto price = price_for(content, kind, hero, *find(content.wares, belonging.ware()));
    if (price) belonging.set_sells_for(describe(*price));
  }
  std::multimap<Money, const Ware*> cheapest_first;
  for (const auto& [id, ware] : content.wares) {
    if (const auto price = price_for(content, kind, hero, ware)) {
      cheapest_first.emplace(*price, &ware);
    }
  }
  for (const auto& [price, ware] : cheapest_first) {
    auto& offer = *view.add_offers();
    offer.set_ware(ware->id);
    offer.set_shelf(shelf_of(*ware));
    offer.set_price(describe(price));
    offer.set_closed(reason_of(check_purchase(content, kind, hero, *ware)));
    if (const auto comparison = compare_with_worn(content, hero, *ware)) {
      offer.set_change(comparison->text);
      offer.set_gain(comparison->gain);
    }
  }
}

void add_rungs(const Content& content, PartyKind kind, const Hero& hero, wire::HeroView& view) {
  for (int level = 1; level <= top_level; ++level) {
    const Talents offered = talents_on_offer(content, hero, level);
    if (offered.empty()) continue;
    auto& rung = *view.add_rungs();
    rung.set_level(level);
    add_ids(offered, *rung.mutable_talents());
    if (const Talent* chosen = talent_at(content, hero, level)) rung.set_chosen(chosen->id);
    rung.set_closed(reason_of(check_choice_at(content, kind, hero, level)));
  }
  view.set_choices_waiting(count(choices_waiting(content, hero)));
}

void add_warnings(const Content& content, PartyKind kind, const Hero& hero, wire::HeroView& view) {
  if (!hero.worn(wire::MELEE) && !hero.worn(wire::MISSILE))
    view.add_warnings(hero.name + " has no weapon.");
  if (kind != wire::VERSUS_PARTY) return;
  std::vector<const Ware*> left = hero.bag;
  for (const Ware* ware : packed_for_versus(content, hero).bag) remove_one(left, ware);
  for (const Ware* ware : distinct(left))
    view.add_warnings(ware->name + " is more than versus allows, and will stay at home.");
}

// The four first, in the order of their numbers.
std::vector<const Class*> classes_in_order(const Content& content) {
  std::vector<const Class*> classes;
  classes.reserve(content.classes.size());
  for (const HeroClass base : hero_classes) classes.push_back(&content.base_class(base));
  for (const auto& [id, trade] : content.classes) {
    if (!has(classes, &trade)) classes.push_back(&trade);
  }
  return classes;
}

void add_choices(const Content& content, PartyKind kind, wire::PartyView& view) {
  for (const Class* listed : classes_in_order(content)) {
    const Class& trade = *listed;
    auto& choice = *view.add_classes();
    choice.set_id(trade.id);
    choice.set_hero_class(trade.base);
    choice.set_name(trade.name);
    choice.set_text(trade.text);
    choice.set_art(trade.art);
    choice.set_gold(kind == wire::VERSUS_PARTY ? describe(content.rules.versus_purse)
                                               : describe(trade.gold) + " × 10 gp");
  }
  for (const auto& [id, ready] : content.heroes) {
    const Hero hero = at_level(content, ready.hero, content.rules.starting_level);
    auto& choice = *view.add_ready_made();
    choice.set_id(id);
    choice.set_text(ready.text);
    *choice.mutable_sheet() = sheet_of(content, hero, figures_of(content, hero));
  }
  for (const auto& [name, text] : ability_words) {
    auto& ability = *view.add_abilities();
    ability.set_name(name);
    ability.set_text(text);
  }
}

}  // namespace

wire::HeroView view_hero(const Content& content, PartyKind kind, const Hero& hero) {
  const Figures figures = figures_of(content, hero);
  wire::HeroView view;
  view.set_id(hero.id.value);
  *view.mutable_sheet() = sheet_of(content, hero, figures);
  view.set_experience(hero.experience);
  if (figures.level < top_level) {
    view.set_next_level_at(content.class_of(hero).experience[figures.level + 1]);
  }
  *view.mutable_purse() = to_wire(hero.purse);
  if (hero.purse != Purse{}) view.set_worth(describe(hero.purse.total()));
  view.set_load(load_of(hero));
  view.set_allowance(allowance_of(content, hero));
  for (const Spell* spell : figures.spells) view.add_spells(spell->id);
  view.mutable_slots()->Add(figures.slots.begin(), figures.slots.end());
  add_abilities(content, hero, view);
  add_belongings(content, hero, view);
  add_rungs(content, kind, hero, view);
  add_warnings(content, kind, hero, view);
  return view;
}

wire::PartyView view_party(const Content& content, PartyKind kind, const Party& party) {
  wire::PartyView view;
  view.set_party(kind);
  view.set_full(reason_of(check_vacancy(party)));
  for (const Hero& hero : party.heroes)
    add_offers(content, kind, hero, *view.add_heroes() = view_hero(content, kind, hero));
  if (const auto& draft = party.draft) {
    view.mutable_draft()->mutable_scores()->Add(draft->scores.begin(), draft->scores.end());
    view.mutable_draft()->set_percentile(draft->percentile);
  }
  add_choices(content, kind, view);
  return view;
}

}  // namespace othismos
